// Cartographic generalisation of the drainage, by hand-tuned rules. Rivers are the cells above a
// threshold of discharge, traced into reaches and rounded by Laplacian smoothing. They are drawn
// wider than they are, by a power of the discharge. True widths follow the downstream hydraulic
// geometry w ∝ √Q (Leopold and Maddock 1953).
#include "sim/water/waters.hpp"

#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/brush/line_drawing.hpp"

namespace cratona {
namespace {

/// The least open water of a lake, as a share of the area that the thinnest river drains.
constexpr double least_lake_share = 1.0 / 80;

/// A river that drains `reference_area` is drawn one of these widths wide. Lengths are in viewed
/// spans, and areas in their squares.
namespace drawn_river {
constexpr double width_on_planet = 5e-4;
constexpr double width_on_flat_land = 4.5e-4;
constexpr double reference_area = 2.5e-3;
constexpr float discharge_exponent = 0.4F;
/// What is added to the true width, in thinnest rivers.
constexpr int most_exaggeration = 8;
/// The least area that a shown river drains at an abundance of 0, and the powers of ten by which
/// that changes up to an abundance of 1.
constexpr double sparsest_area = 0.04;
constexpr double decades_by_abundance = -2.4;
/// However close a tiled region is, it shows the streams of one that is this many metres wide.
constexpr double closest_span_m = 8192;
} // namespace drawn_river

/// Fills `body` with the water that `start` lies in, and returns how many of its cells are not on
/// its shore.
double open_cells_from(Cell start, const Cells& cells, const float* depths,
                       std::vector<bool>& is_seen, std::vector<Cell>& body) {
    body.assign(1, start);
    is_seen[start] = true;
    double open = 0;
    for (std::size_t next = 0; next < body.size(); ++next) {
        const FaceCell place = cells.place_of(body[next]);
        int wet_sides = 0;
        for (int way = 0; way < std::ssize(ways); way += 2) {
            const Cell beside = cells.neighbour(place, way);
            if (beside == no_cell || depths[beside] <= 0) continue;
            ++wet_sides;
            if (!is_seen[beside]) body.push_back(beside);
            is_seen[beside] = true;
        }
        open += wet_sides == 4 ? 1 : 0;
    }
    return open;
}

/// Dries each body of water that has too few cells away from its shore. A river is drawn wider than
/// such a puddle, and runs on through it.
void dry_puddles(const Job& job, const Cells& cells, double least_cells, Field& lakes) {
    float* const depths = lakes.data();
    std::vector<bool> is_seen(cells.storage_size());
    std::vector<Cell> body;
    for (int row = 0; row < cells.rows(); ++row) {
        job.throw_if_cancelled();
        const Cell first = cells.first_of(row);
        for (Cell cell = first; cell < first + cells.columns(); ++cell) {
            if (depths[cell] <= 0 || is_seen[cell] ||
                open_cells_from(cell, cells, depths, is_seen, body) >= least_cells)
                continue;
            for (const Cell wet : body) depths[wet] = 0;
        }
    }
    lakes.finish();
}

class RiverTracer {
public:
    RiverTracer(const Job& job, const Drainage& drainage, const Field& lakes,
                double least_discharge)
        : graph_(drainage.graph), discharges_(drainage.discharges.data()), lakes_(lakes.data()) {
        Buffer<int> node_of(graph_.cells.storage_size());
        for (const Cell cell : graph_.upstream(job)) {
            if (discharges_[cell] < least_discharge) continue;
            const Cell receiver = graph_.receiver[cell];
            if (graph_.is_outlet(receiver)) node_of[receiver] = add_node(receiver, -1);
            node_of[cell] = add_node(cell, node_of[receiver]);
        }
    }

    /// Each pass moves a point towards its neighbours on the main stream, which rounds the stairs.
    void smooth() {
        constexpr int passes = 5;
        constexpr double pull_share = 0.3;
        std::vector<Direction> before;
        for (int pass = 0; pass < passes; ++pass) {
            before.clear();
            for (const Node& node : nodes_) before.push_back(node.place);
            for (Node& node : nodes_) {
                if (node.below < 0 || node.main_donor < 0) continue;
                const Direction pull = graph_.cells.between(node.place, before[node.below]) +
                                       graph_.cells.between(node.place, before[node.main_donor]);
                node.place = node.place + pull * pull_share;
            }
        }
    }

