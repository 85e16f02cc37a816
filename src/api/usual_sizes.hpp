#pragma once

#include "api/documents.hpp"

namespace cratona {

struct UsualSize {
    Size size;                             ///< A value of `world.size`.
    double cell;                           ///< In metres.
    std::vector<std::string_view> engines; ///< The labels of those that take it as it is.
    bool is_present;
};

/// From small to large, and in the proportions that the world has.
[[nodiscard]] std::vector<UsualSize> usual_sizes(const Document& document);

} // namespace cratona
