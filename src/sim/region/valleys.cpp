// Valleys from the distance to the nearest streams, by a hand-tuned heuristic: a level flood plain
// with parabolic walls. The heights of the floors and of base level are interpolated from the
// streams' beds by inverse distance weighting (Shepard 1968).
#include "sim/region/valleys.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/water/waters.hpp"

namespace cratona {
namespace {

/// The level between the rivers: their beds, weighted by nearness. With no river, the level is
/// `otherwise`.
Field between_rivers(const Job& job, const Grid& ground, const std::vector<Stream>& streams,
                     double width, float otherwise) {
    constexpr int samples = 65;
    constexpr int gauges_per_stream = 4;
    std::vector<std::pair<Direction, float>> gauges;
    for (const Stream& stream : streams) {
        for (int gauge = 0; gauge < gauges_per_stream; ++gauge) {
            const float share = (static_cast<float>(gauge) + 0.5F) / gauges_per_stream;
            const Direction place = stream.place_at(share);
            const double beyond =
                std::max(std::abs(place[0]), std::abs(place[1])) - ground.length_x() / 2;
            if (stream.is_river && beyond < width / 2)
                gauges.emplace_back(place, lerp(stream.beds[0], stream.beds[1], share));
        }
    }
    Field levels(Grid::plane({samples, samples}, ground.length_x(), ground.length_y()), otherwise);
    if (gauges.empty()) return levels;
    const double nearest = std::max(width / 2, levels.grid().cell_x);
    for_each_point(job, levels, [&](const Points& points, std::span<float> values) {
        for (int i = 0; i < points.count; ++i) {
            double sum = 0;
            double weights = 0;
            for (const auto& [place, bed] : gauges) {
                const Direction way = points.at(i) - place;
                const double weight = 1 / (dot(way, way) + nearest * nearest);
                sum += weight * weight * bed;
                weights += weight * weight;
            }
            values[i] = static_cast<float>(sum / weights);
        }
    });
    levels.fill_ghosts();
    return levels;
}

/// The sums over the streams near each sample of a row.
struct ValleyRow {
    struct Sums {
        float wall = 1;
        float weight = 0.5F; ///< Starts with the weight of the planet's own beds.
        float river_weight = 0;
        float rise = 0; ///< The streams' height above the planet's beds, times the weight.
    };

    void add(const Stream& stream, float width) {
        constexpr double widest_plain_share = 0.3; // Of the valley's width.
        constexpr int plain_in_river_widths = 3;
        constexpr double reach_in_widths = 1.6; // Leaves room for the stream's bends.
        // The core keeps the weight finite on the stream itself.
        constexpr int cores_per_width = 200;
        const auto plain = static_cast<float>(std::min(
            widest_plain_share * width, plain_in_river_widths * true_width(stream.discharge)));
        const double reach = reach_in_widths * width + plain;
        const Direction end = stream.start + stream.heading * stream.length;
        if (y < std::min(stream.start[1], end[1]) - reach ||
            y > std::max(stream.start[1], end[1]) + reach)
            return;
        const auto column_of = [&](double x) {
            return static_cast<int>(
                std::clamp<double>(x / grid.cell_x + grid.width / 2.0, 0, grid.width));
        };
        const int right = column_of(std::max(stream.start[0], end[0]) + reach);
        for (int x = column_of(std::min(stream.start[0], end[0]) - reach); x < right; ++x) {
            const auto [share, distance] =
                stream.locate(static_cast<float>(x * grid.cell_x - grid.length_x() / 2), y);
            const float up = quick::clamp((distance - plain) / width, 0, 1);
            const float nearness = (1 - up) * width / (distance + width / cores_per_width);
            const float weight = nearness * nearness;
            sums[x].wall = std::min(sums[x].wall, up * (2 - up));
            sums[x].weight += weight;
            sums[x].river_weight += stream.is_river ? weight : 0;
            sums[x].rise += weight * (lerp(stream.beds[0], stream.beds[1], share) - beds[x]);
        }
    }

    const Grid& grid;
    float y;
    std::span<const float> beds;
    std::vector<Sums> sums = std::vector<Sums>(beds.size());
};

} // namespace

Valleys::Valleys(const Job& job, const Grid& grid, const std::vector<Stream>& streams,
                 const Field& beds, double width)
    : walls(grid), floors(regridded(job, beds, grid, Sampling::smooth)), bases(grid) {
    floors.finish();
    const auto lowest = static_cast<float>(floors.range().low);
    bases =
        regridded(job, between_rivers(job, grid, streams, width, lowest), grid, Sampling::smooth);
    constexpr int samples_per_band = 1 << 12;
    for_each_band(job, Bands::of(grid.height, grid.width, samples_per_band), [&](Band band) {
        for (int y = band.begin; y < band.end; ++y) {
            ValleyRow row{grid, static_cast<float>(y * grid.cell_y - grid.length_y() / 2),
                          floors.row(y)};
            for (const Stream& stream : streams) row.add(stream, static_cast<float>(width));
            for (int x = 0; x < grid.width; ++x) {
                const ValleyRow::Sums& sums = row.sums[x];
                const float floor = floors.at(0, x, y) += sums.rise / sums.weight;
                walls.at(0, x, y) = sums.wall;
                bases.at(0, x, y) = lerp(std::min(bases.at(0, x, y), floor), floor,
                                         sums.river_weight / sums.weight);
            }
        }
    });
    for (Field* field : {&walls, &floors, &bases}) field->finish();
}

} // namespace cratona
