#include "maps/derived.hpp"
#include "maps/map.hpp"

namespace cratona {
namespace {

constexpr std::uint32_t basin_sea = 0x1c2c44;

/// Any colour of middling brightness.
std::uint32_t basin_colour(float number) {
    return number == 0 ? basin_sea
                       : static_cast<std::uint32_t>(hash_of(double{number}) & 0x7f7f7f) + 0x606060;
}

Map make_basin(const Job& job, const Surface& surface, const MapOptions& /*options*/) {
    const auto basins = std::make_shared<const Field>(
        drainage_of(job, surface)->basins(job, *surface.heights(job), surface.world().sea_level));
    const auto read = [basins](const Probe& probe, Batch& values) {
        probe.read_nearest(*basins, values);
    };
    const auto paint = [read](const Probe& probe, Rgba* colours) {
        Batch numbers;
        read(probe, numbers);
        for (int i = 0; i < probe.count(); ++i)
            colours[i] = std::isnan(numbers[i]) ? Rgba{} : rgba_of(basin_colour(numbers[i]));
    };
    constexpr int basins_listed = 5;
    Legend legend{.has_classes = true};
    if (surface.world().sea_level) legend.entries.push_back({0, basin_sea, "0", "Sea"});
    for (int number = 1; number <= std::min<double>(basins_listed, basins->range().high);
         ++number) {
        const auto value = static_cast<float>(number);
        legend.entries.push_back(
            {value, basin_colour(value), std::to_string(number), number == 1 ? "The largest" : ""});
    }
    return {.read_values = read,
            .scale = {0, basins->range().high},
            .read_colours = paint,
            .legend = legend};
}

} // namespace

MapType basin_map() {
    return {.name = "basin",
            .label = "Basins",
            .help = "Drainage basins, numbered from 1 for the largest. The sea is 0.",
            .make = make_basin,
            .kind = MapKind::classes,
            .reads = reads_drainage,
            .is_tinted = true,
            .reaches_far = true};
}

} // namespace cratona
