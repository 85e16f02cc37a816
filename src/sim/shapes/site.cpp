// A site: level ground within straight sides, an uneven apron around it, and banks.
#include "sim/shapes/area.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/shapes.hpp"

namespace cratona {
namespace {

namespace site {
constexpr double usual_radius_m = 150;
constexpr int outline_steps = 96;
constexpr float freeboard_m = 2; ///< The least that an automatic level lies above the sea.
constexpr float apron_m = 9;
constexpr double apron_wavelength_m = 130;
constexpr float gentlest_bank = 0.14F;
constexpr float bank_steepening_m = 130;
} // namespace site

} // namespace

ShapePlan plan_site(const Figure& figure, std::optional<double> given_level, const Terrain& land) {
    const double step = std::max(length_along(figure.points, true) / site::outline_steps, 1e-6);
    const Trace outline(curve_through(figure.points, {step, straight_sides, true}).spots, true);
    const Gauge gauge = Gauge::stepped(outline.box().radius() / site::usual_radius_m);
    float level =
        quantile_of(heights_at(*land.heights, figure.plane, AreaSurvey(outline).inside), 0.5);
    if (figure.sea_level)
        level =
            std::max(level, static_cast<float>(*figure.sea_level) + site::freeboard_m * gauge.up);
    level = static_cast<float>(given_level.value_or(level));
    Banks::Recipe recipe{gauge, 0, site::gentlest_bank, site::bank_steepening_m};
    recipe.suit(figure, land, outline.points(), level, 0);

    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const double cell = terrain.grid().coarsest_cell();
        const Banks banks(figure, recipe, cell);
        const Noise apron = figure.noise("apron", {site::apron_wavelength_m * gauge.across, 2});
        const float margin = interpolation_reach * static_cast<float>(cell);
        const float apron_width = site::apron_m * gauge.across;
        const float reach = margin + 2 * apron_width + banks.reach();
        const auto carving = [&](const Points& spots, Batch& heights, Batch& exact) {
            Batch beyond = outline.signed_distance(spots, reach);
            const Batch uneven = noise_at(apron, spots);
            for (int i = 0; i < batch_size; ++i) {
                exact[i] = beyond[i] <= margin ? 1 : exact[i];
                beyond[i] -= margin + apron_width * (1 + quick::tanh(uneven[i]));
            }
            const Batch caps =
                banks.caps(spots, outline.foot(spots, reach, apron_width).spots, beyond);
            for (int i = 0; i < batch_size; ++i) heights[i] = eased(heights[i], level, caps[i]);
        };
        carve_within(job, figure.plane, outline.box().grown(reach), carving, terrain);
        Feature feature = figure.feature(FeatureKind::site, outline.points(),
                                         std::vector(outline.points().size(), level));
        feature.is_closed = true;
        add_feature(terrain, std::move(feature));
    };
    return {carve, outline.points().size()};
}

} // namespace cratona
