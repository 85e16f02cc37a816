#include "formats/reading/table_layout.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"

#include <cpl_string.h>

namespace cratona {
namespace {

constexpr std::size_t most_lines_judged = 200;
constexpr std::size_t most_cells_judged = 100'000;
/// With no names of axes, a table of so many columns is a grid of heights. One of fewer is if its
/// neighbouring columns differ by at most this share of its range.
constexpr std::size_t least_grid_columns = 16;
constexpr std::size_t least_smooth_columns = 5;
constexpr double most_step_between_columns = 0.2;

using Cells = std::vector<std::string>;

Cells cells_of(std::string_view line, char separator) {
    const int kept = separator == ' ' ? 0 : CSLT_ALLOWEMPTYTOKENS;
    const std::string separators = separator == ' ' ? " \t" : std::string(1, separator);
    const CPLStringList list(
        CSLTokenizeString2(std::string(line).c_str(), separators.c_str(),
                           CSLT_HONOURSTRINGS | CSLT_STRIPLEADSPACES | CSLT_STRIPENDSPACES | kept));
    return {list.List(), list.List() + list.size()};
}

std::optional<double> number_with_either_mark(std::string_view cell) {
    const auto number = number_with(DecimalMark::point, cell);
    return number ? number : number_with(DecimalMark::comma, cell);
}

bool names_a_column_of_heights(const std::string& name) {
    return names_heights(name) && axis_named(name) == Axis::none;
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
            numbers.push_back(may_be_one ? number_with_either_mark(cell) : std::nullopt);
            number_count += numbers.back() ? 1 : 0;
        }
    }

    [[nodiscard]] std::optional<double> number_in(std::size_t column) const {
        return column < numbers.size() ? numbers[column] : std::nullopt;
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

/// Between blanks, a header such as "# x y z (m)" has cells too many.
Cells header_cells(const TableRow& row) {
    Cells cells = row.cells;
    if (!cells.empty() && (cells.front() == "#" || cells.front() == "//"))
        cells.erase(cells.begin());
    for (std::size_t i = cells.size(); i-- > 1;) {
        if (!cells[i].starts_with('(') && !cells[i].starts_with('[')) continue;
        if (cells[i - 1].starts_with('(') || cells[i - 1].starts_with('[') || cells[i - 1].empty())
            continue;
        cells[i - 1] += cells[i];
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(i));
    }
    return cells;
}

/// Drops the rows above the numbers, and keeps the names in them.
void take_header(TableRows& rows, TableLayout& layout) {
    const auto names_axes = [](const TableRow& row) {
        return row.number_count == 0 && axes_among(row.cells).has_value();
    };
    const auto has_numbers = [](const TableRow& row) { return row.number_count > 0; };
    auto first = std::ranges::find_if(rows, &TableRow::holds_a_point);
    // Details of an export above the header may have numbers too, but not many rows of them.
    constexpr int most_rows_of_details = 5;
    // A title or a row of units may name axes too, as in "degrees_north".
    const auto claim = [&](const TableRow& row) {
        return std::pair(std::ranges::any_of(row.cells, names_a_column_of_heights),
                         header_cells(row).size() == rows.back().cells.size());
    };
    auto header = rows.end();
    int points = 0;
    for (auto row = rows.begin(); row != rows.end() && points <= most_rows_of_details; ++row) {
        points += row->holds_a_point() ? 1 : 0;
        const bool is_first = header == rows.end();
        if (names_axes(*row) && (is_first || claim(*row) > claim(*header))) header = row;
    }
    if (header != rows.end()) {
        first = std::find_if(header, rows.end(), has_numbers);
        layout.names = header_cells(*header);
        if (header + 1 != first) layout.units = header[1].cells;
    } else if (first != rows.begin() && first != rows.end() &&
               header_cells(first[-1]).size() == first->cells.size()) {
        layout.names = header_cells(first[-1]);
    }
    // R leaves the column of its rows' names without a name.
    if (first != rows.end() && !layout.names.empty() &&
        layout.names.size() + 1 == first->cells.size() && first->cells.front() == "1" &&
        first->numbers.back())
        layout.names.insert(layout.names.begin(), "id");
    rows.erase(rows.begin(), first);
}

/// Those with numbers, less any that only count the rows.
std::vector<std::size_t> columns_of_numbers(const TableRows& rows, const TableLayout& layout) {
    std::vector<std::size_t> columns;
    std::vector<std::size_t> counters;
    for (std::size_t column = 0; column < layout.column_count; ++column) {
        if (std::ranges::none_of(
                rows, [&](const auto& row) { return row.number_in(column).has_value(); }))
            continue;
        // Numbers of rows may have gaps. Those of a later column are known by having none.
        const auto breaks_count = [&](const TableRow& a, const TableRow& b) {
            const double step = b.number_in(column).value_or(0) - a.number_in(column).value_or(0);
            return column == 0 ? step < 1 || step != std::floor(step) : step != 1;
        };
        columns.push_back(column);
        if (has_word(layout.title(column), {"id", "fid", "oid", "objectid", "pointid", "index"})) {
            columns.pop_back();
        } else if (rows.size() > 2 &&
                   std::ranges::adjacent_find(rows, breaks_count) == rows.end()) {
            counters.push_back(column);
        }
    }
    for (const std::size_t counter : counters) {
        if (columns.size() > 3) std::erase(columns, counter);
    }
    return columns;
}

bool is_a_grid_of_heights(const TableRows& rows) {
    const std::size_t count = rows.front().cells.size();
    if (count >= least_grid_columns || count < least_smooth_columns)
        return count >= least_grid_columns;
    std::vector<double> steps(count);
    std::optional<Range> range;
    for (const TableRow& row : rows) {
        if (row.number_count < count || row.numbers.size() > count) return false;
        for (std::size_t i = 1; i < count; ++i) {
            const auto [low, high] =
                std::minmax({row.numbers[i - 1].value_or(0), row.numbers[i].value_or(0)});
            steps[i] += (high - low) / static_cast<double>(rows.size());
            range = range.value_or(Range{low, high}).united({low, high});
        }
    }
    return std::ranges::max(steps) <= most_step_between_columns * range.value_or(Range()).span();
}

/// Surveyors number their points and put north first, and a northing is mostly the larger.
bool may_put_north_first(const TableRow& row, const TableLayout& layout,
                         std::array<std::size_t, 2> places) {
    return !layout.names.empty() || places[0] > 0 ||
           (row.number_in(places[0]).value_or(0) > 1e6 &&
            row.number_in(places[1]).value_or(0) < 1e6);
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
        if (names_a_column_of_heights(layout.names[i])) named.push_back(i);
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
    if (!axes && given.empty() && is_a_grid_of_heights(rows)) return layout;

    std::vector<std::size_t> left = columns_of_numbers(rows, layout);
    if (!given.empty()) std::erase(left, given.back());
    if (!axes && left.size() < 2) input.refuse("it has no two columns of places");
    const std::array places = axes ? *axes : std::array{left[0], left[1]};
    for (const std::size_t column : places) std::erase(left, column);
    layout.columns = {places[0], places[1],
                      given.empty() ? column_of_heights(input, left, layout) : given.back()};
    if (!axes && may_put_north_first(rows.front(), layout, places)) {
        layout.notes.push_back(say(
            "{} does not say which column runs east, and the first of them was taken. If it runs "
            "north, set import.variable={},{},{}.",
            input.name(), places[1] + 1, places[0] + 1, layout.columns->back() + 1));
    }
    return layout;
}

} // namespace cratona
