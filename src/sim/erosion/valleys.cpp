// A schedule of steps (hillslopes.cpp) that depends on the width of the cells and not on the world.
// The given land is taken as the surface of the ridges: uplift is fitted by feedback until they
// reach it, and valleys lie below. Creep is stronger on coarse levels, so those make a few large
// valleys, into whose sides the finer ones cut hollows. The schedule, the fit and the rock are
// hand-tuned.
#include "sim/erosion/valleys.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "grid/probe.hpp"
#include "sim/erosion/gorges.hpp"
#include "sim/erosion/hillslopes.hpp"
#include "sim/erosion/refining.hpp"
#include "sim/erosion/ridge_heights.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

namespace valley {
/// On the finest cells. It gives hollows about 100 m apart, with crests as round as the Gabilan
/// Mesa's.
constexpr float diffusivity = 109;
constexpr float diffusivity_by_cell = 0.8F; ///< The power of the cells' width.
constexpr float head_area_m2 = 80;
constexpr float limiting_slope = 1;
/// Low ground has deep soil, which stands at this share of that.
constexpr float lowland_slope = 0.68F;
constexpr Transition upland_m{0, 700};
/// Each `log_` constant is the logarithm of a factor, from the middle of a setting to its end.
constexpr float log_slope_by_hardness = 0.55F;
constexpr float log_creep_by_detail = -0.9F;
constexpr float log_erodibility_by_noise = 0.2F;
constexpr float log_slope_by_noise = 0.11F;
/// The same for a bed of hardness 1.
constexpr float log_erodibility_by_bed = -1.4F;
constexpr float log_slope_by_bed = 0.65F;
constexpr Octaves softness{2400, 4, 0.7};
constexpr Octaves strength{1200, 4, 0.7};
constexpr double grade_radius_m = 200;
constexpr float most_graded_share = 0.8F; ///< Of the land's height, which rivers do not cut into.
constexpr float gorge_depth_m = 150;
constexpr float fill_in_a_step_m = 100;
/// The unevenness that valleys start from: of the height at first, and then of the step between
/// cells.
constexpr Octaves bumps{400, 3, 0.7};
constexpr float bump_share = 0.015F;
constexpr float unevenness = 0.4F;
} // namespace valley

namespace valley_fit {
/// Steady ridges stand this many times U above rivers that drain the usual area, at the usual
/// concavity.
constexpr float relief_by_uplift = 24;
constexpr float usual_area_m2 = 1e4F;
constexpr float usual_concavity = 0.4F;
constexpr int steps_apart = 4;
/// The shares of the way in one fit, in logarithms: to the right height, and back to the usual
/// uplift.
constexpr float gain = 0.6F;
constexpr float pull = 0.3F;
constexpr float outlet_gain = 0.5F;
constexpr float border_river_m2 = 1e6F; ///< An outlet that drains this much may sink all the way.
} // namespace valley_fit

struct Timetable {
    float steps;           ///< At the full amount.
    float amount_exponent; ///< A small amount spares the large valleys, and cuts only gullies.
    float warp_cells;
    float time_without_uplift; ///< A share: the whole time would wear all land down to a plain.
};

/// The nearest width in the series of the finest cells. Laws follow that, so that a world whose
/// cells lie between two has the same ground.
float usual_cell_near(double cell) {
    double usual = finest_valley_cell_m;
    while (usual * std::numbers::sqrt2 < cell) usual *= 2;
    return static_cast<float>(usual);
}

Timetable timetable_of(float usual_cell, bool is_first) {
    constexpr Timetable first{80, 3, 0, 0.06F};
    constexpr Timetable coarse{16, 2.5F, 0.7F, 0.3F};
    constexpr Timetable fine{16, 1.8F, 0.6F, 0.3F};
    constexpr Timetable finest{16, 1, 0.5F, 0.3F};
    if (is_first) return first;
    if (usual_cell > 2 * finest_valley_cell_m) return coarse;
    return usual_cell > finest_valley_cell_m ? fine : finest;
}

