#pragma once

#include "grid/footprint.hpp"

namespace cratona {

/// A river that comes from beyond the border, or out of one of the planet's lakes.
struct Inflow {
    int column;
    int row;
    float area;      ///< The square metres that it drains.
    float discharge; ///< The square metres of usual land that would give it.
};

/// The weather that a planet has over a region.
struct RegionalWeather {
    std::vector<Field> fields; ///< As `Climate` holds them.
    Field relief;              ///< The kilometres above the sea that they allow for already.
    double wind;               ///< The compass bearing that it mostly comes from.
};

/// A field for each `Trait` of a planet, over all of it or over a region.
struct Provinces {
    std::vector<Field> fields;

    [[nodiscard]] std::size_t byte_size() const {
        return fields.size() * fields.front().byte_size();
    }
};

/// What a region knows of the planet around it.
struct Surroundings {
    Footprint footprint;
    std::uint64_t planet_seed;
    Range planet_heights;
    std::shared_ptr<const RegionalWeather> weather;
    std::shared_ptr<const Provinces> provinces;
    std::vector<Inflow> inflows;
    /// The surface of the planet's lakes, and far below the ground elsewhere. Null if it has none.
    FieldPtr lake_levels;

    /// Inflows and lakes belong to the samples of one grid. This moves them to another's.
    [[nodiscard]] Surroundings moved(const Grid& from, const Grid& onto) const;
};

} // namespace cratona
