#pragma once

#include "document/param.hpp"

namespace cratona {

/// Reads a list from the TOML of an array. Throws a UsageError that names the cause.
[[nodiscard]] Value parse_list(ParamKind kind, std::string_view text, Shape shape);

[[nodiscard]] std::string format_list(const CurvePoints& points);
[[nodiscard]] std::string format_list(const ColourStops& stops);
/// One stroke to a line, so that a new stroke is one new line in a diff.
[[nodiscard]] std::string format_list(const Strokes& strokes);

[[nodiscard]] std::string format_list(const PlateEdits& edits);

} // namespace cratona
