#include "base/error.hpp"
#include "document/layer_type.hpp"
#include "document/records.hpp"
#include "layers/sketch.hpp"
#include "sim/tectonics/tectonics.hpp"

namespace cratona {
namespace {

constexpr Condition when_drifting{
    [](const Settings& own, const World&) { return own.text("outline") == "drift"; },
    "when outline is drift"};

/// Land is the brighter half of a picture, and otherwise all that stands above the sea.
float shore_of(Range range, bool is_picture, double sea_level) {
    return static_cast<float>(is_picture || range.low > sea_level ? (range.low + range.high) / 2
                                                                  : sea_level);
}

Field above(const Job& job, Field heights, float shore) {
    transform(job, heights, [=](float height) { return height - shore; });
    heights.fill_ghosts();
    return heights;
}

/// Returns the notes on its file.
std::vector<std::string> give_sketch(const LayerContext& context, TectonicRecipe& recipe) {
    const double sea_level = context.world.sea_level.value_or(0);
    const Job job = context.job.silent();
    const std::string& outline = context.settings.text("outline");
    if (outline == "below") {
        recipe.sketch_key = context.key_below;
        recipe.sketch = [=, &context](const Grid& grid) {
            Field heights =
                context.below(Grid::cube(grid.width, context.grid.radius)).take_heights();
            Field on_globe(grid);
            for (int row = 0; row < grid.rows(); ++row)
                std::ranges::copy(heights.row(row), on_globe.row(row).begin());
            const Terrain whole = context.below(context.world.reference_grid());
            const Range range = whole.heights->range();
            return above(job, std::move(on_globe),
                         shore_of(range, whole.full_scale && range.low >= sea_level, sea_level));
        };
    }
    const std::string& path = context.settings.text("sketch");
    if (outline != "file") return {};
    if (path.empty()) fail_usage("The sketch has no file. Choose one with tectonics.sketch.");
    recipe.sketch_key = file_key(path);
    const auto sketch = context.cache.obtain<Sketch>(
        hash_of("sketch", recipe.sketch_key), [&] { return Sketch(job, context.cache, path); });
    recipe.sketch = [=](const Grid& grid) { return sketch->on(job, grid); };
    return sketch->notes;
}

Terrain render_tectonics(const LayerContext& context) {
    if (!context.grid.is_planet())
        fail_usage(
            "Tectonics needs a planet. Set world.shape to planet, or start from the earthlike "
            "preset.");
    const Settings& settings = context.settings;
    TectonicRecipe recipe{.seed = context.seed,
                          .plates = settings.integer("plates"),
                          .continents = settings.integer("continents"),
                          .land = settings.number("land"),
                          .mountain_height = settings.number("mountain_height"),
                          .age = settings.number("age"),
                          .edits = settings.list<PlateEdits>("edits")};
    std::vector<std::string> notes = give_sketch(context, recipe);
    TectonicPlanet planet = tectonic_planet(context.job, recipe, context.stages, context.grid);
    return {.heights = share(std::move(planet.heights)),
            .plates = std::move(planet.plates),
            .notes = std::move(notes)};
}

} // namespace

LayerType tectonics_layer() {
    return {
        .name = "tectonics",
        .label = "Tectonics",
        .help =
            "Moving plates make continents, mountain belts, ridges, trenches and island chains. "
            "Their coast is at 0 m.",
        .schema =
            {{.name = "plates",
              .label = "Plates",
              .help = "How many there are today. More give more ranges, ridges and arcs.",
              .kind = ParamKind::integer,
              .initial = std::int64_t{15},
              .limits = {1, most_plates},
              .slider = {1, most_plates}},
             {.name = "outline",
              .label = "Outline",
              .help = "Where the continents come from: their own drift, the land of the layers "
                      "below, or a picture.",
              .kind = ParamKind::choice,
              .initial = "drift",
              .choices = {{"drift", "Drift"}, {"below", "Layers below"}, {"file", "A picture"}}},
             {.name = "sketch",
              .label = "Sketch",
              .help = "A 2:1 map or a cross, with white land on a black sea, or with a blue sea "
                      "and land of any other colours.",
              .kind = ParamKind::file,
              .initial = "",
              .condition = {[](const Settings& own, const World&) {
                                return own.text("outline") == "file";
                            },
                            "when outline is file"}},
             {.name = "continents",
              .label = "Continents",
              .help = "The pieces that the supercontinent breaks into. At 1 it stays whole.",
              .kind = ParamKind::integer,
              .initial = std::int64_t{6},
              .limits = {1, 16},
              .slider = {1, 16},
              .condition = when_drifting},
             {.name = "land",
              .label = "Share of land",
              .help = "The share of the planet that lies above 0 m.",
              .initial = 0.29,
              .limits = {0, 1},
              .slider = {0, 1},
              .condition = when_drifting},
             {.name = "mountain_height",
              .label = "Mountains",
              .help = "A factor on the height of all mountain belts.",
              .initial = 1.0,
              .unit = "×",
              .limits = {0, 3},
              .slider = {0, 2}},
             {.name = "age",
              .label = "Age",
              .help = "Million years since the supercontinent broke up. With time the pieces drift "
                      "apart, and old ranges wear down.",
              .initial = 160.0,
              .unit = "Myr",
              .limits = {0, 500},
              .slider = {0, 500}},
             {.name = "edits",
              .label = "Steered plates",
              .help = "Changes to today's plates: their motion, and whether they are land or sea. "
                      "The rest of the world stays as it is.",
              .kind = ParamKind::records,
              .initial = PlateEdits(),
              .record = &plate_edit_record()}},
        .render = render_tectonics,
        .seeded = true,
        .generates = true,
        .only_on = Shape::planet,
    };
}

} // namespace cratona
