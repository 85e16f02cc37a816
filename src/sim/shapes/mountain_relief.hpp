#pragma once

#include "sim/shapes/mountain_guide.hpp"

namespace cratona {

/// A mountain's shape at one level of detail, from 0 at its foot to about 1.
struct MountainRelief {
    Spot middle; ///< Where its grid lies in the sketch.
    Field guide;
    Field valleys;       ///< The guide, with valleys. The next level starts from it.
    Field shares;        ///< That in its form, with 1 at the top.
    Spot top;            ///< Its highest sample near the drawn summit.
    float usual_top = 1; ///< What the shares were divided by, away from there.

    [[nodiscard]] std::size_t byte_size() const { return 3 * guide.byte_size(); }
};

/// The relief that suits cells of this many radii. All levels share their large valleys.
[[nodiscard]] std::shared_ptr<const MountainRelief> mountain_relief(const Job& job, Cache& cache,
                                                                    const MountainSketch& sketch,
                                                                    double cell);

} // namespace cratona
