#include "api/sculpting.hpp"

#include "api/ground_lines.hpp"
#include "api/layer_edits.hpp"
#include "api/record_edits.hpp"
#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "base/text.hpp"

#include <cmath>

namespace cratona {
namespace {

/// A stroke is picked within its own radius, or this share of the world if that is more.
constexpr double least_pick_radius = 1.0 / 150;

bool takes_strokes(const LayerTree::Node& node) {
    return node.shows && node.layer->type == &layer_type("sculpt");
}

bool hides_the_land(const LayerTree::Node& node) {
    const Settings& settings = node.layer->settings;
    return node.layer->type->generates && settings.text("blend") == "replace" &&
           settings.records("masks").empty();
}

/// Below the topmost erosion that shows, and outside any group, whose mask would cut a stroke.
std::optional<Slot> slot_under_erosion(const Document& document, const LayerTree& tree) {
    for (std::size_t index = tree.nodes().size(); index-- > 0;) {
        const LayerTree::Node& node = tree.nodes()[index];
        if (!node.shows) continue;
        if (hides_the_land(node)) break;
        if (!node.layer->type->erodes) continue;
        const Layer* outermost = node.layer;
        while (!outermost->group().empty()) outermost = &document.layer(outermost->group());
        const bool starts_afresh = std::ranges::any_of(
            tree.branch(outermost->id),
            [](const LayerTree::Node& each) { return each.shows && hides_the_land(each); });
        return slot_below(document, starts_afresh ? node.layer->id : outermost->id);
    }
    return std::nullopt;
}

/// By straight lines, which on a planet are chords: strokes have points close together.
double distance_to(const std::vector<Direction>& path, const Direction& place) {
    double nearest = length_of(place - path.front());
    for (std::size_t i = 1; i < path.size(); ++i)
        nearest = std::min(nearest, distance_to_chord(place, path[i - 1], path[i]));
    return nearest;
}

/// A long side on a planet gets points between, so that it follows the ground.
void extend_on_ground(const Grid& grid, const Direction& to, std::vector<Direction>& path) {
    constexpr double longest_side = 0.05; // Radians.
    if (grid.is_planet() && !path.empty()) {
        const Direction from = path.back();
        const auto steps =
            static_cast<int>(ground_distance(grid, from, to) / grid.radius / longest_side);
        for (int step = 1; step <= steps; ++step)
            path.push_back(on_the_ground(grid, from + (to - from) * (step / (steps + 1.0))));
    }
    path.push_back(to);
}

} // namespace

StrokeTarget stroke_target(Document& document, BrushKind kind, const std::string& selected,
                           std::optional<std::size_t> term) {
    const LayerTree tree(document);
    const Layer* layer = document.find(selected);
    if (works_on_a_mask(kind)) {
        const bool shows = layer != nullptr && tree[selected].shows && !layer->missing_file();
        term = shows ? paintable_term(*layer, term) : std::nullopt;
        if (!term && shows && !layer->type->shapes_land()) {
            term = layer->settings.records("masks").size();
            const std::string address = record_address(layer->address("masks"), *term);
            document.set(address + ".by", "paint");
            document.set(address + ".join", "overlay");
        }
        if (!term) fail_usage("Select a layer that shows, and add a Paint term to its mask.");
        return {selected, term};
    }
    const ChannelType* channel = channel_of(BrushSettings().stroke(kind, document.world()).brush);
    if (channel != nullptr) {
        show_natural_colours(document);
        // On top, it makes no land again, and no later layer hides it.
        const Slot top = slot_above(document, {});
        if (top.place > 0 && takes_strokes(tree[document.members_of({}).back()->id]))
            return {document.members_of({}).back()->id, std::nullopt, channel};
        return {insert_layer(document, layer_type("sculpt"), top), std::nullopt, channel};
    }
    if (layer != nullptr && takes_strokes(tree[selected])) return {selected};

    const bool is_drained = kind == BrushKind::ridge || kind == BrushKind::valley;
    const Slot slot = (is_drained ? slot_under_erosion(document, tree) : std::nullopt)
                          .value_or(slot_above(document, {}));
    if (slot.place > 0) {
        const std::string& below = document.members_of(slot.group)[slot.place - 1]->id;
        if (takes_strokes(tree[below])) return {below};
    }
    return {insert_layer(document, layer_type("sculpt"), slot)};
}

PathPoint stored_point(const Grid& grid, const Direction& place, double pressure,
                       double brush_size) {
    const double metres_per_unit = grid.is_planet() ? grid.radius * radians_per_degree : 1;
    const double digits = std::ceil(-std::log10(brush_size / 1000 / metres_per_unit));
    const double per_step = std::pow(10, std::max(0.0, digits));
    const PathPoint exact = path_point_at(grid, place);
    // Adding zero turns -0 into +0.
    return {std::round(exact.x * per_step) / per_step + 0.0,
            std::round(exact.y * per_step) / per_step + 0.0,
            std::round(std::clamp(pressure, 0.0, 1.0) * 100) / 100};
}

Stroke stroke_for(const LiveTerrain& terrain, const StrokeTarget& target, BrushKind kind,
                  Stroke seen) {
    const Grid& grid = terrain.canvas()->grid();
    const Direction start = place_of(grid, seen.path.front());
    if (target.term) {
        seen.level = (kind == BrushKind::paint) != terrain.is_upside_down() ? 1 : 0;
    } else if (seen.brush == Brush::flatten) {
        seen.level = std::clamp(rounded(value_at(*terrain.canvas(), start), 6), height_limits.low,
                                height_limits.high);
    } else if (adds_metres(seen.brush) && terrain.is_upside_down()) {
        seen.amount = -seen.amount;
    }
    const Placement& placement = terrain.placement();
    if (!placement.is_identity())
        seen.size = std::clamp(rounded(seen.size / placement.scale_at(placement.to_own(start)), 4),
                               stroke_size_limits.low, stroke_size_limits.high);
    for (PathPoint& point : seen.path) point = own_point(terrain, point, seen.size);
    return seen;
}

PathPoint own_point(const LiveTerrain& terrain, const PathPoint& seen, double own_size) {
    if (terrain.placement().is_identity()) return seen;
    const Grid& grid = terrain.canvas()->grid();
    return stored_point(grid, terrain.placement().to_own(place_of(grid, seen)), seen.pressure,
                        own_size);
}

void add_stroke(Document& document, const StrokeTarget& target, const Stroke& stroke) {
    document.set_value(target.address(),
                       std::get<Strokes>(document.value(target.address())).with(stroke));
}

bool has_strokes(const Document& document) {
    return std::ranges::any_of(LayerTree(document).nodes(), [](const LayerTree::Node& node) {
        return takes_strokes(node) && !node.layer->settings.list<Strokes>("strokes").empty();
    });
}

std::vector<PlacedStroke> placed_strokes(const Document& document) {
    const Grid grid = document.world().grid();
    const LayerTree tree(document);
    std::vector<PlacedStroke> all;
    for (const LayerTree::Node& node : tree.nodes()) {
        if (!takes_strokes(node)) continue;
        const std::vector<const Stroke*> strokes =
            node.layer->settings.list<Strokes>("strokes").in_order();
        for (std::size_t index = 0; index < strokes.size(); ++index) {
            if (strokes[index]->shape != grid.shape) continue;
            const Stroke stroke = node.placement.to_world(*strokes[index]);
            PlacedStroke& placed =
                all.emplace_back(PlacedStroke{{node.layer->id, index}, {}, stroke.size / 2});
            for (const PathPoint& point : stroke.path)
                extend_on_ground(grid, place_of(grid, point), placed.path);
        }
    }
    return all;
}

const PlacedStroke* stroke_at(const std::vector<PlacedStroke>& strokes, const Grid& grid,
                              const Direction& place) {
    const double least_radius =
        least_pick_radius *
        (grid.is_planet() ? pi * grid.radius : std::max(grid.length_x(), grid.length_y()));
    const PlacedStroke* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const PlacedStroke& stroke : strokes) {
        const double distance = distance_to(stroke.path, place);
        if (distance > std::max(stroke.radius, least_radius) || distance > least) continue;
        least = distance;
        nearest = &stroke;
    }
    return nearest;
}

