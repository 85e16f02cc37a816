#pragma once

// Where strokes go, and how single ones are found and moved.

#include "api/brushes.hpp"
#include "api/live_terrain.hpp"

namespace cratona {

/// Finds where a stroke of that brush goes, and adds a sculpt layer if it needs one. That is the
/// selected sculpt layer or painted mask. Otherwise ridges and valleys go under erosion, which then
/// drains them, and other strokes on top, as those on the weather always do. A material or a
/// scatter gets a term to touch it up, if it has none. Throws a UsageError if there is no mask to
/// paint.
[[nodiscard]] StrokeTarget stroke_target(Document& document, BrushKind kind,
                                         const std::string& selected,
                                         std::optional<std::size_t> term = {});

/// A place with no more digits than a thousandth of the brush needs.
[[nodiscard]] PathPoint stored_point(const Grid& grid, const Direction& place, double pressure,
                                     double brush_size);

/// Turns a stroke as the user sees it into one for the target: in its own places, the right way up,
/// and with the level that it starts on.
[[nodiscard]] Stroke stroke_for(const LiveTerrain& terrain, const StrokeTarget& target,
                                BrushKind kind, Stroke seen);
/// The same for one more of its points.
[[nodiscard]] PathPoint own_point(const LiveTerrain& terrain, const PathPoint& seen,
                                  double own_size);
void add_stroke(Document& document, const StrokeTarget& target, const Stroke& stroke);

/// One stroke of a sculpt layer.
struct StrokeIndex {
    std::string layer;
    std::size_t index = 0;

    [[nodiscard]] std::string list() const { return layer + ".strokes"; }
};

/// A stroke where it lies in the world.
struct PlacedStroke {
    StrokeIndex at;
    std::vector<Direction> path;
    double radius;
};

/// These two are of all sculpt layers that show, from the bottom up.
[[nodiscard]] bool has_strokes(const Document& document);
[[nodiscard]] std::vector<PlacedStroke> placed_strokes(const Document& document);
/// Of those that cover a place, the one whose middle is nearest. Null if there is none.
[[nodiscard]] const PlacedStroke* stroke_at(const std::vector<PlacedStroke>& strokes,
                                            const Grid& grid, const Direction& place);
/// Carries it along as the ground goes from one place to the other. It looks the same afterwards.
void move_stroke(Document& document, const StrokeIndex& stroke, const Direction& from,
                 const Direction& to);

} // namespace cratona
