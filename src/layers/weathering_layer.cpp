#include "base/portable_math.hpp"
#include "layers/composite.hpp"
#include "layers/process_params.hpp"
#include "sim/relief/quantile.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/weathering/weathering.hpp"

namespace cratona {
namespace {

Terrain render_weathering(const LayerContext& context) {
    const Settings& settings = context.settings;
    if (settings.number("amount") == 0) return context.below(context.grid);
    const auto slope_of = [&](std::string_view angle) {
        return static_cast<float>(portable::tan(settings.number(angle) * radians_per_degree));
    };
    const WeatheringRecipe recipe{.seed = context.seed,
                                  .amount = static_cast<float>(2 * settings.number("amount")),
                                  .size = static_cast<float>(settings.number("size")),
                                  .rock_slope = slope_of("rock_angle"),
                                  .scree = static_cast<float>(2 * settings.number("scree")),
                                  .repose = slope_of("scree_angle"),
                                  .sea_level = sea_level_of(context.world)};
    LandBelow below(context);
    WeatheredLand land =
        weather(context.job, recipe, std::ref(below), context.cache, context.key, context.grid);
    Terrain terrain = below.take();
    terrain.heights = share(std::move(land.heights));
    terrain.set_channel(rock_channel, share(std::move(land.rock)));
    lay_on_top(context.job, scree_channel, share(std::move(land.scree)), terrain);
    return terrain;
}

/// The slope in degrees that only the steepest of the land above the sea exceeds; 0 if there is
/// none.
double steep_degrees(const Field& land, float sea_level) {
    constexpr double gentler_share = 0.93;
    const float steep = quantile_where(slopes_of(Job(), land), gentler_share,
                                       [&](Cell cell) { return land[cell] >= sea_level; });
    return portable::atan2(steep, 1) / radians_per_degree;
}

/// Between samples that lie far apart, as in a coarse survey or on a planet, cliffs average out to
/// gentle slopes. Rock then shows on the steepest that there are.
void suit_weathering(Settings& settings, const World& world, const Field& land) {
    constexpr double finer_steepening = 1.25; // Of the slopes on the grids that it works on.
    constexpr double gentlest_rock_degrees = 20;
    constexpr double true_slopes_up_to_m = 60e3;
    const double usual = settings.number("rock_angle");
    const double steep =
        std::min(usual, finer_steepening * steep_degrees(land, sea_level_of(world)));
    if (world.span() <= true_slopes_up_to_m)
        return settings.set("rock_angle", std::round(std::max(gentlest_rock_degrees, steep)));
    settings.set("rock_angle", rounded(steep, 2));
    settings.set("scree_angle", rounded(settings.number("scree_angle") * steep / usual, 2));
}

Param slope_param(std::string_view name, std::string_view label, double initial,
                  std::string_view help, ParamRole role) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .unit = "°",
            .limits = {0.01, 80},
            .slider = {10, 60},
            .role = role};
}

} // namespace

LayerType weathering_layer() {
    return {
        .name = "weathering",
        .label = "Weathering",
        .help =
            "Breaks steep ground into jointed rock and couloirs, with cones of scree below. It "
            "also gives detail to a coarse survey.",
        .schema = {share_param("amount", "Amount", 0.5, "How rugged the rock becomes."),
                   slope_param("rock_angle", "Rock shows from", 40.0,
                               "The slope at which rock breaks through the soil.", ParamRole::own),
                   landform_param("size", "Block size", 110.0,
                                  "Of the largest blocks between the joints. Couloirs and cones "
                                  "grow with it."),
                   share_param("scree", "Scree", 0.5, "How much debris the faces shed."),
                   slope_param("scree_angle", "Scree angle", 35.0,
                               "The slope at which scree rests.", ParamRole::advanced)},
        .render = render_weathering,
        .seeded = true,
        .refines = true,
        .is_natural = true,
        .fields_held = 12,
        .channels_written = 2,
        .grids_below =
            [](const LayerContext& context) {
                return grids_weathered(context.grid, context.settings.number("size"));
            },
        .suit =
            [](Settings& settings, const World& world) {
                suit_landform(settings, "size", world, {1.0 / 75, 1.0 / 16});
            },
        .suit_land = suit_weathering,
    };
}

} // namespace cratona
