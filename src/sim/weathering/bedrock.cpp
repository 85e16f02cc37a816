// Bedrock is worked out afresh on each grid, point by point, so that its edges are crisp. Blocks
// sink under the soil as the rockiness falls, and only what pierces it shows: multiplying them by a
// soft mask would give warts. Beds then step the result, and since the blocks differ from level to
// level, each ledge has an edge of its own. All is hand-tuned.
#include "sim/weathering/bedrock.hpp"

#include "base/hash.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/relief/summits.hpp"
#include "sim/strata/benches.hpp"
#include "sim/weathering/joints.hpp"

namespace cratona {
namespace {

namespace outcrop {
/// By the rockiness: blocks begin to show, rise out of the soil, lose it from their hollows, and
/// are bare.
constexpr Transition showing{0.55F, 0.65F};
constexpr Transition sunken{1.05F, 0.5F};
constexpr Transition opened{0.9F, 1.5F};
constexpr Transition all_bare{1.1F, 1.5F};
constexpr float edge_cells = 0.1F; ///< The height over which rock emerges.
/// A face that stands out of a cliff by a metre is several metres higher, up to this slope.
constexpr float steepest_face = 3.2F;
/// Walls of these slopes lean back, over this share of the largest blocks.
constexpr Transition walls{1, 1.6F};
constexpr double leaning = 0.08;
/// How far blocks sink under the soil, and hollows are opened, as shares of the largest blocks.
constexpr float sinking = 0.1F;
constexpr float opening = 0.14F;
/// A summit may change by this share of its height above the ground within so many blocks.
constexpr float summit_change = 0.04F;
constexpr double summit_radius_blocks = 2.5;
} // namespace outcrop

/// How one set of beds steps the rock.
struct Stepping {
    float strength;
    float slope_share; ///< The smaller, the steeper its cliffs may stand.
    float narrowest_cells;
};

namespace ledge {
constexpr Stepping of_beds{0.8F, 1, 1.5F};
constexpr Stepping of_tiers{1, 0.29F, 3};
constexpr Stepping of_partings{0.7F, 0.4F, 2};
constexpr Transition in_rock{0.1F, 0.9F};
constexpr Transition sheer{1.3F, 2}; ///< By the slope.
/// Ledges come and go by noise, which is this many partings long and this much less high.
constexpr double fading_length = 14;
constexpr float fading_flatness = 7;
constexpr Transition tiers_fading{1.8F, 0.8F};
constexpr Transition partings_fading{-0.7F, 0.9F};
} // namespace ledge

/// Adds the land to the heights, and returns its slopes. A sheer wall leans back first, or it would
/// have no room for ledges.
Field add_land(const Job& job, const WeatheringRecipe& recipe, const Field& land, Field& heights) {
    const double radius = outcrop::leaning * recipe.size;
    Field eased = blurred(job, land, radius);
    Field steepness = slopes_of(job, eased);
    steepness.fill_ghosts();
    steepness = blurred(job, steepness, radius);
    const float strength = std::min(1.0F, recipe.amount);
    rewrite(job, eased, [&, strength](Cell cell) {
        return lerp(land[cell], eased[cell], strength * outcrop::walls(steepness[cell]));
    });
    rewrite(job, heights, [&](Cell cell) { return heights[cell] + eased[cell]; });
    return slopes_of(job, eased);
}

void break_into_blocks(const Job& job, const WeatheringRecipe& recipe, const Field& rockiness,
                       const Field& slopes, Bedrock& rock) {
    const Grid& grid = rockiness.grid();
    const Joints joints(grid, hash_of(recipe.seed, "joints"), recipe.size);
    const float relief = recipe.amount * recipe.steepness();
    const float size = recipe.size * relief;
    const float edge =
        outcrop::edge_cells * static_cast<float>(grid.coarsest_cell()) * recipe.steepness();
    for_each_point(job, rock.heights, [&](const Points& points, std::span<float> heights) {
        const Cell first = rock.heights.cell_of(heights.front());
        const float* rocky = &rockiness[first];
        // Only the stretches with rock are worked on.
        Points some;
        Batch levels;
        std::array<int, batch_size> columns;
        for (int i = 0; i < points.count; ++i) {
            columns[some.count] = i;
            some.x[some.count] = points.x[i];
            some.y[some.count] = points.y[i];
            some.z[some.count] = points.z[i];
            levels[some.count] = heights[i];
            some.count += static_cast<int>(rocky[i] > outcrop::showing.from);
        }
        if (some.count == 0) return;
        Batch faces;
        joints.evaluate(some, levels.data(), faces);
        for (int k = 0; k < some.count; ++k) {
            const int i = columns[k];
            const float steep = std::min(slopes[first + i], outcrop::steepest_face);
            const float proud = faces[k] * relief * std::sqrt((1 + steep * steep) / 2) -
                                outcrop::sinking * size * outcrop::sunken(rocky[i]);
            const float soil = -outcrop::opening * size * outcrop::opened(rocky[i]);
            const float shown = outcrop::showing(rocky[i]);
            heights[i] += shown * std::max(proud, soil);
            rock.bare[first + i] =
                shown * std::max(smoothstep(0.0F, edge, proud - soil), outcrop::all_bare(rocky[i]));
        }
    });
    rock.heights.fill_ghosts();
}

void step_beds(const Job& job, const WeatheringRecipe& recipe, const BeddedRock& beds,
               const Field& rockiness, const Field& slopes, Bedrock& rock) {
    const Grid& grid = rockiness.grid();
    const Field weights = bench_weights(job, beds, rock.heights, recipe.sea_level);
    const Beds tiers = beds.beds.tiers();
    const Beds partings = beds.beds.partings();
    const auto width = static_cast<float>(grid.coarsest_cell());
    const float strength = std::min(1.0F, recipe.amount);
    const Noise fading =
        ground_noise(grid, hash_of(recipe.seed, "ledges"),
                     {.wavelength_m = ledge::fading_length * partings.thickness(), .count = 2});
    for_each_point(job, rock.heights, [&](const Points& points, std::span<float> heights) {
        const Cell first = rock.heights.cell_of(heights.front());
        const float* weight = &weights[first];
        if (std::all_of(weight, weight + points.count, [](float its) { return its == 0; })) return;
        Points places = points;
        for (int i = 0; i < points.count; ++i)
            places.z[i] += grid.wrap ? 0 : ledge::fading_flatness * heights[i];
        Batch fades;
        fading.evaluate(places, fades);
        for (int i = 0; i < points.count; ++i) {
            const Cell cell = first + i;
            const auto step = [&](const Beds& set, const Stepping& how, float share) {
                if (share == 0) return;
                heights[i] +=
                    how.strength * share *
                    set.benching(heights[i] + beds.offsets[cell], how.slope_share * slopes[cell],
                                 how.narrowest_cells * width);
            };
            const float share = strength * weight[i] * ledge::in_rock(rockiness[cell]);
            step(beds.beds, ledge::of_beds, share);
            step(tiers, ledge::of_tiers,
                 share * ledge::sheer(slopes[cell]) * ledge::tiers_fading(fades[i]));
            step(partings, ledge::of_partings,
                 share * rock.bare[cell] * ledge::partings_fading(fades[i]));
        }
    });
    rock.heights.fill_ghosts();
}

/// Summits keep their heights, and land stays land.
void limit_change(const Job& job, const WeatheringRecipe& recipe, const Field& land,
                  Field& heights) {
    const Grid& grid = land.grid();
    const double radius = outcrop::summit_radius_blocks * recipe.size;
    const Field tops = summit_levels(job, land, radius);
    Field room = regridded(job, land, tops.grid());
    room = blurred(job, room, radius);
    rewrite(job, room, [&](Cell cell) {
        return outcrop::summit_change * std::max(0.0F, tops[cell] - room[cell]);
    });
    room = regridded(job, room, grid);
    const Field levels = regridded(job, tops, grid);
    const float shore = recipe.sea_level;
    rewrite(job, heights, [&, shore](Cell cell) {
        const float most = std::min(room[cell] + std::max(0.0F, levels[cell] - land[cell]),
                                    std::abs(land[cell] - shore)) +
                           1e-6F;
        const float change = heights[cell] - land[cell];
        return land[cell] + change / std::sqrt(1 + change * change / (most * most));
    });
}

} // namespace

Bedrock bedrock_of(const Job& job, const WeatheringRecipe& recipe, const Terrain& land,
                   const Crags& crags) {
    const Grid& grid = land.grid();
    const Job quiet = job.silent();
    const Field& plain = *land.heights;
    Bedrock rock{regridded(quiet, crags.change, grid, Sampling::smooth), Field(grid, 0)};
    {
        Field rockiness = regridded(quiet, crags.rockiness, grid);
        {
            const Field exposure = exposure_of(quiet, recipe, land);
            rewrite(quiet, rockiness, [&](Cell cell) { return rockiness[cell] * exposure[cell]; });
        }
        const Field slopes = add_land(quiet, recipe, plain, rock.heights);
        break_into_blocks(job.part(0.1, 0.6), recipe, rockiness, slopes, rock);
        if (const auto beds = bedded_rock_of(quiet, land))
            step_beds(job.part(0.6, 0.9), recipe, *beds, rockiness, slopes, rock);
    }
    limit_change(quiet, recipe, plain, rock.heights);
    rock.bare.fill_ghosts();
    return rock;
}

} // namespace cratona
