// Tables of points, and of heights row by row, through OGR's CSV driver.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/reading/point_grid.hpp"
#include "formats/reading/prj_file.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/table_layout.hpp"
#include "formats/reading/table_margins.hpp"

#include <ogrsf_frmts.h>

#include <numeric>
#include <utility>

namespace cratona {
namespace {

/// OGR takes the separator from the first line, and knows nothing of titles above it. So it gets
/// the rows alone, under a plain header, and each after the number of its line.
std::string bare_table(std::string_view text, const TableLayout& layout) {
    std::string table = "line";
    // One more shows a row that is too long.
    for (std::size_t i = 0; i <= layout.column_count; ++i)
        table += fmt::format("{}c{}", layout.separator, i);
    for (TextLines lines(text); lines.next();) {
        const bool is_a_comment = lines.line().starts_with("# ") || lines.line().starts_with("//");
        if (lines.number() < layout.first_line || is_a_comment) continue;
        fmt::format_to(std::back_inserter(table), "\n{}{}{}", lines.number(), layout.separator,
                       lines.line());
    }
    if (layout.separator == ' ') std::ranges::replace(table, '\t', ' ');
    return table + "\n";
}

class Table {
public:
    Table(const InputFile& input, std::string_view text, const TableLayout& layout)
        : input_(input), layout_(layout), file_(bare_table(text, layout), input.shown, ".csv") {
        const std::array<const char*, 2> driver{"CSV", nullptr};
        const std::array<const char*, 4> options{
            "HEADERS=YES", layout.separator == ' ' ? "MERGE_SEPARATOR=YES" : "MERGE_SEPARATOR=NO",
            nullptr};
        const CPLConfigOptionSetter any_width("OGR_CSV_MAX_FIELD_COUNT", "65536", false);
        dataset_.reset(GDALDataset::Open(file_.file().gdal_path.c_str(), GDAL_OF_VECTOR,
                                         driver.data(), options.data()));
        if (!dataset_ || dataset_->GetLayerCount() != 1 ||
            std::cmp_not_equal(dataset_->GetLayer(0)->GetLayerDefn()->GetFieldCount(),
                               layout.column_count + 2))
            input.refuse("it has too many columns");
    }

    /// The numbers of these columns, row by row. Rows that are empty in all of them are left out.
    std::vector<double> numbers(const Job& job, const std::vector<std::size_t>& columns) {
        std::vector<double> all;
        // Between commas, a number with a comma is quoted, and that is how thousands are saved.
        const auto likelier =
            layout_.separator == ',' ? std::optional(DecimalMark::point) : std::nullopt;
        read_with_either_mark(input_, likelier, [&](const NumberReader& number_of) {
            all.clear();
            const GdalErrors errors;
            for (const auto& row : dataset_->GetLayer(0)) {
                job.throw_if_cancelled();
                const auto is_empty = [&](std::size_t column) {
                    return cell(*row, column).empty();
                };
                if (std::ranges::all_of(columns, is_empty)) continue;
                const std::int64_t line = row->GetFieldAsInteger64(0);
                if (!is_empty(layout_.column_count))
                    input_.refuse(say("line {} has more cells than the first row", line));
                for (const std::size_t column : columns)
                    all.push_back(within_limits(number_of(cell(*row, column), line)));
                check_quotes(*row);
            }
            if (errors.failed()) input_.refuse_as_damaged(errors.first_error());
        });
        return all;
    }

private:
    static double within_limits(double number) {
        return std::abs(number) < largest_height ? number : no_sample;
    }

    static std::string_view cell(const OGRFeature& row, std::size_t column) {
        return trimmed(row.GetFieldAsString(static_cast<int>(column) + 1));
    }

    /// A quote that is never closed would swallow the rows below it.
    void check_quotes(const OGRFeature& row) const {
        constexpr int most_lines_in_a_cell = 8;
        for (std::size_t column = 0; column < layout_.column_count; ++column) {
            if (std::ranges::count(cell(row, column), '\n') >= most_lines_in_a_cell)
                input_.refuse(say("a quote in line {} is not closed", row.GetFieldAsInteger64(0)));
        }
    }

    const InputFile& input_;
    const TableLayout& layout_;
    MemoryFile file_;
    GDALDatasetUniquePtr dataset_;
};

Samples heights_by_rows(const Job& job, const InputFile& input, Table& table,
                        const TableLayout& layout, const ReadOptions& options) {
    std::vector<std::size_t> columns(layout.column_count);
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<double> heights = table.numbers(job, columns);
    // A separator at the end of each row makes a last column with nothing in it.
    bool ends_empty = true;
    for (std::size_t i = columns.back(); i < heights.size(); i += columns.size())
        ends_empty = ends_empty && std::isnan(heights[i]);
    if (ends_empty) {
        columns.pop_back();
        heights = table.numbers(job, columns);
    }
    return grid_within_margins(input, heights, columns.size(), options);
}

/// What the header says of a column's unit, as in "height (ft)" or in a row below.
std::optional<LengthUnit> unit_of(const TableLayout& layout, std::size_t column) {
    const auto below = unit_named(column < layout.units.size() ? layout.units[column] : "");
    return below ? below : unit_named(layout.title(column));
}

void declare_columns(const TableLayout& layout, std::array<std::size_t, 3> columns,
                     Declarations& declared) {
    const auto [east, north, height] = columns;
    if (const auto unit = unit_of(layout, height)) declared.unit = unit->label;
    declared.is_named_depth = names_depths(layout.title(height));
    if (const auto unit = unit_of(layout, east); unit && !declared.system) {
        declared.system.emplace().SetLocalCS("Terrain");
        declared.system->SetLinearUnits(std::string(unit->label).c_str(), unit->metres);
    }
    declared.may_have_swapped_axes = !layout.has_named_axes;
}

} // namespace

Samples read_table(const Job& job, const InputFile& input, const ReadOptions& options) {
    std::string text = text_in(job, input);
    // GRASS parts its columns by a bar, which OGR does not know.
    std::ranges::replace(text, '|', ';');
    const TableLayout layout = layout_of_table(input, text, options.variable);
    auto table = std::make_unique<Table>(input, std::exchange(text, {}), layout);
    if (!layout.columns) return heights_by_rows(job, input, *table, layout, options);

    const std::array columns = *layout.columns;
    std::vector<double> points = table->numbers(job, {columns.begin(), columns.end()});
    table.reset();
    const bool in_degrees = axis_named(layout.title(columns[1])) == Axis::latitude;
    Samples samples = grid_of_points(job, input, std::move(points), in_degrees, options);
    samples.kind +=
        say(", columns {}, {} and {} as east, north and height", layout.title(columns[0]),
            layout.title(columns[1]), layout.title(columns[2]));
    samples.notes.insert(samples.notes.end(), layout.notes.begin(), layout.notes.end());
    if (!samples.declared.system) declare_system_beside(input, samples);
    declare_columns(layout, columns, samples.declared);
    return samples;
}

} // namespace cratona
