// Edits of a shape's points. Places are those of the world, wherever the shape's group has moved.
// Each edit may throw a UsageError that names the shape.
#pragma once

#include "api/ground_lines.hpp"
#include "api/shapes.hpp"

namespace cratona {

struct PlacedShape {
    std::string id;
    ShapeTraits traits;
    GroundLine points;
};

/// The shapes that show, from the bottom up.
[[nodiscard]] std::vector<PlacedShape> placed_shapes(const Document& document);

/// These two are for a layer that is a shape. The points are in its own places.
[[nodiscard]] std::string points_address(const Layer& shape);
[[nodiscard]] const Path& own_points(const Layer& shape);

void move_point(Document& document, const std::string& id, std::size_t index,
                const Direction& place);
/// Sets a point's x or y from typed text: a length on flat land, and degrees on a planet.
void type_coordinate(Document& document, const std::string& id, std::size_t index,
                     double PathPoint::*axis, std::string_view text);
/// The new point follows that of `index`. With no place it goes half way to the next point, or
/// carries the line on beyond its end.
void insert_point(Document& document, const std::string& id, std::size_t index,
                  const std::optional<Direction>& place = std::nullopt);
void remove_point(Document& document, const std::string& id, std::size_t index);
/// Drags the whole shape, which keeps its face.
void slide_shape(Document& document, const std::string& id, const Direction& from,
                 const Direction& to);

/// Whether it matters which way its path runs, as it does for a river and a cliff.
[[nodiscard]] bool has_a_direction(const ShapeTraits& traits);
void reverse_shape(Document& document, const std::string& id);

/// Leaves level ground to draw on: the world without its layers, shown as shapes look best.
void start_on_level_ground(Document& document);

} // namespace cratona
