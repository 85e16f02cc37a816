#include "export/request_checks.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "export/file_names.hpp"

#include <fmt/format.h>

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
    const auto unless_used = [&](bool given, std::string_view option, std::string_view purpose,
                                 const auto& uses) {
        const auto used = [&](const PlannedFile& file) {
            return file.role == FileRole::map && uses(file);
        };
        if (given && std::ranges::none_of(plan.files, used))
            warnings.push_back(say("{} has no effect: it is for {}.", option, translated(purpose)));
    };
    using File = const PlannedFile&;
    unless_used(request.classic, "--classic", "VRML and X3D",
                [](File file) { return file.classic; });
    unless_used(request.range.has_value(), "--range",
                "integer heights, which --map height writes. To give an imported picture its "
                "heights, set import.low and import.high",
                [](File file) { return file.range.has_value(); });
    unless_used(request.depth.has_value(), "--depth",
                "gray PNGs and .raw files. Add --map height for one", [&](File file) {
                    return file.type ==
                           (request.depth == 8 ? SampleType::uint8 : SampleType::uint16);
                });
    if (!request.layout.empty()) {
        const LayoutKind kind = layout_named(request.layout).kind;
        unless_used(true, "--layout",
                    kind == LayoutKind::globe ? "models, when it is globe"
                                              : "pictures. A model is a globe or an equirect grid",
                    [&](File file) { return file.layout.kind == kind; });
    }
    unless_used(request.meridian.has_value(), "--meridian", "a planet's maps, but not its cube",
                [&](File file) { return plan.grid.is_planet() && file.layout.takes_a_meridian(); });
    unless_used(request.graticule.has_value(), "--graticule", "a planet's pictures",
                [](File file) { return file.layout.graticule > 0; });
    unless_used(request.simplify.has_value(), "--simplify", "models",
                [](File file) { return file.is_mesh; });
    unless_used(
        request.exaggerate.has_value(), "--exaggerate", "models and normal maps", [](File file) {
            return (file.format->is_model() && !file.classic) || file.map->takes_exaggeration;
        });
    unless_used(request.print_size.has_value(), "--print-size", "STL",
                [](File file) { return file.format->name == "stl"; });
    unless_used(plan.engine != nullptr, "--for", "heightmaps and textures",
                [](File file) { return !file.format->is_model(); });
    unless_used(request.texture, "--texture", "VRML and X3D",
                [](File file) { return file.format->is_model() && file.format->name != "stl"; });
}

void add_engine_doubts(const ExportPlan& plan, std::vector<std::string>& warnings) {
    const Engine& engine = *plan.engine;
    if (plan.grid.is_planet()) {
        warnings.push_back(
            say("{}'s terrains are flat, so this planet keeps its size and gets no scale numbers.",
                engine.label));
        return;
    }
    std::set<std::string> doubts;
    for (const PlannedFile& file : plan.files) {
        if (!file.holds_heights()) continue;
        const Size size = file.size();
        if (!engine.takes(size)) {
            doubts.insert(
                say("{} takes {}sides of {}, not {}x{}. Leave the size out to get the nearest.",
                    engine.label, engine.needs_square_size ? say("squares with ") : "",
                    fmt::join(engine.sides, ", "), size.width, size.height));
        }
        if (std::ranges::count(engine.formats, file.format->name) == 0 ||
            file.type == SampleType::uint8) {
            doubts.insert(say("{} needs its heights as .{}, in at least 16 bits.", engine.label,
                              fmt::join(engine.formats, " or .")));
        }
    }
    if (engine.needs_square_cells && std::abs(plan.grid.cell_x / plan.grid.cell_y - 1) > 0.01) {
        doubts.insert(
            say("{} needs square cells, and these are not. Leave the size out to get them.",
                engine.label));
    }
    warnings.insert(warnings.end(), doubts.begin(), doubts.end());
}

} // namespace

ExportRequest::Tiles parse_tiles(std::string_view text) {
    const auto count = std::get<Size>(
        parse_value({.kind = ParamKind::size, .initial = Size(), .limits = {1, most_tiles_along}},
                    text, "The tiles"));
    return {count.width, count.height == 0 ? count.width : count.height};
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
    check_within(request.meridian, {-360, 360}, "The meridian");
    check_within(request.graticule, {0.5, 90}, "The graticule's step in degrees");
    check_within(request.simplify, {0.0001, 1e6}, "The height error in metres");
    check_within(request.exaggerate, {0.001, 10000}, "The exaggeration");
    check_within(request.print_size, {1, 1e10}, "The print's size in millimetres");
}

void check_files(const std::vector<PlannedFile>& files, bool simplifies) {
    std::set<std::filesystem::path> seen;
    for (const PlannedFile& file : files) {
        if (!seen.insert(std::filesystem::absolute(file.path).lexically_normal()).second) {
            fail_usage("\"{}\" would be written twice.", file.path.string());
        }
        // Triangles are counted in an int, and an unsimplified .glb passes 4 GB at 56 bytes a
        // sample.
        const double most_samples =
            file.is_mesh && file.format->name == "glb" && !simplifies ? 76e6 : 1e9;
        if (file.is_mesh && static_cast<double>(file.size().area()) > most_samples) {
            fail_usage(
                "{}x{} is too large for a {}. Choose a smaller size or tiles, or simplify it.",
                file.size().width, file.size().height, file.format->label);
        }
        if (file.format != nullptr && file.format->whole_raster_limit &&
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
