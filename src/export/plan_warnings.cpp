#include "export/plan_warnings.hpp"

#include "base/translation.hpp"
#include "cover/object_kinds.hpp"

#include <fmt/ranges.h>

namespace cratona {
namespace {

/// view3dscene takes 4 s for 513 by 513, and 28 s for 1025 by 1025.
constexpr std::size_t most_vertices_for_viewers = std::size_t{1025} * 1025;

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

std::vector<std::string> warnings_about(const Document& document, const ExportRequest& request,
                                        const ExportPlan& plan) {
    std::vector<std::string> warnings;
    if (std::ranges::any_of(plan.files, &PlannedFile::holds_objects) &&
        object_kinds_of(document).empty() && document.members_of({}, LayerKind::scatter).empty()) {
        warnings.push_back(
            say("This world is too wide for the standard objects, so it has none. Cut a region, or "
                "add a scatter."));
    }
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
