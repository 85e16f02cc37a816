// Crags are cut on a pyramid (crags.cpp), and scree is laid on one of its levels (scree.cpp). Those
// depend on the size of the blocks and not on that of the grid. On the grid itself, the bedrock is
// worked out (bedrock.cpp), the higher of it and the scree is shown, and litter is strewn.
#include "sim/weathering/weathering.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "grid/pyramid.hpp"
#include "sim/filter/blur.hpp"
#include "sim/filter/buried.hpp"
#include "sim/flow/hollows.hpp"
#include "sim/shapes/drawn_waters.hpp"
#include "sim/weathering/bedrock.hpp"
#include "sim/weathering/litter.hpp"
#include "sim/weathering/scree.hpp"

namespace cratona {
namespace {

/// The widths of cells, as shares of the largest blocks.
namespace weathering_cell {
constexpr double scree = 1.0 / 14;
constexpr double finest_couloirs = 1.0 / 28;
} // namespace weathering_cell

/// Hollows that hold less than a cube of this share of the largest blocks are filled.
constexpr double filled_hollow_side = 0.25;
constexpr float deepest_breach = 0.012F; ///< As a share of the largest blocks.

Pyramid crag_pyramid(const Grid& grid, double size) {
    const Grid first = Pyramid::level_near(grid, first_crag_cell * size);
    return {grid, std::max(first.width, first.height) - (grid.is_planet() ? 0 : 1)};
}

struct ScreeSurface {
    Field heights; ///< As `continued_under` gives them.
    Field deepest; ///< Keeps scree out of hollows that only a finer grid has, away from the cones.

    [[nodiscard]] std::size_t byte_size() const { return 2 * heights.byte_size(); }
};

class Weatherer {
public:
    Weatherer(const WeatheringRecipe& recipe, const std::function<Terrain(const Grid&)>& land,
              Cache& cache, std::uint64_t key, const Grid& grid)
        : recipe_(recipe),
          land_(land),
          cache_(cache),
          key_(key),
          grid_(grid),
          pyramid_(crag_pyramid(grid, recipe.size)) {}

    WeatheredLand run(const Job& job) {
        const Job quiet = job.silent();
        const auto cones = scree_surface(job.part(0, 0.2));
        auto finest = crags(job.part(0.2, 0.4), level_of(weathering_cell::finest_couloirs));
        const Terrain land = land_(grid_);
        Bedrock rock = bedrock_of(job.part(0.4, 0.7), recipe_, land, *finest);
        Field scree = bury(quiet, *cones, rock);
        {
            Field soil = exposure_of(quiet, recipe_, land);
            const float thin = recipe_.hiding_depth();
            rewrite(quiet, soil, [&](Cell cell) {
                return soil[cell] * (1 - rock.bare[cell]) * smoothstep(thin, 0.0F, scree[cell]);
            });
            strew_litter(job.part(0.75, 0.85), recipe_, scree, soil, finest->rockiness,
                         rock.heights);
        }
        finest.reset();
        const double side = filled_hollow_side * recipe_.size;
        const float steepness = recipe_.steepness();
        drain_hollows(job,
                      {.sea_level = recipe_.sea_level,
                       .sinks = drawn_sinks(quiet, land),
                       .most_filled = side * side * side * steepness,
                       .deepest_breach = deepest_breach * recipe_.size * steepness},
                      *land.heights, rock.heights);
        return {std::move(rock.heights), std::move(rock.bare), std::move(scree)};
    }

private:
    [[nodiscard]] int level_of(double cell_share) const {
        return pyramid_.nearest(cell_share * recipe_.size);
    }

    [[nodiscard]] std::uint64_t key_of(std::string_view stage, int number) const {
        return hash_of(key_, stage, pyramid_.level(0).key(), number);
    }

    std::shared_ptr<const Crags> crags(const Job& job, int number) {
        if (!latest_.second || latest_.first != number) {
            latest_ = {number, cache_.obtain<Crags>(key_of("crags", number), [&] {
                           const auto coarser =
                               number == 0 ? nullptr : crags(job.part(0, 0.25), number - 1);
                           return crags_of(job, recipe_, land_(pyramid_.level(number)),
                                           coarser.get());
                       })};
        }
        return latest_.second;
    }

    std::shared_ptr<const ScreeSurface> scree_surface(const Job& job) {
        const int number = level_of(weathering_cell::scree);
        return cache_.obtain<ScreeSurface>(key_of("scree", number), [&] {
            const Job quiet = job.silent();
            const auto level = crags(job, number);
            const Terrain land = land_(pyramid_.level(number));
            const Bedrock rock = bedrock_of(quiet, recipe_, land, *level);
            const Field top = with_scree(quiet, recipe_, rock.heights,
                                         debris_shed(quiet, recipe_, rock.heights, rock.bare),
                                         land.channel(ice_channel).get());
            const auto width = static_cast<float>(top.grid().coarsest_cell());
            const Field deepest = computed(quiet, top.grid(), [&](Cell cell) {
                const float depth = top[cell] - rock.heights[cell];
                return depth > 0 ? 2 * depth + width * recipe_.repose : 0;
            });
            return ScreeSurface{continued_under(quiet, top, rock.heights),
                                blurred(quiet, deepest, 0.6 * width)};
        });
    }

    /// Lays the cones on the rock, and returns their thickness.
    Field bury(const Job& job, const ScreeSurface& cones, Bedrock& rock) const {
        Field scree = regridded(job, cones.heights, grid_, Sampling::smooth);
        const Field deepest = regridded(job, cones.deepest, grid_);
        const float thin = recipe_.hiding_depth() / 3;
        rewrite(job, scree, [&](Cell cell) {
            return quick::clamp(scree[cell] - rock.heights[cell], 0, deepest[cell]);
        });
        rewrite(job, rock.heights, [&](Cell cell) { return rock.heights[cell] + scree[cell]; });
        rewrite(job, rock.bare, [&, thin](Cell cell) {
            return rock.bare[cell] * smoothstep(thin, 0.0F, scree[cell]);
        });
        return scree;
    }

    const WeatheringRecipe& recipe_;
    const std::function<Terrain(const Grid&)>& land_;
    Cache& cache_;
    std::uint64_t key_;
    Grid grid_;
    Pyramid pyramid_;
    /// The level that was made last is held, since there may be no cache.
    std::pair<int, std::shared_ptr<const Crags>> latest_;
};

} // namespace

std::vector<Grid> grids_weathered(const Grid& grid, double size) {
    const Pyramid pyramid = crag_pyramid(grid, size);
    return pyramid.grids_up_to(pyramid.nearest(weathering_cell::finest_couloirs * size));
}

WeatheredLand weather(const Job& job, const WeatheringRecipe& recipe,
                      const std::function<Terrain(const Grid&)>& land, Cache& cache,
                      std::uint64_t key, const Grid& grid) {
    return Weatherer(recipe, land, cache, key, grid).run(job);
}

} // namespace cratona
