#include "export/streaming.hpp"

#include "base/translation.hpp"
#include "cover/object_kinds.hpp"
#include "formats/raster.hpp"
#include "sim/relief/slopes.hpp"

#include <map>

namespace cratona {

namespace {

/// What the maps themselves read around a sample: so many cells, and so many metres of a bank.
constexpr int map_reach_cells = 12;
constexpr double map_reach_m = 12;
constexpr int overview_side = 1025;
/// Finer detail stays within so many of the overview's steepest steps, and so many metres more.
constexpr double unseen_steps = 1.5;
constexpr double unseen_m = 2;

std::string why_not_streamed(const PlannedFile& file) {
    const std::string name = file.path.filename().string();
    if (file.holding == Holding::objects) return {};
    if (!file.format->is_raster() || file.is_texture) return say("\"{}\" is no picture", name);
    if (file.holding == Holding::tint || file.holding == Holding::texture)
        return say("\"{}\" is made from the whole land", name);
    if (file.map->reaches_far) return say("the map {} needs the whole land", file.map->name);
    return {};
}

/// In samples.
int margin_for(const Document& document, const ExportPlan& plan) {
    double metres = map_reach_m + reach_of(document);
    // An object gives way to wider ones within its own spacing.
    const std::vector<ObjectKind> kinds = object_kinds_of(document);
    if (kinds.size() > 1 && std::ranges::any_of(plan.files, &PlannedFile::holds_objects))
        metres += kinds[1].spacing;
    return map_reach_cells +
           static_cast<int>(std::min<double>(metres / std::min(plan.grid.cell_x, plan.grid.cell_y),
                                             largest_streamed_size));
}

/// The samples under a file's pixels, of which a splat map has another number.
SampleRect samples_under(const PlannedFile& file, const Grid& whole) {
    const double across = (whole.width - 1.0) / (file.whole.width - 1);
    const double down = (whole.height - 1.0) / (file.whole.height - 1);
    const auto sample_at = [](double pixel, double step) {
        return static_cast<int>(std::lround(pixel * step));
    };
    return {0, sample_at(file.window.left, across), sample_at(file.window.top, down),
            sample_at(file.window.right - 1, across) + 1,
            sample_at(file.window.bottom - 1, down) + 1};
}

StreamedTile tile_of(std::vector<PlannedFile> files, const Grid& whole, int margin) {
    int left = whole.width - 2;
    int top = whole.height - 2;
    int right = 0;
    int bottom = 0;
    for (const PlannedFile& file : files) {
        const SampleRect samples = samples_under(file, whole);
        left = std::clamp(samples.left - margin, 0, left);
        top = std::clamp(samples.top - margin, 0, top);
        right = std::clamp(samples.right + margin, right, whole.width);
        bottom = std::clamp(samples.bottom + margin, bottom, whole.height);
    }
    const Size size{right - left, bottom - top};
    for (PlannedFile& file : files) {
        if (file.holding == Holding::four_weights) continue;
        const SampleRect window = file.window;
        file.whole = size;
        file.window = {0, window.left - left, window.top - top, window.right - left,
                       window.bottom - top};
    }
    return {whole.part(left, top, size), std::move(files)};
}

} // namespace

bool outgrows_a_world(const ExportRequest& request) {
    if (!request.tiles || request.size.empty()) return false;
    const Size size = streamed_size(request.size);
    return std::max(size.width, size.height) > largest_flat_size;
}

Size streamed_size(const std::string& text) {
    const Param param{
        .kind = ParamKind::size, .initial = Size(), .limits = {2, largest_streamed_size}};
    const auto size = std::get<Size>(parse_value(param, text, "The size"));
    return {size.width, size.height == 0 ? size.width : size.height};
}

std::string why_not_streamed(const Document& document, const ExportPlan& plan) {
    const World world = document.world();
    if (!world.is_tiled) return say("only a region with region.method=tiled can be");
    if (plan.tiles.area() == 1) return say("it has no --tiles");
    if (world.invert) return say("the region is inverted, where its parent should be");
    if (!plan.folders.empty())
        return say("an engine's folder holds files of the whole land, so name the tiles instead");
    if (const Layer* layer = layer_of_unbounded_reach(document))
        return say("the layer \"{}\" needs the whole land, so put it into the parent", layer->id);
    bool has_a_map = false;
    for (const PlannedFile& file : plan.files) {
        if (file.role != FileRole::map) continue;
        if (std::string why = why_not_streamed(file); !why.empty()) return why;
        has_a_map = true;
    }
    return has_a_map ? "" : say("it writes no map");
}

std::vector<StreamedTile> streamed_tiles(const Document& document, const ExportPlan& plan,
                                         const std::optional<ExportRequest::Part>& part) {
    std::map<int, std::vector<PlannedFile>> by_tile;
    for (const PlannedFile& file : plan.files) {
        if (file.role == FileRole::map) by_tile[file.tile].push_back(file);
    }
    // Neighbours go together, since they share the coarse levels.
    const auto [number, count] = part.value_or(ExportRequest::Part{1, 1});
    const int margin = margin_for(document, plan);
    std::vector<StreamedTile> tiles;
    for (auto& [index, files] : by_tile) {
        if (std::int64_t{index} * count / std::ssize(by_tile) == number - 1)
            tiles.push_back(tile_of(std::move(files), plan.grid, margin));
    }
    return tiles;
}

Surface overview_of(const Job& job, Evaluator& evaluator, const Document& document,
                    const Grid& whole) {
    const Grid grid = whole.with_size(
        {std::min(whole.width, overview_side), std::min(whole.height, overview_side)});
    const Surface surface = render_surface(job, evaluator, document, grid);
    Terrain terrain = surface.terrain();
    const Range steps = slopes_of(job.silent(), *terrain.heights).measured_range();
    const double room =
        grid == whole ? 0 : unseen_steps * steps.high * grid.coarsest_cell() + unseen_m;
    terrain.full_scale = {std::floor(surface.range().low - room),
                          std::ceil(surface.range().high + room)};
    return surface.with(std::move(terrain), nullptr, surface.masks());
}

Surface surface_of_tile(const Job& job, Evaluator& evaluator, const Surface& overview,
                        const Grid& tile) {
    const Surface surface = render_surface(job, evaluator, overview.document(), tile);
    Terrain terrain = surface.terrain();
    terrain.full_scale = overview.scale();
    if (!terrain.place) {
        // As for any land with no place: the whole's south-west sample lies at the origin.
        const Grid& whole = overview.grid();
        const double west = tile.shift_x + (whole.length_x() - tile.width * tile.cell_x) / 2;
        const double north = (whole.length_y() + tile.height * tile.cell_y) / 2 - tile.shift_y;
        terrain.place = {{local_system, {west, tile.cell_x, 0, north, 0, -tile.cell_y}},
                         tile.size()};
    }
    return surface.with(std::move(terrain), nullptr, surface.masks());
}

} // namespace cratona
