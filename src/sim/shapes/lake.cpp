// A lake: a ragged shore through the drawn points, a bowl within it and a low rim around it. Higher
// ground comes down to the rim in banks. Lower ground rises to it so gently that it reads as a
// bench, not a mound. A spillway is cut at the level. The constants are hand-tuned.
#include "base/portable_math.hpp"
#include "sim/shapes/area.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/shapes.hpp"
#include "sim/shapes/spillway.hpp"

namespace cratona {
namespace {

namespace lake {
constexpr double usual_thickness_m = 260; ///< From the shore to the middle.
constexpr double roundness = 0.6;
constexpr double step_m = 4;
constexpr double bay_wavelength_m = 380;
constexpr double raggedness = 1.7; ///< At its most.
constexpr float depth_m = 18;
/// An automatic level lies below all but this share of the shore, so the lake stands on no mound.
constexpr double low_shore_share = 0.12;
constexpr float rim_m = 1.2F;
constexpr float rim_run_m = 14;
constexpr float gentlest_bank = 0.16F;
constexpr float bank_steepening_m = 220;
constexpr float gentlest_bench = 0.035F;
constexpr float bench_steepening_m = 700;
constexpr float bed_deviation = 0.16F; ///< Of the logarithm of the distance from the shore.
constexpr int outlet_steps = 72;
} // namespace lake

struct LakeBasin {
    Shoreline shore;
    Gauge gauge;
    float thickness;
    float level;
    float depth;
    Banks::Recipe banks;
    Banks::Recipe bench;
};

class LakeCarver {
public:
    LakeCarver(const Figure& figure, const LakeBasin& basin, double cell)
        : basin_(basin),
          banks_(figure, basin.banks, cell),
          bench_(figure, basin.bench, cell),
          bed_(figure.noise("bed", {lake::bay_wavelength_m * basin.gauge.across, 4, 0.5, cell})),
          rim_(rim_width(basin.shore.fine().box().longer_side() / 2, static_cast<float>(cell))),
          reach_(rim_ + std::max(banks_.reach(), bench_.reach())) {}

    [[nodiscard]] SpotBox box() const { return basin_.shore.fine().box().grown(1.1 * reach_); }