void move_stroke(Document& document, const StrokeIndex& stroke, const Direction& from,
                 const Direction& to) {
    const Grid grid = document.world().grid();
    const Placement placement = LayerTree(document)[stroke.layer].placement;
    const std::vector<const Stroke*> strokes =
        document.layer(stroke.layer).settings.list<Strokes>("strokes").in_order();
    Stroke moved = *strokes.at(stroke.index);
    const PathPoint start = moved.path.front();
    const PathPoint goal = stored_point(
        grid,
        carried_along(grid, place_of(grid, start), placement.to_own(from), placement.to_own(to)), 1,
        moved.size);
    const Placement shift(grid, {start, goal.x - start.x, goal.y - start.y});
    for (PathPoint& point : moved.path)
        point =
            stored_point(grid, shift.to_world(place_of(grid, point)), point.pressure, moved.size);
    if (!moved.drawn_at && has_a_grain(moved.brush)) moved.drawn_at = {start.x, start.y};

    // The list keeps its beginning, whose result may be in the cache.
    Strokes list = document.layer(stroke.layer).settings.list<Strokes>("strokes");
    while (list.size() > stroke.index) list = list.without_last();
    for (std::size_t index = stroke.index; index < strokes.size(); ++index)
        list = list.with(index == stroke.index ? moved : *strokes[index]);
    document.set_value(stroke.list(), list);
}

} // namespace cratona
