// What the names of variables, channels, columns and units say.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace cratona {

/// In lower case, cut at signs and where small letters end: "surfaceAlt_m" has three.
[[nodiscard]] std::vector<std::string> words_in(std::string_view name);

/// Whether a whole word of the name is one of these.
[[nodiscard]] bool has_word(std::string_view name, std::initializer_list<std::string_view> words);

[[nodiscard]] bool names_heights(std::string_view name);
[[nodiscard]] bool names_depths(std::string_view name);

enum class Axis { none, east, north, longitude, latitude };
[[nodiscard]] Axis axis_named(std::string_view name);

struct LengthUnit {
    std::string_view label;
    double metres;
};
inline constexpr LengthUnit metre_unit{"metres", 1};
inline constexpr LengthUnit foot_unit{"feet", 0.3048};
inline constexpr LengthUnit survey_foot_unit{"US survey feet", 1200.0 / 3937};

/// None if no word of the text is a unit of length.
[[nodiscard]] std::optional<LengthUnit> unit_named(std::string_view text);

/// The warning for a file in which several things could be the heights.
[[nodiscard]] std::string doubt_about_variable(const std::string& file, const std::string& taken,
                                               const std::vector<std::string>& all);
/// The cause for refusing a file that lacks what `import.variable` names.
[[nodiscard]] std::string lack_of_variable(const std::string& wanted,
                                           const std::vector<std::string>& all);

} // namespace cratona
