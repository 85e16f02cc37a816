// A tiled region: its parent is surveyed once, as that parent's own maps show it, and each grid
// then takes its land from the pyramid and its weather from the survey.
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "grid/layout.hpp"
#include "grid/probe.hpp"
#include "layers/composite.hpp"
#include "layers/region_document.hpp"
#include "layers/region_methods.hpp"
#include "maps/derived.hpp"
#include "sim/tiles/sample_places.hpp"
#include "sim/tiles/tiled_land.hpp"

#include <bit>

namespace cratona {

namespace {

/// Flat land is read at its own size, up to this.
constexpr int largest_parent_side = 8193;
/// A region is judged as if it were this many of its cells wide.
constexpr double viewed_cells = 1024;

/// The bytes of the coarse levels that neighbouring tiles of an export share.
constexpr std::size_t least_patch_budget = std::size_t{160} << 20;

/// All that tiles take from a parent.
struct ParentSurvey {
    TileRoot root;
    std::vector<Field> weather; ///< Before any steering, which comes along as channels.
    std::shared_ptr<const Provinces> provinces;
    Range heights;

    [[nodiscard]] std::size_t byte_size() const {
        return root.byte_size() + weather.size() * weather.front().byte_size() +
               (provinces ? provinces->byte_size() : 0);
    }
};

struct LatestSurvey {
    std::shared_ptr<const ParentSurvey> survey;
    /// Takes the place of an evaluator's cache that keeps less, as on the command line.
    std::shared_ptr<Cache> patches = std::make_shared<Cache>(least_patch_budget);

