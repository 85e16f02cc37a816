// Valleys for a mountain, coarse to fine. Each round routes water over the relief, and rebuilds it
// from the foot up with the steady slopes of stream power, which fall with the drained area (Flint
// 1974). Scaling by the blurred guide over the blurred result keeps the large shapes. The constants
// are hand-tuned, in radii.
#include "sim/shapes/mountain_relief.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/flow/flow_graph.hpp"
#include "sim/shapes/banks.hpp"

namespace cratona {
namespace {

namespace relief {
constexpr double coarsest_cell = 1.0 / 24;
constexpr double margin = 1.1;
constexpr double most_coarsest_cells = 384; ///< Along a side. A longer range has larger cells.
constexpr double most_samples = 3e6;
constexpr std::array rounds{8, 5, 3, 2, 1, 1};
/// A finer level is made while its cells are at least this share of the land's.
constexpr double finest_share = 0.8;

constexpr float foot = 1e-4F;
constexpr float hillslope_area = 0.0016F;
constexpr float concavity = 0.36F;
constexpr float hardness_deviation = 0.18F; ///< Of its logarithm.
constexpr double hardness_wavelength = 0.4;
constexpr float jitter_slope = 0.1F;
constexpr double shape_blur = 0.2;
constexpr double summit_search = 0.14;
/// By form: how much of the guide is mixed back in.
constexpr std::array guide_shares{0.2F, 0.25F, 0.18F, 0.3F, 0.6F};
constexpr float soft_foot = 0.035F;
constexpr float crater_depth = 0.13F;
} // namespace relief

std::pair<Grid, Spot> coarsest_grid(const MountainSketch& sketch) {
    const SpotBox box = SpotBox::around(sketch.spine()).grown(relief::margin);
    const double cell =
        std::max(relief::coarsest_cell, box.longer_side() / relief::most_coarsest_cells);
    const Spot low{std::floor(box.low.x / cell) * cell, std::floor(box.low.y / cell) * cell};
    const Size cells{static_cast<int>(std::ceil((box.high.x - low.x) / cell)) + 1,
                     static_cast<int>(std::ceil((box.high.y - low.y) / cell)) + 1};
    const Spot sides{cells.width * cell, cells.height * cell};
    return {Grid::plane({cells.width + 1, cells.height + 1}, sides.x, sides.y), low + sides * 0.5};
}

Grid finer_grid(const Grid& coarsest, int level) {
    return coarsest.with_size(
        {((coarsest.width - 1) << level) + 1, ((coarsest.height - 1) << level) + 1});
}

/// Blurred on a coarse grid, since nothing fine survives it.
Field large_shapes(const Job& job, const Field& field, const Grid& coarsest) {
    return blurred(job, regridded(job, field, coarsest), relief::shape_blur);
}

void cut_valleys(const Job& job, const MountainSketch& sketch, int level, const Grid& coarsest,
                 MountainRelief& made) {
    const Grid& grid = made.guide.grid();
    const auto cell = static_cast<float>(grid.cell_x);
    const Noise hardness =
        sketch.noise("hardness", made.middle, {relief::hardness_wavelength, 5, 0.62, cell});
    const Noise jitter = sketch.noise("jitter" + std::to_string(level), made.middle, {4.5 * cell});
    const float* const guide = made.guide.data();
    Field steepness(grid);
    for_each_point(job, steepness, [&](const Points& points, std::span<float> values) {
        const std::ptrdiff_t first = values.data() - steepness.data();
        const Batch hard = noise_at(hardness, points);
        const Batch rough = noise_at(jitter, points);
        for (int i = 0; i < points.count; ++i) {
            const float root = std::sqrt(std::max(guide[first + i], 0.0F));
            values[i] = root * quick::exp(relief::hardness_deviation * hard[i]);
            float& height = made.valleys.data()[first + i];
            height = guide[first + i] < relief::foot
                         ? 0
                         : std::max(height + relief::jitter_slope * cell * root * rough[i],
                                    relief::foot);
        }
    });
    made.valleys.fill_ghosts();

    const Field wanted = large_shapes(job, made.guide, coarsest);
    FlowGraph graph(grid);
    Field rebuilt(grid);
    float* const heights = rebuilt.data();
    for (int round = 0; round < relief::rounds.at(level); ++round) {
        graph.route(job, made.valleys, relief::foot, hash_of(sketch.seed, level, round));
        graph.drained_areas(job, nullptr, heights);
        graph.cells.for_each(job, [&, slopes = steepness.data()](Cell at) {
            const float rise =
                slopes[at] * graph.length[at] / graph.slant[at] *
                quick::pow(1 + heights[at] / relief::hillslope_area, -relief::concavity);
            heights[at] = graph.receiver[at] == at ? 0 : rise;
        });
        for (const Cell at : graph.upstream(job)) heights[at] += heights[graph.receiver[at]];
        rebuilt.fill_ghosts();
        Field ratio = large_shapes(job, rebuilt, coarsest);
        combine(job, ratio, wanted,
                [](float got, float goal) { return (goal + 1e-3F) / (got + 1e-3F); });
        combine(job, rebuilt, regridded(job, ratio, grid), std::multiplies());
        combine(job, made.valleys, rebuilt, [](float a, float b) { return (a + b) / 2; });
    }
}

/// A level top on a steep rim, above slopes of scree.
float tabled(float share) {
    const float rim = smoothstep(0.5F, 0.64F, share);
    return lerp(1.15F * share, 0.975F + 0.025F * quick::tanh(4 * (share - 0.64F)), rim);
}

float cratered(float share, Spot spot, std::span<const Spot> vents) {
    for (const Spot vent : vents) {
        const auto out = static_cast<float>(norm(spot - vent) / crater_radius);
        share *= 1 - relief::crater_depth * smoothstep(1.0F, 0.25F, out);
    }
    return share;
}

void give_form(const Job& job, const MountainSketch& sketch, MountainRelief& made) {
    const float guide_share = relief::guide_shares.at(static_cast<std::size_t>(sketch.form));
    const Spots vents = sketch.form == MountainForm::volcano ? vents_of(sketch) : Spots();
    for_each_point(job, made.shares, [&](const Points& points, std::span<float> values) {
        const std::ptrdiff_t first = values.data() - made.shares.data();
        for (int i = 0; i < points.count; ++i) {
            const float guide = std::max(made.guide.data()[first + i], 0.0F);
            // A crater's rim is young, and has no valleys yet.
            const float kept = vents.empty() ? guide_share : lerp(guide_share, 0.9F, guide * guide);
            float share = lerp(made.valleys.data()[first + i], guide, kept);
            share = share * share / (share + relief::soft_foot);
            if (sketch.form == MountainForm::plateau) share = tabled(share);
            values[i] = cratered(share, made.middle + Spot{points.x[i], points.y[i]}, vents);
        }
    });

    const Cells cells(made.shares.grid());
    const Spot summit = sketch.summit() - made.middle;
    const double reach = std::max(vents.empty() ? relief::summit_search : crater_radius / 2,
                                  cells.grid().coarsest_cell());
    float highest = 0;
    made.top = sketch.summit();
    for (const SampleRect& rect : rects_of(cells.grid(), {{summit.x, summit.y, 0}, reach})) {
        for (int index = 0; index < rect.width() * rect.height(); ++index) {
            const FaceCell at{0, rect.left + index % rect.width(), rect.top + index / rect.width()};
            if (made.shares.at(0, at.x, at.y) <= highest) continue;
            highest = made.shares.at(0, at.x, at.y);
            made.top = made.middle + Spot{cells.position(at)[0], cells.position(at)[1]};
        }
    }
    transform(job, made.shares,
              [scale = inverse_or_zero(highest)](float share) { return share * scale; });
    made.shares.finish();
}

} // namespace

std::shared_ptr<const MountainRelief> mountain_relief(const Job& job, Cache& cache,
                                                      const MountainSketch& sketch, double cell) {
    const auto frame = coarsest_grid(sketch);
    const Grid& coarsest = frame.first;
    int last = 0;
    while (last + 1 < std::ssize(relief::rounds) &&
           finer_grid(coarsest, last + 1).cell_x >= relief::finest_share * cell &&
           static_cast<double>(finer_grid(coarsest, last + 1).samples()) <= relief::most_samples)
        ++last;

    const std::function<std::shared_ptr<const MountainRelief>(int)> at_level = [&](int level) {
        return cache.obtain<MountainRelief>(hash_of(sketch.key(), level), [&] {
            const Grid grid = finer_grid(coarsest, level);
            const auto coarser = level > 0 ? at_level(level - 1) : nullptr;
            // The guide has no finer shapes than those of the second level.
            Field guide = level <= 1 ? mountain_guide(job, sketch, grid, frame.second)
                                     : regridded(job, coarser->guide, grid);
            Field valleys =
                coarser ? regridded(job, coarser->valleys, grid, Sampling::smooth) : guide.copy();
            MountainRelief made{frame.second, std::move(guide), std::move(valleys), Field(grid)};
            cut_valleys(job, sketch, level, coarsest, made);
            give_form(job, sketch, made);
            return made;
        });
    };
    return at_level(last);
}

} // namespace cratona
