#pragma once

#include "formats/format.hpp"

namespace cratona {

/// The metres of the whole terrain as an STL holds it, which all its tiles share.
struct PrintFrame {
    double longest_side;
    float floor; ///< The height of its underside.
    double height;
};
[[nodiscard]] PrintFrame print_frame(const Content& content);

} // namespace cratona
