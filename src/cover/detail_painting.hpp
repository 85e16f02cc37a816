#pragma once

#include "model/standard_set.hpp"

#include <array>
#include <vector>

namespace cratona {

/// A texel while it is being painted.
struct Grain {
    std::array<float, 3> colour; ///< From 0 to 255.
    float height;                ///< From 0 to about 1.
};
/// `detail_side` rows of as many.
[[nodiscard]] std::vector<Grain> painted_detail(Look look);

} // namespace cratona
