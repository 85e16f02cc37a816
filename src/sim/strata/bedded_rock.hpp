#pragma once

#include "model/terrain.hpp"
#include "sim/strata/beds.hpp"

namespace cratona {

/// The beds under one terrain, on its grid.
struct BeddedRock {
    Beds beds;
    Field offsets;  ///< As `Beds::offsets`.
    FieldPtr share; ///< From 0 where the rock has no beds to 1.

    [[nodiscard]] float hardness(Cell cell, float height) const {
        return (*share)[cell] * beds.hardness(height + offsets[cell]);
    }
};

/// None if no layer has given it beds.
inline std::optional<BeddedRock> bedded_rock_of(const Job& job, const Terrain& terrain) {
    FieldPtr bedded = terrain.channel(bedded_channel);
    if (!terrain.bedding || !bedded) return std::nullopt;
    const Beds beds(*terrain.bedding);
    return BeddedRock{beds, beds.offsets(job, terrain.grid()), std::move(bedded)};
}

} // namespace cratona
