#pragma once

#include <cstdint>
#include <optional>

namespace cratona {

/// How the rock under a terrain is layered. All lengths are metres.
struct Bedding {
    std::uint64_t seed = 0;
    double thickness = 1; ///< Of a hard bed and the soft one above it, on average.
    double contrast = 0;  ///< From 0 where all beds wear alike to 1.
    /// How far the beds fall in a metre to the east and to the south.
    double fall_east = 0;
    double fall_south = 0;
    double folds = 0; ///< How far they are bent up and down.
    /// The top of one bed that is thicker and harder than the rest, before it is tilted and bent.
    std::optional<double> caprock;
};

} // namespace cratona