    [[nodiscard]] std::vector<Reach> reaches() const {
        std::vector<Reach> all;
        for (const Node& start : nodes_) {
            const bool leaves_a_lake =
                start.below >= 0 && in_lake(start) && !in_lake(nodes_[start.below]);
            if (leaves_a_lake || (start.donors != 1 && start.below >= 0 && !in_lake(start)))
                all.push_back(reach_from(start));
        }
        return all;
    }

private:
    struct Node {
        Cell cell;
        int below;
        Direction place;
        int main_donor = -1;
        int donors = 0;
    };

    int add_node(Cell cell, int below) {
        const auto index = static_cast<int>(nodes_.size());
        nodes_.push_back({cell, below, graph_.cells.position(cell)});
        if (below < 0) return index;
        Node& next = nodes_[below];
        if (next.donors++ == 0 || discharges_[cell] > discharges_[nodes_[next.main_donor].cell])
            next.main_donor = index;
        return index;
    }

    [[nodiscard]] bool in_lake(const Node& node) const { return lakes_[node.cell] > 0; }

    [[nodiscard]] Reach reach_from(const Node& start) const {
        const Cells& cells = graph_.cells;
        Reach reach{{on_the_ground(cells.grid(), start.place)}, {start.cell}, 0};
        for (const Node* node = &start; node->below >= 0;) {
            reach.discharge = discharges_[node->cell];
            node = &nodes_[node->below];
            const Direction& last = reach.course.back();
            reach.course.push_back(
                on_the_ground(cells.grid(), last + cells.between(last, node->place)));
            reach.cells.push_back(node->cell);
            if (node->donors != 1 || in_lake(*node)) break;
        }
        return reach;
    }

    const FlowGraph& graph_;
    const float* discharges_;
    const float* lakes_;
    std::vector<Node> nodes_;
};

} // namespace

double least_discharge_shown(const Grid& grid, double span, double abundance) {
    constexpr double fewest_cells = 10;
    return std::max(
        fewest_cells * grid.cell_x * grid.cell_y,
        span * span * drawn_river::sparsest_area *
            quick::pow(10, static_cast<float>(drawn_river::decades_by_abundance * abundance)));
}

Field shown_lakes(const Job& job, const Drainage& drainage, double least_discharge) {
    // A lake is large from this part of the least river's area.
    constexpr int catchment_over_lake = 8;
    const FlowGraph& graph = drainage.graph;
    const Grid& grid = graph.cells.grid();
    const float* depths = drainage.depths.data();
    const auto cell_area = static_cast<float>(grid.cell_x * grid.cell_y);
    Field lakes(grid, 0);
    float* const shown = lakes.data();
    for (const Cell cell : graph.downstream(job)) {
        if (depths[cell] <= 0) continue;
        shown[cell] += cell_area;
        if (depths[graph.receiver[cell]] > 0) shown[graph.receiver[cell]] += shown[cell];
    }
    graph.cells.for_each(job.silent(), [&](Cell cell) {
        const bool is_large = drainage.discharges.data()[cell] >= least_discharge ||
                              shown[cell] >= least_discharge / catchment_over_lake;
        shown[cell] = is_large || graph.is_outlet(cell) ? depths[cell] : 0;
    });
    for (const Cell cell : graph.upstream(job)) {
        const Cell receiver = graph.receiver[cell];
        if (depths[cell] > 0 && depths[receiver] > 0)
            shown[cell] = shown[receiver] > 0 ? depths[cell] : 0;
    }
    lakes.finish();
    return lakes;
}

Waters::Waters(const Job& job, const Drainage& drainage, double abundance,
               std::optional<DrawnWaters> drawn)
    : lakes(drainage.depths.grid()), cover(drainage.depths.grid()) {
    const Grid& grid = cover.grid();
    scale_to(viewed_span(grid), abundance);
    lakes = shown_lakes(job, drainage, least_discharge);
    least_lake_cells =
        std::max(1.0, least_lake_share * least_discharge / (grid.cell_x * grid.cell_y));
    dry_puddles(job, drainage.graph.cells, least_lake_cells, lakes);
    if (drawn) take_drawn_lakes(job, *drawn);
    RiverTracer tracer(job, drainage, lakes, least_discharge);
    tracer.smooth();
    reaches = tracer.reaches();

    cover = lake_mask(job);
    const GridPoints grid_points(grid);
    constexpr std::size_t lines_at_once = 6;
    for (const Reach& reach : reaches) {
        job.throw_if_cancelled();
        for (std::size_t first = 0; first + 1 < reach.course.size(); first += lines_at_once) {
            const std::size_t count = std::min(lines_at_once + 1, reach.course.size() - first);
            const float discharge = std::min(
                reach.discharge, drainage.discharges.data()[reach.cells[first + count / 2]]);
            draw_line(grid_points, std::span(reach.course).subspan(first, count),
                      drawn_width(discharge), cover);
        }
    }
    if (drawn) join_drawn(job, *drawn);
    cover.finish();
}

Waters::Waters(const Job& job, const Field& heights, const Tiling& tiling, const Field* lake_levels,
               double abundance, std::optional<DrawnWaters> drawn)
    : lakes(heights.grid(), 0), cover(heights.grid()) {
    scale_to(tiling.viewed_span, abundance);
    // Close by, a gully that runs only after rain would be shown as a stream.
    least_discharge = least_discharge_shown(
        cover.grid(), std::max(tiling.viewed_span, drawn_river::closest_span_m), abundance);
    least_lake_cells = 1;
    if (lake_levels != nullptr) {
        rewrite(job, lakes,
                [&](Cell cell) { return std::max(0.0F, (*lake_levels)[cell] - heights[cell]); });
    }
    lakes.finish();
    if (drawn) take_drawn_lakes(job, *drawn);
    cover = lake_mask(job);
    const GridPoints grid_points(cover.grid());
    for (const RiverLine& line : tiling.rivers) {
        job.throw_if_cancelled();
        Reach reach{};
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (reach.course.empty() && line[i].discharge < least_discharge) continue;
            reach.course.push_back(line[i].place);
            reach.levels.push_back(line[i].level);
            if (reach.course.size() == 1) continue;
            reach.discharge = line[i - 1].discharge;
            draw_line(grid_points, std::span(reach.course).last(2), drawn_width(reach.discharge),
                      cover);
        }
        if (reach.course.size() > 1) reaches.push_back(std::move(reach));
    }
    if (drawn) join_drawn(job, *drawn);
    cover.finish();
}

