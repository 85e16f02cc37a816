// Landscape evolution on a pyramid of grids, coarse to fine. The land is scaled to the model
// (model.hpp), worn by stream power on each level (levels.cpp), roughened by noise, given sediment
// (deposits.cpp) and scaled back into its range. The steps in this file are hand-tuned heuristics.
// The levels depend on the ground alone, so all sizes share their large valleys.
#include "sim/erosion/erosion.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"
#include "sim/erosion/deposits.hpp"
#include "sim/erosion/levels.hpp"
#include "sim/erosion/plains.hpp"
#include "sim/erosion/scale.hpp"
#include "sim/filter/blur.hpp"

#include <cstring>

namespace cratona {
namespace {

namespace crag {
constexpr double blur_cells = 0.45;
constexpr int height_m = 12; ///< At a slope of 1 and full detail.
/// Crags are gone where a cell lies below the blurred ground by two cells' width over this.
constexpr int stream_sharpness = 60;
} // namespace crag

/// How the recipe's settings become sediment.
namespace sediment_supply {
/// The deepest hollow that is filled is the sum of these three, each at its full setting.
constexpr int fill_by_amount_m = 20;
constexpr int fill_by_draining_m = 70;
constexpr int fill_by_regrowth_m = 400;
} // namespace sediment_supply

/// Crags on the slopes. They fade out near streams, which they would dam.
void roughen(const Job& job, const ErosionRecipe& recipe, Field& heights) {
    const Grid& grid = heights.grid();
    const Noise crags = ground_noise(grid, hash_of(recipe.seed, "crags"),
                                     {.wavelength_m = 900, .count = 9, .gain = 0.66});
    const float regrowth = regrowth_of(recipe) * static_cast<float>(recipe.uplift);
    if (regrowth == 0) return;
    const Field smooth = blurred(job, heights, crag::blur_cells * regrowth * grid.coarsest_cell());
    const auto size = static_cast<float>(crag::height_m * recipe.detail * regrowth);
    const auto per_x = static_cast<float>(0.5 / grid.cell_x);
    const auto per_y = static_cast<float>(0.5 / grid.cell_y);
    const std::ptrdiff_t stride = smooth.stride();
    for_each_point(job, heights, [&](const Points& points, std::span<float> values) {
        if (std::ranges::all_of(values, [](float height) { return height < 0; })) return;
        const float* from = smooth.data() + (values.data() - heights.data());
        Batch noise;
        crags.evaluate(points, noise);
        for (int i = 0; i < points.count; ++i) {
            const float across = (from[i + 1] - from[i - 1]) * per_x;
            const float down = (from[i + stride] - from[i - stride]) * per_y;
            const float slope = std::min(1.0F, std::sqrt(across * across + down * down));
            // Streams lie below the ground around them, and keep their beds.
            const float in_stream =
                quick::clamp((from[i] - values[i]) * per_x * crag::stream_sharpness, 0, 1);
            const float rough = lerp(from[i] + size * slope * noise[i], values[i], in_stream);
            values[i] = values[i] < 0 ? values[i] : std::max(rough, values[i] / 2);
        }
    });
    heights.fill_ghosts();
}

/// The grid on which a level gets its land. One of the same size differs in its last digits at
/// most.
Grid source_of(const Grid& level, const Grid& whole) {
    return level.size() == whole.size() ? whole : level;
}

class Eroder {
public:
    Eroder(const ErosionRecipe& recipe, const ErosionInput& input, const Grid& grid)
        : recipe_(recipe),
          input_(input),
          grid_(grid),
          pyramid_(grid, recipe.coarsest_cells),
          coarsest_land_(land_on(pyramid_.level(0))),
          scale_(*coarsest_land_, recipe.sea_level, drowned_share_of(recipe)) {}

