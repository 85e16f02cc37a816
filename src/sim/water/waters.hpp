#pragma once

#include "sim/water/drainage.hpp"

namespace cratona {

/// A stretch of river from a source or a junction to the next junction, lake, sea or border.
struct Reach {
    /// A smooth line, in the sense of `Points`. On a tile it may run on beyond the edge.
    std::vector<Direction> course;
    std::vector<Cell> cells;   ///< One for each point.
    float discharge;           ///< The discharge at the reach's end, in the sense of `Drainage`.
    std::vector<float> levels; ///< Of its water at each point. If it has these, it has no cells.
};

/// What a user has drawn, at each sample.
struct DrawnWaters {
    Field cover;  ///< The share that is river or lake.
    Field depths; ///< Of that water, and 0 elsewhere.
    Field built;  ///< The share that is a road or a site, under which streams pass.
};

/// The rivers and lakes that are large enough to show.
struct Waters {
    /// `abundance` runs from 0 for the largest alone to 1. Streams end in the drawn waters.
    Waters(const Job& job, const Drainage& drainage, double abundance,
           std::optional<DrawnWaters> drawn = {});

    /// Those that a tiled region brings along. `lake_levels` may be null.
    Waters(const Job& job, const Field& heights, const Tiling& tiling, const Field* lake_levels,
           double abundance, std::optional<DrawnWaters> drawn);
    /// The drawn ones alone.
    explicit Waters(DrawnWaters drawn)
        : lakes(std::move(drawn.depths)), cover(std::move(drawn.cover)) {}

    /// 1 in a lake that was not drawn, and 0 elsewhere.
    [[nodiscard]] Field lake_mask(const Job& job) const;
    /// The metres that a river is drawn wide, which is more than it would be.
    [[nodiscard]] double drawn_width(double discharge) const;
    [[nodiscard]] std::size_t byte_size() const {
        return (drawn_depths ? 4 : 3) * cover.byte_size();
    }

    double least_discharge = 0;
    double least_lake_cells = 0; ///< Every lake has this many cells that are not on its shore.
    double thinnest = 0;         ///< The drawn width of a river with the least discharge.
    std::vector<Reach> reaches;
    Field lakes; ///< The depths of lakes and of drawn rivers; 0 elsewhere.
    Field cover; ///< The share of each sample that is river or lake.
    std::optional<Field> drawn_depths;

private:
    void scale_to(double span, double abundance);
    void take_drawn_lakes(const Job& job, DrawnWaters& drawn);
    void join_drawn(const Job& job, const DrawnWaters& drawn);
};

inline constexpr double usual_abundance = 0.5;
/// `span` is the viewed one.
[[nodiscard]] double least_discharge_shown(const Grid& grid, double span, double abundance);

/// The depths of every hollow on a river of at least `least_discharge`, and of hollows that are
/// large themselves.
[[nodiscard]] Field shown_lakes(const Job& job, const Drainage& drainage, double least_discharge);

/// The metres that a real river with this discharge is wide (Leopold and Maddock 1953).
[[nodiscard]] double true_width(double discharge);

/// A discharge in cubic metres a second, from one in square metres of usual land.
[[nodiscard]] double cubic_metres_a_second(double discharge);

} // namespace cratona
