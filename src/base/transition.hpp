#pragma once

#include "base/portable_math.hpp"

namespace cratona {

/// A smooth step from 0 at `from` to 1 at `to`. Either end may be the greater.
struct Transition {
    float from;
    float to;

    constexpr float operator()(float value) const { return smoothstep(from, to, value); }
};

} // namespace cratona
