#include "base/error.hpp"
#include "document/layer_type.hpp"
#include "document/records.hpp"
#include "layers/outline_file.hpp"
#include "layers/sketch_file.hpp"

namespace cratona {
namespace {

constexpr Condition when_drifting{
    [](const Settings& own, const World&) { return own.text("outline") == "drift"; },
    "when outline is drift"};

constexpr Condition with_a_picture{
    [](const Settings& own, const World&) { return own.text("outline") == "file"; },
    "when outline is file"};
/// Paint counts from this share of its greatest height or depth, and from this many metres anyway.
constexpr float faintest_paint_share = 0.1F;
constexpr float faintest_paint_m = 100;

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

Field land_below(const LayerContext& context, const Grid& grid) {
    return on_grid(grid, *context.below(Grid::cube(grid.width, context.grid.radius)).heights);
}

void outline_from_below(const LayerContext& context, TectonicRecipe& recipe) {
    recipe.sketch_key = context.key_below;
    recipe.sketch = [&context](const Grid& grid) {
        const double sea_level = context.world.sea_level.value_or(0);
        const Terrain whole = context.below(context.world.reference_grid());
        const Range range = whole.heights->range();
        return above(context.job.silent(), land_below(context, grid),
                     shore_of(range, whole.full_scale && range.low >= sea_level, sea_level));
    };
}

void paint_from_below(const LayerContext& context, TectonicRecipe& recipe) {
    recipe.paint_key = context.key_below;
    recipe.paint = [&context](const Grid& grid) {
        Field paint = land_below(context, grid);
        const Range range = paint.measured_range();
        const float faintest =
            std::min(faintest_paint_m,
                     faintest_paint_share * static_cast<float>(std::max(range.high, -range.low)));
        rewrite(context.job, paint, [&, faintest](Cell cell) {
            return std::abs(paint[cell]) > faintest ? std::copysign(1.0F, paint[cell]) : 0;
        });
        return paint;
    };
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
                          .edits = settings.list<PlateEdits>("edits"),
                          .ragged = settings.number("ragged")};
    const std::string& outline = settings.text("outline");
    std::vector<std::string> notes;
    if (outline == "file") notes = outline_from_file(context, recipe);
    if (outline == "below") {
        outline_from_below(context, recipe);
    } else if (settings.toggle("painted")) {
        paint_from_below(context, recipe);
    }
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
              .help = "A drawn map, read as by the sketch layer. Or a 2:1 height map or a cross, "
                      "whose brighter half is land.",
              .kind = ParamKind::file,
              .initial = "",
              .condition = with_a_picture},
             {.name = "tidy",
              .label = "Leave out lettering",
              .help =
                  "Otherwise a drawing whose land is its brighter half is taken pixel for pixel.",
              .kind = ParamKind::toggle,
              .initial = false,
              .condition = with_a_picture},
             key_param(with_a_picture),
             {.name = "painted",
              .label = "Follow the paint below",
              .help = "Ground that the layers below raise above 0 m joins the continents, and what "
                      "they lower becomes sea.",
              .kind = ParamKind::toggle,
              .initial = false,
              .condition = {[](const Settings& own, const World&) {
                                return own.text("outline") != "below";
                            },
                            "unless outline is below"}},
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
             share_param("ragged", "Ragged", 0.0,
                         "How many gulfs, peninsulas and archipelagos the coasts have."),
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
        .makes_a_world = true,
        .only_on = Shape::planet,
        .suit =
            [](Settings& settings, const World&) {
                settings.set("ragged", 0.5);
                settings.set("tidy", true);
            },
    };
}

} // namespace cratona
