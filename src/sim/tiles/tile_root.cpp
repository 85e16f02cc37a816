// Turns a parent's heights, waters and climate into the fields that tiles hand down. The rules for
// ice and sand are hand-tuned.
#include "sim/tiles/tile_root.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/filter/blur.hpp"
#include "sim/region/planet_survey.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/strata/beds.hpp"
#include "sim/tiles/root_rivers.hpp"

namespace cratona {

namespace {

/// Cells of this many metres and more show no single dune, crag or trough.
constexpr double coarse_cell_m = 200;
/// Glaciers grew where summers are now cooler than this, in °C.
constexpr float ice_age_summer = 9;
constexpr Transition sand_by_humidity{0.17F, 0.1F};
constexpr Transition sand_by_summer{12, 20};
/// The slopes at which fine flat land is bare, if no process has said where.
constexpr Transition bare_by_slope{0.75F, 1.1F};
/// A river wets only a strip of a wide cell, which finer levels find.
constexpr float dampest_coarse_cell = 0.45F;
/// How far a node lies from the middle of its cell, at most, in cells.
constexpr double node_scatter = 0.3;

/// On flat land, the drop from cell to cell around.
Field ruggedness_in(const Job& job, const ParentLand& parent, float sea) {
    const Field& heights = *parent.terrain.heights;
    const Grid& grid = heights.grid();
    Field surface = computed(job, grid, [&](Cell cell) { return std::max(heights[cell], sea); });
    if (parent.lakes) combine(job, surface, *parent.lakes, std::plus());
    surface.finish();
    if (grid.is_planet()) {
        const Range range = heights.range();
        const auto datum = static_cast<float>(parent.sea_level.value_or(range.low - range.span()));
        return ruggedness_of(job, surface, datum, parent.sea_level.has_value());
    }
    Field drops = slopes_of(job, surface);
    rewrite(job, drops, [&, width = static_cast<float>(grid.cell_x)](Cell cell) {
        return drops[cell] * width;
    });
    return blurred(job, drops, grid.coarsest_cell());
}

/// The `shore` and the `level` of the lakes, for the cells up to one beside them.
std::pair<Field, Field> lake_shores(const Job& job, const Field& heights, const Field& lakes) {
    const Grid& grid = heights.grid();
    const auto width = static_cast<float>(grid.coarsest_cell());
    const auto stride = static_cast<Cell>(heights.stride());
    Field levels = computed(job, grid, [&](Cell cell) {
        if (lakes[cell] > 0) return heights[cell] + lakes[cell];
        float highest = no_sea;
        for (const Cell row : {cell - stride, cell, cell + stride}) {
            for (const Cell near : {row - 1, row, row + 1})
                highest =
                    lakes[near] > 0 ? std::max(highest, heights[near] + lakes[near]) : highest;
        }
        return highest;
    });
    Field shores = computed(job, grid, [&](Cell cell) {
        if (levels[cell] == no_sea) return -farthest_shore * width;
        // The water's edge lies where the ground meets its level, on the way to a neighbour.
        const bool is_wet = lakes[cell] > 0;
        const float own = std::abs(levels[cell] - heights[cell]);
        float nearest = is_wet ? 1.5F : 1;
        for (const Cell near : {cell - 1, cell + 1, cell - stride, cell + stride}) {
            const float other = std::abs(levels[cell] - heights[near]);
            if ((lakes[near] > 0) != is_wet)
                nearest = std::min(nearest, quick::clamp(own / (own + other + 1e-9F), 0.2F, 0.8F));
        }
        return (is_wet ? width : -width) * nearest;
    });
    rewrite(job, levels,
            [&](Cell cell) { return levels[cell] == no_sea ? heights[cell] : levels[cell]; });
    return {std::move(shores), std::move(levels)};
}

/// A measure of the weather on the ground, at each sample.
FieldPtr weather_field(const Job& job, const ParentLand& parent,
                       const std::function<float(const Weather&)>& measure) {
    const Field& heights = *parent.terrain.heights;
    const Field coarse = regridded(job, heights, parent.climate->grid());
    return share(regridded(job, parent.climate->measured(job, coarse, measure), heights.grid()));
}

FieldPtr snowlines_of(const Job& job, const ParentLand& parent) {
    Field lines(parent.climate->grid());
    const auto datum = static_cast<float>(parent.sea_level.value_or(0));
    for_each_point(job, lines, [&](const Points& places, std::span<float> values) {
        const WeatherBatch weather = parent.climate->at_sea_level(places);
        for (int i = 0; i < places.count; ++i)
            values[i] = datum + (weather[i].warmest() - ice_age_summer) / lapse_rate;
    });
    lines.finish();
    return share(regridded(job, lines, parent.terrain.grid()));
}

FieldPtr bare_ground_of(const Job& job, const Terrain& terrain) {
    if (FieldPtr rock = terrain.channel(rock_channel)) return rock;
    Field bare = slopes_of(job, *terrain.heights);
    transform(job, bare, bare_by_slope);
    return share(std::move(bare));
}

} // namespace

TileRoot::TileRoot(const Job& job, const ParentLand& parent)
    : terrain_(parent.terrain), sea_level_(static_cast<float>(parent.sea_level.value_or(no_sea))) {
    const auto add = [this](PatchField field, FieldPtr values) {
        if (values) fields_.emplace_back(field, std::move(values));
    };
    const FieldPtr rugged = share(ruggedness_in(job, parent, sea_level_));
    add(&Patch::height, terrain_.heights);
    if (parent.damp) {
        add(&Patch::damp,
            share(
                computed(job, grid(), [&, most = is_coarse() ? dampest_coarse_cell : 1](Cell cell) {
                    return std::min((*parent.damp)[cell], most);
                })));
    }
    if (grid().is_planet()) add(&Patch::rugged, rugged);
    if (!is_coarse()) add(&Patch::bare, bare_ground_of(job, terrain_));
    if (terrain_.bedding) {
        const auto& around = terrain_.surroundings;
        const bool is_known = around && around->tiling && around->tiling->bed_offsets;
        add(&Patch::fold, is_known ? around->tiling->bed_offsets
                                   : share(Beds(*terrain_.bedding).offsets(job, grid())));
        add(&Patch::bedded, terrain_.channel(bedded_channel));
    }
    for (const auto& feature : terrain_.features) {
        if (auto hold = Hold::of(grid(), feature)) holds_.push_back(*std::move(hold));
    }
    if (!parent.drainage) return;

    add(&Patch::snowline, snowlines_of(job, parent));
    if (is_coarse()) {
        add(&Patch::sand, weather_field(job, parent, [](const Weather& weather) {
            return sand_by_humidity(weather.rain() / weather.thirst()) *
                   sand_by_summer(weather.warmest());
        }));
    }
    // Only a planet's rain differs enough to count in its drainage.
    const bool feels_rain =
        grid().is_planet() ||
        (terrain_.surroundings && terrain_.surroundings->footprint.is_on_a_planet());
    add(&Patch::runoff, feels_rain ? weather_field(job, parent, &Weather::relative_runoff)
                                   : std::make_shared<Field>(grid(), 1.0F));
    auto [shores, levels] = lake_shores(job, *terrain_.heights, *parent.lakes);
    add(&Patch::shore, share(std::move(shores)));
    add(&Patch::level, share(std::move(levels)));

    RootRivers rivers = root_rivers(job, parent, *rugged);
    beds_ = share(std::move(rivers.beds));
    areas_ = share(std::move(rivers.areas));
    discharges_ = share(parent.drainage->discharges.copy());
    receivers_ = std::move(rivers.receivers);
}

bool TileRoot::is_coarse() const {
    return grid().coarsest_cell() >= coarse_cell_m;
}

Patch TileRoot::patch(std::uint64_t seed, int face, const CellRect& rect) const {
    Patch cut(face, rect);
    std::ranges::fill(cut.shore, -farthest_shore * TileLattice(grid(), 0).cell());
    const auto id_of = [](Cell cell) { return cell == no_cell ? 0 : hash_of("root", cell); };
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) {
            const int column = std::clamp(x, 0, grid().width - 1);
            const int row = std::clamp(y, 0, grid().height - 1);
            const Cell cell = terrain_.heights->cell_of(terrain_.heights->at(face, column, row));
            const int index = rect.index_of(x, y);
            for (const auto& [field, values] : fields_) (cut.*field)[index] = (*values)[cell];
            cut.grain[index] = 0.6F * signed_unit(mix(seed + static_cast<std::uint64_t>(cell)));
            if (!areas_ || (*areas_)[cell] == 0 || x != column || y != row) continue;
            // Fine cells show a river's very course already.
            const double scatter = is_coarse() ? node_scatter : 0;
            const std::uint64_t id = id_of(cell);
            cut.rivers.push_back(
                {id, id_of(receivers_[cell]), x + 0.5 + scatter * signed_unit(hash_of(seed, id, 0)),
                 y + 0.5 + scatter * signed_unit(hash_of(seed, id, 1)), (*beds_)[cell],
                 (*areas_)[cell], (*discharges_)[cell], false, cut.shore[index] > 0});
        }
    }
    return cut;
}

std::size_t TileRoot::byte_size() const {
    constexpr std::size_t river_fields = 4;
    return terrain_.byte_size() + (fields_.size() + river_fields) * terrain_.heights->byte_size();
}

Bedding bedding_of_tiles(const TileRoot& root, const TileRecipe& recipe) {
    constexpr double thickness_m = 70;
    constexpr double contrast = 0.8;
    return root.terrain().bedding.value_or(Bedding{
        .seed = hash_of(recipe.seed, "beds"), .thickness = thickness_m, .contrast = contrast});
}

} // namespace cratona
