#include "document/layer_type.hpp"
#include "layers/composite.hpp"
#include "sim/climate/climate.hpp"
#include "sim/erosion/erosion.hpp"
#include "sim/shapes/drawn_waters.hpp"

#include <cmath>

namespace cratona {
namespace {

Param share_param(std::string_view name, std::string_view label, double initial,
                  std::string_view help, ParamRole role = ParamRole::own) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .limits = {0, 1},
            .slider = {0, 1},
            .role = role};
}

ErosionRecipe erosion_recipe(const LayerContext& context) {
    const Settings& settings = context.settings;
    return {.seed = context.seed,
            .amount = settings.number("amount"),
            .hardness = settings.number("hardness"),
            .sediment = settings.number("sediment"),
            .detail = settings.number("detail"),
            .uplift = settings.number("uplift"),
            .rock_variety = settings.number("rock_variety"),
            .keep_shape = settings.number("keep_shape"),
            .lakes = settings.number("lakes"),
            .concavity = settings.number("concavity"),
            .coarsest_cells = static_cast<int>(std::lround(128 / settings.number("valley_size"))),
            .sea_level = context.world.sea_level,
            .keep_coast = settings.toggle("keep_coast")};
}

/// As shares of the usual runoff: what floods give even in a desert, and the most anywhere.
constexpr float least_runoff = 0.15F;
constexpr float most_runoff = 4;

/// The runoff under the climate that the land has before it is eroded.
FieldPtr runoff_of(const LayerContext& context) {
    return context.stages.obtain<Field>(
        hash_of(context.key_below, context.world.climate.key(), "runoff"), [&] {
            const FieldPtr land = context.below(climate_grid(context.grid)).heights;
            const Climate climate(context.job, *land, context.world.sea_level,
                                  context.world.climate);
            return climate.measured(context.job, *land, [](const Weather& weather) {
                return std::min(least_runoff + weather.runoff() / usual_runoff, most_runoff);
            });
        });
}

Terrain render_erosion(const LayerContext& context) {
    // The channels come with the heights at the size itself, which are rendered only once.
    std::optional<Terrain> terrain;
    const auto below = [&](const Grid& grid) {
        if (grid.width != context.grid.width || grid.height != context.grid.height)
            return context.below(grid);
        if (!terrain) terrain = context.below(context.grid);
        return *terrain;
    };
    const auto land = [&](const Grid& grid) { return below(grid).heights; };
    const auto sinks = [&](const Grid& grid) { return drawn_sinks(context.job, below(grid)); };
    ErosionInput input{.land = land, .sinks = sinks, .cache = context.cache, .key = context.key};
    if (context.world.is_planet()) input.runoff = [&] { return runoff_of(context); };
    const ErodedLand eroded = erode(context.job, erosion_recipe(context), input, context.grid);
    Field wear = land(context.grid)->copy();
    combine(context.job, wear, *eroded.heights,
            [](float before, float after) { return std::max(0.0F, before - after); });
    terrain->heights = eroded.heights;
    lay_on_top(context.job, wear_channel, share(std::move(wear)), *terrain);
    lay_on_top(context.job, sediment_channel, eroded.sediment, *terrain);
    return *std::move(terrain);
}

} // namespace

LayerType erosion_layer() {
    constexpr ParamRole advanced = ParamRole::advanced;
    return {
        .name = "erosion",
        .label = "Erosion",
        .help = "Lets rivers carve valleys and ridges, and lay down plains and fans.",
        .schema = {share_param("amount", "Amount", 0.8,
                               "A little cuts gullies and keeps the land's own detail. At 1, only "
                               "its large shapes remain."),
                   share_param("hardness", "Rock hardness", 0.5,
                               "Hard rock wears slowly and stands in steeper slopes."),
                   share_param(
                       "sediment", "Sediment", 0.5,
                       "How much the rivers leave behind in valley floors, fans and deltas."),
                   share_param("detail", "Detail", 0.5,
                               "From rounded hills at 0 to fine gullies and crags at 1."),
                   {.name = "keep_coast",
                    .label = "Keep the coast",
                    .help = "Leaves the coastline and the sea floor exactly as they are. Otherwise "
                            "valleys drown and deltas grow.",
                    .kind = ParamKind::toggle,
                    .initial = false,
                    .condition = with_a_sea},
                   share_param("uplift", "Uplift", 1.0,
                               "How far the land rises to make up for what it loses. At 0 it is "
                               "only cut into, as by a canyon.",
                               advanced),
                   share_param("keep_shape", "Keep shapes", 0.5,
                               "How firmly the large shapes are held. Basins that stay closed fill "
                               "with sediment.",
                               advanced),
                   share_param("lakes", "Keep lakes", 0.8,
                               "At 0, rivers cut gorges out of closed basins and fill what is "
                               "left. Dry ones stay longest.",
                               advanced),
                   share_param("rock_variety", "Rock variety", 0.5,
                               "How much the rock differs from place to place.", advanced),
                   {.name = "valley_size",
                    .label = "Valley size",
                    .help = "Scales the valleys against the world. Smaller ones take longer.",
                    .initial = 1.0,
                    .unit = "×",
                    .limits = {0.5, 8},
                    .slider = {0.5, 8},
                    .logarithmic = true,
                    .role = advanced},
                   {.name = "concavity",
                    .label = "Concavity",
                    .help = "The power of the drained area in the stream-power law: how much "
                            "rivers flatten as they grow.",
                    .initial = 0.4,
                    .limits = {0.1, 0.8},
                    .slider = {0.1, 0.8},
                    .role = advanced}},
        .render = render_erosion,
        .seeded = true,
        .feels_weather = true,
        .refines = true,
        .erodes = true,
        .is_natural = true,
        .fields_held = 20,
        .channels_written = 2,
        .grids_below =
            [](const LayerContext& context) {
                return grids_eroded(context.grid, erosion_recipe(context).coarsest_cells);
            },
    };
}

} // namespace cratona
