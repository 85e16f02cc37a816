#include "export/request_checks.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cover/materials.hpp"
#include "cover/object_kinds.hpp"
#include "export/file_names.hpp"

#include <climits>
#include <set>

namespace cratona {
namespace {

void check_within(const std::optional<double>& number, Range limits, std::string_view title) {
    if (number && !(*number >= limits.low && *number <= limits.high)) {
        fail_usage("{} must be from {} to {}, not {}.", translated(title), limits.low, limits.high,
                   *number);
    }
}

} // namespace

ExportRequest::Tiles parse_tiles(std::string_view text) {
    const auto count = std::get<Size>(
        parse_value({.kind = ParamKind::size, .initial = Size(), .limits = {1, most_tiles_along}},
                    text, "The tiles"));
    return {count.width, count.height == 0 ? count.width : count.height};
}

ExportRequest::Part parse_part(std::string_view text) {
    const auto slash = text.find('/');
    const auto number = parse_integer(text.substr(0, slash));
    const auto count = parse_integer(text.substr(slash + 1));
    if (slash == std::string_view::npos || !number || !count)
        fail_usage("--part must be K/N, such as 3/8, not \"{}\".", text);
    const auto narrowed = [](std::int64_t whole) {
        return static_cast<int>(std::clamp<std::int64_t>(whole, INT_MIN, INT_MAX));
    };
    return {narrowed(*number), narrowed(*count)};
}

void check_request(const ExportRequest& request) {
    if (request.outputs.empty()) fail_usage("Name a file to write.");
    if (request.depth && request.depth != 8 && request.depth != 16)
        fail_usage("The depth must be 8 or 16, not {}.", *request.depth);
    if (request.range && !(request.range->low < request.range->high)) {
        fail_usage("The range must run from a lower height to a higher one, not {}:{}.",
                   request.range->low, request.range->high);
    }
    if (request.tiles) {
        for (const int count : {request.tiles->columns, request.tiles->rows})
            check_within(count, {1, most_tiles_along}, "The tiles along a side");
    }
    if (const auto part = request.part; part && (part->number < 1 || part->number > part->count)) {
        fail_usage("There is no part {}/{}. Parts count from 1 up to their number.", part->number,
                   part->count);
    }
    check_within(request.meridian, {-360, 360}, "The meridian");
    check_within(request.graticule, {0.5, 90}, "The graticule's step in degrees");
    check_within(request.simplify, {0.0001, 1e6}, "The height error in metres");
    check_within(request.exaggerate, {0.001, 10000}, "The exaggeration");
    check_within(request.print_size, {1, 1e10}, "The print's size in millimetres");
}

void check_cover(const Document& document, const std::vector<PlannedFile>& files) {
    const auto shows_materials = [](const PlannedFile& file) {
        return file.role == FileRole::map && file.map->is_of_materials;
    };
    if (std::ranges::any_of(files, shows_materials)) check_textures(document);
    if (std::ranges::any_of(files, &PlannedFile::holds_objects)) check_object_count(document);
}

void check_names(const std::vector<PlannedFile>& files) {
    std::set<std::filesystem::path> seen;
    for (const PlannedFile& file : files) {
        if (!seen.insert(std::filesystem::absolute(file.path).lexically_normal()).second) {
            fail_usage("\"{}\" would be written twice.", file.path.string());
        }
    }
}

void check_files(const std::vector<PlannedFile>& files, bool simplifies) {
    check_names(files);
    for (const PlannedFile& file : files) {
        if (file.format == nullptr) continue;
        const double most_samples =
            (simplifies ? Format() : *file.format).most_unsimplified_samples;
        if (file.has_a_vertex_a_sample() &&
            static_cast<double>(file.size().area()) > most_samples) {
            fail_usage(
                "{}x{} is too large for a {}. Choose a smaller size or tiles, or simplify it.",
                file.size().width, file.size().height, file.format->label);
        }
        if (file.format->whole_raster_limit &&
            static_cast<double>(file.size().area()) * (file.is_mesh ? 3 : file.channels) >
                *file.format->whole_raster_limit) {
            fail_usage(
                "{}x{} is too large for a {}. Choose a smaller size, tiles or another format.",
                file.size().width, file.size().height, file.format->label);
        }
    }
}

} // namespace cratona