void Waters::scale_to(double span, double abundance) {
    const Grid& grid = cover.grid();
    least_discharge = least_discharge_shown(grid, span, abundance);
    thinnest =
        span * (grid.is_planet() ? drawn_river::width_on_planet : drawn_river::width_on_flat_land) *
        quick::pow(
            static_cast<float>(least_discharge / (span * span) / drawn_river::reference_area),
            drawn_river::discharge_exponent);
}

void Waters::take_drawn_lakes(const Job& job, DrawnWaters& drawn) {
    combine(job, lakes, drawn.depths, [](float found, float set) { return set > 0 ? set : found; });
    drawn_depths = std::move(drawn.depths);
}

void Waters::join_drawn(const Job& job, const DrawnWaters& drawn) {
    combine(job, cover, drawn.built, [](float water, float road) { return water * (1 - road); });
    combine(job, cover, drawn.cover, [](float found, float set) { return std::max(found, set); });
    combine(job, lakes, drawn.built,
            [](float depth, float road) { return road > 0.5F ? 0 : depth; });
    lakes.finish();
}

Field Waters::lake_mask(const Job& job) const {
    Field mask = lakes.copy();
    transform(job.silent(), mask, [](float depth) { return depth > 0 ? 1.0F : 0.0F; });
    if (drawn_depths)
        combine(job, mask, *drawn_depths,
                [](float found, float set) { return set > 0 ? 0 : found; });
    mask.fill_ghosts();
    return mask;
}

double Waters::drawn_width(double discharge) const {
    const double wanted = thinnest * quick::pow(static_cast<float>(discharge / least_discharge),
                                                drawn_river::discharge_exponent);
    // A great river in a small region needs no help to be seen.
    const double widest = cover.grid().is_planet()
                              ? wanted
                              : drawn_river::most_exaggeration * thinnest + true_width(discharge);
    return std::min(wanted, widest);
}

double true_width(double discharge) {
    constexpr int unit_width_m = 6; // At one cubic metre a second.
    return unit_width_m * std::sqrt(cubic_metres_a_second(discharge));
}

double cubic_metres_a_second(double discharge) {
    constexpr double seconds_a_year = 365.25 * 86400;
    return discharge * (usual_runoff / 1000) / seconds_a_year;
}

} // namespace cratona
