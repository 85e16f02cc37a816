#pragma once

#include "grid/points.hpp"

#include <string>

namespace cratona {

/// Lays flat land in a parent, north up. On a planet, that is by the azimuthal equidistant
/// projection about its middle.
class Footprint {
public:
    /// The middle is in degrees.
    Footprint(double latitude, double longitude, double radius);
    /// The middle of flat land.
    Footprint() = default;

    /// A part of the same flat land, whose middle lies so many metres east and south.
    [[nodiscard]] Footprint shifted(double east, double south) const;

    [[nodiscard]] bool is_on_a_planet() const { return radius_ > 0; }
    [[nodiscard]] double latitude() const { return latitude_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] Direction centre() const { return up_ * radius_ + shift_in_parent_; }

    /// From the centre to places of the flat land, in the parent's axes. Unlike positions, these
    /// stay exact as floats at any zoom.
    [[nodiscard]] Points offsets_of(const Points& local) const;
    [[nodiscard]] Direction in_parent(const Direction& local) const {
        return up_ * radius_ + from_middle(local + shift_);
    }
    [[nodiscard]] Direction local_of(const Direction& place) const;

    /// On a planet: the projection before any shift, as a PROJ string.
    [[nodiscard]] std::string projection() const;

    bool operator==(const Footprint&) const = default;

private:
    /// From the middle of the projection.
    [[nodiscard]] Direction from_middle(const Direction& unshifted) const;

    double latitude_ = 0;
    double longitude_ = 0;
    double radius_ = 0;
    double per_square_radius_ = 0;
    Direction up_{0, 0, 1};
    Direction east_{1, 0, 0};
    Direction south_{0, 1, 0};
    Direction shift_{};
    Direction shift_in_parent_{};
};

} // namespace cratona