    [[nodiscard]] static std::size_t byte_size() { return 1; }
};

void add_waters(const Job& job, const Surface& surface, bool keeps_lakes, ParentLand& land) {
    land.drainage = drainage_of(job, surface);
    land.areas = drained_areas_of(job, surface);
    const auto waters = waters_of(job, surface);
    const Field found = waters->lake_mask(job);
    // A closed lake stays in any case, since its rivers have nowhere else to go.
    land.lakes = share(computed(job, surface.grid(), [&](Cell cell) {
        if (land.drainage->graph.is_outlet(cell) &&
            !(waters->drawn_depths && (*waters->drawn_depths)[cell] > 0))
            return land.drainage->depths[cell];
        return keeps_lakes ? found[cell] * waters->lakes[cell] : 0;
    }));
    if (waters->drawn_depths) land.drawn = share(waters->drawn_depths->copy());
}

ParentSurvey survey_parent(const LayerContext& context, const Document& parent, const Grid& grid) {
    const Job job = context.job.silent();
    const World world = parent.world();
    const Surface surface(context.render_other(context.job.part(0, 0.5), parent, grid), world,
                          context.maps);
    ParentLand land{surface.terrain(), world.sea_level, climate_of(job, surface)};
    if (const auto mirror = surface.mirror()) turn_over(job, *mirror, land.terrain);
    std::shared_ptr<const Provinces> provinces;
    // Much of the drainage keeps only one core busy.
    for_each_band(job, {2, 1}, [&](Band band) {
        if (band.index == 1) provinces = provinces_of(job, surface);
        if (band.index == 1 || context.settings.number("erosion") == 0) return;
        add_waters(job, surface, context.settings.toggle("lakes"), land);
        land.damp = dampness_of(job, surface);
    });
    return {TileRoot(job, land), land.climate->steered_by({land.terrain.heights}).fields(job),
            provinces, surface.colour_scale()};
}

/// Smooth fields of the parent, on the region's coarse grid of weather.
std::vector<Field> fields_over(const Job& job, const std::vector<Field>& of_parent,
                               const Footprint& footprint, const Grid& grid) {
    const SamplePlaces places(footprint, climate_grid(grid));
    std::vector<Field> fields;
    fields.reserve(of_parent.size());
    for (const Field& field : of_parent)
        fields.push_back(places.read(job, field, Sampling::smooth));
    return fields;
}

std::shared_ptr<const RegionalWeather> weather_on(const Job& job, const ParentSurvey& survey,
                                                  const Footprint& footprint, const Grid& grid) {
    RegionalWeather weather{.fields = fields_over(job, survey.weather, footprint, grid),
                            .relief = Field(climate_grid(grid), 0),
                            .takes_shadows = false};
    // The spline overshoots beside a desert.
    for (Field& rain : std::span(weather.fields).last(season_count))
        rewrite(job, rain, [&](Cell cell) { return std::max(rain[cell], 0.0F); });
    return std::make_shared<RegionalWeather>(std::move(weather));
}

/// On the map of an imported survey, or of the planet that flat land is a region of.
SurveyPlace place_within(const SurveyPlace& whole, const Grid& parent, const Direction& middle,
                         const Grid& grid) {
    const double across = (whole.size.width - 1) / parent.length_x();
    const double down = (whole.size.height - 1) / parent.length_y();
    return {whole.georeference.moved(
                {whole.size.width / 2.0 + (middle[0] - grid.width * grid.cell_x / 2) * across,
                 whole.size.height / 2.0 + (middle[1] - grid.height * grid.cell_y / 2) * down},
                {grid.cell_x * across, grid.cell_y * down}),
            grid.size()};
}

/// In powers of two, so that regions of about the same cells agree.
Tiling spans_for(const Terrain& parent, const Grid& grid) {
    const auto viewed = static_cast<double>(std::bit_floor(
        static_cast<std::uint64_t>(1 + std::numbers::sqrt2 * viewed_cells * grid.coarsest_cell())));
    if (parent.grid().is_planet()) return {viewed, viewed};
    const double whole = std::max(parent.grid().length_x(), parent.grid().length_y());
    const auto& around = parent.surroundings;
    return {std::min(viewed, whole), around && around->tiling ? around->tiling->patch_span : whole};
}

} // namespace

Terrain region_of_tiles(const LayerContext& context, const Document& parent) {
    const Settings& settings = context.settings;
    const World world = parent.world();
    const Grid& grid = context.grid;
    const Grid read = world.is_planet()
                          ? Grid::cube(face_size_for(settings.integer("planet_size")), world.radius)
                          : world.grid_within(largest_parent_side);
    const auto key = hash_of("parent", key_of(settings.param("parent"), settings["parent"]),
                             read.key(), settings.number("erosion") > 0, settings.toggle("lakes"));
    const auto latest = context.latest.obtain<LatestSurvey>(key, [&] {
        return LatestSurvey{context.cache.obtain<ParentSurvey>(
            key, [&] { return survey_parent(context, parent, read); })};
    });
    const auto& survey = latest->survey;

    const TilePyramid pyramid(
        survey->root,
        {context.seed, static_cast<float>(settings.number("detail")),
         static_cast<float>(settings.number("erosion"))},
        context.cache.byte_budget() > least_patch_budget ? context.cache : *latest->patches, key);
    const Footprint footprint =
        square_in(settings).footprint_in(world).shifted(grid.shift_x, grid.shift_y);
    TiledLand land = tiled_land(context.job.part(0.5, 1), pyramid, footprint, grid);

    const Job quiet = context.job.silent();
    const Terrain& whole = survey->root.terrain();
    const Direction middle = footprint.centre();
    Surroundings around{
        .footprint = whole.surroundings
                         ? whole.surroundings->footprint.shifted(middle[0], middle[1])
                         : footprint,
        .parent_seed = whole.surroundings ? whole.surroundings->parent_seed : world.seed,
        .parent_heights = survey->heights,
        .weather = weather_on(quiet, *survey, footprint, grid),
        .inflows = std::move(land.inflows),
        .lake_levels = land.lake_levels};
    if (survey->provinces) {
        around.provinces = std::make_shared<Provinces>(
            Provinces{fields_over(quiet, survey->provinces->fields, footprint, grid)});
    }
    Tiling& tiling = around.tiling.emplace(spans_for(whole, grid));
    tiling.rivers = std::move(land.rivers);
    tiling.bed_offsets = land.bed_offsets;

    Terrain terrain = std::move(land.terrain);
    terrain.surroundings = std::make_shared<Surroundings>(std::move(around));
    terrain.notes = whole.notes;
    if (world.is_planet()) terrain.place = place_on_planet(footprint, grid);
    if (!world.is_planet() && whole.place)
        terrain.place = place_within(*whole.place, read, middle, grid);
    return terrain;
}

} // namespace cratona
