#include "export/export.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "document/project_file.hpp"
#include "export/map_raster.hpp"

namespace cratona {
namespace {

bool shows_a_map(const PlannedFile& file) {
    return file.format != nullptr;
}

double memory_needed(const Document& document, const std::vector<PlannedFile>& files) {
    constexpr double program_bytes = 100e6;
    const Grid grid = document.world().grid();
    const auto samples = static_cast<double>(grid.samples());
    double most = 0;
    for (const PlannedFile& file : files) {
        if (!shows_a_map(file)) continue;
        double bytes = program_bytes + samples * sizeof(float);
        if (file.map->name != "height") bytes += samples * sizeof(std::uint16_t);
        if (file.format->whole_raster_limit) {
            bytes += 1.5 * static_cast<double>(file.size.area()) * file.channels;
        }
        most = std::max({most, bytes, program_bytes + memory_to_render(document, grid)});
    }
    return most;
}

Raster main_raster(const PlannedFile& file, Map map, const OptionalLayout& layout) {
    if (file.channels > 1) return colour_raster(map, layout, file.channels);
    if (file.type == SampleType::float32) {
        return float_raster(map, layout, file.format->kind == FormatKind::data);
    }
    map.scale = file.range.value_or(map.scale);
    return gray_raster(map, layout, file.type);
}

Content content_of(const PlannedFile& file, const Surface& surface, const Map& map) {
    const World& world = surface.world();
    const OptionalLayout layout = layout_for(world.shape, world.size.width, file.layout, file.face);
    const bool paints_a_model = file.format->kind == FormatKind::model && !map.is_height;
    Content content{
        .raster = main_raster(
            file, paints_a_model ? map_type("height").derive(Job(), surface) : map, layout),
        .classic = file.classic};
    if (paints_a_model) content.colours = colour_raster(map, layout, 3);
    return content;
}

std::optional<std::string> clipping_warning(const std::vector<PlannedFile>& files, Range heights) {
    for (const PlannedFile& file : files) {
        if (!file.range) continue;
        // Half a 16-bit level is only rounding.
        if (file.range->united(heights).span() > file.range->span() * (1 + 0.5 / 65535)) {
            return fmt::format(
                "The heights run from {:.6g} to {:.6g} m. Those outside the range "
                "{}:{} were clipped.",
                heights.low, heights.high, file.range->low, file.range->high);
        }
    }
    return std::nullopt;
}

} // namespace

Export::Export(Document document, const ExportRequest& request)
    : document_(std::move(document)), plan_(plan_export(document_.world(), request)) {
    require_memory(memory_needed(document_, plan_.files), "This export");
    for (const PlannedFile& file : plan_.files) staged_.emplace_back(file.path);
}

std::vector<std::string> Export::run(const Job& job, Evaluator& evaluator) {
    if (std::ranges::any_of(plan_.files, shows_a_map)) {
        const World world = document_.world();
        const Surface surface(evaluator.render(job.part(0, 0.4), document_, world.grid()), world);
        write_maps(job.part(0.4, 1), surface);
        if (auto warning = clipping_warning(plan_.files, surface.range())) {
            plan_.warnings.push_back(*std::move(warning));
        }
    }
    for (std::size_t i = 0; i < staged_.size(); ++i) {
        const PlannedFile& file = plan_.files[i];
        if (!shows_a_map(file)) staged_[i].write(format_project(document_, file.path));
        staged_[i].finish();
    }
    job.throw_if_cancelled();
    for (StagedFile& file : staged_) file.commit();
    job.report(1);
    return plan_.warnings;
}

/// Map by map, so that each is derived once and only one is held at a time.
void Export::write_maps(const Job& job, const Surface& surface) {
    const double share = 1.0 / static_cast<double>(plan_.files.size());
    double done = 0;
    for (const MapType& type : map_types()) {
        std::optional<Map> map;
        for (std::size_t i = 0; i < plan_.files.size(); ++i) {
            const PlannedFile& file = plan_.files[i];
            if (file.map != &type) continue;
            if (!map) map = type.derive(job.silent(), surface);
            file.format->write(job.part(done, done + share), content_of(file, surface, *map),
                               staged_[i]);
            done += share;
        }
    }
}

} // namespace cratona
