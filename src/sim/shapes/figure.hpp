// What every shape starts from, and what it becomes.
#pragma once

#include "base/cache.hpp"
#include "model/terrain.hpp"
#include "sim/noise/noise.hpp"
#include "sim/shapes/plane.hpp"

#include <optional>
#include <string>

namespace cratona {

/// How much larger a shape is than the one that its constants were tuned on. Large landforms are
/// flatter than small ones, so heights grow more slowly than lengths.
struct Gauge {
    float across = 1;
    float up = 1;

    static Gauge of(double factor);

    /// In steps of a factor of two, so that a small edit leaves a shape's noise as it is.
    static Gauge stepped(double factor);

    [[nodiscard]] float slope() const { return up / across; }
};

struct FigureNoise {
    double wavelength;
    int octaves = 1;
    double gain = 0.5;
    double cell = 0; ///< Octaves too fine for such cells are left out.
    /// Whether it repeats with a world that tiles. The plane must not be turned then.
    bool tiles = false;
};

/// A shape as it was drawn.
struct Figure {
    std::string id;
    std::string title; ///< For errors. Notes are cached, and take the id.
    ShapePlane plane;
    Spots points;
    /// Added to a spot for its noise, which thus moves with the shape.
    Spot noise_shift;
    std::uint64_t seed;
    std::optional<double> sea_level;
    double world_span;

    /// Its first octave has deviation 1.
    [[nodiscard]] Noise noise(std::string_view name, const FigureNoise& fractal) const;

    [[nodiscard]] Feature feature(FeatureKind kind, std::span<const Spot> line,
                                  std::vector<float> heights) const;
};

[[nodiscard]] std::vector<float> noise_along(const Noise& noise, std::span<const Spot> spots);

[[nodiscard]] std::vector<float> heights_at(const Field& heights, const ShapePlane& plane,
                                            std::span<const Spot> spots);

/// Measures the feature, and puts it after the terrain's others.
void add_feature(Terrain& terrain, Feature feature);

/// Gives the land below a shape, on a grid that does not depend on the world's size.
using SurveyedLand = std::function<Terrain()>;

/// A shape that has been laid out on the surveyed land, and so is the same at every size.
struct ShapePlan {
    /// Works it into the land below, on any grid, and adds its features. The cache may keep what is
    /// costly.
    std::function<void(const Job&, Cache&, Terrain&)> carve;
    std::size_t points = 0; ///< About how many its lines hold.

    [[nodiscard]] std::size_t byte_size() const {
        constexpr std::size_t bytes_per_point = 160;
        return sizeof(ShapePlan) + points * bytes_per_point;
    }
};

} // namespace cratona
