#include "base/error.hpp"
#include "base/hash.hpp"
#include "layers/process_params.hpp"
#include "sim/shores/shores.hpp"

namespace cratona {
namespace {

std::uint64_t shores_key(const LayerContext& context) {
    return hash_of(context.key, "shores");
}

Terrain render_shores(const LayerContext& context) {
    if (!context.grid.is_planet())
        fail_usage(
            "Shores need a planet. On flat land, a glacier cuts fjords and erosion builds deltas.");
    LandBelow below(context);
    const auto sea_level = context.world.sea_level;
    if (!sea_level) return below.take();
    const auto shores = context.stages.obtain<Shores>(shores_key(context), [&] {
        const Job job = context.job.silent();
        const Terrain land = below(Shores::survey_grid(context.grid));
        return Shores(
            job, *land.heights,
            Climate(job, *land.heights, sea_level, context.world.climate).steered_by(land),
            {context.seed, context.settings.number("fjords"), context.settings.number("deltas"),
             static_cast<float>(*sea_level)});
    });
    Terrain terrain = below.take();
    Field heights = terrain.take_heights();
    shores->carve(context.job, heights);
    terrain.heights = share(std::move(heights));
    return terrain;
}

std::vector<Grid> grids_for_shores(const LayerContext& context) {
    if (!context.grid.is_planet() || !context.world.sea_level ||
        context.stages.holds(shores_key(context)))
        return {context.grid};
    return {context.grid, Shores::survey_grid(context.grid)};
}

} // namespace

LayerType shores_layer() {
    return {
        .name = "shores",
        .label = "Shores",
        .help = "Gives a planet's cold coasts fjords and skerries, and its great rivers deltas.",
        .schema = {share_param("fjords", "Fjords", 0.5,
                               "How far the sea enters the valleys that ice has deepened."),
                   share_param("deltas", "Deltas", 0.5, "How far rivers build out into the sea.")},
        .render = render_shores,
        .seeded = true,
        .feels_weather = true,
        .is_natural = true,
        .only_on = Shape::planet,
        .fields_held = 3,
        .grids_below = grids_for_shores};
}

} // namespace cratona
