#include "base/hash.hpp"
#include "document/layer_type.hpp"
#include "layers/height_params.hpp"
#include "sim/noise/noise_land.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr Condition with_a_coast{
    [](const Settings& own, const World&) {
        return !is_overlaid(own) && own.number("low") < 0 && own.number("high") > 0;
    },
    "when low is below 0 m and high is above, and blend is not overlay"};

LandRecipe recipe_of(const LayerContext& context) {
    const Settings& settings = context.settings;
    LandRecipe recipe{.noise = {.seed = context.seed,
                                .basis = settings.choice<NoiseBasis>("basis"),
                                .style = settings.choice<NoiseStyle>("fractal"),
                                .feature_size = settings.number("feature_size"),
                                .octaves = settings.integer("octaves"),
                                .gain = settings.number("gain"),
                                .lacunarity = settings.number("lacunarity")},
                      .heights = height_range(settings),
                      .sea_share = settings.number("sea_share"),
                      .mountain_chains = settings.number("mountain_chains")};
    if (context.world.wrap) {
        const Grid tile = context.world.reference_grid();
        recipe.noise.period = {tile.length_x(), tile.length_y()};
    }
    return recipe;
}

Terrain render_noise(const LayerContext& context) {
    LandRecipe recipe = recipe_of(context);
    const auto fit = context.cache.obtain<LandFit>(
        hash_of(context.settings.key(), context.seed, context.world.key(), "fit"), [&] {
            return fit_land(context.job.silent(), recipe, context.world.reference_grid(),
                            context.world.finest_spacing());
        });
    // It is fitted where it lay at first, so that a move changes no height.
    recipe.noise.placement = context.placement.for_whole_world();
    return {.heights = share(noise_land(context.job, recipe, *fit, context.grid))};
}

void suit_noise(Settings& settings, const World& world) {
    settings.set("feature_size", std::max(1.0, std::round(world.span() / 2)));
    if (!world.is_planet()) return;
    settings.set("low", -11000.0);
    settings.set("high", 8000.0);
}

} // namespace

LayerType noise_layer() {
    return {
        .name = "noise",
        .label = "Noise",
        .help = "Octaves of gradient noise, sampled in 3D.",
        .schema =
            {
                {.name = "basis",
                 .label = "Basis",
                 .help = "The noise of each octave. OpenSimplex2S is smoother, suits ridges, and "
                         "takes longer.",
                 .kind = ParamKind::choice,
                 .initial = "opensimplex2",
                 .choices = {{"opensimplex2", "OpenSimplex2"},
                             {"opensimplex2s", "OpenSimplex2S"},
                             {"perlin", "Perlin"}}},
                {.name = "fractal",
                 .label = "Fractal",
                 .help = "How octaves add up: as they are (fBm), into sharp crests (ridged), or "
                         "into round hills with sharp valleys (billow).",
                 .kind = ParamKind::choice,
                 .initial = "fbm",
                 .choices = {{"fbm", "fBm"}, {"ridged", "Ridged"}, {"billow", "Billow"}}},
                {.name = "feature_size",
                 .label = "Feature size",
                 .help = "About the distance from one of the largest hills to the next.",
                 .initial = 768.0,
                 .unit = "m",
                 .limits = {0.001, 1e10},
                 .slider = {0.02, 2},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true},
                {.name = "octaves",
                 .label = "Octaves",
                 .help = "Levels of ever finer detail. Those finer than the samples fade out.",
                 .kind = ParamKind::integer,
                 .initial = std::int64_t{12},
                 .limits = {1, 24},
                 .slider = {1, 24}},
                share_param("gain", "Gain", 0.5,
                            "The height of each octave as a share of the one before."),
                {.name = "lacunarity",
                 .label = "Lacunarity",
                 .help = "How many times finer each octave is than the one before.",
                 .initial = 2.0,
                 .limits = {1, 8},
                 .slider = {1.25, 4}},
                low_param(0.0, "The height of the world's lowest point."),
                high_param(255.0, "The height of the world's highest point."),
                {.name = "sea_share",
                 .label = "Share of sea",
                 .help = "The share of the world that lies below 0 m.",
                 .initial = 0.65,
                 .limits = {0, 1},
                 .slider = {0, 1},
                 .condition = with_a_coast},
                {.name = "mountain_chains",
                 .label = "Mountain chains",
                 .help = "How much of the land's height comes from winding belts of ridges.",
                 .initial = 0.0,
                 .limits = {0, 1},
                 .slider = {0, 1},
                 .condition = with_a_coast},
            },
        .render = render_noise,
        .seeded = true,
        .generates = true,
        .reach = reaches_nowhere,
        .suit = suit_noise,
    };
}

} // namespace cratona
