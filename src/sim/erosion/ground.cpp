// Valleys are cut on a pyramid that ends at a fixed width of cell (valleys.cpp), and get their
// floors and streams there (floors.cpp). Any finer size only interpolates rock and floor, shows the
// higher, and adds channels and the roughness of soil, so it has the same valleys.
#include "sim/erosion/ground.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "sim/erosion/floors.hpp"
#include "sim/erosion/refining.hpp"
#include "sim/erosion/scale.hpp"
#include "sim/erosion/stream_beds.hpp"
#include "sim/erosion/valleys.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

namespace hummock {
constexpr Octaves octaves{90, 8, 0.55};
constexpr Octaves patches{330, 2};
constexpr float height_m = 0.45F; ///< At a slope of 1.
constexpr float log_by_patch = 0.4F;
constexpr float on_level_ground = 0.15F; ///< These two are slopes.
constexpr float steepest = 0.8F;
constexpr float full_amount = 0.25F;
} // namespace hummock

/// The height over which a slope is rounded into the floor at its foot.
constexpr float footslope_m = 0.8F;

Pyramid valley_pyramid(const Grid& grid, double valley_size) {
    return Pyramid::from_cell(grid, spacing_cell_m * valley_size, usual_coarsest_cells);
}

int last_valley_level(const Pyramid& pyramid, double valley_size) {
    return pyramid.nearest(finest_valley_cell_m * valley_size);
}

/// Above 0 in the closed basins that are to stay.
Field kept_basins(const Job& job, const ErosionRecipe& recipe, const Field& land,
                  std::vector<Sink> sinks) {
    /// The deepest basin that drains is the sum of these, as shares of the land's height.
    constexpr float by_amount = 0.01F;
    constexpr float by_regrowth = 3;
    const float regrowth = regrowth_of(recipe);
    const auto opening = static_cast<float>(1 - recipe.lakes);
    const float drained =
        static_cast<float>(land.range().high) *
        (by_amount * static_cast<float>(recipe.amount) + draining_of(recipe) * opening +
         by_regrowth * opening * regrowth * regrowth * regrowth * regrowth);
    FlowGraph graph(land.grid(), Sorting::strips);
    graph.sinks = std::move(sinks);
    graph.route(job, land, 0, recipe.seed);
    Field depths(land.grid(), 0);
    graph.spill_levels(job, land, depths.data());
    rewrite(job, depths, [&](Cell cell) { return depths[cell] - land[cell] - drained; });
    return depths;
}

/// The last level of valleys with what lies in them.
struct FilledValleys {
    std::shared_ptr<const ErosionLevel> level;
    Field floors; ///< In the model's metres, as `ValleyFloors::surface`.
    std::vector<StreamPiece> streams;

    [[nodiscard]] std::size_t byte_size() const {
        return level->byte_size() + floors.byte_size() + streams.size() * sizeof(StreamPiece);
    }
};

class GroundEroder {
public:
    GroundEroder(const Job& job, const ErosionRecipe& recipe, const ErosionInput& input,
                 const Grid& grid)
        : quiet_(job.silent()),
          recipe_(recipe),
          input_(input),
          grid_(grid),
          pyramid_(valley_pyramid(grid, recipe.valley_size)),
          last_(last_valley_level(pyramid_, recipe.valley_size)),
          coarsest_(input.land(pyramid_.level(0))),
          scale_(ModelScale(*coarsest_, recipe.sea_level, drowned_share_of(recipe))
                     .at_zoom(1 / recipe.valley_size)) {}

