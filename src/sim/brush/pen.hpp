#pragma once

#include "grid/ground.hpp"
#include "model/channel.hpp"
#include "model/stroke.hpp"
#include "sim/noise/noise.hpp"

#include <deque>

namespace cratona {

class LocalBlur;

/// Draws one stroke into a finished field, a point at a time. The window does so as the pointer
/// moves and a render does so at once, with the same result. The field's range goes stale.
class Pen {
public:
    /// Is told, from any thread, how much the samples of a row have risen from `column` on.
    using Witness = std::function<void(int row, int column, std::span<const float> rises)>;

    /// Draws none of the stroke's path. `grid_points` are the field's. The stroke and its
    /// points are in the own places of `placement`.
    Pen(Field& field, const GridPoints& grid_points, const Stroke& stroke,
        const Placement& placement = {}, Witness witness = {});

    /// Returns the ground that may have changed.
    std::vector<Disc> move_to(const Job& job, const PathPoint& own_point);

private:
    /// A short, straight piece of the path. The first has no length.
    struct Dab {
        Direction from;
        Direction to;
        Direction heading_from;
        Direction heading_to;
        Direction side;
        double length;
        float pressure_from;
        float pressure_to;
    };

    Disc press(const Job& job, const Dab& dab);
    void rises_of(const Dab& dab, const LocalBlur* blur, const Points& points, const float* heights,
                  Batch& rises) const;
    void sweep(const Dab& dab, const Points& points, Batch& weights) const;
    void crest(const Dab& dab, const Points& points, const Batch& noise, Batch& weights) const;
    void crest_growth(const Dab& dab, const Points& points, Batch& weights) const;
    void remember(const Dab& dab);

    Field& field_;
    const GridPoints& grid_points_;
    Placement placement_;
    Witness witness_;
    Brush brush_;
    float amount_;
    float softness_;
    float level_;
    double radius_;         ///< Along the ground.
    double outline_radius_; ///< As seen from straight above, which is less on a planet.
    std::optional<Noise> noise_;
    std::optional<PathPoint> last_point_;
    std::deque<Dab> recent_; ///< A ridge's dabs that the next one overlaps.
};

/// The channel that a brush draws into. Null for the heights.
[[nodiscard]] constexpr const ChannelType* channel_of(Brush brush) {
    return brush == Brush::warm ? &warmth_channel
                                : (brush == Brush::wet ? &wetness_channel : nullptr);
}

/// The largest size of brush that this world can take. Larger ones are drawn at this size.
[[nodiscard]] double largest_brush(const Grid& grid);

} // namespace cratona
