// The floors and fans are those of deposits.cpp, whose constants suit a range in miniature. The
// valleys are magnified by a fixed factor to meet them.
#include "sim/erosion/floors.hpp"

#include "sim/erosion/deposits.hpp"
#include "sim/filter/buried.hpp"

namespace cratona {
namespace {

namespace valley_floor {
/// Makes a river of a stream that drains 2 ha.
constexpr float magnification = 7;
constexpr float deepest_fill_m = 30;
constexpr double settling_cells = 1.8;
} // namespace valley_floor

} // namespace

ValleyFloors valley_floors(const Job& job, const FloorRecipe& recipe, const Field& rock,
                           std::vector<Sink> sinks) {
    constexpr float zoom = valley_floor::magnification;
    const float deepest = valley_floor::deepest_fill_m * recipe.opening;
    const Grid& grid = rock.grid();
    const Grid large =
        Grid::plane(grid.size(), zoom * grid.length_x(), zoom * grid.length_y(), grid.wrap);
    Field top = computed(job, large, [&](Cell cell) { return zoom * rock[cell]; });
    {
        const DepositRecipe deposits{.seed = recipe.seed,
                                     .load = recipe.load,
                                     .deepest_fill = zoom * deepest,
                                     .thickest = {large, zoom * deepest},
                                     .may_enter_sea = recipe.may_enter_sea,
                                     .settling_radius = static_cast<float>(
                                         valley_floor::settling_cells * large.coarsest_cell()),
                                     .sinks = sinks};
        std::ignore = lay_sediment(job, deposits, nullptr, top);
    }
    Field floored = computed(job, grid, [&](Cell cell) {
        return top[cell] > zoom * rock[cell] ? top[cell] / zoom : rock[cell];
    });
    FlowGraph graph(grid);
    graph.sinks = std::move(sinks);
    graph.route(job, floored, 0, recipe.seed);
    Buffer<float> levels(graph.cells.storage_size());
    graph.spill_levels(job, floored, levels.data());
    graph.cells.for_each(
        job, [&](Cell cell) { floored[cell] = std::min(levels[cell], floored[cell] + deepest); });
    floored.fill_ghosts();
    std::vector<StreamPiece> streams = streams_of(job, recipe.seed, graph, floored, rock);
    return {continued_under(job, floored, rock), std::move(streams)};
}

} // namespace cratona
