// Interpolation would leave beads along a valley that is one cell wide. So the samples nearest to
// each link are set to its bed, across the river's true width.
#include "sim/tiles/region_rivers.hpp"

#include "sim/water/waters.hpp"

namespace cratona {

namespace {

/// Rivers that drain fewer of the samples' cells, or fewer square metres, are never shown, or get
/// no bed.
constexpr double fewest_cells_shown = 150;
constexpr double least_area_shown = 10e3;
constexpr double fewest_cells_cut = 2000;
constexpr double least_area_cut = 80e3;
/// In cells: a line passes this near to a chain of samples that touch at least by their corners.
constexpr double bed_reach = 0.55;
/// A channel is this many metres deep for the root of its width in metres.
constexpr double depth_by_root_of_width = 0.22;
/// From this many of the pyramid's cells, a river's channel is in the pyramid.
constexpr double widest_cut = 1.6;

} // namespace

void RegionRivers::gather(const TileLattice& lattice, const SamplePlaces& places,
                          const Patch& patch, std::vector<Point>& points) {
    const double least_area = fewest_cells_shown * places.grid().cell_x * places.grid().cell_y;
    for (const RiverNode& node : patch.rivers) {
        if (node.is_new || node.area < std::max(least_area, least_area_shown)) continue;
        const Direction position = lattice.position_of({patch.face, node.x, node.y});
        const Direction local = places.footprint().local_of(position);
        points.push_back({node, places.footprint().is_on_a_planet() ? local : position, local});
    }
}

RegionRivers::RegionRivers(const TileLattice& lattice, const SamplePlaces& places,
                           std::vector<Point> points)
    : pyramid_cell_(lattice.cell()), places_(places), points_(std::move(points)) {
    const auto id_of = [](const Point& point) { return point.node.id; };
    std::ranges::sort(points_, {}, id_of);
    const auto are_one = [](const Point& a, const Point& b) { return a.node.id == b.node.id; };
    points_.erase(std::unique(points_.begin(), points_.end(), are_one), points_.end());
    for (Point& point : points_) {
        const auto found = std::ranges::lower_bound(points_, point.node.receiver, {}, id_of);
        if (found != points_.end() && found->node.id == point.node.receiver)
            point.receiver = &*found;
    }
}

bool RegionRivers::holds(const Point& point, double margin_cells) const {
    const Grid& grid = places_.grid();
    return std::abs(point.local[0]) <= grid.length_x() / 2 + margin_cells * grid.cell_x &&
           std::abs(point.local[1]) <= grid.length_y() / 2 + margin_cells * grid.cell_y;
}

void RegionRivers::add_bed(const Point& from, const Field& heights, CutSamples& beds) const {
    const Point& to = *from.receiver;
    const Grid& grid = places_.grid();
    const double cell = grid.coarsest_cell();
    const double width = true_width(from.node.discharge);
    if (from.node.area < std::max(fewest_cells_cut * cell * cell, least_area_cut) ||
        width > widest_cut * pyramid_cell_)
        return;
    const double reach = std::max(bed_reach * cell, width / 2);
    const auto samples_along = [&](int axis, int count, double step) {
        const auto sample_at = [&](double local) {
            return static_cast<int>(
                std::clamp<double>(local / step + (count - 1) / 2.0, 0, count - 1));
        };
        return std::pair(sample_at(std::min(from.local[axis], to.local[axis]) - reach),
                         sample_at(std::max(from.local[axis], to.local[axis]) + reach + step));
    };
    const auto [left, right] = samples_along(0, grid.width, grid.cell_x);
    const auto [top, bottom] = samples_along(1, grid.height, grid.cell_y);
    const Direction way = to.spot - from.spot;
    const double depth = depth_by_root_of_width * std::sqrt(width) * std::min(1.0, width / cell);
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const Direction away = places_.spot_at(column, row) - from.spot;
            const double along = std::clamp(dot(away, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
            if (length_of(away - way * along) > reach) continue;
            beds.emplace_back(heights.cell_of(heights.at(0, column, row)),
                              lerp(from.node.bed, to.node.bed, along) - depth);
        }
    }
}

void RegionRivers::cut_beds(const Field& spared, const Field& lake_levels, Field& heights) const {
    CutSamples beds;
    for (const Point& point : points_) {
        if (point.receiver != nullptr) add_bed(point, heights, beds);
    }
    std::erase_if(beds, [&](const auto& bed) {
        return spared[bed.first] > 0 || lake_levels[bed.first] != no_sea;
    });
    // Where links meet, the lowest counts.
    for (const auto& [sample, bed] : beds) heights[sample] = bed;
    for (const auto& [sample, bed] : beds) heights[sample] = std::min(heights[sample], bed);
}

std::vector<RiverLine> RegionRivers::lines() const {
    constexpr double margin_cells = 6;
    std::vector<int> donors(points_.size());
    for (const Point& point : points_) {
        if (point.receiver != nullptr && holds(point, margin_cells))
            ++donors[index_of(*point.receiver)];
    }
    const auto goes_on = [&](const Point& point) {
        return donors[index_of(point)] == 1 && holds(point, margin_cells);
    };
    std::vector<RiverLine> all;
    for (const Point& start : points_) {
        if (start.receiver == nullptr || !holds(start, margin_cells) || goes_on(start)) continue;
        RiverLine& line = all.emplace_back();
        for (const Point* point = &start; point != nullptr; point = point->receiver) {
            line.push_back(
                {point->local, static_cast<float>(point->node.bed), point->node.discharge});
            if (point != &start && !goes_on(*point)) break;
        }
    }
    return all;
}

std::vector<Inflow> RegionRivers::inflows() const {
    // Water on the border would leave at once.
    constexpr double inset_cells = -1.5;
    const Grid& grid = places_.grid();
    // A river that has only strayed towards the border brings no new water.
    std::vector<bool> has_strayed(points_.size());
    for (const Point& point : points_) {
        if (!holds(point, inset_cells)) continue;
        for (const Point* next = point.receiver;
             next != nullptr && holds(*next, 0) && !holds(*next, inset_cells);
             next = next->receiver)
            has_strayed[index_of(*next)] = true;
    }
    std::vector<Inflow> all;
    for (const Point& point : points_) {
        const Point* next = point.receiver;
        if (next == nullptr || holds(point, inset_cells) || !holds(*next, inset_cells) ||
            has_strayed[index_of(point)])
            continue;
        all.push_back(
            {static_cast<int>(std::lround(next->local[0] / grid.cell_x + (grid.width - 1) / 2.0)),
             static_cast<int>(std::lround(next->local[1] / grid.cell_y + (grid.height - 1) / 2.0)),
             point.node.area, point.node.discharge});
    }
    return all;
}

} // namespace cratona
