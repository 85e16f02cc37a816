// Finds the table in a text: its separator, its first row, and what its columns hold.
#pragma once

#include "formats/reading/height_names.hpp"
#include "formats/reading/read_options.hpp"
#include "formats/reading/typed_numbers.hpp"

namespace cratona {

struct TableLayout {
    char separator;           ///< A space stands for any run of blanks.
    std::int64_t first_line;  ///< Of its numbers.
    std::size_t column_count; ///< Of its first row.
    /// From the header, and from a row of units below it. Either may be empty.
    std::vector<std::string> names;
    std::vector<std::string> units;
    /// Those of east, north and height. None if every column holds heights, as a grid.
    std::optional<std::array<std::size_t, 3>> columns;
    bool has_named_axes = false;
    std::vector<std::string> notes;

    /// Its name, or else its number from 1.
    [[nodiscard]] std::string title(std::size_t column) const;
};

/// `wanted` names the column of heights, or all three as `east,north,height`.
[[nodiscard]] TableLayout layout_of_table(const InputFile& input, std::string_view text,
                                          const std::string& wanted);

} // namespace cratona
