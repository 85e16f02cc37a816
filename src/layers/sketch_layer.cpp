#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/translation.hpp"
#include "layers/move_params.hpp"
#include "layers/sketch_file.hpp"
#include "sim/shapes/shapes.hpp"
#include "sim/sketch/sketched_land.hpp"
#include "sim/tectonics/tectonics.hpp"

namespace cratona {
namespace {

constexpr std::size_t most_sketched_lakes = 64;
/// The cells along a face, or half those along a side, of the grid that lakes are planned on.
constexpr int lake_survey_cells = 192;
/// A smaller planet than this has a shallower sea.
constexpr double full_depth_radius_m = 1e6;

constexpr Condition when_a_part{[](const Settings& own, const World& world) {
                                    return world.is_planet() && own.text("covers") == "part";
                                },
                                "to a part of a planet"};

SketchFrame frame_of(const LayerContext& context, Size picture) {
    const Settings& settings = context.settings;
    if (!when_a_part.holds(settings, context.world)) return {context.grid, picture};
    return {context.grid, picture,
            SketchFrame::Part{settings.number("latitude"), settings.number("longitude"),
                              settings.number("span")}};
}

/// Plates that fit the drawn continents give the sea its ridges and trenches.
TectonicPlanet plates_under(const LayerContext& context, const Paper& paper,
                            const SketchFrame& frame, std::uint64_t key) {
    const Job job = context.job.part(0, 0.6);
    const auto sketch = [&](const Grid& grid) {
        return on_grid(grid, sketched_coast(job.silent(), paper, frame,
                                            Grid::cube(grid.width, context.grid.radius)));
    };
    TectonicPlanet planet = tectonic_planet(
        job, {.seed = context.seed, .sketch = sketch, .sketch_key = hash_of(key, frame.key())},
        context.stages, context.grid);
    const auto depth = static_cast<float>(std::min(1.0, context.grid.radius / full_depth_radius_m));
    transform(job.silent(), planet.heights, [=](float height) { return depth * height; });
    return planet;
}

struct SketchedLakes {
    std::vector<ShapePlan> plans;

    [[nodiscard]] std::size_t byte_size() const {
        std::size_t bytes = 0;
        for (const ShapePlan& plan : plans) bytes += plan.byte_size();
        return bytes;
    }
};

SketchedLakes plan_lakes(const LayerContext& context, const KeyedScan& scan, const Paper& paper,
                         const SketchFrame& frame, const SketchRecipe& recipe) {
    const int side = context.grid.is_planet() ? lake_survey_cells : 2 * lake_survey_cells + 1;
    const Terrain land = sketched_land(context.job.silent(), paper, frame, recipe, nullptr,
                                       context.grid.with_size({side, side}));
    SketchedLakes lakes;
    for (const auto& shore :
         std::span(scan.lakes).first(std::min(scan.lakes.size(), most_sketched_lakes))) {
        context.job.throw_if_cancelled();
        std::vector<Direction> places;
        places.reserve(shore.size());
        for (const auto& corner : shore) places.push_back(frame.place_of(corner));
        const ShapePlane plane = ShapePlane::around(context.world.reference_grid(), places);
        const Figure figure{.id = std::string(context.id),
                            .plane = plane,
                            .points = plane.spots_of(places),
                            .seed = hash_of(context.seed, lakes.plans.size()),
                            .sea_level = 0,
                            .world_span = context.world.span()};
        lakes.plans.push_back(plan_lake(figure, {.ragged = std::sqrt(recipe.ragged)}, land));
    }
    return lakes;
}

Terrain render_sketch(const LayerContext& context) {
    const Settings& settings = context.settings;
    if (settings.text("file").empty())
        fail_usage("The sketch has no picture. Choose one with {}.file.", context.id);
    const SketchFile file(context.job, context.stages, settings.text("file"));
    const auto reading = file.read_by(key_in(settings));
    const SketchFrame frame = frame_of(context, file.scan().size);
    const auto paper = file.paper_of(*reading, frame);
    const SketchRecipe recipe{context.seed, settings.number("ragged"),
                              settings.number_unless_automatic("height")};

    std::optional<TectonicPlanet> planet;
    if (context.grid.is_planet()) planet = plates_under(context, *paper, frame, reading->key);
    Terrain terrain = sketched_land(context.job.part(planet ? 0.6 : 0, 1), *paper, frame, recipe,
                                    planet ? &planet->heights : nullptr, context.grid);
    if (planet) terrain.plates = planet->plates;
    terrain.notes = reading->notes;
    if (reading->scan.lakes.empty()) return terrain;

    const auto lakes = context.stages.obtain<SketchedLakes>(
        hash_of(context.key, frame.key(), "lakes"),
        [&] { return plan_lakes(context, reading->scan, *paper, frame, recipe); });
    for (const ShapePlan& lake : lakes->plans)
        lake.carve(context.job.silent(), context.cache, terrain);
    if (reading->scan.lakes.size() > most_sketched_lakes)
        terrain.notes.push_back(
            say("The sketch has {} lakes, of which only the {} largest are made.",
                reading->scan.lakes.size(), most_sketched_lakes));
    return terrain;
}

} // namespace

LayerType sketch_layer() {
    return {
        .name = "sketch",
        .label = "Sketch",
        .help =
            "Land from a drawn map: its coasts, ranges, lakes, deserts, forests and ice. Its coast "
            "is at 0 m.",
        .schema =
            {{.name = "file",
              .label = "Picture",
              .help = "A map of any proportions, filled with plain colours. What is transparent is "
                      "sea.",
              .kind = ParamKind::file,
              .initial = ""},
             share_param("ragged", "Ragged", 0.5,
                         "How many bays, capes and islets the drawn coast gains."),
             {.name = "height",
              .label = "Height",
              .help = "Of the highest ranges. Hills and plains follow. When automatic, it suits "
                      "the ranges' width.",
              .initial = Automatic(),
              .unit = "m",
              .limits = {0.001, height_limits.high},
              .slider = {50, 12000},
              .automatic_handle = 0.8,
              .logarithmic = true},
             {.name = "covers",
              .label = "Covers",
              .help =
                  "All of the planet, stretched to a 2:1 map, or a part of it, with sea beyond.",
              .kind = ParamKind::choice,
              .initial = "planet",
              .choices = {{"planet", "The whole planet"}, {"part", "A part of it"}},
              .condition = on_a_planet},
             angle_param("latitude", "Latitude", "Of the picture's middle.", 90, when_a_part),
             angle_param("longitude", "Longitude", "Of the picture's middle.", 180, when_a_part),
             {.name = "span",
              .label = "Span",
              .help = "Of the picture's longer side. A degree is 111 km on Earth.",
              .initial = 80.0,
              .unit = "°",
              .limits = {1, 180},
              .slider = {5, 180},
              .condition = when_a_part},
             key_param()},
        .render = render_sketch,
        .seeded = true,
        .generates = true,
        .makes_a_world = true,
        .is_resampled_to_move = [](const Settings&) { return true; },
        .fields_held = 3,
        .channels_written = 3,
    };
}

} // namespace cratona
