#include "api/live_terrain.hpp"

#include "api/record_edits.hpp"
#include "document/layer_tree.hpp"
#include "layers/mask/mask.hpp"
#include "layers/mask/term.hpp"

namespace cratona {
namespace {

using Nodes = std::span<const LayerTree::Node>;

/// Whether these layers turn the land over, an odd number of times.
bool are_turned_over(Nodes nodes) {
    const auto inverts = [](const LayerTree::Node& node) {
        const LayerType& type = *node.layer->type;
        return node.shows && type.shapes_land() && !type.generates &&
               node.layer->settings.toggle("invert");
    };
    return std::ranges::count_if(nodes, inverts) % 2 == 1;
}

bool passes_all_on(const LayerTree::Node& node) {
    return node.layer->settings.are_initial(ParamRole::blending) &&
           !has_a_mask(node.layer->settings);
}

} // namespace

std::string StrokeTarget::address() const {
    return term ? record_address(layer + ".masks", *term) + ".paint" : layer + ".strokes";
}

LiveTerrain::LiveTerrain(const Job& job, Evaluator& evaluator, const Document& document,
                         const StrokeTarget& target, const Grid& grid)
    : grid_points_(grid), terrain_(evaluator.render(job, document, grid)) {
    original_ = terrain_.heights;
    if (!document.layer(target.layer).type->shapes_land()) {
        prepare_cover(job, evaluator, document, target);
        return;
    }
    const LayerTree tree(document);
    if (target.channel != nullptr) {
        placement_ = tree[target.layer].placement;
        canvas_ = heights_ = std::make_shared<Field>(terrain_.copy_of(*target.channel));
        terrain_.set_channel(*target.channel, canvas_);
        return;
    }
    terrain_.heights = heights_ = std::make_shared<Field>(terrain_.heights->copy());
    const Nodes upwards = Nodes(tree.nodes()).subspan(tree.index_of(target.layer));
    const Settings& own = upwards.front().layer->settings;
    placement_ = upwards.front().placement;
    const auto heights_without = [&](std::initializer_list<ParamRole> roles) {
        Document bare = document;
        for (const ParamRole role : roles) bare.layer(target.layer).settings.reset(role);
        return evaluator.render_through(job, bare, target.layer, grid).heights->copy();
    };

    if (target.term) {
        const Settings& term = own.records("masks")[*target.term];
        gains_ = std::make_unique<Field>(heights_without({ParamRole::masking}));
        evaluator.inspect(job, document, target.layer, grid, [&](const LayerContext& context) {
            canvas_ = std::make_shared<Field>(painted_mask(context, term)->copy());
            combine(job, *gains_, *context.below(grid).heights, std::minus());
        });
        upside_down_ = term.toggle("invert") != (term.choice<Join>("join") == Join::subtract);
        gain_ = upside_down_ == are_turned_over(upwards.subspan(1)) ? 1 : -1;
        return;
    }

    const bool turned = are_turned_over(upwards);
    upside_down_ = turned != document.world().invert;
    gain_ = static_cast<float>(own.number("strength") * (turned ? -1 : 1));
    const auto is_idle = [](const LayerTree::Node& node) {
        return !node.shows || !node.layer->type->shapes_land() ||
               (node.layer->type->is_group && passes_all_on(node));
    };
    const bool is_on_top =
        passes_all_on(upwards.front()) && std::ranges::all_of(upwards.subspan(1), is_idle);
    canvas_ =
        is_on_top
            ? heights_
            : std::make_shared<Field>(heights_without({ParamRole::blending, ParamRole::masking}));
}

void LiveTerrain::prepare_cover(const Job& job, Evaluator& evaluator, const Document& document,
                                const StrokeTarget& target) {
    const Grid& grid = terrain_.grid();
    const std::size_t index = target.term.value();
    const Settings& term = document.layer(target.layer).settings.records("masks")[index];
    join_ = term.choice<Join>("join");
    inverts_ = term.toggle("invert");
    upside_down_ = inverts_ != (join_ == Join::subtract);
    evaluator.inspect(job, document, target.layer, grid, [&](const LayerContext& context) {
        canvas_ = std::make_shared<Field>(painted_mask(context, term)->copy());
        cover_ = std::make_shared<Field>(mask_weights(context)->copy());
    });
    Document bare = document;
    bare.set_value(record_address(target.layer + ".masks", index) + ".enabled", false);
    unpainted_ = evaluator.mask(job, bare, target.layer, grid);
    if (!unpainted_)
        unpainted_ =
            std::make_shared<Field>(grid, join_ == Join::add || join_ == Join::max ? 0 : 1);
}

void LiveTerrain::begin(const Stroke& stroke) {
    const auto follow = cover_ ? &LiveTerrain::follow_cover : &LiveTerrain::follow_canvas;
    pen_.emplace(*canvas_, grid_points_, stroke, placement_,
                 canvas_ == heights_ ? Pen::Witness() : std::bind_front(follow, this));
}

std::vector<Disc> LiveTerrain::move_to(const PathPoint& point) {
    std::vector<Disc> touched = pen_->move_to(Job(), point);
    if (canvas_ != heights_) {
        for (const Disc& disc : touched) (cover_ ? cover_ : heights_)->fill_ghosts(disc);
    }
    return touched;
}

void LiveTerrain::follow_cover(int row, int column, std::span<const float> rises) {
    for (std::size_t x = column; x < column + rises.size(); ++x) {
        const float paint = canvas_->row(row)[x];
        cover_->row(row)[x] =
            joined_weight(join_, unpainted_->row(row)[x], inverts_ ? 1 - paint : paint);
    }
}

void LiveTerrain::follow_canvas(int row, int column, std::span<const float> rises) {
    float* heights = &heights_->row(row)[column];
    const float* gains = gains_ ? &gains_->row(row)[column] : nullptr;
    for (std::size_t i = 0; i < rises.size(); ++i) {
        heights[i] += rises[i] * gain_ * (gains != nullptr ? gains[i] : 1);
    }
}

} // namespace cratona
