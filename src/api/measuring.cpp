#include "api/measuring.hpp"

#include "base/portable_math.hpp"
#include "grid/cells.hpp"
#include "maps/walkable.hpp"

#include <limits>

namespace cratona {
namespace {

constexpr std::size_t most_stations = 20'000;
/// In cells. Over a shorter run, the rounding of heights would pass for a grade.
constexpr double shortest_graded_run = 0.45;

using Stations = std::vector<HeightProfile::Station>;

Stations stations_at(const Surface& surface, const GroundLine& line) {
    Stations stations;
    Points places;
    for (std::size_t first = 0; first < line.size(); first += batch_size) {
        places.count = static_cast<int>(std::min<std::size_t>(batch_size, line.size() - first));
        for (int i = 0; i < places.count; ++i) places.put(i, line[first + i]);
        const Batch heights = surface.heights_at(Probe(surface.grid(), places));
        for (int i = 0; i < places.count; ++i)
            stations.push_back({line[first + i], 0, heights[i], heights[i]});
    }
    for (std::size_t i = 1; i < stations.size(); ++i)
        stations[i].distance =
            stations[i - 1].distance + ground_distance(surface.grid(), line[i - 1], line[i]);
    return stations;
}

HeightProfile summed_up(Stations stations, const Grid& grid) {
    HeightProfile profile;
    const double shortest =
        std::min(shortest_graded_run * grid.coarsest_cell(), stations.back().distance);
    std::size_t ahead = 0;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        HeightProfile::Station& here = stations[i];
        const auto run = [&] { return stations[ahead].distance - here.distance; };
        while (ahead + 1 < stations.size() && run() < shortest) ++ahead;
        if (run() >= shortest && run() > 0) {
            here.grade = (stations[ahead].height - here.height) / run();
        } else if (i > 0) {
            here.grade = stations[i - 1].grade;
        }
        profile.steepest = std::max(profile.steepest, std::abs(here.grade));
        const double rise = i > 0 ? here.height - stations[i - 1].height : 0;
        (rise > 0 ? profile.climb : profile.descent) += std::abs(rise);
    }
    profile.stations = std::move(stations);
    return profile;
}

double distance_at(const Stations& stations, const Direction& place) {
    return std::ranges::min_element(
               stations, {}, [&](const auto& station) { return length_of(station.place - place); })
        ->distance;
}

/// The square metres on which a mask is 1, voids aside.
double area_of_mask(const Cells& cells, const Field& mask, const Field* voids) {
    double area = 0;
    for (int row = 0; row < cells.rows(); ++row) {
        const float* areas = cells.areas(row);
        const Cell first = cells.first_of(row);
        for (int x = 0; x < cells.columns(); ++x) {
            if (voids == nullptr || voids->data()[first + x] <= 0)
                area += areas[x] * mask.data()[first + x];
        }
    }
    return area;
}

} // namespace

const HeightProfile::Station& HeightProfile::station_near(double distance) const {
    return *std::ranges::min_element(stations, {}, [&](const Station& station) {
        return std::abs(station.distance - distance);
    });
}

HeightProfile profile_along(const Surface& surface, const GroundLine& line) {
    const Grid& grid = surface.grid();
    return summed_up(
        stations_at(surface, in_steps(grid, line, grid.coarsest_cell(), most_stations)), grid);
}

HeightProfile profile_of(const Surface& surface, const Feature& feature, const Field* below) {
    const Grid& grid = surface.grid();
    if (feature.line.size() == 1) {
        const Direction& peak = feature.line.front();
        const Direction east = bearings_at(grid, peak).east;
        return profile_along(surface, {travelled(grid, peak, east, -feature.width / 2), peak,
                                       travelled(grid, peak, east, feature.width / 2)});
    }
    Stations stations = stations_at(surface, joined_up(feature.line, feature.is_closed));
    for (std::size_t i = 0; i < stations.size(); ++i) {
        stations[i].height = feature.heights.at(i % feature.line.size());
        if (below != nullptr && below->grid().shape == grid.shape)
            stations[i].ground = value_at(*below, stations[i].place);
    }
    HeightProfile profile = summed_up(std::move(stations), grid);
    for (const auto& part : surface.features()) {
        const bool is_a_stretch =
            part->kind == FeatureKind::bridge || part->kind == FeatureKind::too_steep;
        if (part->id != feature.id || !is_a_stretch || part->line.empty()) continue;
        const double from = distance_at(profile.stations, part->line.front());
        const double to = distance_at(profile.stations, part->line.back());
        profile.stretches.push_back({part->kind, {std::min(from, to), std::max(from, to)}});
    }
    return profile;
}

FieldPtr ground_below(const Job& job, Evaluator& evaluator, const Document& document,
                      const std::string& id, const Grid& grid) {
    FieldPtr heights;
    evaluator.inspect(job, document, id, grid,
                      [&](const LayerContext& context) { heights = context.below(grid).heights; });
    return heights;
}

const Feature* final_line_of(const Surface& surface, const std::string& id) {
    for (const auto& feature : surface.features()) {
        if (feature->id == id && feature->kind < FeatureKind::weather && !feature->line.empty())
            return feature.get();
    }
    return nullptr;
}

WalkableLand walkable_land(const Job& job, const Surface& surface, double degrees) {
    const auto under = [&](float steepest) {
        return sampled(job, surface.grid(), walkable_under(job, surface, steepest).read_values);
    };
    const Cells cells(surface.grid());
    const FieldPtr voids = surface.channel(voids_channel);
    const double dry = area_of_mask(cells, under(std::numeric_limits<float>::max()), voids.get());
    WalkableLand land{
        share(under(static_cast<float>(portable::tan(degrees * radians_per_degree))))};
    if (dry > 0) land.share = area_of_mask(cells, *land.mask, voids.get()) / dry;
    return land;
}

} // namespace cratona
