#pragma once

// Values as TOML, in a project file and after `--set` alike.

#include "document/param.hpp"

#include <filesystem>

namespace cratona {

/// Reads a list from the TOML of an array. Throws a UsageError that names the cause.
[[nodiscard]] Value parse_list(const Param& param, std::string_view text, Shape shape);

[[nodiscard]] std::string format_list(const CurvePoints& points);
[[nodiscard]] std::string format_list(const ColourStops& stops);
[[nodiscard]] std::string format_list(const PathPoint& point);
[[nodiscard]] std::string format_list(const Path& path);
/// One record to a line, so that a new stroke is one new line in a diff. Files are named from
/// `folder`, unless that is empty.
[[nodiscard]] std::string format_records(const Value& list, const std::filesystem::path& folder,
                                         bool as_rows = false);

/// What stands after the equals sign in a project that lies in `folder`.
[[nodiscard]] std::string toml_value(const Param& param, const Value& value,
                                     const std::filesystem::path& folder);
/// Throws an Error if the text is not UTF-8.
[[nodiscard]] std::string in_quotes(const std::string& text);

} // namespace cratona
