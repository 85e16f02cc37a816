// Functions that give the same bits on every machine. The C library's pick their code by processor;
// these use only + - * / and sqrt, which IEEE 754 fixes. They are good to about 1e-15.
#pragma once

#include <algorithm>
#include <array>
#include <numbers>

namespace cratona {

inline constexpr double pi = std::numbers::pi;
inline constexpr double radians_per_degree = pi / 180;

namespace portable {

[[nodiscard]] double sin(double angle);
[[nodiscard]] double cos(double angle);
[[nodiscard]] double tan(double angle);
[[nodiscard]] double atan2(double y, double x);

} // namespace portable

template <class T>
constexpr T lerp(T from, T to, T share) {
    return from + (to - from) * share;
}

/// 0 at `from`, 1 at `to`, and level at both.
template <class T>
constexpr T smoothstep(T from, T to, T value) {
    const T t = std::min(std::max((value - from) / (to - from), T(0)), T(1));
    return t * t * (3 - 2 * t);
}

/// The Catmull-Rom spline from `b` (t = 0) to `c` (t = 1).
template <class T>
constexpr T cubic(T a, T b, T c, T d, T t) {
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/// The weights of a quadratic B-spline, which leaves no facets for shading to show.
constexpr std::array<float, 3> spline_weights(float t) {
    return {(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2};
}

constexpr float inverse_or_zero(double length) {
    return length > 0 ? static_cast<float>(1 / length) : 0;
}

/// The remainder that is never negative.
constexpr int wrapped(int value, int period) {
    return (value % period + period) % period;
}

} // namespace cratona