HillslopeLaw law_of(const ErosionRecipe& recipe, float usual_cell) {
    const float roundness =
        quick::exp(valley::log_creep_by_detail * static_cast<float>(2 * recipe.detail - 1));
    const float coarseness = usual_cell / static_cast<float>(finest_valley_cell_m);
    return {.diffusivity = valley::diffusivity * roundness *
                           quick::pow(coarseness, valley::diffusivity_by_cell),
            .head_area = valley::head_area_m2 * roundness,
            .concavity = static_cast<float>(recipe.concavity),
            .deepest_fill = valley::fill_in_a_step_m * opening_of(recipe)};
}

class ValleyCutter {
public:
    ValleyCutter(const Job& job, const ErosionRecipe& recipe, ValleyLand land,
                 const ErosionLevel* coarser)
        : quiet_(job.silent()),
          recipe_(recipe),
          land_(std::move(land)),
          grid_(land_.heights.grid()),
          is_first_(coarser == nullptr),
          usual_cell_(usual_cell_near(grid_.coarsest_cell())),
          timetable_(timetable_of(usual_cell_, is_first_)),
          seed_(hash_of(recipe.seed, "valleys", grid_.width)),
          heights_(first_heights(coarser)),
          plain_(plain_ground(coarser)),
          usual_uplift_(plain_.uplift.copy()),
          slopes_(grid_, law_of(recipe, usual_cell_), seed_, land_.sinks) {}

    ErosionLevel run(const Job& job) {
        const auto [steps, time] = schedule();
        // On fine cells, a gorge would stay a trench.
        if (is_first_ || usual_cell_ > 2 * finest_valley_cell_m) open_basins();
        std::optional<HillslopeGround> bedded;
        for (int step = 0; step < steps; ++step) {
            if (land_.hardness && step % 2 == 0) feel_beds(bedded);
            slopes_.advance(job, time, bedded ? *bedded : plain_, heights_);
            if (step % valley_fit::steps_apart == valley_fit::steps_apart - 1) fit_uplift();
            job.report((step + 1.0) / steps);
        }
        soften_creases();
        restore_summits();
        return {std::move(land_.heights), std::move(heights_), std::move(plain_.uplift)};
    }

private:
    /// The number of steps, and the time of each.
    [[nodiscard]] std::pair<int, float> schedule() const {
        // In a quick step, a young stream cuts about a third of the way to its receiver.
        constexpr float quick_step_at_one_metre = 0.4F;
        constexpr float quick_step_by_cell = 0.2F;
        constexpr float most_lengthening =
            2; // Of the schedule, for cells that are narrower than usual.
        const float quick_step =
            quick_step_at_one_metre * quick::pow(usual_cell_, quick_step_by_cell);
        const auto narrowness =
            static_cast<float>(usual_cell_ / std::min(grid_.cell_x, grid_.cell_y));
        const float step = std::min(quick_step, slopes_.longest_step());
        const float usual_step =
            std::min(quick_step, slopes_.longest_step() * narrowness * narrowness);
        const float wanted =
            timetable_.steps * std::min(usual_step / step, most_lengthening) *
            quick::pow(timetable_.time_without_uplift, static_cast<float>(1 - recipe_.uplift)) *
            quick::pow(static_cast<float>(recipe_.amount), timetable_.amount_exponent);
        const int steps = static_cast<int>(wanted) + 1;
        return {steps, step * wanted / static_cast<float>(steps)};
    }

    [[nodiscard]] Field first_heights(const ErosionLevel* coarser) const {
        const Field& land = land_.heights;
        if (coarser != nullptr) {
            const Refining refining{seed_, detail_kept(recipe_),
                                    timetable_.warp_cells * std::sqrt(regrowth_of(recipe_)),
                                    detail_fading_cells};
            return seeded(quiet_,
                          refined_heights(quiet_, refining, coarser->heights, coarser->land, land),
                          seed_, valley::unevenness * static_cast<float>(recipe_.amount));
        }
        // On a smooth slope, all streams would run side by side.
        const Field bumps = noise_field(quiet_, grid_, seed_, valley::bumps);
        const float share = valley::bump_share * regrowth_of(recipe_);
        return computed(quiet_, grid_, [&](Cell cell) {
            return land[cell] < 0 ? model_sea : land[cell] * (1 + share * bumps[cell]);
        });
    }

