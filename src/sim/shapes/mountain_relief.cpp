// Valleys for a mountain, coarse to fine. Each round routes water over the relief, and relaxes it
// from the foot up towards the steady slopes of stream power, which fall with the drained area
// (Flint 1974). Scaling by the blurred guide over the blurred result keeps the large shapes. The
// constants are hand-tuned, in radii.
#include "sim/shapes/mountain_relief.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {
namespace {

namespace relief {
constexpr double coarsest_cell = 1.0 / 24;
constexpr double margin = 1.1;
constexpr double most_coarsest_cells = 384; ///< Along a side. A longer range has larger cells.
constexpr double most_samples = 3e6;
constexpr std::array rounds{8, 5, 3, 2, 1, 1};
constexpr std::array paces{0.5F, 0.45F, 0.4F, 0.35F, 0.4F, 0.3F};
/// A finer level is made while its cells are at least this share of the land's.
constexpr double finest_share = 0.9;
constexpr double cheap_share = 0.7; ///< The same for the first levels, on which roads are planned.
/// On finer cells the second level is always made, since it still moves ridges.
constexpr double smallest_cell = 0.125;

constexpr float foot = 1e-4F;
constexpr float hillslope_area = 0.0016F;
constexpr float concavity = 0.29F;
constexpr float hillslope = 2.3F; ///< In shares of the height over a radius.
constexpr std::array steepest{0.0F, 1.15F, 1.35F, 1.6F, 1.85F, 2.1F}; ///< In hillslopes.
constexpr float half_steep_share = 0.35F; ///< Hillslopes are gentler below about this height.
constexpr double bend_cells = 9;
constexpr double bend_push = 0.055;         ///< In the wavelengths of the bends.
constexpr float hardness_deviation = 0.18F; ///< Of its logarithm.
constexpr double hardness_wavelength = 0.4;
constexpr float jitter_slope = 0.16F;
constexpr double shape_blur = 0.14;
constexpr int first_detail_level = 2;
constexpr double detail_blur_cells = 1.1;
constexpr double summit_search = 0.14;
/// By form: how much of the guide is mixed back in.
constexpr std::array guide_shares{0.2F, 0.3F, 0.2F, 0.15F, 0.45F};
constexpr double crag_wavelength = 0.13;
constexpr float crag_share = 0.007F;
constexpr float soft_foot = 0.035F;
constexpr float crater_depth = 0.17F;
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

/// The coarser level's valleys, bent a little so that none keeps to the axes of its grid.
Field refined(const Job& job, const MountainSketch& sketch, int level,
              const MountainRelief& coarser, const Grid& grid) {
    const Grid& coarse = coarser.valleys.grid();
    const FigureNoise bends{relief::bend_cells * coarse.cell_x, 2, 0.6};
    const Noise east = sketch.noise("bend east" + std::to_string(level), coarser.middle, bends);
    const Noise south = sketch.noise("bend south" + std::to_string(level), coarser.middle, bends);
    const auto push = static_cast<float>(relief::bend_push * bends.wavelength);
    Field valleys(grid);
    for_each_point(job, valleys, [&](const Points& points, std::span<float> values) {
        Points from = points;
        const Batch across = noise_at(east, points);
        const Batch down = noise_at(south, points);
        for (int i = 0; i < points.count; ++i) {
            from.x[i] += push * across[i];
            from.y[i] += push * down[i];
        }
        Batch read;
        Probe(coarse, from).read_smooth(coarser.valleys, read);
        std::copy_n(read.begin(), points.count, values.begin());
    });
    return valleys;
}

/// Roughens the valleys, so that streams find ways of their own, and gives the slope that the rock
/// would stand at where nothing drains.
Field roughen(const Job& job, const MountainSketch& sketch, int level, MountainRelief& made) {
    const auto cell = static_cast<float>(made.guide.grid().cell_x);
    const Noise hardness =
        sketch.noise("hardness", made.middle, {relief::hardness_wavelength, 5, 0.62, cell});
    const Noise jitter = sketch.noise("jitter" + std::to_string(level), made.middle, {5 * cell});
    Field steepness(made.guide.grid());
    for_each_point(job, steepness, [&](const Points& points, std::span<float> values) {
        const std::ptrdiff_t first = values.data() - steepness.data();
        const Batch hard = noise_at(hardness, points);
        const Batch rough = noise_at(jitter, points);
        for (int i = 0; i < points.count; ++i) {
            const float guide = std::max(made.guide.data()[first + i], 0.0F);
            const float root = std::sqrt(guide / (guide + relief::half_steep_share));
            values[i] = relief::hillslope * root * quick::exp(relief::hardness_deviation * hard[i]);
            float& height = made.valleys.data()[first + i];
            height = guide < relief::foot
                         ? 0
                         : std::max(height + relief::jitter_slope * cell * root * rough[i],
                                    relief::foot);
        }
    });
    made.valleys.fill_ghosts();
    return steepness;
}

/// The relief that would be steady with these streams, to some scale.
void rebuild(const Job& job, const FlowGraph& graph, const Field& steepness, Field& steady) {
    float* const heights = steady.data();
    graph.drained_areas(job, nullptr, heights);
    graph.cells.for_each(job, [=, slopes = steepness.data(), length = graph.length.data(),
                               slant = graph.slant.data(),
                               receiver = graph.receiver.data()](Cell at) {
        const float rise = slopes[at] * length[at] / slant[at] *
                           quick::pow(1 + heights[at] / relief::hillslope_area, -relief::concavity);
        heights[at] = receiver[at] == at ? 0 : rise;
    });
    graph.for_each_upstream(job, [&](Cell at) { heights[at] += heights[graph.receiver[at]]; });
    steady.fill_ghosts();
}

/// Cuts back all that is steeper than the rock can stand, above all the walls between two basins
/// whose streams have climbed unequally: the eikonal equation, by fast sweeping (Zhao 2005).
void limit_slopes(const Field& steepness, float steepest, Field& heights) {
    const Grid& grid = heights.grid();
    const auto cell = static_cast<float>(grid.cell_x) * steepest;
    const std::ptrdiff_t stride = heights.stride();
    for (int sweep = 0; sweep < 4; ++sweep) {
        const int step = sweep % 2 == 0 ? 1 : -1;
        for (int line = 1; line + 1 < grid.height; ++line) {
            const int y = sweep < 2 ? line : grid.height - 1 - line;
            float* at = &heights.at(0, step > 0 ? 1 : grid.width - 2, y);
            for (int left = grid.width - 2; left > 0; --left, at += step) {
                const float across = std::min(at[-1], at[1]);
                const float down = std::min(at[-stride], at[stride]);
                const float most = cell * steepness.data()[at - heights.data()];
                const float rise_x = std::max(*at - across, 0.0F);
                const float rise_y = std::max(*at - down, 0.0F);
                if (rise_x * rise_x + rise_y * rise_y <= most * most) continue;
                const float gap = std::abs(across - down);
                *at = gap >= most ? std::min(across, down) + most
                                  : (across + down + std::sqrt(2 * most * most - gap * gap)) / 2;
            }
        }
    }
    heights.fill_ghosts();
}

/// Blurred on a coarse grid, since nothing fine survives it.
Field large_shapes(const Job& job, const Field& field, const Grid& coarsest) {
    return blurred(job, regridded(job, field, coarsest), relief::shape_blur);
}

void cut_valleys(const Job& job, const MountainSketch& sketch, int level, const Grid& coarsest,
                 MountainRelief& made) {
    const Grid& grid = made.guide.grid();
    const Field steepness = roughen(job, sketch, level, made);
    const Field wanted = large_shapes(job, made.guide, coarsest);
    FlowGraph graph(grid, Sorting::strips);
    Field rebuilt(grid);
    for (int round = 0; round < relief::rounds.at(level); ++round) {
        graph.route(job, made.valleys, relief::foot, hash_of(sketch.seed, level, round));
        rebuild(job, graph, steepness, rebuilt);
        Field ratio = large_shapes(job, rebuilt, coarsest);
        combine(job, ratio, wanted,
                [](float got, float goal) { return (goal + 1e-3F) / (got + 1e-3F); });
        combine(job, rebuilt, regridded(job, ratio, grid), std::multiplies());
        combine(job, made.valleys, rebuilt,
                [pace = relief::paces.at(level)](float was, float steady) {
                    return lerp(was, steady, pace);
                });
    }
    if (level > 0) limit_slopes(steepness, relief::steepest.at(level), made.valleys);
}

/// Takes back all of a level's change that the coarser one could have shown, so that a finer size
/// adds gullies and moves no ridge.
void keep_only_detail(const Job& job, const Field& coarser, Field& valleys) {
    Field change = regridded(job, valleys, coarser.grid());
    combine(job, change, coarser, std::minus());
    change = blurred(job, change, relief::detail_blur_cells * coarser.grid().cell_x);
    combine(job, valleys, regridded(job, change, valleys.grid(), Sampling::smooth), std::minus());
}

/// A level top on a rim of caprock, above slopes of scree.
float tabled(float share) {
    constexpr Range rim{0.56, 0.61};
    constexpr float scree_top = 0.74F;
    constexpr float edge = 0.95F;
    const float over = share - static_cast<float>(rim.high);
    if (over > 0) return lerp(edge, 1.0F, quick::tanh(4 * over));
    if (share < rim.low) return scree_top * share / static_cast<float>(rim.low);
    return edge + (edge - scree_top) * over / static_cast<float>(rim.span());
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
    const Noise crags = sketch.noise("crags", made.middle,
                                     {relief::crag_wavelength, 6, 0.47, made.shares.grid().cell_x});
    for_each_point(job, made.shares, [&](const Points& points, std::span<float> values) {
        const Batch rough = noise_at(crags, points);
        const std::ptrdiff_t first = values.data() - made.shares.data();
        for (int i = 0; i < points.count; ++i) {
            const float guide = std::max(made.guide.data()[first + i], 0.0F);
            // A crater's rim is young, and has no valleys yet.
            const float kept = vents.empty() ? guide_share : lerp(guide_share, 0.7F, guide * guide);
            float share = lerp(std::max(made.valleys.data()[first + i], 0.0F), guide, kept);
            share *= 1 + relief::crag_share * smoothstep(0.15F, 0.6F, share) * rough[i];
            share = share * share / (share + relief::soft_foot);
            if (sketch.form == MountainForm::plateau) share = tabled(share);
            values[i] = cratered(share, made.middle + Spot{points.x[i], points.y[i]}, vents);
        }
    });
}

/// Scales the relief to a top of 1. A finer level keeps the top of the one before, give or take a
/// cell.
void find_top(const Job& job, const MountainSketch& sketch, const MountainRelief* coarser,
              bool is_detail, MountainRelief& made) {
    const Cells cells(made.shares.grid());
    made.top = coarser != nullptr ? coarser->top : sketch.summit();
    const Spot summit = made.top - made.middle;
    const bool is_free = coarser == nullptr && sketch.form != MountainForm::volcano;
    const double reach =
        std::max(is_free ? relief::summit_search : 0, 2.5 * cells.grid().coarsest_cell());
    float highest = 0;
    for (const SampleRect& rect : rects_of(cells.grid(), {{summit.x, summit.y, 0}, reach})) {
        for (int index = 0; index < rect.width() * rect.height(); ++index) {
            const FaceCell at{0, rect.left + index % rect.width(), rect.top + index / rect.width()};
            if (made.shares.at(0, at.x, at.y) <= highest) continue;
            highest = made.shares.at(0, at.x, at.y);
            made.top = made.middle + Spot{cells.position(at)[0], cells.position(at)[1]};
        }
    }
    // Detail sharpens the top. That must not lower the whole mountain.
    made.usual_top = is_detail ? coarser->usual_top : highest;
    for_each_point(
        job, made.shares,
        [&, top = made.top - made.middle](const Points& points, std::span<float> values) {
            for (int i = 0; i < points.count; ++i) {
                const auto away = static_cast<float>(norm(Spot{points.x[i], points.y[i]} - top) /
                                                     relief::summit_search);
                values[i] /= lerp(made.usual_top, highest, quick::bell(away)) + 1e-20F;
            }
        });
    made.shares.finish();
}

} // namespace

std::shared_ptr<const MountainRelief> mountain_relief(const Job& job, Cache& cache,
                                                      const MountainSketch& sketch, double cell) {
    const auto frame = coarsest_grid(sketch);
    const Grid& coarsest = frame.first;
    int last = cell < relief::smallest_cell ? 1 : 0;
    while (last + 1 < std::ssize(relief::rounds) &&
           finer_grid(coarsest, last + 1).cell_x >=
               (last < relief::first_detail_level ? relief::cheap_share : relief::finest_share) *
                   cell &&
           static_cast<double>(finer_grid(coarsest, last + 1).samples()) <= relief::most_samples)
        ++last;

    const std::function<std::shared_ptr<const MountainRelief>(int)> at_level = [&](int level) {
        return cache.obtain<MountainRelief>(hash_of(sketch.key(), level), [&] {
            const Grid grid = finer_grid(coarsest, level);
            const auto coarser = level > 0 ? at_level(level - 1) : nullptr;
            // The guide has no finer shapes than those of the second level.
            Field guide = level <= 1 ? mountain_guide(job, sketch, grid, frame.second)
                                     : regridded(job, coarser->guide, grid);
            Field valleys = coarser ? refined(job, sketch, level, *coarser, grid) : guide.copy();
            MountainRelief made{frame.second, std::move(guide), std::move(valleys), Field(grid)};
            cut_valleys(job, sketch, level, coarsest, made);
            if (level >= relief::first_detail_level)
                keep_only_detail(job, coarser->valleys, made.valleys);
            give_form(job, sketch, made);
            find_top(job, sketch, coarser.get(), level >= relief::first_detail_level, made);
            return made;
        });
    };
    return at_level(last);
}

} // namespace cratona
