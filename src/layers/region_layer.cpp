#include "base/error.hpp"
#include "grid/layout.hpp"
#include "layers/composite.hpp"
#include "layers/region_document.hpp"
#include "sim/region/region_land.hpp"

namespace cratona {
namespace {

/// Something that was worked out from a planet, with the notes on that planet's files.
template <class T>
struct Noted {
    T value;
    std::vector<std::string> notes;

    [[nodiscard]] std::size_t byte_size() const { return value.byte_size(); }
};

Noted<PlanetSurvey> survey_of(const LayerContext& context, const Document& planet,
                              SurveyedWater water) {
    const World world = planet.world();
    const Grid grid =
        Grid::cube(face_size_for(context.settings.integer("planet_size")), world.radius);
    Terrain terrain = context.render_other(context.job.part(0, 0.5), planet, grid);
    if (const auto mirror = world.mirror_for(terrain.scale()))
        turn_over(context.job, *mirror, terrain);
    return {{context.job.silent(), terrain, world.sea_level, world.climate, world.seed, water},
            terrain.notes};
}

/// The samples lie on both edges, so the pixels reach half a cell beyond them.
SurveyPlace place_on(const Footprint& footprint, const Grid& grid) {
    return {{footprint.projection(),
             {-grid.width * grid.cell_x / 2, grid.cell_x, 0, grid.height * grid.cell_y / 2, 0,
              -grid.cell_y}},
            {grid.width, grid.height}};
}

Terrain render_region(const LayerContext& context) {
    context.job.throw_if_cancelled();
    const Settings& settings = context.settings;
    const Document* planet = planet_in(settings);
    if (planet == nullptr || !planet->world().is_planet())
        fail_usage("This region holds no planet. Cut it from one, as with --region LAT,LON,KM.");
    if (context.grid.is_planet()) fail_usage("A region is flat. Set world.shape to flat.");
    const World world = planet->world();
    check_span(world, settings.number("span"));

    const RegionRecipe recipe{
        .footprint = {settings.number("latitude"), settings.number("longitude"), world.radius},
        .span = context.world.extent,
        .seed = context.seed,
        .detail = settings.number("detail"),
        .erosion = settings.number("erosion")};
    const auto charted = context.stages.obtain<Noted<Chart>>(hash_of(context.key, "chart"), [&] {
        const auto flowing =
            settings.toggle("lakes") ? SurveyedWater::rivers_and_lakes : SurveyedWater::rivers;
        const auto water = recipe.erosion > 0 ? flowing : SurveyedWater::none;
        const auto survey = context.cache.obtain<Noted<PlanetSurvey>>(
            hash_of("survey", planet->key(), settings.integer("planet_size"),
                    static_cast<int>(water)),
            [&] { return survey_of(context, *planet, water); });
        return Noted<Chart>{Chart(context.job.silent(), survey->value, recipe), survey->notes};
    });
    const Chart& chart = charted->value;

    RegionLand land = region_land(context.job.part(0.5, 1), chart, recipe, context.cache,
                                  context.key, context.grid);
    Terrain terrain{.heights = land.heights,
                    .place = place_on(recipe.footprint, context.grid),
                    .surroundings = std::make_shared<Surroundings>(Surroundings{
                        recipe.footprint, world.seed, chart.planet_heights(), chart.weather(),
                        chart.provinces(), std::move(land.inflows), land.lake_levels}),
                    .notes = charted->notes};
    if (land.sediment) terrain.set_channel(sediment_channel, land.sediment);
    return terrain;
}

void frame_region(const Settings& settings, World& world) {
    world.is_region = true;
    world.extent = 1000 * settings.number("span");
    world.aspect.reset();
    world.wrap = false;
    world.climate.latitude = settings.number("latitude");
}

} // namespace

LayerType region_layer() {
    return {
        .name = "region",
        .label = "Region",
        .help = "A square of a planet, with valleys, ridges and coasts down to the samples.",
        .schema =
            {{.name = "latitude",
              .label = "Latitude",
              .help = "Of the middle of the square; north is positive.",
              .initial = 0.0,
              .unit = "°",
              .limits = {-90, 90},
              .slider = {-90, 90}},
             {.name = "longitude",
              .label = "Longitude",
              .help = "Of the middle of the square; east is positive.",
              .initial = 0.0,
              .unit = "°",
              .limits = {-360, 360},
              .slider = {-180, 180}},
             {.name = "span",
              .label = "Span",
              .help = "The length of the square's side. It takes the place of world.extent.",
              .initial = 500.0,
              .unit = "km",
              .limits = region_span_limits,
              .slider = region_span_limits,
              .logarithmic = true},
             {.name = "detail",
              .label = "Detail",
              .help = "Scales the hills and bays that are finer than the planet's cells.",
              .initial = 1.0,
              .unit = "×",
              .limits = {0, 2},
              .slider = {0, 2}},
             {.name = "erosion",
              .label = "Erosion",
              .help = "How much water shapes the new detail. At 0 there are no valleys, as on "
                      "a moon.",
              .initial = 1.0,
              .limits = {0, 1},
              .slider = {0, 1}},
             {.name = "lakes",
              .label = "Keep the planet's lakes",
              .help =
                  "Otherwise rivers cut gorges out of its hollows, which suits an imported Earth.",
              .kind = ParamKind::toggle,
              .initial = true,
              .condition = {[](const Settings& own, const World&) {
                                return own.number("erosion") > 0;
                            },
                            "when erosion is above 0"}},
             {.name = "planet_size",
              .label = "Planet size",
              .help = "The size that the planet is read at, whatever size it is shown at.",
              .kind = ParamKind::integer,
              .initial = std::int64_t{2048},
              .limits = {64, 8192},
              .role = ParamRole::advanced},
             {.name = "planet",
              .label = "Planet",
              .help = "The recipe of the planet: its world and its layers.",
              .kind = ParamKind::document,
              .initial = Nested()}},
        .render = render_region,
        .seeded = true,
        .generates = true,
        .refines = true,
        .only_on = Shape::flat,
        .fields_held = 23,
        .channels_written = 1,
        .frame = frame_region,
    };
}

} // namespace cratona
