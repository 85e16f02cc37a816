#include "api/shapes.hpp"

#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "document/layer_tree.hpp"
#include "grid/probe.hpp"
#include "layers/height_params.hpp"
#include "layers/layers.hpp"
#include "layers/shapes/coast_layer.hpp"
#include "layers/shapes/shape_layer.hpp"
#include "sim/shapes/curves.hpp"

namespace cratona {
namespace {

/// Points are kept to the decimal at which this share of the world shows.
constexpr double finest_point = 1e-6;
constexpr double finest_route = 3e-4;
constexpr std::size_t most_remembered_points = 400;

/// A drawn mountain's width: in lengths of its path, and at least and at most in spans of the
/// world.
constexpr double flat_range_width = 1.6;
constexpr Range flat_mountain_widths{0.2, 0.6};
constexpr double planet_range_width = 0.35;
constexpr Range planet_mountain_widths{0.02, 0.1};
/// A drawn river is this many widths long, unless that is far from what suits the world.
constexpr double widths_per_river = 80;

constexpr double first_drawn_wetness = 0.15;

/// Whether a new shape of that kind goes below the layer.
bool lies_above(const Layer& layer, FeatureKind kind) {
    if (kind == FeatureKind::weather) return false;
    if (kind == FeatureKind::freeze) return layer.type->drawn && layer.type->drawn->kind >= kind;
    return layer.type->is_natural || (layer.type->drawn && layer.type->drawn->kind > kind);
}

Slot slot_for(const Document& document, FeatureKind kind) {
    const std::vector<const Layer*> members = document.members_of({});
    const auto is_shaped = [](const Layer* layer) { return layer->type->drawn.has_value(); };
    const auto lowest_shape = std::ranges::find_if(members, is_shaped) - members.begin();
    auto place = std::ssize(members);
    // Erosion that made the land before any shape was drawn stays below: what is seen is what is
    // built on.
    while (place > lowest_shape && lies_above(*members[place - 1], kind)) --place;
    return {{}, static_cast<std::size_t>(place)};
}

/// Shapes are drawn on the land as it is seen, so its invert moves into a group below them.
void set_upright(Document& document) {
    if (!document.world().invert) return;
    LayerIds loose;
    for (const Layer* layer : document.members_of({})) {
        if (is_loose(*layer)) loose.push_back(layer->id);
    }
    const std::string group =
        loose.empty() ? document.add_layer(layer_type("group")).id : group_layers(document, loose);
    document.layer(group).settings.set("name", say("Inverted land"));
    document.layer(group).settings.set("invert", true);
    document.world_settings.set("invert", false);
}

Path stored_points(const World& world, const std::vector<Direction>& places, double finest) {
    const Grid grid = world.grid();
    const double per_step =
        std::pow(10, std::ceil(-std::log10(finest * (world.is_planet() ? 180 : world.span()))));
    Path path;
    for (const Direction& place : places) {
        const PathPoint point = path_point_at(grid, place);
        path.push_back({std::round(point.x * per_step) / per_step + 0.0,
                        std::round(point.y * per_step) / per_step + 0.0});
    }
    return path;
}

void suit_drawn_mountain(const LayerContext& context, const Figure& figure, Settings& settings) {
    const World& world = context.world;
    const Range spans = world.is_planet() ? planet_mountain_widths : flat_mountain_widths;
    const double length =
        length_along(figure.points) * (world.is_planet() ? planet_range_width : flat_range_width);
    const bool is_a_peak = figure.points.size() == 1;
    const double width = round_length(
        is_a_peak ? (spans.low + 2 * spans.high) / 3 * world.span()
                  : std::clamp(length, spans.low * world.span(), spans.high * world.span()));
    const FieldPtr land = context.below(world.reference_grid()).heights;
    const double ground =
        value_at(*land, figure.plane.place_of(figure.points[summit_among(figure.points.size())]));
    const double rise = usual_rise(width, MountainForm::peak);
    const double step = std::pow(10, std::floor(std::log10(rise)) - 1);
    settings.set("width", width);
    settings.set(
        "height",
        rounded(
            std::round((std::max(ground, world.sea_level.value_or(ground)) + rise) / step) * step,
            9));
}

/// Throws if the shape has too few points.
void suit_to_drawing(const Job& job, Evaluator& evaluator, Document& document,
                     const std::string& id) {
    Settings& settings = document.layer(id).settings;
    evaluator.inspect(
        job, showable(document), id, document.world().reference_grid(),
        [&](const LayerContext& context) {
            const Figure figure = figure_of(context);
            const FeatureKind kind = context.type.drawn.value().kind;
            if (kind == FeatureKind::mountain) suit_drawn_mountain(context, figure, settings);
            // Settled now, or the whole world could change sides during a drag.
            if (kind == FeatureKind::coast)
                settings.set("outside", is_the_worlds_coast(context) ? "opposite" : "kept");
            if (kind == FeatureKind::river) {
                const double usual = settings.number("width");
                settings.set("width",
                             round_length(std::clamp(length_along(figure.points) / widths_per_river,
                                                     usual / 2, usual)));
            }
        });
}

} // namespace

std::vector<const LayerType*> shape_types() {
    std::vector<const LayerType*> types;
    for (const LayerType& type : layer_types()) {
        if (type.drawn) types.push_back(&type);
    }
    return types;
}

void prepare_for_shape(Document& document, const std::string& id) {
    const FeatureKind kind = document.layer(id).type->drawn.value().kind;
    if (kind == FeatureKind::coast) document.world_settings.set("sea", true);
    if (kind != FeatureKind::freeze) return;
    // Below the other freezes it need not hold their recipes within its own.
    Slot slot = slot_below(document, id);
    const std::vector<const Layer*> members = document.members_of(slot.group);
    while (slot.place > 0 && is_a_freeze(*members[slot.place - 1])) --slot.place;
    const LayerIds moved{id}; // `id` may be the layer's own, which the move replaces.
    move_layers(document, moved, slot);
    freeze_again(document, moved.front());
}

std::string add_shape(const Job& job, Evaluator& evaluator, Document& document,
                      const LayerType& type, const std::vector<Direction>& places) {
    const ShapeTraits& traits = type.drawn.value();
    Document grown = document;
    set_upright(grown);
    std::string id = insert_layer(grown, type, slot_for(grown, traits.kind));
    grown.layer(id).settings.set(traits.points(),
                                 stored_points(grown.world(), places, finest_point));
    // Water and roads are seen only in colour.
    if (traits.kind != FeatureKind::mountain && traits.kind != FeatureKind::cliff &&
        traits.kind != FeatureKind::site && traits.kind != FeatureKind::freeze)
        grown.world_settings.set("display", "color");
    if (traits.kind == FeatureKind::weather) {
        show_natural_colours(grown);
        // Something must show, and a desert is what is drawn most.
        grown.layer(id).settings.set("wetness", first_drawn_wetness);
    }
    prepare_for_shape(grown, id);
    suit_to_drawing(job, evaluator, grown, id);
    document = std::move(grown);
    return id;
}

bool is_a_freeze(const Layer& layer) {
    return layer.type->draws(FeatureKind::freeze);
}

void freeze_again(Document& document, const std::string& id) {
    const LayerTree tree(document);
    auto recipe = std::make_shared<Document>();
    recipe->world_settings = document.world_settings;
    recipe->world_settings.reset(ParamRole::listing);
    const std::size_t own = tree.index_of(id);
    for (std::size_t index = 0; index < tree.nodes().size(); ++index) {
        const LayerTree::Node& node = tree.nodes()[index];
        const bool holds_it = index > own && node.first <= own;
        if (index >= own && !holds_it) continue;
        Layer& layer = recipe->layers.emplace_back(*node.layer);
        layer.comments = {};
        // The groups around it only place the layers below it. They blend later.
        if (!holds_it) continue;
        layer.settings.reset(ParamRole::blending);
        layer.settings.reset(ParamRole::masking);
    }
    recipe->check_links();
    if (recipe->depth() >= deepest_recipes) {
        fail_usage(
            "Freezes can lie at most {} deep within one another's recipes. Move the earlier ones "
            "to the top of the stack, or remove one.",
            deepest_recipes);
    }
    document.layer(id).settings.set("middle", PathPoint());
    document.layer(id).settings.set("recipe", Nested{std::move(recipe)});
}

bool differ_in_a_shape(const Document& edited, const Document& earlier) {
    const auto differ = [](const Layer& now, const Layer& was) {
        return now.type->drawn && now.id == was.id && now.settings != was.settings &&
               now.settings.key() != was.settings.key();
    };
    return edited.world_settings == earlier.world_settings &&
           edited.world().footprint == earlier.world().footprint &&
           !std::equal(edited.layers.begin(),
                       edited.layers.begin() +
                           std::min(std::ssize(edited.layers), std::ssize(earlier.layers)),
                       earlier.layers.begin(), std::not_fn(differ));
}

void remember_routes(Document& document, const Features& features) {
    constexpr std::size_t spots_per_point = 16;
    const LayerTree tree(document);
    for (const auto& feature : features) {
        const Layer* road = document.find(feature->id);
        if (feature->kind != FeatureKind::road || road == nullptr ||
            !road->type->draws(FeatureKind::road))
            continue;
        const std::vector<Direction>& line = feature->line;
        std::vector<Direction> places;
        const std::size_t stride = std::max(spots_per_point, line.size() / most_remembered_points);
        for (std::size_t i = 0; i < line.size() + stride - 1; i += stride)
            places.push_back(tree[road->id].placement.to_own(line[std::min(i, line.size() - 1)]));
        document.layer(road->id).settings.set(
            "route", stored_points(document.world(), places, finest_route));
    }
}

void put_points(Document& document, const std::string& id, Path points) {
    Layer& layer = document.layer(id);
    const std::string_view name = layer.type->drawn.value().points();
    const Path& earlier = layer.settings.list<Path>(name);
    if (layer.type->seeded && !earlier.empty() && !points.empty()) {
        constexpr double millimetres = 1000;
        const Grid grid = document.world().grid();
        const Spot step = ShapePlane(grid, place_of(grid, earlier.front()))
                              .spot_of(place_of(grid, points.front()));
        const PathPoint grain = layer.settings.list<PathPoint>("grain");
        layer.settings.set(
            "grain", PathPoint{std::round((grain.x + step.x) * millimetres) / millimetres + 0.0,
                               std::round((grain.y + step.y) * millimetres) / millimetres + 0.0});
    }
    layer.settings.set(name, std::move(points));
}

} // namespace cratona
