// Short ways to make and measure terrains.
#pragma once

#include "document/document.hpp"
#include "grid/cube.hpp"
#include "grid/probe.hpp"
#include "maps/surface.hpp"

#include <cratona/project.hpp>

namespace cratona::test {

/// Each is `ID.PARAM=VALUE`.
using Assignments = std::vector<std::string>;

void assign(Document& document, const Assignments& assignments);
[[nodiscard]] Document document_of(const std::string& source, const Assignments& assignments = {});
[[nodiscard]] Project project_of(const std::string& source, const Assignments& assignments = {},
                                 bool as_planet = false);

/// With no cache.
[[nodiscard]] Surface surface_of(const Document& document);

/// A map of the document at every sample, row by row.
[[nodiscard]] std::vector<float> map_values(const Document& document, const std::string& name);
[[nodiscard]] std::vector<float> map_values(const Surface& surface, const std::string& name);
/// The heights before the world's invert, row by row.
[[nodiscard]] std::vector<float> heights_of(const Document& document);

/// The share of the heights that lie above 0 m.
[[nodiscard]] double land_share(const std::vector<float>& heights);

/// Whether they have the same bits in every field, and the same place, scale and notes.
[[nodiscard]] bool are_the_same(const Terrain& a, const Terrain& b);

/// Sixteen digits that change with any bit of the shown heights.
[[nodiscard]] std::string hash_of_heights(const Document& document);
[[nodiscard]] std::string hash_of_heights(const std::vector<float>& heights);

/// Row by row, without the ghosts.
[[nodiscard]] std::vector<float> values_of(const Field& field);

/// `function` takes a position in the sense of `Points`.
[[nodiscard]] Field field_of(const Grid& grid,
                             const std::function<double(const Direction&)>& function);

/// What is left once the shapes above `radius` are taken away.
[[nodiscard]] std::vector<float> detail_of(const Field& heights, double radius);
/// The sum of each value times the area of its cell.
[[nodiscard]] double volume_under(const Field& heights);

[[nodiscard]] double correlation(const std::vector<float>& a, const std::vector<float>& b);
[[nodiscard]] double largest_difference(const std::vector<float>& a, const std::vector<float>& b);

/// The mean step between cells that meet across a cube's edge, over that just inside the edge.
[[nodiscard]] double seam_ratio(const Field& planet);

/// The message of the Error that `work` throws; empty if it throws none.
[[nodiscard]] std::string error_of(const std::function<void()>& work);

} // namespace cratona::test
