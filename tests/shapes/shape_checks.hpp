// Measures of what shapes guarantee, taken from the heights alone wherever they can be.
#pragma once

#include "api/layer_edits.hpp"
#include "api/new_layer.hpp"
#include "grid/cells.hpp"
#include "grid/ground.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {

/// Each step is `+TYPE` to add a layer, or an assignment.
inline Document built(Document document, const Assignments& steps) {
    Evaluator evaluator(0);
    for (const std::string& step : steps) {
        if (step.starts_with('+')) {
            add_suited_layer(Job(), evaluator, document, step.substr(1));
        } else {
            assign(document, {step});
        }
    }
    return document;
}

/// Rolling land of 4 km, from 20 to 60 m.
inline Document lowland(const Assignments& steps = {}) {
    return built(
        document_of("simplex", {"world.extent=4000", "world.size=513", "noise.feature_size=2200",
                                "noise.gain=0.42", "noise.high=60", "noise.low=20"}),
        steps);
}

inline Terrain terrain_of(const Document& document) {
    return Evaluator(0).render(Job(), document, document.world().grid());
}

inline std::vector<Feature> features_of(const Terrain& terrain, FeatureKind kind) {
    std::vector<Feature> found;
    for (const auto& feature : terrain.features) {
        if (feature->kind == kind) found.push_back(*feature);
    }
    return found;
}

inline Feature feature_of(const Terrain& terrain, FeatureKind kind) {
    return features_of(terrain, kind).at(0);
}

inline float height_at(const Terrain& terrain, double x, double y) {
    return value_at(*terrain.heights, place_of(terrain.grid(), {x, y}));
}

/// The lowest and highest sample within a radius.
inline Range heights_within(const Terrain& terrain, PathPoint middle, double radius) {
    const Cells cells(terrain.grid());
    const Direction centre = place_of(terrain.grid(), middle);
    Range range{1e30, -1e30};
    for (int row = 0; row < cells.rows(); ++row) {
        for (Cell cell = cells.first_of(row); cell < cells.first_of(row) + cells.columns();
             ++cell) {
            const double height = terrain.heights->data()[cell];
            if (length_of(cells.between(centre, cells.position(cell))) <= radius)
                range = range.united({height, height});
        }
    }
    return range;
}

/// The most that the ground along a river lies above any of it upstream.
inline double rise_of_bed(const Terrain& terrain) {
    double lowest = 1e30;
    double rise = 0;
    for (const Direction& place : feature_of(terrain, FeatureKind::river).line) {
        const double bed = value_at(*terrain.heights, place);
        lowest = std::min(lowest, bed);
        rise = std::max(rise, bed - lowest);
    }
    return rise;
}

/// The steepest ground between any two neighbouring points of a road, bridges aside.
inline double steepest_ground(const Terrain& terrain) {
    std::vector<Direction> aloft;
    for (const Feature& bridge : features_of(terrain, FeatureKind::bridge))
        aloft.insert(aloft.end(), bridge.line.begin(), bridge.line.end());
    const std::vector<Direction> line = feature_of(terrain, FeatureKind::road).line;
    double steepest = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (std::ranges::count(aloft, line[i]) > 0 && std::ranges::count(aloft, line[i - 1]) > 0)
            continue;
        const double rise =
            value_at(*terrain.heights, line[i]) - value_at(*terrain.heights, line[i - 1]);
        steepest = std::max(steepest,
                            std::abs(rise) / ground_distance(terrain.grid(), line[i - 1], line[i]));
    }
    return steepest;
}

inline double distance_to_line(const Direction& place, const std::vector<Direction>& line) {
    double least = 1e30;
    for (const Direction& other : line) least = std::min(least, length_of(other - place));
    return least;
}

/// A scalar map of the surface at a place.
inline float map_at(const Surface& surface, const std::vector<float>& values,
                    const Direction& place) {
    const Cells cells(surface.grid());
    const FaceCell at = cells.place_of(cells.nearest(place));
    return values.at((static_cast<std::size_t>(at.face) * surface.grid().height + at.y) *
                         surface.grid().width +
                     at.x);
}

} // namespace cratona::test
