#include "formats/reading/table_layout.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

#include <cpl_string.h>

#include <numeric>

namespace cratona {
namespace {

constexpr std::size_t most_lines_judged = 200;
constexpr std::size_t most_cells_judged = 100'000;
/// With so many columns of numbers and no header, a table is a grid of heights.
constexpr std::size_t least_grid_columns = 16;

using Cells = std::vector<std::string>;

Cells cells_of(std::string_view line, char separator) {
    const int kept = separator == ' ' ? 0 : CSLT_ALLOWEMPTYTOKENS;
    const std::string separators = separator == ' ' ? " \t" : std::string(1, separator);
    const CPLStringList list(
        CSLTokenizeString2(std::string(line).c_str(), separators.c_str(),
                           CSLT_HONOURSTRINGS | CSLT_STRIPLEADSPACES | CSLT_STRIPENDSPACES | kept));
    return {list.List(), list.List() + list.size()};
}

struct TableRow {
    std::int64_t line;
    Cells cells;
    std::vector<std::optional<double>> numbers;
    std::size_t number_count = 0;

    TableRow(const TextLines& lines, char separator)
        : line(lines.number()), cells(cells_of(lines.line(), separator)) {
        for (const std::string& cell : cells) {
            // Otherwise "1,5 200,5" would be three numbers between commas.
            const bool may_be_one = separator != ',' || cell.find(' ') == std::string::npos;
            const auto number = number_with(DecimalMark::point, cell);
            numbers.push_back(may_be_one && !number ? number_with(DecimalMark::comma, cell)
                                                    : number);
            if (!may_be_one) numbers.back().reset();
            number_count += numbers.back() ? 1 : 0;
        }
    }

