#pragma once

#include "grid/footprint.hpp"

#include <optional>

namespace cratona {

/// A river that comes from beyond the border, or out of one of the parent's lakes.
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
    /// Whether the region's own relief adds rain shadows, which its neighbours would not share.
    bool takes_shadows = true;
};

/// A field for each `Trait` of a planet, over all of it or over a region.
struct Provinces {
    std::vector<Field> fields;

    [[nodiscard]] std::size_t byte_size() const {
        return fields.size() * fields.front().byte_size();
    }
};

struct RiverPoint {
    Direction place;
    float level;     ///< Of the water. It never rises along a river.
    float discharge; ///< As an inflow's, on the way to the next point.
};
/// From a source, a junction or the border to the next junction, standing water or the border.
using RiverLine = std::vector<RiverPoint>;

/// What maps would otherwise measure of a region itself, and so differently from its neighbours.
struct Tiling {
    double viewed_span; ///< The metres that stand for the region's width. They follow its cells.
    double patch_span;  ///< Those that its patches of colour are scaled to.
    std::vector<RiverLine> rivers;
    FieldPtr bed_offsets; ///< As `Beds::offsets` gives them in the parent. May be null.
};

/// What a region knows of the world around it.
struct Surroundings {
    Footprint footprint; ///< In the world that is itself no region.
    std::uint64_t parent_seed;
    Range parent_heights;
    std::shared_ptr<const RegionalWeather> weather;
    std::shared_ptr<const Provinces> provinces; ///< Null unless it lies on a planet.
    std::vector<Inflow> inflows;
    /// The surface of the parent's lakes, and far below the ground elsewhere. Null if it has none.
    FieldPtr lake_levels;
    std::optional<Tiling> tiling;

    /// Inflows and lakes belong to the samples of one grid. This moves them to another's.
    [[nodiscard]] Surroundings moved(const Grid& from, const Grid& onto) const;
};

} // namespace cratona
