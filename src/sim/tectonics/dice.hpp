// Chance on the globe: named choices, noises and warps.
#pragma once

#include "base/hash.hpp"
#include "sim/noise/noise.hpp"
#include "sim/tectonics/globe.hpp"

namespace cratona {

/// What is left of the amplitude from one octave to the next, unless a noise says otherwise.
inline constexpr double usual_octave_gain = 0.55;

struct Fractal {
    double wavelength_km; ///< The first octave's.
    int octaves;
    double gain = usual_octave_gain;
};

struct WarpShape {
    double distance_km; ///< How far a noise of 1 moves a place.
    double wavelength_km;
    int octaves;
    double gain = usual_octave_gain;

    [[nodiscard]] Fractal fractal() const { return {wavelength_km, octaves, gain}; }
};

/// A stream of choices that each depend on their name and number alone.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    template <class... Parts>
    [[nodiscard]] Dice operator()(const Parts&... parts) const {
        return Dice(hash_of(seed_, parts...));
    }
    [[nodiscard]] double between(double low, double high) const {
        return low + (high - low) * (signed_unit(seed_) + 1) / 2;
    }
    [[nodiscard]] double between(Range range) const { return between(range.low, range.high); }
    [[nodiscard]] bool chance(double share) const { return between(0, 1) < share; }
    /// A unit direction, drawn evenly over the sphere.
    [[nodiscard]] Direction direction() const;
    /// A random unit tangent at the unit direction `place`.
    [[nodiscard]] Direction heading_at(const Direction& place) const {
        return normalised(cross(place, direction()));
    }

    /// Noise whose first octave has deviation 1.
    [[nodiscard]] Noise noise(const Fractal& fractal, double spacing = 1,
                              NoiseStyle style = NoiseStyle::fbm) const {
        return {{.seed = seed_,
                 .style = style,
                 .feature_size = fractal.wavelength_km,
                 .octaves = fractal.octaves,
                 .gain = fractal.gain},
                spacing};
    }
    /// Fractal noise, sampled on the layout's grid.
    [[nodiscard]] Field field(const Fractal& fractal) const;

private:
    std::uint64_t seed_;
};

/// Moves places by noise, which makes straight lines wander.
class PlaceWarp {
public:
    PlaceWarp(const Dice& dice, const WarpShape& shape);

    [[nodiscard]] Points operator()(const Points& points) const;

private:
    float distance_;
    std::array<Noise, 3> axes_;
};

/// A field of the globe whose lines a warp has bent, with its ghosts filled.
[[nodiscard]] Field wandering(const Job& job, const Field& field, const Dice& dice,
                              const WarpShape& shape);

/// The directions of the layout's cells after a warp.
[[nodiscard]] std::vector<Direction> warped_cells(const PlaceWarp& warp);

} // namespace cratona
