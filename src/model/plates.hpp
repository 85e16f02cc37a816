// A planet's plates, as documents edit them and as maps show them.
#pragma once

#include "grid/field.hpp"

#include <optional>
#include <vector>

namespace cratona {

enum class CrustChange { none, to_land, to_sea };

/// A change to the plate that lies at a place.
struct PlateEdit {
    struct Motion {
        double heading; ///< A compass bearing at that place.
        double speed;   ///< Millimetres a year.

        bool operator==(const Motion&) const = default;
    };

    double longitude = 0; ///< In degrees.
    double latitude = 0;
    std::optional<Motion> motion;
    CrustChange crust = CrustChange::none;

    bool operator==(const PlateEdit&) const = default;
};
using PlateEdits = std::vector<PlateEdit>;

inline constexpr int most_plates = 40;
inline constexpr double fastest_plate = 200;

enum class BoundaryKind { ridge, rift, trench, collision, transform };

/// A short piece of the line between two plates.
struct BoundaryPoint {
    Direction place;   ///< Of unit length, as is the normal.
    Direction normal;  ///< Across the line, towards the plate that stays on top.
    float length;      ///< In radians.
    float convergence; ///< Millimetres a year; negative where the plates part.
    BoundaryKind kind;
    bool under_continent;
};

struct Plates {
    Field owners; ///< The number of the plate, from 1, on a grid of its own.
    /// For each plate: its axis, as long as its speed in millimetres a year a quarter turn from it.
    std::vector<Direction> spins;
    std::vector<BoundaryPoint> boundaries;

    /// Counted from 0.
    [[nodiscard]] int plate_at(const Direction& place) const;
    [[nodiscard]] Direction velocity_at(const Direction& place) const {
        return cross(spins[plate_at(place)], normalised(place));
    }
};

} // namespace cratona