    ErodedLand run(const Job& job) {
        if (scale_.is_empty() || recipe_.amount == 0)
            return {input_.land(grid_), share({grid_, 0})};
        Field coarsest = scale_.heights(job, *coarsest_);
        coarsest.finish();
        basins_ = kept_basins(quiet_, recipe_, coarsest, scale_.sinks(input_, pyramid_.level(0)));
        basins_->finish();
        const auto valleys = input_.cache.obtain<FilledValleys>(
            hash_of(input_.key, "floors", last_, pyramid_.level(last_).key()),
            [&] { return floored(job.part(0, 0.8)); });
        return finished(job.part(0.8, 1), *valleys);
    }

private:
    /// Drawn water, and the floors of the basins that stay. No stream leaves those, so none cuts
    /// their rims.
    [[nodiscard]] std::vector<Sink> sinks_on(const Grid& real, const Field& land) const {
        std::vector<Sink> sinks = scale_.sinks(input_, real);
        if (!basins_ || basins_->range().high <= 0) return sinks;
        const Field depths = regridded(quiet_, *basins_, land.grid());
        const Cells cells(land.grid());
        for (int row = 0; row < cells.rows(); ++row) {
            for (Cell cell = cells.first_of(row); cell < cells.first_of(row) + cells.columns();
                 ++cell) {
                if (depths[cell] > 0 && land[cell] >= 0) sinks.push_back({cell, land[cell]});
            }
        }
        const auto is_before = [](const Sink& a, const Sink& b) { return a.cell < b.cell; };
        const auto is_same = [](const Sink& a, const Sink& b) { return a.cell == b.cell; };
        std::stable_sort(sinks.begin(), sinks.end(), is_before);
        sinks.erase(std::unique(sinks.begin(), sinks.end(), is_same), sinks.end());
        return sinks;
    }

    std::shared_ptr<const ErosionLevel> level(const Job& job, int number) {
        const Grid grid = pyramid_.level(number);
        return input_.cache.obtain<ErosionLevel>(hash_of(input_.key, "valleys", grid.key()), [&] {
            const auto coarser = number == 0 ? nullptr : level(job.part(0, 0.5), number - 1);
            ValleyLand land{scale_.heights(quiet_, number == 0 ? *coarsest_ : *input_.land(grid))};
            land.sinks = sinks_on(grid, land.heights);
            const auto rock = input_.beds ? input_.beds(grid) : std::nullopt;
            if (rock) {
                land.hardness = [&](const Field& heights, Field& hardness) {
                    rewrite(quiet_, hardness, [&](Cell cell) {
                        return rock->hardness(cell, scale_.real_height(heights[cell]));
                    });
                };
            }
            return valley_level(job.part(number == 0 ? 0 : 0.5, 1), recipe_, std::move(land),
                                coarser.get());
        });
    }

    FilledValleys floored(const Job& job) {
        auto valleys = level(job, last_);
        const Grid grid = pyramid_.level(last_);
        Field heights = computed(quiet_, valleys->land.grid(), [&](Cell cell) {
            return valleys->land[cell] < 0 ? valleys->land[cell] : valleys->heights[cell];
        });
        const FloorRecipe floor_recipe{.seed = hash_of(recipe_.seed, "floors"),
                                       .load = sediment_load_of(recipe_),
                                       .opening = opening_of(recipe_),
                                       .may_enter_sea = scale_.has_sea() && !recipe_.keep_coast};
        ValleyFloors floors =
            valley_floors(quiet_, floor_recipe, heights, sinks_on(grid, valleys->land));
        return {std::move(valleys), std::move(floors.surface), std::move(floors.streams)};
    }

    /// Soil is never quite smooth: slips, hummocks and burrows, more so the steeper it lies.
    void roughen_soil(const Field& sediment, Field& heights) const {
        const Grid& grid = heights.grid();
        const Field slopes = slopes_of(quiet_, heights);
        const Noise hummocks =
            ground_noise(grid, hash_of(recipe_.seed, "hummocks"), hummock::octaves);
        const Noise patches =
            ground_noise(grid, hash_of(recipe_.seed, "patches"), hummock::patches);
        const float size =
            hummock::height_m * static_cast<float>(2 * recipe_.detail) *
            (1 - detail_kept(recipe_) / 2) *
            std::min(1.0F, static_cast<float>(recipe_.amount) / hummock::full_amount);
        for_each_point(quiet_, heights, [&](const Points& points, std::span<float> values) {
            Batch bumps;
            Batch strengths;
            hummocks.evaluate(points, bumps);
            patches.evaluate(points, strengths);
            const Cell first = heights.cell_of(values.front());
            for (int i = 0; i < points.count; ++i) {
                const float by =
                    size * bumps[i] * quick::exp(hummock::log_by_patch * strengths[i]) *
                    (hummock::on_level_ground + std::min(slopes[first + i], hummock::steepest)) /
                    (1 + std::min(sediment[first + i], 1.0F));
                const float room = std::max(values[i], 0.0F) / 2;
                values[i] += quick::clamp(by, -room, room);
            }
        });
        heights.fill_ghosts();
    }

