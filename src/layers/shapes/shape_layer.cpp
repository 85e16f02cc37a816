#include "layers/shapes/shape_layer.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "document/reshaping.hpp"

namespace cratona {
namespace {

/// The cells along a side, or a face, of the grids that shapes are planned on. The first of each is
/// one that erosion needs anyway.
constexpr std::array flat_survey_cells{256, 512, 1024};
constexpr std::array planet_survey_cells{128, 256, 256};

std::string_view points_in(const Settings& settings) {
    return settings.has("path") ? "path" : "outline";
}

std::vector<Direction> places_of(const LayerContext& context, const std::string& title) {
    const ShapeTraits& traits = context.type.drawn.value();
    Path path = context.settings.list<Path>(traits.points());
    if (path.size() > most_shape_points)
        fail_usage("{} has {} points, and a shape can have at most {}.", title, path.size(),
                   most_shape_points);
    std::vector<Direction> places;
    for (const PathPoint& point : path) {
        if (context.grid.is_planet() && std::abs(point.y) > 90) {
            fail_usage(
                "{} has a point at latitude {}. On a planet, a point is [longitude, latitude] in "
                "degrees.",
                title, point.y);
        }
        places.push_back(context.placement.to_world(place_of(context.grid, point)));
    }
    const auto coincide = [&](const Direction& a, const Direction& b) {
        return length_of(a - b) <= 1e-9 * context.world.span();
    };
    places.erase(std::unique(places.begin(), places.end(), coincide), places.end());
    if (traits.is_closed && places.size() > 1 && coincide(places.front(), places.back()))
        places.pop_back();
    if (places.size() < traits.fewest_points) {
        fail_usage(
            "{} has too few points: its {} needs {} or more in different places, and has {}.",
            title, traits.points(), traits.fewest_points, places.size());
    }
    return places;
}

Direction first_own_place(const LayerContext& context) {
    return place_of(context.grid,
                    context.settings.list<Path>(context.type.drawn.value().points()).front());
}

std::optional<Grid> survey_grid(const LayerContext& context, const ShapeMaker& maker) {
    const double cell =
        maker.survey_cell != nullptr ? maker.survey_cell(context, figure_of(context)) : 0;
    if (cell == 0) return std::nullopt;
    const bool is_planet = context.world.is_planet();
    Grid grid;
    for (const int cells : is_planet ? planet_survey_cells : flat_survey_cells) {
        const int side = is_planet ? cells : cells + 1;
        grid = context.world.reference_grid().with_size({side, side});
        if (grid.coarsest_cell() <= cell) break;
    }
    return grid;
}

std::uint64_t plan_key(const LayerContext& context) {
    return hash_of(context.key, "plan");
}

} // namespace

Figure figure_of(const LayerContext& context) {
    const std::string title =
        say(R"(The {} "{}")", translated(context.type.name), context.given_name());
    const std::vector<Direction> places = places_of(context, title);
    const FeatureKind kind = context.type.drawn.value().kind;
    // Unlike the world's own grid, this one is the same at every size.
    const Grid ground = context.world.reference_grid();
    const Direction first = first_own_place(context);
    const bool stays_upright = kind == FeatureKind::coast && ground.wrap;
    // A road has no noise to take along, and its route is steadier on a lattice that stays.
    const ShapePlane plane =
        kind == FeatureKind::road && !ground.is_planet()
            ? ShapePlane(ground, {})
            : ShapePlane::around(ground, places,
                                 stays_upright ? 0 : context.placement.turn_at(first));
    const PathPoint grain =
        context.settings.has("grain") ? context.settings.list<PathPoint>("grain") : PathPoint();
    return {.id = std::string(context.id),
            .title = title,
            .plane = plane,
            .points = plane.spots_of(places),
            .noise_shift = Spot{grain.x, grain.y} * context.placement.scale_at(first) -
                           plane.spot_of(places.front()),
            .seed = context.seed,
            .sea_level = context.world.sea_level,
            .world_span = context.world.span()};
}

double placed_length(const LayerContext& context, std::string_view name) {
    return std::min(
        context.settings.number(name) * context.placement.scale_at(first_own_place(context)),
        4 * context.world.span());
}

Terrain render_shape(const LayerContext& context, const ShapeMaker& maker) {
    // The land may be used up by whoever takes it, so it is taken once.
    Terrain terrain = context.below(context.grid);
    // The survey, the plan and the carving each count for a third of the progress.
    const auto plan = context.stages.obtain<ShapePlan>(plan_key(context), [&] {
        LayerContext quiet = context;
        quiet.job = context.job.silent();
        return maker.plan(quiet, figure_of(context), [&] {
            const Grid grid = survey_grid(context, maker).value();
            Terrain surveyed = grid == context.grid ? terrain : context.below(grid);
            context.job.report(1.0 / 3);
            return surveyed;
        });
    });
    plan->carve(context.job.part(2.0 / 3, 1), context.cache, terrain);
    return terrain;
}

std::vector<Grid> grids_shaped(const LayerContext& context, const ShapeMaker& maker) {
    std::vector grids{context.grid};
    if (context.stages.holds(plan_key(context))) return grids;
    if (const auto survey = survey_grid(context, maker)) grids.push_back(*survey);
    return grids;
}

LayerType with_points(LayerType type, std::string_view points_help) {
    const ShapeTraits& traits = type.drawn.value();
    type.schema.insert(type.schema.begin(), {.name = traits.points(),
                                             .label = traits.is_closed ? "Outline" : "Path",
                                             .help = points_help,
                                             .kind = ParamKind::path,
                                             .initial = Path()});
    if (type.seeded) {
        type.schema.push_back(
            {.name = "grain",
             .label = "Grain",
             .help = "Where its first point lies in its own noise, in metres. The window "
                     "sets it, so that moving that point alone leaves the rest as it was.",
             .kind = ParamKind::point,
             .initial = PathPoint(),
             .role = ParamRole::placing});
    }
    if (type.reshape == nullptr) type.reshape = reshape_points;
    return type;
}

void reshape_points(Settings& settings, const Reshaping& reshaping) {
    Path path = settings.list<Path>(points_in(settings));
    for (PathPoint& point : path) point = reshaping.moved(point);
    settings.set(points_in(settings), std::move(path));
    for (const char* length : {"width", "soft"}) {
        if (!settings.has(length) || !settings.number_unless_automatic(length)) continue;
        settings.set(length, reshaping.scaled(settings.number(length)));
    }
}

void draw_first(Settings& settings, const World& world, std::initializer_list<Spot> spans) {
    constexpr int digits = 3;
    // A planet's span is 180 degrees, and a shape that large would not look like one.
    constexpr double degrees_per_span = 60;
    const Spot unit = world.is_planet() ? Spot{degrees_per_span, -degrees_per_span}
                                        : Spot{world.span(), world.span()};
    Path path;
    for (const Spot spot : spans)
        path.push_back(
            {rounded(spot.x * unit.x, digits) + 0.0, rounded(spot.y * unit.y, digits) + 0.0});
    settings.set(points_in(settings), std::move(path));
}

Param ragged_param() {
    return share_param("ragged", "Ragged", 0.5,
                       "How far its line strays between the drawn points.");
}

Param width_param(double initial, Range slider, std::string_view help) {
    return {.name = "width",
            .label = "Width",
            .help = help,
            .initial = initial,
            .unit = "m",
            .limits = {0.01, 1e9},
            .slider = slider,
            .slider_unit = SliderUnit::world_span,
            .logarithmic = true};
}

Param level_param(std::string_view name, std::string_view label, std::string_view help) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = Automatic(),
            .unit = "m",
            .limits = height_limits};
}

} // namespace cratona
