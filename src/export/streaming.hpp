// The tiles of a tiled region are rendered and written one by one, so memory does not depend on how
// many there are.
#pragma once

#include "export/plan.hpp"
#include "maps/surface.hpp"

namespace cratona {

/// Samples along a side. With `most_tiles_along` tiles, each then has 4097.
inline constexpr int largest_streamed_size = 1048577;

/// Whether it asks for tiles of more samples than a world can have.
[[nodiscard]] bool outgrows_a_world(const ExportRequest& request);
/// Throws a UsageError if the text is no size, or a larger one than can be streamed.
[[nodiscard]] Size streamed_size(const std::string& text);

/// The end of a sentence, or nothing if the plan's files can be streamed.
[[nodiscard]] std::string why_not_streamed(const Document& document, const ExportPlan& plan);

/// The files that show one part of the ground.
struct StreamedTile {
    Grid grid; ///< Theirs, with as much around as layers and maps reach.
    /// Their windows count from the corner of that grid, but for those of splat maps.
    std::vector<PlannedFile> files;
};

/// The tiles of one part, or all. A plan that streams has at least one.
[[nodiscard]] std::vector<StreamedTile> streamed_tiles(
    const Document& document, const ExportPlan& plan,
    const std::optional<ExportRequest::Part>& part);

/// A small picture of the whole, from which every part measures the same. Its black and white
/// leave room for the detail that it lacks.
[[nodiscard]] Surface overview_of(const Job& job, Evaluator& evaluator, const Document& document,
                                  const Grid& whole);

/// With the overview's black and white, and its place in the whole.
[[nodiscard]] Surface surface_of_tile(const Job& job, Evaluator& evaluator, const Surface& overview,
                                      const Grid& tile);

} // namespace cratona
