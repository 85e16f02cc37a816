// Thermal erosion by relaxing slopes to the angle of repose, in the manner of Musgrave, Kolb and
// Mace (1989). In each explicit pass, every pair of neighbours exchanges a share of the height by
// which their step exceeds the talus slope. Volume is conserved, and nothing crosses a border. For
// a long reach, the change is found recursively on grids of half the size.
#include "sim/thermal/thermal.hpp"

#include "grid/cells.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"

#include <numeric>

namespace cratona {
namespace {

constexpr int passes_at_each_level = 64;
/// How many cells that many passes carry the ground.
constexpr double cells_reached = 6;

/// The share of the excess that moves in a pass. Over eight neighbours it must sum to less than 1.
constexpr float moved_share = 0.12F;
/// A coarser grid takes over where the reach is this many times `cells_reached`.
constexpr double halving_ratio = 1.5;
constexpr int fewest_samples_to_coarsen = 8;
constexpr double antialiasing_cells = 0.6;

double volume_of(const Job& job, const Cells& cells, const Field& field, float (*measure)(float)) {
    std::vector<double> of_rows(cells.rows());
    cells.for_each_row(job, [&](int row, Cell first) {
        for (int x = 0; x < cells.columns(); ++x)
            of_rows[row] += double{measure(field.data()[first + x])} * cells.areas(row)[x];
    });
    return std::accumulate(of_rows.begin(), of_rows.end(), 0.0);
}

/// Resampling lets gains and losses drift apart a little, so the greater are scaled down.
void balance(const Job& job, Field& change) {
    const Cells cells(change.grid());
    const double gain = volume_of(job, cells, change, [](float by) { return std::max(by, 0.0F); });
    const double loss = volume_of(job, cells, change, [](float by) { return std::max(-by, 0.0F); });
    const auto for_gains = static_cast<float>(gain > loss ? loss / gain : 1);
    const auto for_losses = static_cast<float>(loss > gain ? gain / loss : 1);
    transform(job, change, [=](float by) { return by * (by > 0 ? for_gains : for_losses); });
}

} // namespace

void slump(const Job& job, Field& heights, double talus, int passes) {
    const Cells cells(heights.grid());
    const int columns = cells.columns();
    const auto steepest = static_cast<float>(talus);
    Field areas(heights.grid(), 0);
    cells.for_each_row(job.silent(), [&](int row, Cell first) {
        std::copy_n(cells.areas(row), columns, areas.data() + first);
    });
    Field next = heights.copy();
    const auto slump_band = [&](Band band) {
        std::vector<float> beside(columns + 2);
        std::vector<float> its_areas(columns + 2);
        for (int row = band.begin; row < band.end; ++row) {
            const FaceCell start = cells.place_in_row(row, 0);
            const float* from = heights.data() + cells.first_of(row);
            const float* own_areas = cells.areas(row);
            float* to = next.data() + cells.first_of(row);
            std::copy_n(from, columns, to);
            for (int way = 0; way < 8; ++way) {
                cells.copy_row(heights.data(), start.face, start.y + ways[way].y, 0.0F,
                               beside.data());
                cells.copy_row(areas.data(), start.face, start.y + ways[way].y, 0.0F,
                               its_areas.data());
                const float* per_length = cells.per_length(start.y, way);
                const int shift = 1 + ways[way].x;
                // Both cells of a pair work out the same volume, so none is lost.
                for (int x = 0; x < columns; ++x) {
                    const float rise = beside[x + shift] - from[x];
                    const float stable = steepest / per_length[x];
                    const float excess =
                        std::max(rise - stable, 0.0F) + std::min(rise + stable, 0.0F);
                    to[x] += moved_share * excess *
                             (std::min(its_areas[x + shift], own_areas[x]) / own_areas[x]);
                }
            }
        }
    };
    for (int pass = 0; pass < passes; ++pass) {
        for_each_band(job.silent(), cells.bands(), slump_band);
        std::swap(heights, next);
        job.report((pass + 1.0) / passes);
    }
    heights.fill_ghosts();
}

Field slumped(const Job& job, const Field& heights, double talus, double reach) {
    const Grid& grid = heights.grid();
    const double cells = reach / grid.coarsest_cell();
    Field result = heights.copy();
    if (cells > halving_ratio * cells_reached &&
        std::min(grid.width, grid.height) > fewest_samples_to_coarsen) {
        // Sharp edges go first, since the coarser grid cannot see them.
        slump(job.silent(), result, talus, passes_at_each_level / 2);
        const Size half{(grid.width + 1) / 2, (grid.height + 1) / 2};
        const Grid coarse = grid.with_size(half);
        const Field before = regridded(
            job.silent(), blurred(job, result, antialiasing_cells * grid.coarsest_cell()), coarse);
        Field change = slumped(job.part(0, 0.25), before, talus, reach);
        combine(job, change, before, std::minus());
        change = regridded(job.silent(), change, grid);
        balance(job.silent(), change);
        combine(job, result, change, std::plus());
    }
    // Like any diffusion, it goes as far as the root of its time.
    const double share = cells > halving_ratio * cells_reached ? 1 : cells / cells_reached;
    slump(job.part(0.25, 1), result, talus,
          static_cast<int>(std::ceil(passes_at_each_level * share * share)));
    return result;
}

} // namespace cratona
