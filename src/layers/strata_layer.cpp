#include "base/portable_math.hpp"
#include "layers/composite.hpp"
#include "layers/process_params.hpp"
#include "sim/strata/benches.hpp"

namespace cratona {
namespace {

Bedding bedding_of(const LayerContext& context) {
    const Settings& settings = context.settings;
    const double fall = portable::tan(settings.number("dip") * radians_per_degree);
    const double bearing = settings.number("direction") * radians_per_degree;
    return {.seed = context.seed,
            .thickness = settings.number("thickness"),
            .contrast = settings.number("contrast"),
            .fall_east = fall * portable::sin(bearing),
            .fall_south = -fall * portable::cos(bearing),
            .folds = settings.number("folds"),
            .caprock = settings.number_unless_automatic("caprock")};
}

Terrain render_strata(const LayerContext& context) {
    // The rest is left for erosion and weathering to bring out.
    constexpr float own_benching = 0.6F;
    Terrain terrain = context.below(context.grid);
    terrain.bedding = bedding_of(context);
    terrain.set_channel(bedded_channel, share({context.grid, 1}));
    BenchedLand land = benched(context.job, bedded_rock_of(context.job, terrain).value(),
                               *terrain.heights, sea_level_of(context.world), own_benching);
    terrain.heights = share(std::move(land.heights));
    lay_on_top(context.job, rock_channel, share(std::move(land.rock)), terrain);
    return terrain;
}

void suit_strata(Settings& settings, const World& world, const Field& land) {
    constexpr double beds_in_relief = 6;
    const double relief = height_of(land, world);
    if (relief <= 0) return;
    settings.set("thickness", round_length(relief / beds_in_relief));
    settings.set("folds", round_length(relief / beds_in_relief / 4));
    // Across the world, the beds fall by no more than half of the land's height.
    const double steepest = portable::atan2(relief / 2, world.span()) / radians_per_degree;
    settings.set("dip", rounded(std::min(settings.number("dip"), steepest), 1));
}

constexpr Condition on_bounded_land{
    [](const Settings&, const World& world) { return !world.is_planet() && !world.wrap; },
    "to flat land that does not tile"};

} // namespace

LayerType strata_layer() {
    Param direction = bearing_param("direction", "Dips towards", 60.0,
                                    "The compass bearing towards which the beds fall.");
    direction.condition = on_bounded_land;
    return {
        .name = "strata",
        .label = "Strata",
        .help =
            "Lays hard and soft beds in the rock. Erosion and weathering above it wear them into "
            "benches, ledges and caprock.",
        .schema = {{.name = "thickness",
                    .label = "Thickness",
                    .help =
                        "Of a hard bed and a soft one together: the height from cliff to cliff.",
                    .initial = 60.0,
                    .unit = "m",
                    .limits = {0.001, 1e6},
                    .slider = {5, 1000},
                    .logarithmic = true},
                   share_param("contrast", "Contrast", 0.7,
                               "How much harder the hard beds are than the soft ones."),
                   {.name = "dip",
                    .label = "Dip",
                    .help = "How steeply the beds are tilted.",
                    .initial = 4.0,
                    .unit = "°",
                    .limits = {0, 60},
                    .slider = {0, 45},
                    .condition = on_bounded_land},
                   direction,
                   {.name = "folds",
                    .label = "Folds",
                    .help = "How far the beds are bent up and down.",
                    .initial = 15.0,
                    .unit = "m",
                    .limits = {0, 1e6},
                    .slider = {0, 300}},
                   {.name = "caprock",
                    .label = "Caprock",
                    .help = "The height of the top of one thick and very hard bed, which makes "
                            "mesas and buttes. When automatic, there is none.",
                    .initial = Automatic(),
                    .unit = "m",
                    .limits = height_limits,
                    .slider = {0, 1},
                    .slider_unit = SliderUnit::share_of_heights,
                    .automatic_handle = 1}},
        .render = render_strata,
        .seeded = true,
        .is_natural = true,
        .fields_held = 7,
        .channels_written = 2,
        .suit_land = suit_strata,
    };
}

} // namespace cratona
