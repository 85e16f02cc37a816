#include "base/portable_math.hpp"
#include "document/layer_type.hpp"
#include "grid/points.hpp"

#include <cmath>

namespace cratona {
namespace {

enum class Outline { round, square };

/// How far the land has sunk at the radius, in heights of its relief: so far that no peak is left.
constexpr float sunk_at_radius = 1.1F;

/// 0 at the centre, and 1 at the middle of an edge or, on a planet, a third of the way round.
float distance_from_centre(const Grid& world, Outline outline, float x, float y, float z) {
    if (world.is_planet()) {
        const auto radius = static_cast<float>(world.radius);
        return std::sqrt(std::max(0.0F, 1 - z / radius) / 1.5F);
    }
    const float across = x / static_cast<float>(world.length_x() / 2);
    const float down = y / static_cast<float>(world.length_y() / 2);
    if (outline == Outline::round) return std::sqrt(across * across + down * down);
    return std::sqrt(std::sqrt(across * across * across * across + down * down * down * down));
}

/// On land that tiles, the island that lies nearest is the one that counts.
Points own_places(const LayerContext& context, Points places) {
    if (context.placement.is_identity()) return places;
    if (context.grid.wrap)
        bring_near(context.grid, context.placement.to_world(Direction()), places);
    return context.placement.to_own(places);
}

Terrain render_falloff(const LayerContext& context) {
    const Settings& settings = context.settings;
    const auto outline = settings.choice<Outline>("outline");
    const auto outer = static_cast<float>(settings.number("radius"));
    const auto inner = static_cast<float>(outer * (1 - settings.number("softness")));

    // Measured on the reference grid, so that the coast lies in the same place at every size.
    const Grid world = context.world.reference_grid();
    const Range land = context.range_below();
    const auto shore = static_cast<float>(context.world.sea_level.value_or(land.low));
    const auto top = static_cast<float>(std::max<double>(land.high, shore));
    const float relief = std::max(top - shore, 1.0F);
    const auto lift = static_cast<float>(settings.number("lift"));
    const float depth = context.world.sea_level ? relief / 2 : 0;

    Terrain terrain = context.below(context.grid);
    Field heights = terrain.take_heights();
    for_each_point(context.job, heights, [&](const Points& places, std::span<float> values) {
        const Points points = own_places(context, places);
        for (int i = 0; i < points.count; ++i) {
            const float distance =
                distance_from_centre(world, outline, points.x[i], points.y[i], points.z[i]);
            // Sinking the land, not flattening it, keeps its detail in the coastline.
            const float sunk = std::max(0.0F, (distance - inner) / (outer - inner));
            const float lifted = lerp(values[i], top, lift * smoothstep(outer, 0.0F, distance));
            const float height = lifted - sunk_at_radius * relief * sunk * sunk;
            // What sinks below the shore levels out into a floor.
            const float floor_start = std::min(shore, values[i]);
            const float below = std::max(0.0F, floor_start - height);
            values[i] = below > 0 ? floor_start - depth * below / (below + depth) : height;
        }
    });
    terrain.heights = share(std::move(heights));
    return terrain;
}

/// On a planet it sinks only the far side, and on flat land that has its coasts only the border.
void suit_falloff(Settings& settings, const World& world) {
    if (!world.sea_level && !world.is_planet()) return;
    settings.set("radius", world.is_planet() ? 1.3 : 1.0);
    settings.set("softness", world.is_planet() ? 0.18 : 0.25);
    settings.set("lift", 0.0);
}

} // namespace

LayerType falloff_layer() {
    return {
        .name = "falloff",
        .label = "Falloff",
        .help = "Sinks the land with its distance from the centre, which makes an island.",
        .schema =
            {
                {.name = "radius",
                 .label = "Radius",
                 .help = "Where all land has sunk. At 1 that is the middle of each edge, or a "
                         "third of the way round a planet from latitude and longitude 0.",
                 .initial = 0.98,
                 .limits = {0.01, 2},
                 .slider = {0.2, 1.5}},
                {.name = "softness",
                 .label = "Softness",
                 .help = "The share of the radius over which the land sinks.",
                 .initial = 1.0,
                 .limits = {0.01, 1},
                 .slider = {0.01, 1}},
                share_param("lift", "Lift", 0.2,
                            "Raises the centre towards the highest ground, so that it stays land."),
                {.name = "outline",
                 .label = "Outline",
                 .help = "A square outline fills more of the corners.",
                 .kind = ParamKind::choice,
                 .initial = "round",
                 .choices = {{"round", "Round"}, {"square", "Square"}},
                 .condition = on_flat_land},
            },
        .render = render_falloff,
        .suit = suit_falloff,
    };
}

} // namespace cratona
