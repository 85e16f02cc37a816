#pragma once

#include "sim/climate/climate.hpp"

namespace cratona {

/// What sets one part of a planet apart from another of the same weather.
enum class Trait {
    base,      ///< The metres of the land around, or of the sea's surface.
    upland,    ///< From -1 in a wide basin to 1 on a massif.
    roughness, ///< From 0 on a plain to 1.
    chill,     ///< The kelvin by which coasts, winds and eddies help the sea to freeze.
    // The rest are noise with a deviation of about 1.
    lushness,
    mottling,
    stoniness,
    pallor,
    redness,
};
inline constexpr std::size_t trait_count = 9;

/// The traits at a batch of places.
struct Traits {
    std::array<Batch, trait_count> values;

    [[nodiscard]] Batch& operator[](Trait trait) { return values[static_cast<std::size_t>(trait)]; }
    [[nodiscard]] const Batch& operator[](Trait trait) const {
        return values[static_cast<std::size_t>(trait)];
    }
};

/// The traits down to about 100 km, on a coarse grid. A region reads its planet's, and so has the
/// colours of its place on the globe.
[[nodiscard]] Provinces provinces_of(const Job& job, const Field& heights, float sea_level,
                                     const Climate& climate, std::uint64_t seed);

[[nodiscard]] Traits traits_at(const Provinces& provinces, const Points& places);

} // namespace cratona
