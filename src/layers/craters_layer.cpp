#include "document/layer_type.hpp"
#include "layers/height_params.hpp"
#include "sim/craters/craters.hpp"

namespace cratona {
namespace {

Terrain render_craters(const LayerContext& context) {
    const Settings& settings = context.settings;
    Terrain terrain = context.below(context.grid);
    Field heights = terrain.take_heights();
    strike_craters(context.job,
                   {.seed = context.seed,
                    .diameter = settings.number("diameter"),
                    .depth = settings.number("depth"),
                    .cover = settings.number("cover"),
                    .sizes = settings.integer("sizes"),
                    .wear = settings.number("wear"),
                    .placement = context.placement.for_whole_world()},
                   context.world.reference_grid(), heights);
    terrain.heights = share(std::move(heights));
    return terrain;
}

void suit_craters(Settings& settings, const World& world) {
    settings.set("diameter", round_length(world.span() / (world.is_planet() ? 8 : 4)));
    settings.set("depth", round_length(std::min(world.span() / 25, 7000.0)));
}

} // namespace

LayerType craters_layer() {
    return {
        .name = "craters",
        .label = "Craters",
        .help = "Impact craters: many small bowls, and a few wide basins with central peaks.",
        .schema =
            {
                {.name = "diameter",
                 .label = "Diameter",
                 .help = "The width of the largest craters.",
                 .initial = 380.0,
                 .unit = "m",
                 .limits = {0.001, 1e9},
                 .slider = {0.01, 0.6},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true},
                {.name = "depth",
                 .label = "Depth",
                 .help = "From rim to floor of the largest craters when fresh. None is deeper than "
                         "a fifth of its width, and shallow ones have flat floors.",
                 .initial = 60.0,
                 .unit = "m",
                 .limits = {0, 1e6},
                 .slider = {0.0001, 0.1},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true},
                {.name = "cover",
                 .label = "Cover",
                 .help = "The share of the ground that the craters of each size cover.",
                 .initial = 0.08,
                 .limits = {0, 1},
                 .slider = {0, 0.5}},
                {.name = "sizes",
                 .label = "Sizes",
                 .help = "Classes of craters, each half as wide as the one before. Those narrower "
                         "than two samples fade out.",
                 .kind = ParamKind::integer,
                 .initial = std::int64_t{6},
                 .limits = {1, 12},
                 .slider = {1, 10}},
                share_param("wear", "Wear", 0.7, "How much the oldest craters have faded."),
            },
        .render = render_craters,
        .seeded = true,
        .suit = suit_craters,
    };
}

} // namespace cratona
