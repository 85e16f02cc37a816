#pragma once

#include "grid/ground.hpp"
#include "gui/model/frame.hpp"

namespace cratona::gui {

/// A surface as a solid: exaggerated, and with its waters as a floor. Positions are in metres,
/// in the axes of `Points`, with z up on flat land.
class GroundModel {
public:
    /// The frame must outlive it.
    GroundModel(const Frame& frame, double exaggeration)
        : surface_(frame.surface),
          colours_(frame.unlit),
          close_up_(frame.close_up),
          exaggeration_(exaggeration) {}

    [[nodiscard]] const Surface& surface() const { return surface_; }
    [[nodiscard]] const Map& colours() const { return colours_; }
    [[nodiscard]] const CloseUp& close_up() const { return close_up_; }
    [[nodiscard]] const Grid& grid() const { return surface_.grid(); }
    [[nodiscard]] double exaggeration() const { return exaggeration_; }
    /// Half the width of flat land, or a planet's radius.
    [[nodiscard]] double scale() const;

    /// Of the land or the water on it, before exaggeration.
    [[nodiscard]] double height_at(const Direction& place) const;
    /// The same height, or that of a bridge.
    [[nodiscard]] double footing_at(const Direction& place) const;
    /// Of the sea, a lake or a river.
    [[nodiscard]] double depth_at(const Direction& place) const;
    /// The sun over it, as shadows are worked out from the terrain's own heights.
    [[nodiscard]] Sunlight sunlight(const Direction& towards_sun) const;
    [[nodiscard]] Range heights() const;
    [[nodiscard]] Direction position_of(const Direction& place, double height) const;
    [[nodiscard]] Direction position_of(const Direction& place) const {
        return position_of(place, height_at(place));
    }
    /// How far a position lies above the ground.
    [[nodiscard]] double clearance(const Direction& position) const;
    [[nodiscard]] bool contains(const Direction& place) const;

    /// The first place that a ray meets. Beyond flat land it meets a continuation of the edge, if
    /// `past_edges`.
    [[nodiscard]] std::optional<Direction> hit(const Direction& eye, const Direction& ray,
                                               bool past_edges) const;
    /// Where a ray would first meet the ground, if all of it had this height.
    [[nodiscard]] std::optional<Direction> hit_level(const Direction& eye, const Direction& ray,
                                                     double height) const;

private:
    const Surface& surface_;
    const Map& colours_;
    const CloseUp& close_up_;
    double exaggeration_;
};

} // namespace cratona::gui
