#include "api/placing.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "layers/move_params.hpp"

#include <cmath>

namespace cratona {
namespace {

/// These are radii, in world spans: of a ring with no strokes or stamps in it, and the least and
/// the most that can be gripped.
constexpr double usual_ring = 0.2;
constexpr Range ring_radii{0.02, 0.42};
constexpr int placing_digits = 4;
/// Positions are kept to the decimal at which this share of the ring's radius shows.
constexpr double finest_slide = 1e-3;
/// What is kept in place is kept to this share of a cell, and its size to these digits.
constexpr double finest_cells = 1e-3;
constexpr int kept_digits = 9;

std::optional<Disc> stamp_of(const Layer& layer, const Grid& grid) {
    if (layer.type->stamp_disc == nullptr) return std::nullopt;
    return layer.type->stamp_disc(layer.settings, grid);
}

std::optional<double> width_of_shape(const Layer& shape) {
    if (!shape.settings.has("width")) return std::nullopt;
    return shape.settings.number_unless_automatic("width");
}

/// The ground that strokes, stamps and shapes cover in these layers, in the world's places.
std::vector<Disc> covered_ground(std::span<const LayerTree::Node> nodes, const Grid& grid) {
    std::vector<Disc> discs;
    for (const LayerTree::Node& node : nodes) {
        const auto add = [&](const Disc& own) {
            discs.push_back({node.placement.to_world(own.centre),
                             own.radius * node.placement.scale_at(own.centre)});
        };
        if (!node.shows) continue;
        const Layer& layer = *node.layer;
        if (const auto stamp = stamp_of(layer, grid)) add(*stamp);
        if (const auto& drawn = layer.type->drawn) {
            for (const PathPoint& point : layer.settings.list<Path>(drawn->points()))
                add({place_of(grid, point), width_of_shape(layer).value_or(0) / 2});
        }
        Settings settings = layer.settings;
        change_strokes(settings, [&](const Strokes& strokes) {
            for (const Stroke* stroke : strokes.in_order()) {
                for (std::size_t i = 0; stroke->shape == grid.shape && i < stroke->path.size(); ++i)
                    add({place_of(grid, stroke->path[i]), stroke->size / 2});
            }
            return strokes;
        });
    }
    return discs;
}

Direction middle_of(const std::vector<Disc>& discs, const Grid& grid) {
    Direction low = discs.front().centre;
    Direction high = low;
    for (const Disc& disc : discs) {
        for (int axis = 0; axis < 3; ++axis) {
            low[axis] = std::min(low[axis], disc.centre[axis] - disc.radius);
            high[axis] = std::max(high[axis], disc.centre[axis] + disc.radius);
        }
    }
    return grid.is_planet() && low + high == Direction{} ? discs.front().centre
                                                         : on_the_ground(grid, (low + high) * 0.5);
}

bool has_a_free_pivot(const Move& move, const World& world) {
    return move.rotation == 0 && move.scale == 1 &&
           (!world.is_planet() || (move.x == 0 && move.y == 0));
}

/// Clockwise from east.
double degrees_towards(const Grid& grid, const Direction& from, const Direction& to) {
    const Bearings bearings = bearings_at(grid, from);
    return std::atan2(dot(to - from, bearings.south), dot(to - from, bearings.east)) /
           radians_per_degree;
}

/// These four are for a layer that moves as a whole, or is a stamp.
std::string_view size_param(const Layer& layer) {
    return layer.type->move != nullptr ? "scale" : "width";
}

PathPoint pivot_of(const Layer& layer) {
    return layer.type->move != nullptr ? layer.settings.list<PathPoint>("pivot") : PathPoint();
}

/// In the places of the group around it.
Direction own_centre(const Layer& layer, const Grid& grid) {
    const auto [x, y] = position_params(grid.shape);
    return place_of(grid, {pivot_of(layer).x + layer.settings.number(x),
                           pivot_of(layer).y + layer.settings.number(y)});
}

void put_centre(Layer& layer, const Direction& centre, double finest, const Grid& grid) {
    const auto [x, y] = position_params(grid.shape);
    const PathPoint point = path_point_at(grid, centre);
    const double east = point.x - pivot_of(layer).x;
    const PathPoint offset =
        tidied({grid.is_planet() ? std::remainder(east, 360) : east, point.y - pivot_of(layer).y},
               finest, grid);
    layer.settings.set(x, offset.x);
    layer.settings.set(y, offset.y);
}

void carry_shape(Layer& shape, const Placement& change, const Grid& grid) {
    const std::string_view name = shape.type->drawn->points();
    Path points = shape.settings.list<Path>(name);
    if (const auto width = width_of_shape(shape); width && !points.empty()) {
        const double growth = change.scale_at(place_of(grid, points.front()));
        shape.settings.set("width", rounded(*width * growth, kept_digits));
    }
    const double finest = finest_cells * grid.coarsest_cell();
    for (PathPoint& point : points)
        point = tidied(path_point_at(grid, change.to_world(place_of(grid, point))), finest, grid);
    shape.settings.set(name, std::move(points));
}

} // namespace

PathPoint tidied(const PathPoint& point, double finest, const Grid& grid) {
    constexpr int most_digits = 12;
    const double metres_per_unit = grid.is_planet() ? grid.radius * radians_per_degree : 1;
    const double per_step = std::pow(10, std::ceil(-std::log10(finest / metres_per_unit)));
    // Adding zero turns -0 into +0.
    const auto tidy = [&](double value) {
        return rounded(std::round(value * per_step) / per_step, most_digits) + 0.0;
    };
    return {tidy(point.x), tidy(point.y)};
}

std::optional<Ring> ring_of(const Document& document, const std::string& id) {
    const LayerTree tree(document);
    const LayerTree::Node& node = tree[id];
    const LayerType& type = *node.layer->type;
    const World world = document.world();
    const Grid grid = world.grid();
    if (!node.shows) return std::nullopt;
    if (const auto stamp = stamp_of(*node.layer, grid)) {
        return Ring{{node.outer.to_world(stamp->centre),
                     stamp->radius * node.outer.scale_at(stamp->centre)},
                    node.layer->settings.number("rotation") + node.outer.turn_at(stamp->centre)};
    }
    if (type.move == nullptr) return std::nullopt;
    const std::vector<Disc> discs = covered_ground(tree.branch(id), grid);
    if (discs.empty() && tree.branch(id).size() == 1) return std::nullopt;

    const Move move = type.move(node.layer->settings, world);
    const Direction pivot = place_of(grid, move.pivot);
    Disc disc{!discs.empty() && has_a_free_pivot(move, world) ? middle_of(discs, grid)
                                                              : node.placement.to_world(pivot),
              discs.empty() ? usual_ring * world.span() * node.placement.scale() : 0};
    for (const Disc& each : discs)
        disc.radius =
            std::max(disc.radius, ground_distance(grid, disc.centre, each.centre) + each.radius);
    disc.radius =
        std::clamp(disc.radius, ring_radii.low * world.span(), ring_radii.high * world.span());
    return Ring{disc, node.placement.turn_at(node.placement.to_own(disc.centre))};
}

void keep_in_place(Document& document, const std::string& id, const Placement& to) {
    const Placement from = LayerTree(document)[id].outer;
    if (from.key() == to.key()) return;
    settle_pivot(document, id);
    Layer& layer = document.layer(id);
    const Grid grid = document.world().grid();
    const Placement change = from.within(to.inverse());
    Settings& settings = layer.settings;
    if (layer.type->move == nullptr) {
        change_strokes(settings, [&](const Strokes& paint) {
            Strokes moved;
            for (const Stroke* stroke : paint.in_order())
                moved =
                    moved.with(stroke->shape == grid.shape ? change.to_world(*stroke) : *stroke);
            return moved;
        });
        if (layer.type->drawn) return carry_shape(layer, change, grid);
        if (!stamp_of(layer, grid)) return;
    }
    const Direction centre = own_centre(layer, grid);
    put_centre(layer, change.to_world(centre), finest_cells * grid.coarsest_cell(), grid);
    settings.set(
        size_param(layer),
        rounded(settings.number(size_param(layer)) * change.scale_at(centre), kept_digits));
    settings.set("rotation",
                 std::round(1e4 * std::remainder(
                                      settings.number("rotation") + change.turn_at(centre), 360)) /
                     1e4);
}

void settle_pivot(Document& document, const std::string& id) {
    const World world = document.world();
    const Layer& layer = document.layer(id);
    const auto ring = ring_of(document, id);
    if (!ring || layer.type->move == nullptr ||
        !has_a_free_pivot(layer.type->move(layer.settings, world), world))
        return;
    const Grid grid = world.grid();
    const PathPoint pivot =
        path_point_at(grid, LayerTree(document)[id].placement.to_own(ring->disc.centre));
    const double finest = finest_slide * ring->disc.radius;
    document.layer(id).settings.set("pivot", tidied(pivot, finest, grid));
}

void slide_ring(Document& document, const std::string& id, const Direction& from,
                const Direction& to) {
    settle_pivot(document, id);
    const Grid grid = document.world().grid();
    const Placement outer = LayerTree(document)[id].outer;
    const double finest = finest_slide * ring_of(document, id).value().disc.radius / outer.scale();
    Layer& layer = document.layer(id);
    put_centre(layer,
               carried_along(grid, own_centre(layer, grid), outer.to_own(from), outer.to_own(to)),
               finest, grid);
}

void twist_ring(Document& document, const std::string& id, const Direction& from,
                const Direction& to) {
    settle_pivot(document, id);
    const Grid grid = document.world().grid();
    const Direction centre = ring_of(document, id).value().disc.centre;
    Layer& layer = document.layer(id);
    Settings& settings = layer.settings;
    const std::string_view size = size_param(layer);
    const double growth = ground_distance(grid, centre, to) / ground_distance(grid, centre, from);
    const double turn = degrees_towards(grid, centre, to) - degrees_towards(grid, centre, from);
    settings.set(size, rounded(settings.number(size) * growth, placing_digits));
    settings.set("rotation", std::round(std::remainder(settings.number("rotation") + turn, 360)));
}

} // namespace cratona
