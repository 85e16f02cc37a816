#pragma once

#include "grid/points.hpp"

#include <string>

namespace cratona {

/// Lays flat land on a planet, north up, by the azimuthal equidistant projection about its middle.
class Footprint {
public:
    /// The middle is in degrees.
    Footprint(double latitude, double longitude, double radius);

    [[nodiscard]] double latitude() const { return latitude_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] Direction centre() const { return up_ * radius_; }

    /// From the centre to a place of the flat land, in the planet's axes. Unlike positions, these
    /// stay exact as floats at any zoom.
    [[nodiscard]] Direction offset_of(const Direction& local) const;
    [[nodiscard]] Points offsets_of(const Points& local) const;

    [[nodiscard]] Direction on_planet(const Direction& local) const {
        return centre() + offset_of(local);
    }
    [[nodiscard]] Direction local_of(const Direction& on_planet) const;

    /// The same as a PROJ string.
    [[nodiscard]] std::string projection() const;

private:
    double latitude_;
    double longitude_;
    double radius_;
    Direction up_;
    Direction east_;
    Direction south_;
};

} // namespace cratona
