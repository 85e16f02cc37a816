#include "maps/water_maps.hpp"

#include "base/quick_math.hpp"
#include "maps/derived.hpp"

namespace cratona {
namespace {

Map map_of_field(const Surface& surface, const FieldPtr& field, Range scale) {
    return {
        .grid = surface.grid(),
        .read_values = [field](const Probe& probe, Batch& values) { probe.read(*field, values); },
        .scale = scale,
        .voids = surface.terrain().channel(voids_channel)};
}

} // namespace

Map flow_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const Grid& grid = surface.grid();
    Field areas(grid);
    std::optional<Field> weights;
    if (surface.surroundings() != nullptr)
        add_inflows(*surface.surroundings(), &Inflow::area, weights.emplace(grid, 1));
    drainage_of(job, surface)
        ->graph.drained_areas(job, weights ? &*weights : nullptr, areas.data());
    const FieldPtr shared = share(std::move(areas));
    const double cell_area = grid.cell_x * grid.cell_y;
    Map map =
        map_of_field(surface, shared, {cell_area, std::max(2 * cell_area, shared->range().high)});
    map.is_logarithmic = true;
    map.unit = "m²";
    return map;
}

Map basin_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto basins = std::make_shared<const Field>(
        drainage_of(job, surface)
            ->basins(job, *shown_heights(job, surface), surface.world().sea_level));
    const auto read = [basins](const Probe& probe, Batch& values) {
        probe.read_nearest(*basins, values);
    };
    const auto paint = [read](const Probe& probe, Rgba* colours) {
        Batch numbers;
        read(probe, numbers);
        for (int i = 0; i < probe.count(); ++i) {
            // Any colour of middling brightness.
            const auto rgb =
                static_cast<std::uint32_t>(hash_of(double{numbers[i]}) & 0x7f7f7f) + 0x606060;
            colours[i] =
                std::isnan(numbers[i]) ? Rgba{} : rgba_of(numbers[i] == 0 ? 0x1c2c44 : rgb);
        }
    };
    return {.grid = surface.grid(),
            .read_values = read,
            .scale = {0, basins->range().high},
            .voids = surface.terrain().channel(voids_channel),
            .read_colours = paint};
}

Map water_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto sea = static_cast<float>(surface.world().sea_level.value_or(no_sea));
    const auto read = [=, waters = waters_of(job, surface)](const Probe& probe, Batch& values) {
        Batch heights;
        probe.read(*surface.terrain().heights, heights);
        probe.read(waters->cover, values);
        for (int i = 0; i < probe.count(); ++i)
            values[i] = surface.shown(heights[i]) < sea ? 1 : values[i];
    };
    return {.grid = surface.grid(),
            .read_values = read,
            .scale = {0, 1},
            .voids = surface.terrain().channel(voids_channel)};
}

Map sediment_map(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const FieldPtr sediment = sediment_of(job, surface);
    const double thickest = std::max(sediment->range().high, 1e-6);
    Map map = map_of_field(surface, sediment, {thickest / 200, thickest});
    map.is_logarithmic = true;
    map.unit = sediment_channel.unit;
    return map;
}

} // namespace cratona
