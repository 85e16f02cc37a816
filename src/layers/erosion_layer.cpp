#include "grid/pyramid.hpp"
#include "layers/composite.hpp"
#include "layers/process_params.hpp"
#include "sim/climate/climate.hpp"
#include "sim/erosion/ground.hpp"
#include "sim/shapes/drawn_waters.hpp"

#include <cmath>

namespace cratona {
namespace {

bool is_at_true_scale(const Settings& settings, const World& world) {
    return !world.is_planet() && settings.text("method") == "ground";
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
            .coarsest_cells = static_cast<int>(
                std::lround(usual_coarsest_cells / settings.number("valley_size"))),
            .sea_level = context.world.sea_level,
            .keep_coast = settings.toggle("keep_coast"),
            .valley_size = settings.number("valley_size")};
}

/// As shares of the usual runoff: what floods give even in a desert, and the most anywhere.
constexpr float least_runoff = 0.15F;
constexpr float most_runoff = 4;

/// The runoff under the climate that the land has before it is eroded.
FieldPtr runoff_of(const LayerContext& context) {
    return context.stages.obtain<Field>(
        hash_of(context.key_below, context.world.climate.key(), "runoff"), [&] {
            const Terrain land = context.below(climate_grid(context.grid));
            const Climate climate(context.job, *land.heights, context.world.sea_level,
                                  context.world.climate);
            return climate.steered_by(land).measured(
                context.job, *land.heights, [](const Weather& weather) {
                    return std::min(least_runoff + weather.runoff() / usual_runoff, most_runoff);
                });
        });
}

Terrain render_erosion(const LayerContext& context) {
    LandBelow below(context);
    const auto land = [&](const Grid& grid) { return below(grid).heights; };
    const auto sinks = [&](const Grid& grid) { return drawn_sinks(context.job, below(grid)); };
    const auto beds = [&](const Grid& grid) { return bedded_rock_of(context.job, below(grid)); };
    ErosionInput input{.land = land,
                       .let_go = context.let_go,
                       .sinks = sinks,
                       .beds = beds,
                       .cache = context.cache,
                       .key = context.key};
    if (context.world.is_planet()) input.runoff = [&] { return runoff_of(context); };
    const auto method = is_at_true_scale(context.settings, context.world) ? erode_ground : erode;
    const ErodedLand eroded = method(context.job, erosion_recipe(context), input, context.grid);
    Terrain terrain = below.take();
    Field wear = terrain.heights->copy();
    combine(context.job, wear, *eroded.heights,
            [](float before, float after) { return std::max(0.0F, before - after); });
    terrain.heights = eroded.heights;
    // The outcrops of the earlier ground are gone with it.
    std::erase_if(terrain.channels, [](const Channel& its) { return its.type == &rock_channel; });
    lay_on_top(context.job, wear_channel, share(std::move(wear)), terrain);
    lay_on_top(context.job, sediment_channel, eroded.sediment, terrain);
    return terrain;
}

/// More than erosion holds itself, since its channels stay while the maps are made.
constexpr double fields_of_erosion = 20;

/// At true scale the valleys have a grid of their own, which may be finer than the size.
double fields_of_valleys(const Settings& settings, const World& world, const Grid& grid) {
    constexpr double fields_on_their_grid = 28;
    if (!is_at_true_scale(settings, world)) return 0;
    const double share =
        static_cast<double>(valley_grid(grid, settings.number("valley_size")).samples()) /
        static_cast<double>(grid.samples());
    // Beside those, the land below waits at the size.
    return std::max(0.0, 1 + fields_on_their_grid * share - fields_of_erosion);
}

/// True scale suits flat land from a few valleys across to as many as a grid can show. Higher land
/// has longer slopes, and so wider valleys.
void suit_erosion(Settings& settings, const World& world, const Field& land) {
    constexpr Range true_spans_m{400, 60e3};
    // The valley size grows by 1 with each of these, as far as both allow.
    constexpr double relief_per_size_m = 350;
    constexpr double span_per_size_m = 4000;
    if (world.is_planet() || world.span() < true_spans_m.low || world.span() > true_spans_m.high)
        return;
    settings.set("method", std::string("ground"));
    const double relief = height_of(land, world);
    const double size = std::min(relief / relief_per_size_m, world.span() / span_per_size_m);
    settings.set("valley_size", std::max(1.0, rounded(size, 1)));
}

} // namespace

LayerType erosion_layer() {
    constexpr ParamRole advanced = ParamRole::advanced;
    return {
        .name = "erosion",
        .label = "Erosion",
        .help = "Lets rivers carve valleys and ridges, and lay down plains and fans.",
        .schema = {{.name = "method",
                    .label = "Method",
                    .help = "Ground works in true metres: a larger world gets more valleys, with "
                            "rounded crests, floors and channels. Miniature makes a whole range of "
                            "any world.",
                    .kind = ParamKind::choice,
                    .initial = "miniature",
                    .choices = {{"ground", "Ground"}, {"miniature", "Miniature"}},
                    .condition = on_flat_land},
                   share_param("amount", "Amount", 0.8,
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
                    .help = "Scales the valleys: in metres, or in miniature against the world. "
                            "Smaller ones take longer.",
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
        .fields_held = fields_of_erosion,
        .more_fields_held = fields_of_valleys,
        .channels_written = 2,
        .grids_below =
            [](const LayerContext& context) {
                const ErosionRecipe recipe = erosion_recipe(context);
                return is_at_true_scale(context.settings, context.world)
                           ? grids_of_ground(context.grid, recipe.valley_size)
                           : grids_eroded(context.grid, recipe.coarsest_cells);
            },
        .suit_land = suit_erosion,
    };
}

} // namespace cratona
