// Weather within an outline. It fades across the line, along contours that noise has bent, so that
// no picture shows where the line was. It changes no height.
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/area.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/ground_tiles.hpp"
#include "sim/shapes/shapes.hpp"

namespace cratona {
namespace {

namespace steered {
constexpr int outline_steps = 96;
constexpr double roundness = 0.6;
/// An automatic softness, as a share of the way from the outline to the middle.
constexpr double soft_share = 0.5;
/// These two are in softnesses.
constexpr float stray = 0.6F;
constexpr double stray_wavelength = 4;
constexpr double least_wetness = 1e-3;
} // namespace steered

} // namespace

ShapePlan plan_weather(const Figure& figure, const WeatherRecipe& recipe) {
    const double step = std::max(length_along(figure.points, true) / steered::outline_steps, 1e-6);
    const Trace outline(curve_through(figure.points, {step, steered::roundness, true}).spots, true);
    const auto soft = static_cast<float>(
        recipe.softness.value_or(steered::soft_share * AreaSurvey(outline).thickness));
    const std::array amounts{
        std::pair{&warmth_channel, static_cast<float>(recipe.warmth)},
        std::pair{&wetness_channel, quick::log(static_cast<float>(
                                        std::max(recipe.wetness, steered::least_wetness)))}};

    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const Grid& grid = terrain.grid();
        const Noise bends =
            figure.noise("bends", {steered::stray_wavelength * soft, 5, 0.6, grid.coarsest_cell()});
        const float reach = (1 + steered::stray) * soft;
        const SpotBox box = outline.box().grown(reach);
        Field shares(grid, 0);
        for_each_tile(
            job, shares, figure.plane.ground_of(box), [&](const GroundTile& tile, Batch& values) {
                figure.plane.for_each_copy(tile.places, box, [&](const Points& spots) {
                    const Batch beyond = outline.signed_distance(spots, 2 * reach);
                    const Batch bent = noise_at(bends, spots);
                    for (int i = 0; i < batch_size; ++i) {
                        const float strayed =
                            beyond[i] + steered::stray * soft * quick::tanh(0.6F * bent[i]);
                        values[i] = std::max(values[i], smoothstep(soft, -soft, strayed));
                    }
                });
            });
        for (const auto& change : amounts) {
            if (change.second == 0) continue;
            Field sum = terrain.copy_of(*change.first);
            combine(job, sum, shares, [amount = change.second](float was, float part) {
                return was + amount * part;
            });
            terrain.set_channel(*change.first, share(std::move(sum)));
        }
        Feature feature =
            figure.feature(FeatureKind::weather, outline.points(),
                           heights_at(*terrain.heights, figure.plane, outline.points()));
        feature.is_closed = true;
        add_feature(terrain, std::move(feature));
    };
    return {carve, outline.points().size()};
}

} // namespace cratona
