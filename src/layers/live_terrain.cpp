#include "layers/live_terrain.hpp"

#include "layers/mask.hpp"

namespace cratona {
namespace {

Document lowest_layers(Document document, std::size_t count) {
    document.layers.erase(document.layers.begin() + count, document.layers.end());
    return document;
}

/// Whether the layers from `first` up turn the land over, an odd number of times.
bool are_turned_over(const Document& document, std::size_t first) {
    const auto inverts = [](const Layer& layer) {
        return layer.visible() && !layer.type->generates && layer.settings.toggle("invert");
    };
    return std::count_if(document.layers.begin() + first, document.layers.end(), inverts) % 2 == 1;
}

} // namespace

LiveTerrain::LiveTerrain(const Job& job, Evaluator& evaluator, const Document& document,
                         const StrokeTarget& target, const Grid& grid)
    : grid_points_(grid), terrain_(evaluator.render(job, document, grid)) {
    original_ = terrain_.heights;
    terrain_.heights = heights_ = std::make_shared<Field>(terrain_.heights->copy());

    const std::size_t index = document.index_of(target.layer).value();
    Document bare = lowest_layers(document, index + 1);
    Settings& settings = bare.layers.back().settings;
    const auto heights_of = [&](const Document& part) {
        return evaluator.render(job, part, grid).heights;
    };

    if (target.is_mask) {
        canvas_ = std::make_shared<Field>(
            painted_mask(job, evaluator.cache(), settings.list<Strokes>("mask_paint"), grid)
                ->copy());
        gain_ = settings.toggle("mask_invert") == are_turned_over(document, index + 1) ? 1 : -1;
        settings.set("mask", "none");
        settings.set("mask_paint", Strokes());
        gains_ = std::make_unique<Field>(heights_of(bare)->copy());
        const FieldPtr below = heights_of(lowest_layers(document, index));
        combine(job, *gains_, *below, std::minus());
        return;
    }

    const bool turned = are_turned_over(document, index);
    upside_down_ = turned != document.world().invert;
    gain_ = static_cast<float>(settings.number("strength") * (turned ? -1 : 1));
    const bool is_top = std::none_of(document.layers.begin() + index + 1, document.layers.end(),
                                     std::mem_fn(&Layer::visible));
    if (is_top && settings.are_initial(ParamRole::blending)) {
        canvas_ = heights_;
        return;
    }
    settings.reset(ParamRole::blending);
    canvas_ = std::make_shared<Field>(heights_of(bare)->copy());
}

void LiveTerrain::begin(const Stroke& stroke) {
    pen_.emplace(
        *canvas_, grid_points_, stroke,
        canvas_ == heights_ ? Pen::Witness() : std::bind_front(&LiveTerrain::follow_canvas, this));
}

std::vector<Disc> LiveTerrain::move_to(const PathPoint& point) {
    std::vector<Disc> touched = pen_->move_to(Job(), point);
    if (canvas_ != heights_) {
        for (const Disc& disc : touched) heights_->fill_ghosts(disc);
    }
    return touched;
}

void LiveTerrain::follow_canvas(int row, int column, std::span<const float> rises) {
    float* heights = &heights_->row(row)[column];
    const float* gains = gains_ ? &gains_->row(row)[column] : nullptr;
    for (std::size_t i = 0; i < rises.size(); ++i) {
        heights[i] += rises[i] * gain_ * (gains != nullptr ? gains[i] : 1);
    }
}

} // namespace cratona
