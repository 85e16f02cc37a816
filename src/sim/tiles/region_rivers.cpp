// Interpolation would leave beads along a valley that is one cell wide. So the samples nearest to
// each link are set to its bed, under a rounded channel of the river's true width.
#include "sim/tiles/region_rivers.hpp"

#include "base/quick_math.hpp"
#include "sim/water/waters.hpp"

#include <set>

namespace cratona {

namespace {

/// Rivers that drain fewer of the samples' cells are never shown, or get no bed.
constexpr double fewest_cells_shown = 150;
constexpr double fewest_cells_cut = 2000;
/// In cells: a line passes this near to a chain of samples that touch at least by their corners.
constexpr double bed_reach = 0.55;
/// A channel is this many metres deep for the root of its width in metres.
constexpr double depth_by_root_of_width = 0.22;
/// From this many of the pyramid's cells, a river's channel is in the pyramid.
constexpr double widest_cut = 1.6;

} // namespace

RegionRivers::RegionRivers(const TileLattice& lattice, const SamplePlaces& places)
    : lattice_(lattice), places_(places) {}

void RegionRivers::take(const Patch& patch) {
    const Grid& grid = places_.grid();
    for (const RiverNode& node : patch.rivers) {
        if (node.is_new || node.area < fewest_cells_shown * grid.cell_x * grid.cell_y ||
            points_.contains(node.id))
            continue;
        const Direction position = lattice_.position_of({patch.face, node.x, node.y});
        points_.emplace(node.id, Point{node, places_.spot_of(position),
                                       places_.footprint().local_of(position)});
    }
}

const RegionRivers::Point* RegionRivers::receiver_of(const Point& point) const {
    const auto found = points_.find(point.node.receiver);
    return found == points_.end() ? nullptr : &found->second;
}

bool RegionRivers::holds(const Point& point, double margin_cells) const {
    const Grid& grid = places_.grid();
    return std::abs(point.local[0]) <= grid.length_x() / 2 + margin_cells * grid.cell_x &&
           std::abs(point.local[1]) <= grid.length_y() / 2 + margin_cells * grid.cell_y;
}

void RegionRivers::cut_beds(const Field& spared, Field& heights, Field& lake_levels) const {
    const Grid& grid = places_.grid();
    const double cell = grid.coarsest_cell();
    std::map<Cell, float> beds;
    for (const auto& [id, from] : points_) {
        const Point* to = receiver_of(from);
        const double width = true_width(from.node.discharge);
        if (to == nullptr || from.node.area < fewest_cells_cut * cell * cell ||
            width > widest_cut * lattice_.cell())
            continue;
        const double reach = std::max(bed_reach * cell, width / 2);
        const auto sample_at = [&](int axis, double local) {
            const int count = axis == 0 ? grid.width : grid.height;
            const double index =
                local / (axis == 0 ? grid.cell_x : grid.cell_y) + (count - 1) / 2.0;
            return static_cast<int>(std::clamp<double>(index, 0, count - 1));
        };
        const auto first = [&](int axis) {
            return sample_at(axis, std::min(from.local[axis], to->local[axis]) - reach);
        };
        const auto last = [&](int axis) {
            return sample_at(axis, std::max(from.local[axis], to->local[axis]) + reach + cell);
        };
        const Direction way = to->spot - from.spot;
        const double depth =
            depth_by_root_of_width * std::sqrt(width) * std::min(1.0, width / cell);
        for (int row = first(1); row <= last(1); ++row) {
            for (int column = first(0); column <= last(0); ++column) {
                const Direction away = places_.spot_at(column, row) - from.spot;
                const double along = std::clamp(dot(away, way) / (dot(way, way) + 1e-9), 0.0, 1.0);
                if (length_of(away - way * along) > reach) continue;
                const auto bed =
                    static_cast<float>(lerp(from.node.bed, to->node.bed, along) - depth);
                float& lowest = beds.try_emplace(heights.cell_of(heights.at(0, column, row)), bed)
                                    .first->second;
                lowest = std::min(lowest, bed);
            }
        }
    }
    for (const auto& [sample, bed] : beds) {
        if (spared[sample] <= 0 && heights[sample] >= lake_levels[sample]) heights[sample] = bed;
    }
}

std::vector<RiverLine> RegionRivers::lines() const {
    constexpr double margin_cells = 6;
    std::map<std::uint64_t, int> donors;
    for (const auto& [id, point] : points_) {
        if (holds(point, margin_cells)) ++donors[point.node.receiver];
    }
    std::vector<RiverLine> all;
    for (const auto& [id, start] : points_) {
        if (!holds(start, margin_cells) || donors[id] == 1) continue;
        RiverLine line;
        for (const Point* point = &start; point != nullptr; point = receiver_of(*point)) {
            line.push_back(
                {point->local, static_cast<float>(point->node.bed), point->node.discharge});
            if (line.size() > 1 && (donors[point->node.id] != 1 || !holds(*point, margin_cells)))
                break;
        }
        if (line.size() > 1) all.push_back(std::move(line));
    }
    return all;
}

std::vector<Inflow> RegionRivers::inflows() const {
    // Water on the border would leave at once.
    constexpr double inset_cells = -1.5;
    const Grid& grid = places_.grid();
    std::set<std::uint64_t> fed;
    // A river that has been inside before brings no new water.
    for (const auto& [id, point] : points_) {
        if (!holds(point, inset_cells)) continue;
        for (const Point* next = receiver_of(point); next != nullptr && holds(*next, 0) &&
                                                     !holds(*next, inset_cells) &&
                                                     fed.insert(next->node.id).second;)
            next = receiver_of(*next);
    }
    std::vector<Inflow> all;
    for (const auto& [id, point] : points_) {
        const Point* next = receiver_of(point);
        if (next == nullptr || holds(point, inset_cells) || !holds(*next, inset_cells) ||
            fed.contains(id))
            continue;
        all.push_back(
            {static_cast<int>(std::lround(next->local[0] / grid.cell_x + (grid.width - 1) / 2.0)),
             static_cast<int>(std::lround(next->local[1] / grid.cell_y + (grid.height - 1) / 2.0)),
             point.node.area, point.node.discharge});
    }
    return all;
}

} // namespace cratona
