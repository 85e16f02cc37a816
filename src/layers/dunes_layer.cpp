#include "layers/composite.hpp"
#include "layers/process_params.hpp"
#include "sim/dunes/dunes.hpp"

namespace cratona {
namespace {

Terrain render_dunes(const LayerContext& context) {
    const Settings& settings = context.settings;
    const DuneRecipe recipe{.seed = context.seed,
                            .spacing = settings.number("spacing"),
                            .wind = settings.number("wind"),
                            .supply = static_cast<float>(settings.number("supply")),
                            .land = context.range_below(),
                            .sea_level = sea_level_of(context.world)};
    Terrain terrain = context.below(context.grid);
    Field sand = blown_sand(context.job, recipe, *terrain.heights);
    const Field& ground = *terrain.heights;
    terrain.heights = share(
        computed(context.job, context.grid, [&](Cell cell) { return ground[cell] + sand[cell]; }));
    lay_on_top(context.job, sand_channel, share(std::move(sand)), terrain);
    return terrain;
}

} // namespace

LayerType dunes_layer() {
    return {
        .name = "dunes",
        .label = "Dunes",
        .help = "Blows sand over the gentle ground, around hills and rocks.",
        .schema = {share_param(
                       "supply", "Sand", 0.6,
                       "A little gives lone barchans on bare ground, and much gives ridges."),
                   bearing_param("wind", "Wind from", 270.0,
                                 "A compass bearing. Slip faces lie on the other side."),
                   landform_param("spacing", "Spacing", 180.0,
                                  "From crest to crest. Dunes stand up to a tenth as high.")},
        .render = render_dunes,
        .seeded = true,
        .is_natural = true,
        .fields_held = 5,
        .channels_written = 1,
        .suit =
            [](Settings& settings, const World& world) {
                suit_landform(settings, "spacing", world, {1.0 / 40, 1.0 / 12});
            },
    };
}

} // namespace cratona