    ErodedLand run(const Job& job) {
        if (scale_.is_empty() || recipe_.amount == 0) return {land_on(grid_), share({grid_, 0})};
        if (input_.runoff) {
            const FieldPtr real = input_.runoff();
            runoff_ = ModelScale::converted(job, *real, scale_.grid(real->grid()), std::identity());
        }
        auto [heights, gains, overgrowth] = bedrock(job.part(0, 0.75));
        const auto amount = static_cast<float>(recipe_.amount);
        const float regrowth = regrowth_of(recipe_);
        const DepositRecipe deposits{
            .seed = hash_of(recipe_.seed, "deposits"),
            .load = sediment_load_of(recipe_),
            .deepest_fill = sediment_supply::fill_by_amount_m * amount +
                            sediment_supply::fill_by_draining_m * draining_of(recipe_) +
                            sediment_supply::fill_by_regrowth_m * regrowth * regrowth * regrowth,
            .thickest = std::move(gains),
            .may_enter_sea = scale_.has_sea() && !recipe_.keep_coast,
            .sinks = scale_.sinks(input_, grid_)};
        if (runoff_) runoff_ = regridded(job.silent(), *runoff_, heights.grid());
        Field sediment = lay_sediment(job, deposits, runoff(), heights);
        job.report(0.9);
        cut_channels(job, deposits, runoff(), heights, sediment);
        return {share(real_heights(job, heights, overgrowth)),
                share(ModelScale::converted(job, sediment, grid_, [&](float thickness) {
                    return scale_.real_thickness(thickness);
                }))};
    }

private:
    [[nodiscard]] const Field* runoff() const { return runoff_ ? &*runoff_ : nullptr; }

    struct WornRock {
        Field heights;
        Field gains; ///< As `largest_gains`.
        float overgrowth;
    };

    WornRock bedrock(const Job& job) {
        ErosionLevel worn = last_level(job);
        roughen(job.silent(), recipe_, worn.heights);
        combine(job, worn.heights, worn.land,
                [](float height, float was) { return was < 0 ? was : height; });
        Field gains = largest_gains(job, scale_.heights(job, *coarsest_land_), worn.land.grid());
        limit_gains(job, worn.land, gains, worn.heights);
        return {std::move(worn.heights), std::move(gains), worn.overgrowth};
    }

    /// The land that was asked for last is held, since there may be no cache.
    FieldPtr land_on(const Grid& level) {
        const Grid grid = source_of(level, grid_);
        if (!land_ || land_->grid() != grid) land_ = input_.land(grid);
        return land_;
    }

    /// A share of the job in proportion to the level's cells and steps.
    static Job part_for(const Job& job, int number, int last) {
        const auto done_by = [&](int level) { return level < 0 ? 0 : 1.0 / (1 << (last - level)); };
        return job.part(done_by(number - 1), done_by(number));
    }

    ErosionLevel worked(const Job& job, int number, int last, const Grid& grid) {
        if (number == 0) {
            return coarsest_level(part_for(job, 0, last), recipe_,
                                  scale_.heights(job, *land_on(grid)), runoff(),
                                  scale_.sinks(input_, source_of(grid, grid_)));
        }
        auto coarser = shared_level(job, number - 1, last);
        if (const Grid done = source_of(pyramid_.level(number - 1), grid_); done != grid_)
            input_.let_go(done);
        return finer_level(
            part_for(job, number, last), recipe_, number, std::move(coarser),
            [&] { return scale_.heights(job, *land_on(grid)); }, runoff(),
            scale_.sinks(input_, source_of(grid, grid_)));
    }

    [[nodiscard]] std::uint64_t key_of(int number) const {
        return hash_of(input_.key, "level", source_of(pyramid_.level(number), grid_).key());
    }

    std::shared_ptr<const ErosionLevel> shared_level(const Job& job, int number, int last) {
        return input_.cache.obtain<ErosionLevel>(
            key_of(number), [&] { return worked(job, number, last, pyramid_.level(number)); });
    }