    void operator()(const Points& spots, Batch& heights, Batch& exact) const {
        const Gauge gauge = basin_.gauge;
        const float rim_run = lake::rim_run_m * gauge.across;
        const Batch outside =
            basin_.shore.signed_distance(spots, std::max(reach_, 2 * basin_.thickness));
        const Points feet = basin_.shore.coarse().foot(spots, 1.1F * reach_, 2 * rim_run).spots;
        Batch past_rim;
        for (int i = 0; i < batch_size; ++i) past_rim[i] = outside[i] - rim_;
        const Batch above = banks_.caps(spots, feet, outside);
        const Batch below = bench_.caps(spots, feet, past_rim);
        const Batch uneven = noise_at(bed_, spots);
        for (int i = 0; i < batch_size; ++i) {
            const float rim =
                basin_.level + lake::rim_m * gauge.up * quick::tanh(outside[i] / rim_run);
            const float land = eased(heights[i], rim, heights[i] > rim ? above[i] : below[i]);
            const float in = std::min(1.0F, -1.3F * outside[i] / basin_.thickness *
                                                quick::exp(lake::bed_deviation * uneven[i]));
            const float bed =
                basin_.level - basin_.depth * lerp(in, smoothstep(0.0F, 1.0F, in), 0.6F);
            heights[i] = outside[i] < 0 ? bed : land;
            exact[i] = outside[i] <= rim_ ? 1 : exact[i];
        }
    }

private:
    const LakeBasin& basin_;
    Banks banks_;
    Banks bench_;
    Noise bed_;
    float rim_;
    float reach_;
};

LakeBasin lay_out_lake(const Figure& figure, const LakeRecipe& recipe, const Terrain& land) {
    const double thickness = AreaSurvey(Trace(figure.points, true)).thickness;
    const Gauge gauge = Gauge::stepped(thickness / lake::usual_thickness_m);
    Shoreline shore(ragged(
        figure, curve_through(figure.points, {lake::step_m * gauge.across, lake::roundness, true}),
        lake::bay_wavelength_m * gauge.across, lake::raggedness * recipe.ragged));
    const std::vector<float> around =
        heights_at(*land.heights, figure.plane, shore.coarse().points());
    const float rim = lake::rim_m * gauge.up;
    float level = quantile_of(around, lake::low_shore_share) - rim;
    if (figure.sea_level) level = std::max(level, static_cast<float>(*figure.sea_level) + rim);
    level = static_cast<float>(recipe.level.value_or(level));
    float depth = lake::depth_m * gauge.up;
    // Below sea level its bed would count as sea.
    if (figure.sea_level && level > *figure.sea_level)
        depth = std::clamp(0.95F * (level - static_cast<float>(*figure.sea_level)), rim / 2, depth);
    Banks::Recipe banks{gauge, 0, lake::gentlest_bank, lake::bank_steepening_m};
    Banks::Recipe bench{gauge, 0, lake::gentlest_bench, lake::bench_steepening_m};
    banks.suit(figure, land, shore.coarse().points(), level + rim, 1);
    bench.suit(figure, land, shore.coarse().points(), level + rim, -1);
    return {std::move(shore),
            gauge,
            static_cast<float>(thickness),
            level,
            static_cast<float>(recipe.depth.value_or(depth)),
            banks,
            bench};
}

/// It is sought on the land as the lake leaves it.
std::optional<Spillway> outlet_of(const Figure& figure, const LakeBasin& basin, const Field& land) {
    const SpotBox shore = basin.shore.fine().box();
    const SpotBox box = shore.grown(shore.longer_side());
    const SpotLattice lattice(box, std::max(box.longer_side() / lake::outlet_steps, 1e-6));
    const Spots spots = lattice.spots();
    std::vector<float> ground = heights_at(land, figure.plane, spots);
    std::vector<bool> is_wet(spots.size());
    const LakeCarver carver(figure, basin, lattice.step());
    for_each_batch(spots, [&](const Points& batch, std::size_t first) {
        Batch heights{};
        Batch exact{};
        std::copy_n(&ground[first], batch.count, heights.begin());
        carver(batch, heights, exact);
        for (int i = 0; i < batch.count; ++i) {
            ground[first + i] = heights[i];
            is_wet[first + i] = exact[i] == 1 && heights[i] < basin.level;
        }
    });
    return Spillway::find({lattice, ground, basin.shore.fine().points(), basin.level, basin.gauge,
                           std::move(is_wet)});
}

} // namespace

ShapePlan plan_lake(const Figure& figure, const LakeRecipe& recipe, const Terrain& land) {
    const LakeBasin basin = lay_out_lake(figure, recipe, land);
    const auto outlet = outlet_of(figure, basin, *land.heights);
    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const auto cell = static_cast<float>(terrain.grid().coarsest_cell());
        const LakeCarver carver(figure, basin, cell);
        const auto carving = [&](const Points& spots, Batch& heights, Batch& exact) {
            carver(spots, heights, exact);
            if (outlet) outlet->carve(spots, cell, heights);
        };
        carve_within(job, figure.plane,
                     outlet ? carver.box().with(outlet->box(cell)) : carver.box(), carving,
                     terrain);
        const Spots& shore = basin.shore.fine().points();
        Feature feature =
            figure.feature(FeatureKind::lake, shore, std::vector(shore.size(), basin.level));
        feature.is_closed = true;
        feature.depth = basin.depth;
        add_feature(terrain, std::move(feature));
    };
    return {carve, basin.shore.fine().points().size()};
}

} // namespace cratona
