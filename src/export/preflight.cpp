#include "export/preflight.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "document/evaluator.hpp"
#include "document/guarded_file.hpp"

#include <map>

namespace cratona {

namespace fs = std::filesystem;

namespace {

/// No format that compresses gets real ground below this share of its samples' bytes.
constexpr double least_packed_share = 0.25;

double least_bytes_of(const PlannedFile& file) {
    if (!file.format->is_raster()) return 0;
    const auto bytes =
        static_cast<double>(file.size().area() * file.channels << static_cast<int>(file.type));
    if (file.format->is_raw) return bytes;
    // Masks and colours may be all but even.
    return file.holds_heights() ? least_packed_share * bytes : 0;
}

void require_disk(const std::vector<StreamedTile>& tiles) {
    std::map<fs::path, double> needed;
    for (const StreamedTile& tile : tiles) {
        for (const PlannedFile& file : tile.files) {
            std::error_code absent;
            const auto there = static_cast<double>(fs::file_size(file.path, absent));
            needed[file.path.parent_path()] +=
                std::max(0.0, least_bytes_of(file) - (absent ? 0 : there));
        }
    }
    for (const auto& [folder, bytes] : needed) {
        std::error_code unknown;
        const fs::path named = folder.empty() ? "." : folder;
        const auto free = static_cast<double>(fs::space(named, unknown).available);
        if (unknown || bytes <= free) continue;
        fail(
            "These tiles need at least {:.1f} GB in \"{}\", and its disk has {:.1f} GB free. "
            "Choose a smaller size, or write a --part of them.",
            bytes / 1e9, named.string(), free / 1e9);
    }
}

} // namespace

double memory_needed(const Document& document, const ExportPlan& plan, bool simplifies) {
    constexpr double program_bytes = 100e6;
    // A writer that takes a whole raster holds what it has packed beside it.
    constexpr double whole_raster_copies = 1.5;
    // A simplified mesh needs at least the heights that it is drawn from.
    const double mesh_bytes_per_sample = simplifies ? 24 : 130;
    const auto samples = static_cast<double>(plan.grid.samples());
    constexpr double bytes_per_cover = 9;
    const auto covers = static_cast<double>(document.members_of({}, LayerKind::material).size() +
                                            document.members_of({}, LayerKind::scatter).size());
    double most = 0;
    for (const PlannedFile& file : plan.files) {
        if (file.role != FileRole::map) continue;
        const auto pixels = static_cast<double>(file.size().area());
        double bytes = samples * (sizeof(float) + file.map->bytes_per_sample(document.world()));
        if (file.format->whole_raster_limit) bytes += whole_raster_copies * pixels * file.channels;
        if (plan.rendered != plan.grid)
            bytes += 2 * sizeof(float) * static_cast<double>(plan.rendered.samples());
        if (!file.map.layer.empty()) bytes += memory_to_render(document, plan.rendered);
        if (file.has_a_vertex_a_sample()) bytes += pixels * mesh_bytes_per_sample;
        // Tables classify the ground too, and each own material or scatter holds its mask.
        if (file.format->kind == FormatKind::table)
            bytes += samples * map_named("weights")->bytes_per_sample(document.world());
        if (file.map->is_of_materials || file.format->kind == FormatKind::table)
            bytes += samples * bytes_per_cover * covers;
        most = std::max(most,
                        program_bytes + std::max(bytes, memory_to_render(document, plan.rendered)));
    }
    return most;
}

void check_tiles(const Document& document, const std::vector<StreamedTile>& tiles) {
    if (tiles.empty()) return;
    const StreamedTile& largest = *std::ranges::max_element(
        tiles, {}, [](const StreamedTile& tile) { return tile.grid.samples(); });
    require_memory(
        memory_needed(document,
                      {.grid = largest.grid, .rendered = largest.grid, .files = largest.files},
                      false),
        "Each of these tiles");
    for (const StreamedTile& tile : tiles) {
        for (const PlannedFile& file : tile.files) {
            if (&tile == &tiles.front() || is_source_of(document, file.path))
                const GuardedFile refused_if_unfit(file.path, document);
        }
    }
    require_disk(tiles);
}

} // namespace cratona
