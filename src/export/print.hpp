// The size and the relief of a 3D print.
#pragma once

#include "formats/format.hpp"

namespace cratona {

/// In millimetres. It fits the bed of small printers.
inline constexpr double usual_print_size = 150;

/// Whether a print gets `print_exaggeration` if it is given none. Whoever gives flat land a size in
/// millimetres is making a scale model.
[[nodiscard]] constexpr bool is_raised_to_print(bool is_planet, bool has_a_print_size) {
    return is_planet || !has_a_print_size;
}

/// The least factor on the heights at which mountains can be seen and felt in a print.
[[nodiscard]] double print_exaggeration(Range heights, const Grid& grid);

/// The size at which a print of this terrain is nowhere longer than the usual one, even if it is
/// higher than it is wide.
[[nodiscard]] double fitting_print_size(const Content& content);

/// Says how large the print is, and at what scale.
[[nodiscard]] std::string print_report(const std::filesystem::path& file, const Content& content);

} // namespace cratona