    ErosionLevel last_level(const Job& job) {
        const int last = pyramid_.last();
        const Grid model = scale_.grid(grid_);
        const Grid usual = pyramid_.level(last);
        const bool is_usual = usual.width == grid_.width && usual.height == grid_.height;
        const bool can_be_kept = input_.cache.byte_budget() > 3 * grid_.samples() * sizeof(float);
        if (last > 0 && (!is_usual || !can_be_kept))
            return worked(job, last, last, is_usual ? usual : grid_);

        const auto level = shared_level(job, last, last);
        if (is_usual)
            return {level->land.copy(), level->heights.copy(), level->uplift.copy(),
                    level->overgrowth};
        Field land = scale_.heights(job, *land_on(grid_));
        // On a coarser grid still, the land changes by as much as the coarsest level did.
        Field change = level->heights.copy();
        combine(job, change, level->land,
                [](float height, float was) { return was < 0 ? 0 : height - was; });
        Field heights = regridded(job.silent(), change, model);
        combine(job, heights, land,
                [](float by, float was) { return was < 0 ? model_sea : std::max(was + by, 0.0F); });
        return {std::move(land), std::move(heights), regridded(job.silent(), level->uplift, model),
                level->overgrowth};
    }

    /// Ridges outgrow the land that they were fitted to, so all is shrunk back into its range.
    Field real_heights(const Job& job, const Field& worn, float overgrowth) {
        // The top of the range, within which peaks are rounded off.
        constexpr float eased_share = 0.05F;
        constexpr float least_eased_m = 1e-3F;
        const bool has_land =
            land_ && land_->grid().width == grid_.width && land_->grid().height == grid_.height;
        const FieldPtr land = has_land ? land_ : land_on(grid_);
        const Range range = land->range();
        const float top = scale_.height(static_cast<float>(range.high));
        const float bend = std::max(least_eased_m, eased_share * regrowth_of(recipe_) *
                                                       static_cast<float>(recipe_.uplift) * top);
        const float shore = recipe_.keep_coast && scale_.has_sea()
                                ? static_cast<float>(*recipe_.sea_level)
                                : no_sea;
        Field heights(grid_);
        for_each_band(job.silent(), heights.bands(), [&](Band band) {
            for (int row = band.begin; row < band.end; ++row) {
                const auto convert = [&](float model, float was) {
                    const float height = std::min(model, model / overgrowth);
                    const float over = std::max(0.0F, height - (top - bend));
                    const float real = scale_.real_height(
                        over > 0 ? height - over + bend * quick::tanh(over / bend) : height);
                    const float held = quick::clamp(real, static_cast<float>(range.low),
                                                    static_cast<float>(range.high));
                    return height == scale_.height(was) ? was : within_coast(held, was, shore);
                };
                std::ranges::transform(worn.row(row), land->row(row), heights.row(row).begin(),
                                       convert);
            }
        });
        return heights;
    }

    const ErosionRecipe& recipe_;
    const ErosionInput& input_;
    Grid grid_;
    Pyramid pyramid_;
    FieldPtr land_;
    FieldPtr coarsest_land_;
    ModelScale scale_;
    std::optional<Field> runoff_;
};

} // namespace

std::vector<Grid> grids_eroded(const Grid& grid, int coarsest_cells) {
    const Pyramid pyramid(grid, coarsest_cells);
    std::vector<Grid> grids = pyramid.grids_up_to(std::max(1, pyramid.last()) - 1);
    std::erase_if(grids, [&](const Grid& level) { return level != source_of(level, grid); });
    return grids;
}

ErodedLand erode(const Job& job, const ErosionRecipe& recipe, const ErosionInput& input,
                 const Grid& grid) {
    job.throw_if_cancelled();
    return Eroder(recipe, input, grid).run(job);
}

Field likely_sediment(const Job& job, const Field& heights, std::optional<double> sea_level) {
    constexpr float load = 0.5F;
    constexpr int deepest_fill_m = 30;
    const Field coarsest = [&] {
        Field field = regridded(job.silent(), heights,
                                Pyramid(heights.grid(), usual_coarsest_cells).level(0));
        field.finish();
        return field;
    }();
    const ModelScale scale(coarsest, sea_level, 0);
    if (scale.is_empty()) return {heights.grid(), 0};
    Field model = scale.heights(job, heights);
    const DepositRecipe deposits{
        .load = load,
        .deepest_fill = deepest_fill_m,
        .thickest = largest_gains(job, scale.heights(job, coarsest), model.grid())};
    const Field sediment = lay_sediment(job, deposits, nullptr, model);
    return ModelScale::converted(job, sediment, heights.grid(),
                                 [&](float thickness) { return scale.real_thickness(thickness); });
}

} // namespace cratona
