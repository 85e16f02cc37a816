// The small languages within an SVG's attributes. Each function throws an Error whose message says
// what is wrong with the text.
#pragma once

#include "formats/reading/shape_file.hpp"

#include <Eigen/Geometry>

namespace cratona {

/// Apart by blanks, by commas, or by nothing where the next starts with a sign or a second point.
[[nodiscard]] std::vector<double> svg_numbers(std::string_view text);

/// In user units. `whole` is what 100% stands for.
[[nodiscard]] double svg_length(std::string_view text, double whole);

[[nodiscard]] Eigen::Affine2d svg_transform(std::string_view text);

/// The subpaths of path data, with curves and arcs as short straight steps.
[[nodiscard]] std::vector<FileLine> svg_subpaths(std::string_view data);

} // namespace cratona
