#pragma once

#include "gui/scene/camera.hpp"

namespace cratona::gui {

/// All that one picture of the 3D view shows.
struct Shot {
    GroundModel model;
    Eye eye;
    Direction towards_sun;
    /// If not, a software renderer leaves out detail, and a planet's shadows may lag behind the
    /// sun.
    bool is_still = true;
    bool shows_contours = false;
    bool shows_objects = true;
    bool shows_clouds = true;
    std::optional<Direction> figure; ///< Where a person stands.
};

/// Where a person stands for scale. They stay at their `present` place until the walker has stopped
/// out of their sight, and then stand ahead. None if that is off the land.
[[nodiscard]] std::optional<Direction> figure_place(const GroundModel& model, const Eye& eye,
                                                    const Direction& walker,
                                                    const std::optional<Direction>& present);

/// The ground on which objects cast shadows, if any.
[[nodiscard]] std::optional<Disc> shaded_ground(const Shot& shot);

/// The height of the level water that fills most of the view, if any shows from close enough.
[[nodiscard]] std::optional<double> mirror_level(const Shot& shot);

} // namespace cratona::gui