    [[nodiscard]] HillslopeGround plain_ground(const ErosionLevel* coarser) const {
        const auto varied = [&](std::string_view name, const Octaves& octaves, float usual,
                                float log_by_noise) {
            Field values = noise_field(quiet_, grid_, hash_of(recipe_.seed, name), octaves);
            const auto spread = static_cast<float>(2 * recipe_.rock_variety) * log_by_noise;
            rewrite(quiet_, values,
                    [&, spread](Cell cell) { return usual * quick::exp(spread * values[cell]); });
            return values;
        };
        const Field& land = land_.heights;
        const auto graded_share =
            static_cast<float>(valley::most_graded_share * recipe_.keep_shape);
        Field grade = blurred(
            quiet_, computed(quiet_, grid_, [&](Cell cell) { return std::max(land[cell], 0.0F); }),
            valley::grade_radius_m);
        // Rivers that flatten less, or keep to a grade, need less uplift for the same relief.
        const float rate =
            static_cast<float>(recipe_.uplift) * std::sqrt(regrowth_of(recipe_)) *
            (1 - graded_share) / valley_fit::relief_by_uplift *
            quick::pow(valley_fit::usual_area_m2,
                       static_cast<float>(recipe_.concavity) - valley_fit::usual_concavity);
        Field uplift = coarser != nullptr
                           ? regridded(quiet_, coarser->uplift, grid_)
                           : computed(quiet_, grid_, [&](Cell cell) { return rate * grade[cell]; });
        rewrite(quiet_, grade, [&](Cell cell) { return graded_share * grade[cell]; });
        // Land that keeps its own detail is not made to slide, and creeps little.
        constexpr float least_regrowth = 0.05F;
        const float remade = lerp(least_regrowth, 1.0F, regrowth_of(recipe_));
        const float slope = valley::limiting_slope / std::sqrt(remade) *
                            quick::exp(valley::log_slope_by_hardness *
                                       static_cast<float>(2 * recipe_.hardness - 1));
        Field limits = varied("strength", valley::strength, slope, valley::log_slope_by_noise);
        rewrite(quiet_, limits, [&](Cell cell) {
            return limits[cell] * lerp(valley::lowland_slope, 1.0F, valley::upland_m(land[cell]));
        });
        return {.uplift = std::move(uplift),
                .erodibility =
                    varied("softness", valley::softness, 1, valley::log_erodibility_by_noise),
                .limiting_slope = std::move(limits),
                .creep = Field(grid_, std::sqrt(remade)),
                .grade = std::move(grade)};
    }

    /// A step fills each hollow to its rim, which would make a plain of every basin.
    void open_basins() {
        FlowGraph graph(grid_, Sorting::strips);
        graph.sinks = land_.sinks;
        graph.route(quiet_, heights_, 0, seed_);
        Buffer<float> areas(graph.cells.storage_size());
        graph.drained_areas(quiet_, nullptr, areas.data());
        const float depth = valley::gorge_depth_m *
                            std::min(static_cast<float>(recipe_.amount), opening_of(recipe_));
        cut_gorges(quiet_, graph, areas.data(), depth, heights_);
    }

    /// The beds that crop out change as the ground is worn.
    void feel_beds(std::optional<HillslopeGround>& bedded) const {
        if (!bedded)
            bedded = {Field(grid_), Field(grid_), Field(grid_), Field(grid_), plain_.grade.copy()};
        HillslopeGround& ground = *bedded;
        land_.hardness(heights_, ground.creep);
        slopes_.graph().cells.for_each(quiet_, [&](Cell cell) {
            const float hardness = ground.creep[cell];
            const float wear = quick::exp(valley::log_erodibility_by_bed * hardness);
            ground.uplift[cell] = plain_.uplift[cell];
            ground.erodibility[cell] = plain_.erodibility[cell] * wear;
            ground.limiting_slope[cell] =
                plain_.limiting_slope[cell] * quick::exp(valley::log_slope_by_bed * hardness);
            ground.creep[cell] = plain_.creep[cell] * std::min(wear, 1.0F);
        });
    }

