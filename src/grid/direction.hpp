#pragma once

#include <array>
#include <cmath>

namespace cratona {

/// A vector in the world's axes. On flat land x runs east and y south; on a planet it starts at the
/// centre. It need not have unit length.
using Direction = std::array<double, 3>;

constexpr Direction operator+(const Direction& a, const Direction& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2]};
}

constexpr Direction operator-(const Direction& a, const Direction& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

constexpr Direction operator*(const Direction& a, double factor) {
    return {a[0] * factor, a[1] * factor, a[2] * factor};
}

constexpr double dot(const Direction& a, const Direction& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

constexpr Direction cross(const Direction& a, const Direction& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

constexpr std::array<float, 3> to_floats(const Direction& a) {
    return {static_cast<float>(a[0]), static_cast<float>(a[1]), static_cast<float>(a[2])};
}

inline double length_of(const Direction& a) {
    return std::sqrt(dot(a, a));
}

/// The zero vector stays as it is.
inline Direction normalised(const Direction& a) {
    const double length = length_of(a);
    return length > 0 ? a * (1 / length) : a;
}

} // namespace cratona
