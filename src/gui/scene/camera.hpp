#pragma once

#include "gui/scene/ground_model.hpp"

#include <QPointF>
#include <QSizeF>

namespace cratona::gui {

/// An eye in the model's space, and the picture that it sees.
struct Eye {
    Direction position;
    Direction right;
    Direction up;
    Direction forward;
    QSizeF size;
    double focal_length; ///< In the picture's pixels.
    bool is_on_foot = false;

    /// Over flat land, the way that it faces however it is tilted.
    [[nodiscard]] Direction level_ahead() const { return {right[1], -right[0], 0}; }
    [[nodiscard]] Direction ray_through(QPointF point) const;
    /// None behind the eye.
    [[nodiscard]] std::optional<QPointF> point_of(const Direction& seen) const;
    [[nodiscard]] bool may_see(const Direction& centre, double radius) const;
    /// What it sees in level water at that z.
    [[nodiscard]] Eye mirrored(double level) const;
};

inline constexpr double eye_height = 1.7; ///< In metres.

/// Circles a place on the ground, or stands there.
class Camera {
public:
    /// Shows the whole world.
    void fit(const GroundModel& model, const std::optional<Direction>& facing = std::nullopt);
    /// `by` is in pixels of a picture of that `size`.
    void orbit(QPointF by, QSizeF size);
    void pan(const GroundModel& model, QPointF by, QSizeF size);
    /// Keeps the ground at `point` about where it is.
    void zoom(const GroundModel& model, QPointF point, double factor, QSizeF size);

    /// The metres across the view at its target, and the same from that far off. It keeps its
    /// angles.
    [[nodiscard]] double width_seen(QSizeF size) const;
    void look_at(const GroundModel& model, const Direction& place, double width, QSizeF size);

    /// On flat land only. It keeps its heading.
    void stand_at(const Grid& grid, const Direction& place);
    /// Circles the place where it stood.
    void step_back(const GroundModel& model);
    /// In metres.
    void walk(const Grid& grid, double ahead, double right);
    void turn(double radians) { heading_ += radians; }
    [[nodiscard]] bool is_walking() const { return is_walking_; }

    /// With no name and no sun.
    [[nodiscard]] SavedView saved(const Grid& grid) const;
    void restore(const Grid& grid, const SavedView& view);

    [[nodiscard]] Eye eye(const GroundModel& model, QSizeF size) const;
    [[nodiscard]] const Direction& target() const { return target_; }

private:
    /// Level unit vectors at the target.
    struct Footing {
        Direction right;
        Direction ahead;
        Direction up;
    };
    [[nodiscard]] Footing footing(const Grid& grid) const;
    void move_target(const Grid& grid, const Direction& place);

    Direction target_{0, 0, 1};
    double target_height_ = 0;
    double heading_ = 0; ///< In radians, clockwise from north.
    double tilt_ = 0;    ///< In radians from straight down.
    double distance_ = 1;
    bool is_walking_ = false;
};

} // namespace cratona::gui
