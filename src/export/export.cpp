#include "export/export.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/translation.hpp"
#include "export/leftovers.hpp"
#include "export/map_raster.hpp"
#include "export/meshing.hpp"
#include "export/print.hpp"
#include "export/request_checks.hpp"
#include "export/water_drawing.hpp"

namespace cratona {
namespace {

bool shows_a_map(const PlannedFile& file) {
    return file.role == FileRole::map;
}

double memory_needed(const Document& document, const ExportPlan& plan, bool simplifies) {
    constexpr double program_bytes = 100e6;
    // A simplified mesh needs at least the heights that it is drawn from.
    const double mesh_bytes_per_sample = simplifies ? 24 : 130;
    const auto samples = static_cast<double>(plan.grid.samples());
    double most = 0;
    for (const PlannedFile& file : plan.files) {
        if (!shows_a_map(file)) continue;
        const auto pixels = static_cast<double>(file.size().area());
        double bytes = samples * (sizeof(float) + bytes_per_sample(*file.map, document.world()));
        if (file.format->whole_raster_limit) bytes += 1.5 * pixels * file.channels;
        if (file.is_mesh) bytes += pixels * mesh_bytes_per_sample;
        most =
            std::max(most, program_bytes + std::max(bytes, memory_to_render(document, plan.grid)));
    }
    return most;
}

Raster whole_raster(const PlannedFile& file, Map map, const OptionalLayout& layout) {
    const bool keeps_voids = file.format->name == "geotiff" && map.voids;
    if (file.channels > 2)
        return colour_raster(map, layout, keeps_voids ? 4 : file.channels, keeps_voids);
    if (file.type == SampleType::float32) return float_raster(map, layout, keeps_voids);
    map.scale = file.range.value_or(map.scale);
    return gray_raster(map, layout, file.type, file.channels);
}

/// The place of an imported survey, for the samples of any grid over the same ground.
Georeference resampled(const SurveyPlace& place, const Grid& grid) {
    const double across = (place.size.width - 1.0) / (grid.width - 1);
    const double down = (place.size.height - 1.0) / (grid.height - 1);
    return place.georeference.moved({(1 - across) / 2, (1 - down) / 2}, {across, down});
}

std::optional<std::string> clipping_warning(const std::vector<PlannedFile>& files, Range heights) {
    for (const PlannedFile& file : files) {
        if (!file.range) continue;
        // Half a 16-bit level is only rounding.
        if (file.range->united(heights).span() > file.range->span() * (1 + 0.5 / 65535)) {
            return say(
                "The heights run from {:.6g} to {:.6g} m. Those outside the range {}:{} were "
                "clipped.",
                heights.low, heights.high, file.range->low, file.range->high);
        }
    }
    return std::nullopt;
}

} // namespace

Export::Export(Document document, ExportRequest request, const Document* project)
    : document_(std::move(document)),
      request_(std::move(request)),
      plan_(plan_export(document_, request_)) {
    require_memory(memory_needed(document_, plan_, request_.simplify.has_value()), "This export");
    const Document& whole = project != nullptr ? *project : document_;
    for (const PlannedFile& file : plan_.files) staged_.emplace_back(file.path, whole);
    leftovers_ = leftovers_of(plan_, whole);
}

ExportReport Export::run(const Job& job, Evaluator& evaluator) {
    std::string instructions;
    if (std::ranges::any_of(plan_.files, shows_a_map)) {
        const Surface surface(evaluator.render(job.part(0, 0.4), document_, plan_.grid),
                              document_.world());
        const std::vector<std::string>& notes = surface.terrain().notes;
        plan_.warnings.insert(plan_.warnings.begin(), notes.begin(), notes.end());
        write_maps(job.part(0.4, 1), surface);
        if (auto warning = clipping_warning(plan_.files, surface.range()))
            plan_.warnings.push_back(*std::move(warning));
        instructions = instructions_for(surface);
    }
    for (std::size_t i = 0; i < staged_.size(); ++i) {
        const PlannedFile& file = plan_.files[i];
        if (!shows_a_map(file))
            staged_[i].write(file.role == FileRole::instructions ? instructions : file.text);
        staged_[i].finish();
    }
    job.throw_if_cancelled();
    for (StagedFile& file : staged_) file.commit();
    const std::string removal = remove_leftovers();
    job.report(1);
    return {plan_.warnings, instructions + print_report_ + removal};
}

std::string Export::remove_leftovers() {
    std::vector<std::string> removed;
    for (const std::filesystem::path& file : leftovers_) {
        std::error_code error;
        if (std::filesystem::remove(file, error)) removed.push_back(file.filename().string());
        if (error) {
            plan_.warnings.push_back(say("{} is of an earlier export, but cannot be removed: {}.",
                                         file.string(), error.message()));
        }
    }
    if (removed.empty()) return {};
    return removed.size() == 1
               ? say("Removed {}, which was of an earlier export.\n", removed.front())
               : say("Removed {} and {} more files of an earlier export.\n", removed.front(),
                     removed.size() - 1);
}

/// Map by map, so that each is derived once.
void Export::write_maps(const Job& job, const Surface& surface) {
    const MapOptions options{
        .green_is_south = plan_.engine != nullptr && plan_.engine->green_is_south,
        .exaggeration = request_.exaggerate};
    const double share = 1.0 / static_cast<double>(std::ranges::count_if(plan_.files, shows_a_map));
    double done = 0;
    for (const MapType& type : map_types()) {
        std::optional<Map> map;
        for (std::size_t i = 0; i < plan_.files.size(); ++i) {
            const PlannedFile& file = plan_.files[i];
            if (file.map != &type) continue;
            if (!map) map = type.derive(job.silent(), surface, options);
            const Job part = job.part(done, done + share);
            const double meshing = file.is_mesh ? 0.5 : 0;
            file.format->write(part.part(meshing, 1),
                               content_of(part.part(0, meshing), file, surface, *map), staged_[i]);
            staged_[i].finish();
            done += share;
        }
    }
}

const OptionalLayout& Export::layout_of(const PlannedFile& file) {
    if (const std::pair key(file.layout, file.face); layout_key_ != key) {
        layout_ = layout_for(plan_.grid, plan_.map_width, file.layout, file.face);
        layout_key_ = key;
    }
    return layout_;
}

Content Export::content_of(const Job& job, const PlannedFile& file, const Surface& surface,
                           const Map& map) {
    const OptionalLayout& layout = layout_of(file);
    const bool is_model = file.format->is_model();
    const bool is_drawing = file.format->kind == FormatKind::drawing;
    const Map heights = map_type("height").derive(job, surface);
    Raster whole = whole_raster(file, is_model || is_drawing ? heights : map, layout);
    if (const auto& place = surface.terrain().place; place && !layout)
        whole.scale.georeference = resampled(*place, plan_.grid);

    const bool is_print = file.format->name == "stl";
    const bool may_be_raised =
        is_print && is_raised_to_print(plan_.grid.is_planet(), request_.print_size.has_value());
    const double usual_exaggeration =
        may_be_raised ? print_exaggeration(surface.range(), plan_.grid) : 1;
    Content content{.raster = whole.part(file.window, file.starts_in_the_south),
                    .texture_file = file.texture_file,
                    .material_file = file.material_file,
                    .classic = file.classic,
                    .exaggeration = request_.exaggerate.value_or(usual_exaggeration)};
    if (is_model && file.texture_file.empty() && (!map.is_height || file.format->name == "glb")) {
        content.colours = colour_raster(map, layout, 3).part(file.window, false);
    }
    if (is_drawing) content.drawing = water_drawing(job.silent(), surface, layout);
    if (!file.is_mesh) return content;

    const MeshOptions options{request_.simplify, content.exaggeration};
    content.mesh = file.layout.kind == LayoutKind::globe
                       ? globe_mesh(job, heights, globe_side_for(plan_.map_width), options)
                       : flat_mesh(job, content.raster, options);
    if (is_print) {
        content.print_size = request_.print_size.value_or(fitting_print_size(content));
        if (print_report_.empty()) print_report_ = print_report(file.path, content);
    }
    const std::string warning = large_scene_warning(file, content.mesh->positions.size());
    if (request_.simplify && !warning.empty()) plan_.warnings.push_back(warning);
    return content;
}

std::string Export::instructions_for(const Surface& surface) const {
    const auto file = std::ranges::find_if(plan_.files, &PlannedFile::holds_heights);
    if (file == plan_.files.end()) return {};
    Range heights = file->range.value_or(surface.scale());
    const Size size = file->size();
    const bool in_metres = file->type == SampleType::float32;
    if (plan_.files.back().role == FileRole::instructions) {
        // No engine takes a scale of 0.
        if (heights.span() == 0) heights.high += 1;
        return plan_.engine->instructions({size, plan_.tiles, plan_.grid.cell_x, plan_.grid.cell_y,
                                           heights, in_metres, file->format->is_raw});
    }
    if (!file->format->is_raw) return {};
    const std::string levels =
        say("{}-bit samples, from {:.8g} m at 0 to {:.8g} m at the top",
            file->type == SampleType::uint8 ? 8 : 16, heights.low, heights.high);
    return fmt::format("{} holds {}x{} little-endian {}.\n", file->path.filename().string(),
                       size.width, size.height, in_metres ? "floats in metres" : levels);
}

} // namespace cratona
