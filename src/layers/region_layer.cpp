#include "layers/region_layer.hpp"

#include "base/error.hpp"
#include "grid/layout.hpp"
#include "layers/layers.hpp"
#include "sim/region/region_land.hpp"

#include <cmath>

namespace cratona {
namespace {

const Document* planet_in(const Settings& settings) {
    return std::get<Nested>(settings["planet"]).document.get();
}

Layer& holder_in(Document& region) {
    return *std::ranges::find(region.layers, &layer_type("region"), &Layer::type);
}

void check_span(const World& planet, double span) {
    if (span > largest_region_span(planet)) {
        fail_usage(
            "A region can span at most {:.4g} km of this planet, a quarter of the way round.",
            largest_region_span(planet));
    }
}

PlanetSurvey survey_of(const LayerContext& context, const Document& planet, SurveyedWater water) {
    const World world = planet.world();
    const Grid grid =
        Grid::cube(face_size_for(context.settings.integer("planet_size")), world.radius);
    Terrain terrain = context.render_other(context.job.part(0, 0.5), planet, grid);
    if (const auto mirror = terrain.mirror_in(world)) {
        Field heights = terrain.take_heights();
        transform(context.job.silent(), heights,
                  [&](float height) { return static_cast<float>(*mirror - height); });
        terrain.heights = share(std::move(heights));
    }
    return {context.job.silent(), terrain.heights, world.sea_level, world.climate, water};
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
    const auto chart = context.stages.obtain<Chart>(hash_of(context.key, "chart"), [&] {
        const auto flowing =
            settings.toggle("lakes") ? SurveyedWater::rivers_and_lakes : SurveyedWater::rivers;
        const auto water = recipe.erosion > 0 ? flowing : SurveyedWater::none;
        const auto survey = context.cache.obtain<PlanetSurvey>(
            hash_of("survey", planet->key(), settings.integer("planet_size"),
                    static_cast<int>(water)),
            [&] { return survey_of(context, *planet, water); });
        return Chart(context.job.silent(), *survey, recipe);
    });

    RegionLand land = region_land(context.job.part(0.5, 1), *chart, recipe, context.cache,
                                  context.key, context.grid);
    Terrain terrain{.heights = land.heights,
                    .place = place_on(recipe.footprint, context.grid),
                    .surroundings = std::make_shared<Surroundings>(
                        Surroundings{recipe.footprint, world.seed, chart->planet_heights(),
                                     chart->weather(), std::move(land.inflows), land.lake_levels})};
    if (land.sediment) terrain.channels[std::string(sediment_channel)] = land.sediment;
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
              .kind = ParamKind::planet,
              .initial = Nested()}},
        .render = render_region,
        .seeded = true,
        .generates = true,
        .refines = true,
        .only_on = Shape::flat,
        .fields_held = 23,
        .frame = frame_region,
    };
}

double largest_region_span(const World& planet) {
    return std::min(region_span_limits.high, planet.span() / 2000);
}

Document cut_region(const Document& planet, const RegionSquare& square) {
    const World world = planet.world();
    Document region;
    for (const char* name : {"seed", "sea", "sea_level", "display", "coloring", "water", "rivers",
                             "shading", "palette", "land_colors", "sea_colors"})
        region.world_settings.set(name, planet.world_settings[name]);
    region.set("world.size", "1025");
    region.add_layer(layer_type("region"));
    region.set_value("region.lakes", world.shows_water);
    if (!world.sea_level || world.climate.wetness == 0) region.set("region.erosion", "0");
    return moved_region(std::move(region), planet, square);
}

const Layer* region_layer_of(const Document& document) {
    const auto found = std::ranges::find(document.layers, &layer_type("region"), &Layer::type);
    return found == document.layers.end() || planet_in(found->settings) == nullptr ? nullptr
                                                                                   : &*found;
}

const Document& planet_of(const Document& region) {
    return *planet_in(region_layer_of(region)->settings);
}

RegionSquare square_of(const Document& region) {
    const Settings& settings = region_layer_of(region)->settings;
    return {settings.number("latitude"), settings.number("longitude"), settings.number("span")};
}

Document with_planet(Document region, const Document& planet) {
    holder_in(region).settings.set("planet", Nested{std::make_shared<Document>(planet)});
    return region;
}

Document moved_region(Document region, const Document& planet, const RegionSquare& square) {
    if (!planet.world().is_planet()) {
        fail_usage(
            "A region is cut from a planet, and this is flat land. Start from a planet such "
            "as earthlike, or read a map of one with --planet.");
    }
    Layer& layer = holder_in(region);
    for (const auto& [name, number] : {std::pair{"latitude", square.latitude},
                                       {"longitude", square.longitude},
                                       {"span", square.span}}) {
        layer.settings.set(name,
                           parse_value(region.param(layer.address(name)), format_value(number),
                                       fmt::format("A region's {}", name)));
    }
    check_span(planet.world(), square.span);
    region.world_settings.set("extent", 1000 * square.span);
    return with_planet(std::move(region), planet);
}

} // namespace cratona
