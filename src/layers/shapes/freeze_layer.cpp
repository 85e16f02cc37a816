#include "base/error.hpp"
#include "base/portable_math.hpp"
#include "document/document.hpp"
#include "document/reshaping.hpp"
#include "grid/probe.hpp"
#include "layers/composite.hpp"
#include "layers/height_params.hpp"
#include "layers/shapes/shape_layer.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"

namespace cratona {
namespace {

constexpr int frozen_outline_steps = 96;

/// The recipe's land on the grid, also if the world has grown, shrunk or moved since.
Terrain frozen_land(const LayerContext& context, const Document& recipe) {
    const Grid& grid = context.grid;
    const World world = recipe.world();
    const auto middle = context.settings.list<PathPoint>("middle");
    if (world.reference_grid() == context.world.reference_grid() && middle == PathPoint())
        return context.render_other(context.job, recipe, grid);
    const Grid whole = world.reference_grid();
    const auto samples = [&](double length, double cell) {
        const int most =
            std::max({2 * grid.width, 2 * grid.height, world.is_region ? world.size.width - 1 : 0});
        return static_cast<int>(std::clamp<double>(std::round(length / cell), 1, most)) + 1;
    };
    const Grid own = grid.is_planet() ? whole.with_size({grid.width, grid.width})
                                      : whole.with_size({samples(whole.length_x(), grid.cell_x),
                                                         samples(whole.length_y(), grid.cell_y)});
    const Terrain kept = context.render_other(context.job, recipe, own);
    const Placement placement(grid, {.x = middle.x, .y = middle.y});
    const auto on_grid = [&](const Field& field) {
        Field moved(grid);
        for_each_point(context.job.silent(), moved,
                       [&](const Points& places, std::span<float> values) {
                           Batch read;
                           const Points there = placement.to_own(places);
                           Probe(own, there).read(field, read);
                           std::copy_n(read.begin(), places.count, values.begin());
                       });
        return share(std::move(moved));
    };
    Terrain land{on_grid(*kept.heights)};
    for (const Channel& channel : kept.channels)
        land.set_channel(*channel.type, on_grid(*channel.values));
    return land;
}

Terrain render_freeze(const LayerContext& context) {
    const Figure figure = figure_of(context);
    const Document* recipe = std::get<Nested>(context.settings["recipe"]).document.get();
    if (recipe == nullptr)
        fail_usage("{} holds no recipe. Add it with --add freeze, or draw it in the window.",
                   figure.title);
    if (recipe->world().shape != context.world.shape)
        fail_usage("{} holds a recipe for the other shape of world. Freeze it again.",
                   figure.title);
    const Spots outline =
        curve_through(figure.points, {length_along(figure.points, true) / frozen_outline_steps,
                                      straight_sides, true})
            .spots;
    Terrain frozen = frozen_land(context, *recipe);
    Feature feature = figure.feature(FeatureKind::freeze, outline,
                                     heights_at(*frozen.heights, figure.plane, outline));
    feature.is_closed = true;

    const auto margin = static_cast<float>(interpolation_reach * context.grid.coarsest_cell());
    const auto fade = static_cast<float>(placed_length(context, "soft"));
    Field weights = distances_beyond(context.job, context.grid, feature, 2 * margin + fade);
    transform(context.job.silent(), weights, [=](float beyond) {
        return beyond <= margin ? 1 : smoothstep(1.001F * margin + fade, margin, beyond);
    });
    weights.fill_ghosts();

    const Terrain below = context.below(context.grid);
    Terrain own = below;
    own.heights = std::move(frozen.heights);
    own.channels = std::move(frozen.channels);
    own = composite(context.job, below, std::move(own), {.mask = share(std::move(weights))});
    add_feature(own, std::move(feature));
    return own;
}

void suit_freeze(Settings& settings, const World& world) {
    draw_first(settings, world, {{-0.15, -0.15}, {0.15, -0.15}, {0.15, 0.15}, {-0.15, 0.15}});
    settings.set("soft", round_length(world.span() / 40));
}

void reshape_freeze(Settings& settings, const Reshaping& reshaping) {
    reshape_points(settings, reshaping);
    const auto recipe = std::get<Nested>(settings["recipe"]).document;
    if (reshaping.moves_a_frame())
        return settings.set("middle", reshaping.moved(settings.list<PathPoint>("middle")));
    if (!recipe) return;
    auto reshaped = std::make_shared<Document>(*recipe);
    reshaped->set("world.shape", reshaping.makes_a_planet() ? "planet" : "flat");
    settings.set("recipe", Nested{std::move(reshaped)});
}

} // namespace

LayerType freeze_layer() {
    return with_points(
        {.name = "freeze",
         .label = "Freeze",
         .help = "Keeps the ground within as it was when it was frozen, whatever changes below.",
         .schema =
             {{.name = "soft",
               .label = "Blend",
               .help = "How far outside the outline it fades into the land as that is now.",
               .initial = 100.0,
               .unit = "m",
               .limits = {0, 1e9},
               .slider = {0.002, 0.2},
               .slider_unit = SliderUnit::world_span,
               .logarithmic = true},
              {.name = "middle",
               .label = "Frozen middle",
               .help =
                   "Where the middle of the frozen land lies, since the region's frame has moved.",
               .kind = ParamKind::point,
               .initial = PathPoint(),
               .condition = {[](const Settings&, const World& world) { return world.is_region; },
                             "in a region"},
               .role = ParamRole::advanced},
              {.name = "recipe",
               .label = "Recipe",
               .help = "The world and the layers below, as they were when it was frozen.",
               .kind = ParamKind::document,
               .initial = Nested()}},
         .render = render_freeze,
         .drawn = ShapeTraits{FeatureKind::freeze, true, 3},
         .fields_held = 5,
         .suit = suit_freeze,
         .reshape = reshape_freeze},
        "Its corners.");
}

} // namespace cratona
