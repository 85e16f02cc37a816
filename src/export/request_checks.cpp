#include "export/request_checks.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "cover/materials.hpp"
#include "cover/objects.hpp"
#include "export/file_names.hpp"

#include <fmt/ranges.h>

#include <climits>
#include <set>

namespace cratona {
namespace {

/// view3dscene takes 4 s for 513 by 513, and 28 s for 1025 by 1025.
constexpr std::size_t most_vertices_for_viewers = std::size_t{1025} * 1025;

void check_within(const std::optional<double>& number, Range limits, std::string_view title) {
    if (number && !(*number >= limits.low && *number <= limits.high)) {
        fail_usage("{} must be from {} to {}, not {}.", translated(title), limits.low, limits.high,
                   *number);
    }
}

void add_unused_options(const ExportRequest& request, const ExportPlan& plan,
                        std::vector<std::string>& warnings) {
    for (const ExportOption& option : export_options()) {
        const auto uses_it = [&](const PlannedFile& file) {
            return file.role == FileRole::map && !file.is_texture && option.applies(file) &&
                   (option.is_taken == nullptr || option.is_taken(file, request));
        };
        if (option.is_given(request) && std::ranges::none_of(plan.files, uses_it)) {
            warnings.push_back(
                say("{} has no effect: it is for {}.", option.flag, translated(option.purpose)));
        }
    }
}

void add_engine_doubts(const ExportPlan& plan, std::vector<std::string>& warnings) {
    const Engine& engine = *plan.engine;
    if (engine.takes_a_model()) return;
    if (plan.grid.is_planet()) {
        warnings.push_back(
            say("{}'s terrains are flat, so this planet keeps its size and gets no scale numbers.",
                engine.label));
        return;
    }
    const auto is_unfit = [&](const PlannedFile& file) {
        return file.holds_heights() &&
               (std::ranges::count(engine.formats, file.format->name) == 0 ||
                file.type == SampleType::uint8);
    };
    if (std::ranges::any_of(plan.files, is_unfit)) {
        warnings.push_back(say("{} needs its heights as .{}, in at least 16 bits.", engine.label,
                               fmt::join(engine.formats, " or .")));
    }
    if (plan.tiles.area() > 1 && !plan.tile_patterns.empty() &&
        engine.doubt_about_name != nullptr) {
        const std::string doubt = engine.doubt_about_name(
            std::filesystem::path(plan.tile_patterns.front()).stem().string());
        if (!doubt.empty()) warnings.push_back(doubt);
    }
    if (const auto import = plan.engine_import({}))
        std::ranges::move(engine.doubts(*import), std::back_inserter(warnings));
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

void check_cover(const Document& document, ExportPlan& plan) {
    const auto has = [&](auto&& holds) {
        return std::ranges::any_of(plan.files, [&](const PlannedFile& file) {
            return file.role == FileRole::map && holds(file);
        });
    };
    if (has([](const PlannedFile& file) { return file.map->is_of_materials; }))
        check_textures(document);
    if (has([](const PlannedFile& file) {
            return file.holding == Holding::objects ||
                   (file.holding == Holding::level && !file.is_planet);
        })) {
        check_object_count(document);
        if (object_kinds_of(document).empty() &&
            document.members_of({}, LayerKind::scatter).empty())
            plan.warnings.push_back(
                say("This world is too wide for the standard objects, so it has none. Cut a "
                    "region, or add a scatter."));
    }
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

std::vector<std::string> warnings_about(const ExportRequest& request, const ExportPlan& plan) {
    std::vector<std::string> warnings;
    add_unused_options(request, plan, warnings);
    if (plan.engine != nullptr) add_engine_doubts(plan, warnings);
    for (const PlannedFile& file : plan.files) {
        // How much is left of a simplified one is known only once it is made.
        if (file.role != FileRole::map || (file.is_mesh && request.simplify)) continue;
        if (std::string warning = large_scene_warning(file, file.size().area()); !warning.empty()) {
            warnings.push_back(std::move(warning));
            break;
        }
    }
    return warnings;
}

std::string large_scene_warning(const PlannedFile& file, std::size_t vertices) {
    if (file.format->kind != FormatKind::scene || vertices <= most_vertices_for_viewers) return {};
    return say(
        "{} has {:.1f} million vertices, and VRML viewers are slow or fail past one million. "
        "Choose a smaller size, simplify it, or write a .glb.",
        file.path.filename().string(), static_cast<double>(vertices) / 1e6);
}

} // namespace cratona
