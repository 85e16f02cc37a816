#include "api/shape_edits.hpp"

#include "api/placing.hpp"
#include "api/world_edits.hpp"
#include "base/text.hpp"

namespace cratona {
namespace {

/// In world spans. A dragged point is kept to the decimal at which this shows.
constexpr double finest_point_step = 1e-4;
/// In world spans: how far beside a lone point a second one goes.
constexpr double second_point_distance = 0.1;
constexpr int point_digits = 12;
/// In samples. On fewer, a road would be narrower than a cell.
constexpr int least_side_to_draw_on = 1025;

PathPoint tidy_point_at(const World& world, const Direction& place) {
    const Grid grid = world.grid();
    return tidied(path_point_at(grid, place), finest_point_step * world.span(), grid);
}

PathPoint own_point_at(const Document& document, const std::string& id, const Direction& place) {
    return tidy_point_at(document.world(), LayerTree(document)[id].outer.to_own(place));
}

/// Refuses points that a project file could not hold.
Path checked_points(const Layer& shape, const Path& points) {
    return std::get<Path>(parse_value(shape.settings.param(shape.type->drawn->points()),
                                      format_value(points), shape.title()));
}

PathPoint point_after(const Layer& shape, std::size_t index, const World& world) {
    const Grid grid = world.grid();
    const Path& points = own_points(shape);
    const auto at = [&](std::size_t i) { return place_of(grid, points[i % points.size()]); };
    const Direction here = at(index);
    Direction place =
        travelled(grid, here, bearings_at(grid, here).east, second_point_distance * world.span());
    if (index + 1 < points.size() || shape.type->drawn->is_closed) {
        place = part_way(grid, here, at(index + 1), 0.5);
    } else if (index > 0) {
        place = part_way(grid, at(index - 1), here, 1.5);
    }
    return tidy_point_at(world, place);
}

} // namespace

std::vector<PlacedShape> placed_shapes(const Document& document) {
    const Grid grid = document.world().grid();
    const LayerTree tree(document);
    std::vector<PlacedShape> shapes;
    for (const LayerTree::Node& node : tree.nodes()) {
        const Layer& layer = *node.layer;
        if (!node.shows || !layer.type->drawn || own_points(layer).empty()) continue;
        shapes.push_back({layer.id, *layer.type->drawn});
        for (const PathPoint& point : own_points(layer))
            shapes.back().points.push_back(node.outer.to_world(place_of(grid, point)));
    }
    return shapes;
}

std::string points_address(const Layer& shape) {
    return shape.address(shape.type->drawn.value().points());
}

const Path& own_points(const Layer& shape) {
    return shape.settings.list<Path>(shape.type->drawn.value().points());
}

void move_point(Document& document, const std::string& id, std::size_t index,
                const Direction& place) {
    Path points = own_points(document.layer(id));
    points.at(index) = own_point_at(document, id, place);
    put_points(document, id, checked_points(document.layer(id), points));
}

void type_coordinate(Document& document, const std::string& id, std::size_t index,
                     double PathPoint::*axis, std::string_view text) {
    const Layer& shape = document.layer(id);
    const bool is_planet = document.world().is_planet();
    const auto number = parse_quantity(text, is_planet ? "°" : "m");
    if (!number) fail_usage("A point of {} needs a number, not \"{}\".", shape.title(), text);
    const double most_degrees = axis == &PathPoint::y ? 90 : 360;
    if (is_planet && std::abs(*number) > most_degrees)
        fail_usage("A point of {0} needs degrees from -{1} to {1}.", shape.title(), most_degrees);
    Path points = own_points(shape);
    points.at(index).*axis = *number;
    put_points(document, id, checked_points(shape, points));
}

void insert_point(Document& document, const std::string& id, std::size_t index,
                  const std::optional<Direction>& place) {
    const Layer& shape = document.layer(id);
    Path points = own_points(shape);
    if (points.size() >= most_shape_points)
        fail_usage("{} can have at most {} points.", shape.title(), most_shape_points);
    points.insert(points.begin() + index + 1, place ? own_point_at(document, id, *place)
                                                    : point_after(shape, index, document.world()));
    put_points(document, id, checked_points(shape, points));
}

void remove_point(Document& document, const std::string& id, std::size_t index) {
    const Layer& shape = document.layer(id);
    Path points = own_points(shape);
    const std::size_t fewest = shape.type->drawn->fewest_points;
    if (points.size() == 1) fail_usage("{} needs its only point.", shape.title());
    if (points.size() <= fewest) fail_usage("{} needs at least {} points.", shape.title(), fewest);
    points.erase(points.begin() + index);
    put_points(document, id, std::move(points));
}

void slide_shape(Document& document, const std::string& id, const Direction& from,
                 const Direction& to) {
    const Grid grid = document.world().grid();
    // Tidying the way, and not each point, keeps the points as they lie to each other.
    const Direction start = place_of(grid, own_point_at(document, id, from));
    const Direction end = place_of(grid, own_point_at(document, id, to));
    Layer& shape = document.layer(id);
    Path points = own_points(shape);
    for (PathPoint& point : points) {
        const PathPoint moved =
            path_point_at(grid, carried_along(grid, place_of(grid, point), start, end));
        point = {rounded(moved.x, point_digits) + 0.0, rounded(moved.y, point_digits) + 0.0};
    }
    shape.settings.set(shape.type->drawn->points(), checked_points(shape, points));
}

bool has_a_direction(const ShapeTraits& traits) {
    return traits.kind == FeatureKind::river || traits.kind == FeatureKind::cliff;
}

void reverse_shape(Document& document, const std::string& id) {
    const Path& points = own_points(document.layer(id));
    put_points(document, id, Path(points.rbegin(), points.rend()));
}

void start_on_level_ground(Document& document) {
    LayerIds loose;
    for (const Layer& layer : document.layers) {
        if (is_loose(layer)) loose.push_back(layer.id);
    }
    if (!loose.empty()) remove_layers(document, loose);
    const Size size = document.world().size;
    if (!document.world().is_planet() && size.width == size.height &&
        size.width < least_side_to_draw_on)
        document.set("world.size", std::to_string(least_side_to_draw_on));
    document.set("world.invert", "false");
    show_natural_colours(document);
}

} // namespace cratona
