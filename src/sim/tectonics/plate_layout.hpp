#pragma once

#include "model/plates.hpp"
#include "sim/tectonics/continents.hpp"

namespace cratona {

/// Today's plates. A place belongs to the plate with the lowest claim on it.
struct PlateLayout {
    std::vector<Field> claims;
    std::vector<Direction> spins;
    std::vector<int> owners; ///< Each cell's plate.
};

/// A continent's plate reaches far out behind it, where it has left new sea floor, and ends at the
/// coast ahead of it. Oceanic plates share the rest, and are pulled into the trenches.
[[nodiscard]] PlateLayout lay_out_plates(const Job& job, const Dice& dice,
                                         const Continents& continents, int count);

[[nodiscard]] std::vector<BoundaryPoint> boundaries_of(const PlateLayout& layout,
                                                       const std::vector<Direction>& spins,
                                                       const Field& inland);

/// The number of each place's plate, from 1, on a finer grid.
[[nodiscard]] Field plate_numbers(const Job& job, const PlateLayout& layout);

} // namespace cratona