    [[nodiscard]] bool holds_a_point() const {
        return number_count >= 2 && number_count + std::ranges::count_if(cells, means_no_data) >= 3;
    }
};
using TableRows = std::vector<TableRow>;

TableRows first_rows(std::string_view text, char separator) {
    TableRows rows;
    std::size_t cells = 0;
    for (TextLines lines(text);
         rows.size() < most_lines_judged && cells < most_cells_judged && lines.next();)
        cells += rows.emplace_back(lines, separator).cells.size();
    return rows;
}

/// The one that cuts the most numbers out of the text.
char separator_in(std::string_view text) {
    return std::ranges::max(std::array{'\t', ';', ',', ' '}, {}, [&](char separator) {
        const TableRows rows = first_rows(text, separator);
        double numbers = 0;
        for (const TableRow& row : rows)
            numbers += row.number_count >= 2 ? static_cast<double>(row.number_count) : 0;
        return numbers / static_cast<double>(std::max<std::size_t>(1, rows.size()));
    });
}

/// The columns of east and north. Map coordinates come before degrees, where a table has both.
std::optional<std::array<std::size_t, 2>> axes_among(const Cells& names) {
    const auto column_of = [&](Axis axis) -> std::size_t {
        return std::ranges::find(names, axis, axis_named) - names.begin();
    };
    for (const auto& pair :
         {std::pair(Axis::east, Axis::north), {Axis::longitude, Axis::latitude}}) {
        const std::array axes{column_of(pair.first), column_of(pair.second)};
        if (std::ranges::max(axes) < names.size()) return axes;
    }
    return std::nullopt;
}

/// A header such as "# x y z" has a cell too many.
Cells header_cells(const TableRow& row) {
    Cells cells = row.cells;
    if (!cells.empty() && (cells.front() == "#" || cells.front() == "//"))
        cells.erase(cells.begin());
    return cells;
}

/// Drops the rows above the numbers, and keeps the names in them.
void take_header(TableRows& rows, TableLayout& layout) {
    const auto names_axes = [](const TableRow& row) {
        return row.number_count == 0 && axes_among(row.cells);
    };
    const auto has_numbers = [](const TableRow& row) { return row.number_count > 0; };
    auto first = std::ranges::find_if(rows, &TableRow::holds_a_point);
    // Details of an export above the header may have numbers too, but not many rows of them.
    constexpr int most_rows_of_details = 5;
    if (const auto named = std::ranges::find_if(rows, names_axes);
        named != rows.end() &&
        std::count_if(rows.begin(), named, std::mem_fn(&TableRow::holds_a_point)) <=
            most_rows_of_details) {
        first = std::find_if(named, rows.end(), has_numbers);
        const auto header = std::find_if(std::reverse_iterator(first), rows.rend(), names_axes);
        layout.names = header_cells(*header);
        if (header.base() != first) layout.units = header_cells(*header.base());
    } else if (first != rows.begin() && first != rows.end() &&
               header_cells(first[-1]).size() == first->cells.size()) {
        layout.names = header_cells(first[-1]);
    }
    rows.erase(rows.begin(), first);
}

/// Those with numbers, less any that only count the rows.
std::vector<std::size_t> columns_of_numbers(const TableRows& rows, const TableLayout& layout) {
    std::vector<std::size_t> columns;
    std::vector<std::size_t> counters;
    for (std::size_t column = 0; column < layout.column_count; ++column) {
        const auto number_in = [&](const TableRow& row) {
            return column < row.numbers.size() ? row.numbers[column] : std::nullopt;
        };
        if (std::ranges::none_of(rows, [&](const auto& row) { return number_in(row).has_value(); }))
            continue;
        const auto breaks_count = [&](const TableRow& a, const TableRow& b) {
            return number_in(b) != number_in(a).value_or(0) + 1;
        };
        const bool counts =
            layout.names.empty()
                ? column == 0 && std::ranges::adjacent_find(rows, breaks_count) == rows.end()
                : has_word(layout.title(column), {"id", "fid", "oid", "objectid", "index"});
        columns.push_back(column);
        if (counts) counters.push_back(column);
    }
    if (!layout.names.empty() || columns.size() > 3)
        std::erase_if(columns, [&](std::size_t i) { return std::ranges::count(counters, i) > 0; });
    return columns;
}

Cells titles_of(const TableLayout& layout) {
    Cells titles;
    for (std::size_t i = 0; i < layout.column_count; ++i) titles.push_back(layout.title(i));
    return titles;
}

std::vector<std::size_t> columns_wanted(const InputFile& input, const TableLayout& layout,
                                        const std::string& wanted) {
    const Cells titles = titles_of(layout);
    const auto column_of = [&](const std::string& name) -> std::size_t {
        const auto named = std::ranges::find_if(
            titles, [&](const std::string& title) { return same_name(title, name); });
        return named != titles.end() ? named - titles.begin() : parse_integer(name).value_or(0) - 1;
    };
    std::vector<std::size_t> columns;
    for (const std::string& name : cells_of(wanted, ',')) {
        if (columns.emplace_back(column_of(name)) >= titles.size())
            input.refuse(lack_of_variable(name, titles));
    }
    if (columns.size() == 2 || columns.size() > 3)
        input.refuse("import.variable must name one column, or three as east,north,height");
    return columns;
}

std::size_t column_of_heights(const InputFile& input, const std::vector<std::size_t>& left,
                              TableLayout& layout) {
    std::vector<std::size_t> named;
    for (std::size_t i = 0; i < layout.names.size(); ++i) {
        if (names_heights(layout.names[i]) && axis_named(layout.names[i]) == Axis::none)
            named.push_back(i);
    }
    const std::vector<std::size_t>& choices = named.empty() ? left : named;
    if (choices.empty()) input.refuse("it has no column of heights beside its two of places");
    if (choices.size() > 1) {
        layout.notes.push_back(
            doubt_about_variable(input.name(), layout.title(choices.front()), titles_of(layout)));
    }
    return choices.front();
}

} // namespace

std::string TableLayout::title(std::size_t column) const {
    return column < names.size() && !names[column].empty() ? names[column]
                                                           : std::to_string(column + 1);
}

TableLayout layout_of_table(const InputFile& input, std::string_view text,
                            const std::string& wanted) {
    TableLayout layout{.separator = separator_in(text)};
    TableRows rows = first_rows(text, layout.separator);
    take_header(rows, layout);
    if (rows.empty()) input.refuse("it has no rows of three numbers: east, north and height");
    layout.first_line = rows.front().line;
    layout.column_count = std::max(rows.front().cells.size(), layout.names.size());

    const std::vector<std::size_t> given = columns_wanted(input, layout, wanted);
    auto axes = axes_among(layout.names);
    if (given.size() == 3) axes = {given[0], given[1]};
    layout.has_named_axes = axes.has_value();
    if (!axes && given.empty() && rows.front().cells.size() >= least_grid_columns) return layout;

    std::vector<std::size_t> left = columns_of_numbers(rows, layout);
    if (!given.empty()) std::erase(left, given.back());
    if (!axes && left.size() < 2) input.refuse("it has no two columns of places");
    const std::array places = axes ? *axes : std::array{left[0], left[1]};
    for (const std::size_t column : places) std::erase(left, column);
    layout.columns = {places[0], places[1],
                      given.empty() ? column_of_heights(input, left, layout) : given.back()};
    return layout;
}

} // namespace cratona
