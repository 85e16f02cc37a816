#pragma once

#include "sim/tectonics/dice.hpp"

namespace cratona {

/// Continental crust as it lies today.
struct Continents {
    /// A piece of crust that moves as one.
    struct Block {
        Direction spin; ///< The block's rotation, in the sense of `Plates`.
        Direction centre;
        double share; ///< The block's share of the globe's surface.
    };

    Field inland;              ///< Kilometres from the edge of the crust; negative at sea.
    Field old_belts;           ///< From 0 to 1: the sutures of earlier supercontinents.
    Field old_strike;          ///< A distance whose contours run along the old belts.
    std::vector<Block> blocks; ///< The largest first.
    std::vector<int> block_of; ///< Each cell's block; -1 at sea and on stray slivers.
};

/// Breaks up a supercontinent, and lets its pieces drift for `age` million years. `crust` is their
/// share of the globe.
[[nodiscard]] Continents drifted_continents(const Job& job, const Dice& dice, int count,
                                            double crust, double age);

/// `sketch` is positive on land.
[[nodiscard]] Continents sketched_continents(const Job& job, const Dice& dice, const Field& sketch);

} // namespace cratona
