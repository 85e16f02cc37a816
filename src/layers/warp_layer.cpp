#include "layers/composite.hpp"
#include "layers/height_params.hpp"
#include "layers/world_noise.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Each octave of bends pushes by this share of the one before.
constexpr double bend_gain = 0.42;
/// The mean length of a push along two axes that each have a deviation of 1.
constexpr double mean_push = 1.25;

Terrain render_warp(const LayerContext& context) {
    const Settings& settings = context.settings;
    const Grid& grid = context.grid;
    const NoiseRecipe recipe{.feature_size = settings.number("feature_size"),
                             .octaves = settings.integer("octaves"),
                             .gain = bend_gain};
    std::vector noises{world_noise(context, "x", recipe), world_noise(context, "y", recipe)};
    if (grid.is_planet()) noises.push_back(world_noise(context, "z", recipe));
    const auto step = static_cast<float>(
        std::min(settings.number("distance"), context.world.span() / 4) / mean_push);

    Terrain terrain = context.below(grid);
    const Placement placement = context.placement.for_whole_world();
    const auto sources = [&](const Points& points) {
        // The bends are pushed in the layer's own axes, so that they turn with its group.
        Points from = placement.to_own(points);
        const std::array axes{&from.x, &from.y, &from.z};
        Batch read;
        for (std::size_t axis = 0; axis < noises.size(); ++axis) {
            noises[axis].evaluate(points, read);
            for (int i = 0; i < points.count; ++i) (*axes[axis])[i] += step * read[i];
        }
        for (int i = 0; !placement.is_identity() && i < from.count; ++i)
            from.put(i, placement.to_world(from.at(i)));
        return from;
    };
    displace(context.job, sources, terrain);
    return terrain;
}

void suit_warp(Settings& settings, const World& world) {
    settings.set("distance", round_length(world.span() / 70));
    settings.set("feature_size", round_length(world.span() / 4));
}

} // namespace

LayerType warp_layer() {
    return {
        .name = "warp",
        .label = "Warp",
        .help = "Pushes the land sideways by noise, which bends ridges and frays coasts.",
        .schema =
            {
                {.name = "distance",
                 .label = "Distance",
                 .help = "How far the ground moves on average, up to a quarter of the world.",
                 .initial = 22.0,
                 .unit = "m",
                 .limits = {0, 1e9},
                 .slider = {0.001, 0.15},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true},
                {.name = "feature_size",
                 .label = "Feature size",
                 .help = "About the distance from one of the largest bends to the next.",
                 .initial = 380.0,
                 .unit = "m",
                 .limits = {0.001, 1e10},
                 .slider = {0.02, 2},
                 .slider_unit = SliderUnit::world_span,
                 .logarithmic = true},
                {.name = "octaves",
                 .label = "Octaves",
                 .help = "Levels of ever finer bends.",
                 .kind = ParamKind::integer,
                 .initial = std::int64_t{4},
                 .limits = {1, 16},
                 .slider = {1, 10}},
            },
        .render = render_warp,
        .seeded = true,
        .fields_held = 2,
        .suit = suit_warp,
    };
}

} // namespace cratona