    [[nodiscard]] ErodedLand finished(const Job& job, const FilledValleys& valleys) const {
        const FieldPtr land = input_.land(grid_);
        const Grid model = scale_.grid(grid_);
        Field heights = scale_.heights(quiet_, *land);
        {
            const Field rock = refined_heights(
                quiet_, {.kept = detail_kept(recipe_), .fading_cells = detail_fading_cells},
                valleys.level->heights, valleys.level->land, heights);
            rewrite(quiet_, heights,
                    [&](Cell cell) { return heights[cell] < 0 ? heights[cell] : rock[cell]; });
        }
        job.report(0.3);
        Field sediment = regridded(quiet_, valleys.floors, model, Sampling::smooth);
        const float footslope = footslope_m * std::min(1.0F, sediment_load_of(recipe_)) + 1e-3F;
        rewrite(quiet_, sediment, [&, footslope](Cell cell) {
            return quick::smooth_max(sediment[cell] - heights[cell], 0, footslope);
        });
        rewrite(quiet_, heights, [&](Cell cell) { return heights[cell] + sediment[cell]; });
        roughen_soil(sediment, heights);
        job.report(0.6);
        cut_streams(quiet_, hash_of(recipe_.seed, "streams"), valleys.streams, heights);
        return {share(real_heights(*land, heights)),
                share(ModelScale::converted(quiet_, sediment, grid_, [&](float thickness) {
                    return scale_.real_thickness(thickness);
                }))};
    }

    [[nodiscard]] Field real_heights(const Field& land, const Field& model) const {
        const auto low = static_cast<float>(land.range().low);
        const auto high = static_cast<float>(land.range().high);
        constexpr float rounded_share = 0.01F; // Of the range, at its top.
        const float rounding = rounded_share * (high - low) + 1e-6F;
        const float shore = recipe_.keep_coast && scale_.has_sea()
                                ? static_cast<float>(recipe_.sea_level.value_or(0))
                                : no_sea;
        return computed(quiet_, grid_, [&, low, high, shore, rounding](Cell cell) {
            const float was = land[cell];
            const float real = std::max(
                low, -quick::smooth_max(-scale_.real_height(model[cell]), -high, rounding));
            return model[cell] == scale_.height(was) ? was : within_coast(real, was, shore);
        });
    }

    Job quiet_;
    const ErosionRecipe& recipe_;
    const ErosionInput& input_;
    Grid grid_;
    Pyramid pyramid_;
    int last_;
    FieldPtr coarsest_;
    ModelScale scale_;
    std::optional<Field> basins_;
};

} // namespace

Grid valley_grid(const Grid& grid, double valley_size) {
    const Pyramid pyramid = valley_pyramid(grid, valley_size);
    return pyramid.level(last_valley_level(pyramid, valley_size));
}

std::vector<Grid> grids_of_ground(const Grid& grid, double valley_size) {
    const Pyramid pyramid = valley_pyramid(grid, valley_size);
    return pyramid.grids_up_to(last_valley_level(pyramid, valley_size));
}

ErodedLand erode_ground(const Job& job, const ErosionRecipe& recipe, const ErosionInput& input,
                        const Grid& grid) {
    job.throw_if_cancelled();
    return GroundEroder(job, recipe, input, grid).run(job);
}

} // namespace cratona