    /// A border that kept its height would be a wall. An outlet sinks or rises until the ridges of
    /// its basin are right, so the land there is like that in the middle.
    void move_outlets(const Field& ratios) {
        const FlowGraph& graph = slopes_.graph();
        if (!graph.cells.has_border()) return;
        const auto cell_area = static_cast<float>(grid_.cell_x * grid_.cell_y);
        Field errors = computed(quiet_, grid_, [&](Cell cell) {
            return (ratios[cell] - 1) * std::max(land_.heights[cell], 0.0F) * cell_area;
        });
        graph.accumulate(quiet_, errors.data());
        graph.cells.for_each(quiet_, [&](Cell cell) {
            if (!graph.is_outlet(cell) || heights_[cell] < 0) return;
            const float land = std::max(land_.heights[cell], 0.0F);
            const float area = std::max(slopes_.areas()[cell], cell_area);
            // Only a river may sink far, or the whole border would fall away.
            const float size =
                std::min(1.0F, quick::pow(area / valley_fit::border_river_m2, 0.25F));
            heights_[cell] =
                quick::clamp(heights_[cell] + valley_fit::outlet_gain * errors[cell] / area,
                             lerp(land, std::min(land, plain_.grade[cell]), size), land);
        });
    }

    void fit_uplift() {
        if (regrowth_of(recipe_) == 0 || recipe_.uplift == 0) return;
        const Field ratios = ridge_ratios(quiet_, land_.heights, heights_);
        move_outlets(ratios);
        Field& uplift = plain_.uplift;
        rewrite(quiet_, uplift, [&](Cell cell) {
            return uplift[cell] * quick::pow(ratios[cell], valley_fit::gain) *
                   quick::pow((usual_uplift_[cell] + 1e-6F) / (uplift[cell] + 1e-6F),
                              valley_fit::pull);
        });
    }

    /// A stream is one cell wide, and where it crosses the grid at a slant its bed is a row of
    /// beads.
    void soften_creases() {
        constexpr double widest_cells = 0.7;
        constexpr float crests = 0.5F; // The share of the blur that convex ground takes.
        const double cells = widest_cells * std::sqrt(regrowth_of(recipe_));
        const Field soft = blurred(quiet_, heights_, cells * grid_.coarsest_cell());
        rewrite(quiet_, heights_, [&](Cell cell) {
            const float change = soft[cell] - heights_[cell];
            const float softened = heights_[cell] + (change > 0 ? change : crests * change);
            return heights_[cell] < 0 ? heights_[cell] : std::max(softened, 0.0F);
        });
    }

    /// Takes out what the fit has left.
    void restore_summits() {
        const auto lifted = static_cast<float>(recipe_.uplift);
        const auto scale_by = [&](const Field& ratios, float share) {
            rewrite(quiet_, heights_, [&, share](Cell cell) {
                return heights_[cell] * lerp(1.0F, ratios[cell], share);
            });
        };
        scale_by(ridge_ratios(quiet_, land_.heights, heights_), is_first_ ? lifted : lifted / 2);
        for (int round = 0; round < 2; ++round)
            scale_by(summit_ratios(quiet_, land_.heights, heights_), 1);
    }

    Job quiet_;
    const ErosionRecipe& recipe_;
    ValleyLand land_;
    Grid grid_;
    bool is_first_;
    float usual_cell_;
    Timetable timetable_;
    std::uint64_t seed_;
    Field heights_;
    HillslopeGround plain_; ///< As it is without beds.
    Field usual_uplift_;
    Hillslopes slopes_;
};

} // namespace

float opening_of(const ErosionRecipe& recipe) {
    return std::max(static_cast<float>(recipe.amount * recipe.amount), draining_of(recipe));
}

ErosionLevel valley_level(const Job& job, const ErosionRecipe& recipe, ValleyLand land,
                          const ErosionLevel* coarser) {
    return ValleyCutter(job, recipe, std::move(land), coarser).run(job);
}

} // namespace cratona
