#include "grid/layout.hpp"
#include "layers/composite.hpp"
#include "layers/region_methods.hpp"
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

} // namespace

Terrain region_eroded_alone(const LayerContext& context, const Document& planet) {
    const Settings& settings = context.settings;
    const World world = planet.world();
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
            hash_of("survey", planet.key(), settings.integer("planet_size"),
                    static_cast<int>(water)),
            [&] { return survey_of(context, planet, water); });
        return Noted<Chart>{Chart(context.job.silent(), survey->value, recipe), survey->notes};
    });
    const Chart& chart = charted->value;

    RegionLand land = region_land(context.job.part(0.5, 1), chart, recipe, context.cache,
                                  context.key, context.grid);
    Terrain terrain{.heights = land.heights,
                    .place = place_on_planet(recipe.footprint, context.grid),
                    .surroundings = std::make_shared<Surroundings>(Surroundings{
                        recipe.footprint, world.seed, chart.planet_heights(), chart.weather(),
                        chart.provinces(), std::move(land.inflows), land.lake_levels}),
                    .notes = charted->notes};
    if (land.sediment) terrain.set_channel(sediment_channel, land.sediment);
    return terrain;
}

} // namespace cratona
