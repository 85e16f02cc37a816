// Plane geometry for drawn shapes.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace cratona {

/// A place in a shape's plane, in metres. Unless the plane is turned, x runs east and y south.
struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

using Spots = std::vector<Spot>;

constexpr Spot operator+(Spot a, Spot b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Spot operator-(Spot a, Spot b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Spot operator*(Spot a, double factor) {
    return {a.x * factor, a.y * factor};
}

constexpr double inner(Spot a, Spot b) {
    return a.x * b.x + a.y * b.y;
}

/// A quarter turn clockwise on the map.
constexpr Spot to_the_right(Spot a) {
    return {-a.y, a.x};
}

constexpr Spot between(Spot from, Spot to, double share) {
    return from + (to - from) * share;
}

inline double norm(Spot a) {
    return std::sqrt(inner(a, a));
}

/// East for the zero vector.
inline Spot unit_of(Spot a) {
    const double length = norm(a);
    return length > 0 ? a * (1 / length) : Spot{1, 0};
}

struct SpotBox {
    Spot low;
    Spot high;

    /// There is at least one spot.
    static SpotBox around(std::span<const Spot> spots) {
        SpotBox box{spots.front(), spots.front()};
        for (const Spot spot : spots) box = box.with({spot, spot});
        return box;
    }

    [[nodiscard]] SpotBox with(const SpotBox& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
    }
    [[nodiscard]] SpotBox grown(double margin) const {
        return {low - Spot{margin, margin}, high + Spot{margin, margin}};
    }
    [[nodiscard]] Spot middle() const { return between(low, high, 0.5); }
    [[nodiscard]] double radius() const { return norm(high - low) / 2; }
    [[nodiscard]] double longer_side() const { return std::max(high.x - low.x, high.y - low.y); }
    [[nodiscard]] bool meets(const SpotBox& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
};

} // namespace cratona
