// Ice is routed like water. Ground above the snowline adds to the flux, and below it the glacier
// melts over its own width, so it ends where it has lost all that it gathered. The width follows a
// power of the flux. The constants are hand-tuned.
#include "sim/glacier/ice_streams.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"

namespace cratona {
namespace {

namespace ice_flux {
/// Fluxes are areas of full snow, in squares of the width.
constexpr float usual = 10;
constexpr float least = 1.0F;
constexpr float of_old_glacier = 6 * least;
constexpr float width_exponent = 0.22F;
constexpr float fastest_melting = 3; ///< As a multiple of the full snowfall.
constexpr float melting_widths = 2;
/// In widths.
constexpr float shortest_glacier = 0.3F;
constexpr float shortest_branch = 1.3F;
} // namespace ice_flux

/// A branch that ends within the trough of its trunk is no glacier, and would only scallop the
/// wall.
std::vector<IceNode> pruned(const FlowGraph& graph, const std::vector<IceNode>& nodes) {
    std::vector<float> lengths(nodes.size()); // Up the main stem.
    for (int index = static_cast<int>(nodes.size()) - 1; index >= 0; --index)
        lengths[index] = lengths[nodes[index].above] + graph.length[nodes[index].cell];
    std::vector<IceNode> kept;
    std::vector<int> places(nodes.size(), -1);
    for (int index = 0; index < std::ssize(nodes); ++index) {
        IceNode node = nodes[index];
        const IceNode& trunk = nodes[node.below];
        const bool is_end = node.below == index;
        const bool is_stem = !is_end && trunk.above == index;
        const float shortest =
            (is_end ? ice_flux::shortest_glacier : ice_flux::shortest_branch) * trunk.width;
        if ((!is_end && places[node.below] < 0) || (!is_stem && lengths[index] < shortest))
            continue;
        places[index] = node.above = static_cast<int>(kept.size());
        node.below = places[node.below];
        if (is_stem) kept[node.below].above = node.above;
        kept.push_back(node);
    }
    return kept;
}

} // namespace

std::vector<IceNode> ice_streams(const Job& job, const FlowGraph& graph,
                                 const IceClimate& climate) {
    const Cells& cells = graph.cells;
    const float per_area = 1 / (climate.width * climate.width);
    const auto balance_at = [&](Cell cell) {
        return quick::clamp(climate.above_snowline[cell] / climate.full_snow_m,
                            -ice_flux::fastest_melting, 1);
    };
    const auto widths_at = [](float flux) {
        return quick::pow(flux / ice_flux::usual, ice_flux::width_exponent);
    };
    Buffer<float> fluxes(cells.storage_size());
    cells.for_each_row(job.silent(), [&](int row, Cell first) {
        for (int x = 0; x < cells.columns(); ++x)
            fluxes[first + x] =
                std::max(0.0F, balance_at(first + x)) * cells.areas(row)[x] * per_area;
    });
    for (const Cell cell : graph.downstream(job)) {
        if (fluxes[cell] == 0) continue;
        const float melted = std::max(0.0F, -balance_at(cell)) * ice_flux::melting_widths *
                             widths_at(fluxes[cell]) * graph.length[cell] / climate.width;
        fluxes[graph.receiver[cell]] += std::max(0.0F, fluxes[cell] - melted);
    }

    std::vector<IceNode> nodes;
    std::vector<int> node_of(cells.storage_size(), -1);
    for (const Cell cell : graph.upstream(job)) {
        if (fluxes[cell] < ice_flux::least) continue;
        const int own = static_cast<int>(nodes.size());
        const int below = node_of[graph.receiver[cell]];
        node_of[cell] = own;
        nodes.push_back({.cell = cell,
                         .width = climate.width * widths_at(fluxes[cell]),
                         .youth = balance_at(cell) > 0 ? smoothstep(ice_flux::of_old_glacier,
                                                                    ice_flux::least, fluxes[cell])
                                                       : 0,
                         .below = below < 0 ? own : below,
                         .above = own});
        if (below < 0) continue;
        int& stem = nodes[below].above;
        if (stem == below || fluxes[nodes[stem].cell] < fluxes[cell]) stem = own;
    }
    return pruned(graph, nodes);
}

SmoothLines smoothed_along(const Cells& cells, std::span<const IceNode> nodes,
                           std::span<const float> values) {
    constexpr double reach_widths = 0.8;
    constexpr double most_steps = 64;
    SmoothLines lines;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        const Direction middle = cells.position(nodes[index].cell);
        const auto steps = static_cast<int>(
            std::min(most_steps, reach_widths * nodes[index].width / cells.grid().coarsest_cell()));
        Direction shift{};
        float sum = values[index];
        float count = 1;
        int down = index;
        int up = index;
        for (int step = 0; step < steps && nodes[up].above != up; ++step) {
            down = nodes[down].below;
            up = nodes[up].above;
            for (const int other : {down, up}) {
                shift = shift + cells.between(middle, cells.position(nodes[other].cell));
                sum += values[other];
                ++count;
            }
        }
        lines.places.push_back(middle + shift * (1.0 / count));
        lines.values.push_back(sum / count);
    }
    return lines;
}

} // namespace cratona
