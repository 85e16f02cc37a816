#include "layers/composite.hpp"
#include "layers/process_params.hpp"
#include "sim/glacier/glacier.hpp"

namespace cratona {
namespace {

Terrain render_glacier(const LayerContext& context) {
    const Settings& settings = context.settings;
    const GlacierRecipe recipe{.seed = context.seed,
                               .snowline = settings.number_unless_automatic("snowline"),
                               .width = static_cast<float>(settings.number("width")),
                               .depth = static_cast<float>(4 * settings.number("depth")),
                               .ice = static_cast<float>(settings.number("ice")),
                               .sea_level = sea_level_of(context.world)};
    LandBelow below(context);
    GlaciatedLand iced =
        glaciate(context.job, recipe, std::ref(below), context.cache, context.key, context.grid);
    Terrain terrain = below.take();
    terrain.heights = share(std::move(iced.heights));
    lay_on_top(context.job, rock_channel, share(std::move(iced.scoured)), terrain);
    lay_on_top(context.job, sediment_channel, share(std::move(iced.till)), terrain);
    lay_on_top(context.job, ice_channel, share(std::move(iced.ice)), terrain);
    return terrain;
}

} // namespace

LayerType glacier_layer() {
    return {
        .name = "glacier",
        .label = "Glacier",
        .help =
            "Lets an ice age turn valleys into troughs, cirques and fjords, and leaves some ice.",
        .schema = {{.name = "snowline",
                    .label = "Snowline",
                    .help = "In the ice age. A lower one gives longer glaciers. When automatic, "
                            "about a quarter of the land lies above it. On a planet, it is that "
                            "at the equator, starts near the summits and falls towards the poles.",
                    .initial = Automatic(),
                    .unit = "m",
                    .limits = height_limits,
                    .slider = {0, 1},
                    .slider_unit = SliderUnit::share_of_heights},
                   share_param("depth", "Depth", 0.25,
                               "How deep the ice has cut. Fjords want a half or more."),
                   landform_param("width", "Width", 300.0,
                                  "Of a usual trough. Those that gather more ice are wider."),
                   share_param("ice", "Ice today", 0.4,
                               "From none at 0 to that of the ice age's snowline at 1.")},
        .render = render_glacier,
        .seeded = true,
        .is_natural = true,
        .fields_held = 8,
        .channels_written = 3,
        .grids_below =
            [](const LayerContext& context) {
                return grids_glaciated(context.grid, context.settings.number("width"));
            },
        .suit =
            [](Settings& settings, const World& world) {
                suit_landform(settings, "width", world,
                              {world.is_planet() ? 1.0 / 250 : 1.0 / 50, 1.0 / 12});
            },
    };
}

} // namespace cratona
