// Documents with drawn shapes, for the tests of what reads and writes those.
#pragma once

#include "api/shapes.hpp"
#include "layers/layers.hpp"
#include "support/terrains.hpp"

namespace cratona::test {

/// Gentle land 4 km wide, or a planet, with no sea.
inline Document gentle_world(const Assignments& assignments = {}) {
    Document document = document_of(
        "simplex", {"world.size=129", "world.extent=4000", "noise.low=100", "noise.high=130"});
    assign(document, assignments);
    return document;
}

/// Returns its id.
inline std::string draw(Document& document, const char* type, const Path& points) {
    Evaluator evaluator(0);
    std::vector<Direction> places;
    for (const PathPoint& point : points)
        places.push_back(place_of(document.world().grid(), point));
    return add_shape(Job(), evaluator, document, layer_type(type), places);
}

inline const Path& points_of(const Layer& shape) {
    return shape.settings.list<Path>(shape.type->drawn.value().points());
}

} // namespace cratona::test
