// Runs the layers of natural processes on land that a formula gives, and measures the result.
#pragma once

#include "base/portable_math.hpp"
#include "layers/layers.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/water/drainage.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {

/// Metres of height at a place.
using LandFormula = std::function<double(double x, double y)>;

/// Each step is `+TYPE` to add a layer with its plain values, or an assignment. The world is 2 km
/// wide, with 257 samples a side.
inline Terrain processed(const LandFormula& formula, const Assignments& steps) {
    Document document = document_of("simplex", {"world.extent=2000", "world.size=257"});
    document.layers.clear();
    for (const std::string& step : steps) {
        if (!step.starts_with('+')) {
            assign(document, {step});
            continue;
        }
        const LayerType& type = layer_type(step.substr(1));
        document.layers.push_back({step.substr(1), &type, Settings(type.schema)});
    }
    const World world = document.world();
    Cache cache(std::size_t{1} << 28);
    std::function<Terrain(const Grid&)> land = [&](const Grid& grid) {
        return Terrain{
            share(field_of(grid, [&](const Direction& at) { return formula(at[0], at[1]); }))};
    };
    for (const Layer& layer : document.layers) {
        land = [&, below = land](const Grid& grid) {
            return layer.type->render({.type = *layer.type,
                                       .settings = layer.settings,
                                       .world = world,
                                       .grid = grid,
                                       .seed = hash_of(world.seed, layer.id),
                                       .below = below,
                                       .cache = cache,
                                       .stages = cache,
                                       .latest = cache,
                                       .key = hash_of(layer.id)});
        };
    }
    return land(world.grid());
}

inline LandFormula cone_of(double height, double radius) {
    return
        [=](double x, double y) { return height * std::max(0.0, 1 - std::hypot(x, y) / radius); };
}

inline double quantile_of(std::vector<float> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// The slopes in degrees of the samples that `counts` takes.
inline std::vector<float> degrees_where(const Field& heights,
                                        const std::function<bool(Cell)>& counts) {
    const Field slopes = slopes_of(Job(), heights);
    std::vector<float> degrees;
    for (int row = 2; row < heights.grid().rows() - 2; ++row) {
        for (const float& slope : slopes.row(row).subspan(2, heights.grid().width - 4)) {
            if (counts(slopes.cell_of(slope)))
                degrees.push_back(static_cast<float>(std::atan(slope) / radians_per_degree));
        }
    }
    return degrees;
}

inline double share_above(const std::vector<float>& values, double least) {
    return static_cast<double>(
               std::ranges::count_if(values, [=](float its) { return its > least; })) /
           static_cast<double>(values.size());
}

/// The share of the samples under more than a ten-thousandth of the relief of standing water.
inline double ponded_share(const Field& heights, std::optional<double> sea_level = {}) {
    return share_above(values_of(Drainage(Job(), heights, sea_level, nullptr).depths),
                       heights.range().span() / 1e4);
}

} // namespace cratona::test
