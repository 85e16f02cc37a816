// Features are drawn onto the samples by their distance. Each is checked against the ground, since
// a later layer may have buried it: water stands only where the ground lies below it, and a road
// only where the ground is at its height.
#include "sim/shapes/drawn_waters.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/ponds.hpp"

namespace cratona {
namespace {

/// Ground still counts as a shore up to this share of the water's depth above it.
constexpr float shore_share = 0.3F;
/// A road is gone where the ground differs from it by this share of its width.
constexpr float lost_road_share = 0.2F;
/// Where the sea covers a river, this share of its depth is left to mark its bed.
constexpr float tidal_share = 0.01F;
/// Samples within this many cells of a line touch one another.
constexpr float touching_cells = 0.75F;

constexpr auto built_kinds = {FeatureKind::road, FeatureKind::site};

bool is_water(const Feature& feature) {
    return feature.kind == FeatureKind::river || feature.kind == FeatureKind::lake;
}

float covered(float beyond, float cell) {
    return quick::clamp(0.5F - beyond / cell, 0, 1);
}

/// The level of the water where some stands, and `no_sea` elsewhere.
Field water_levels(const Job& job, const Terrain& terrain, bool with_rivers) {
    const Grid& grid = terrain.grid();
    Field levels(grid, no_sea);
    for (const auto& feature : terrain.features) {
        const bool is_river = feature->kind == FeatureKind::river;
        if (!is_water(*feature) || (is_river && !with_rivers)) continue;
        const double margin =
            is_river ? touching_cells * grid.coarsest_cell() - feature->width / 2 : 0;
        TracedFeature(grid, *feature)
            .for_each_sample(
                job, levels, grid.coarsest_cell(),
                [&](Cell cell, float& level, float beyond, float height) {
                    if (beyond < std::max(margin, 0.0) && terrain.heights->data()[cell] < height)
                        level = height;
                });
    }
    levels.fill_ghosts();
    return levels;
}

template <class Takes>
std::vector<Sink> sinks_in(const Field& levels, const Takes& takes) {
    const Cells cells(levels.grid());
    std::vector<Sink> sinks;
    for (int row = 0; row < cells.rows(); ++row) {
        const Cell first = cells.first_of(row);
        for (Cell cell = first; cell < first + cells.columns(); ++cell) {
            if (levels.data()[cell] != no_sea && takes(cell))
                sinks.push_back({cell, levels.data()[cell]});
        }
    }
    return sinks;
}

} // namespace

bool has_any(const Features& features, std::initializer_list<FeatureKind> kinds) {
    return std::ranges::any_of(features, [&](const auto& feature) {
        return std::ranges::count(kinds, feature->kind) > 0;
    });
}

std::vector<Sink> drawn_sinks(const Job& job, const Terrain& terrain) {
    if (!has_any(terrain.features, {FeatureKind::river, FeatureKind::lake})) return {};
    return sinks_in(water_levels(job, terrain, true), [](Cell) { return true; });
}

std::vector<FieldPtr> covers_over_water(const Terrain& terrain) {
    std::vector covers{terrain.channel(sand_channel), terrain.channel(ice_channel)};
    std::erase(covers, nullptr);
    return covers;
}

Drainage drain_with_shapes(const Job& job, const Terrain& terrain,
                           const std::function<Drainage(const Field&, std::vector<Sink>)>& drain) {
    const FieldPtr embankments = terrain.channel(embankment_channel);
    const bool has_lakes = has_any(terrain.features, {FeatureKind::lake});
    const bool is_built = has_any(terrain.features, built_kinds);
    const std::vector<FieldPtr> covers = covers_over_water(terrain);
    if (!embankments && covers.empty() && !has_lakes && !is_built)
        return drain(*terrain.heights, {});
    Field surface = terrain.heights->copy();
    if (embankments) combine(job, surface, *embankments, std::minus());
    for (const FieldPtr& cover : covers) combine(job, surface, *cover, std::minus());
    std::optional<Field> levels;
    if (has_lakes) {
        levels = water_levels(job, terrain, false);
        combine(job, surface, *levels,
                [](float ground, float level) { return std::max(ground, level); });
    }
    surface.finish();
    std::optional<Drainage> drainage = drain(surface, {});
    std::vector<Sink> closed;
    if (levels)
        closed = sinks_in(*levels, [&](Cell cell) { return drainage->depths.data()[cell] > 0; });
    if (!closed.empty()) {
        drainage.reset(); // Frees its memory first.
        drainage = drain(surface, std::move(closed));
    }
    for (const FieldPtr& cover : covers)
        combine(job, drainage->depths, *cover,
                [](float depth, float covered) { return std::max(0.0F, depth - covered); });
    if (is_built)
        lower_ponds(job, ground_cover(job, terrain, built_kinds), *terrain.heights, surface,
                    *drainage);
    return *std::move(drainage);
}

std::optional<DrawnWaters> drawn_waters(const Job& job, const Terrain& terrain, float sea_level) {
    if (!has_any(terrain.features,
                 {FeatureKind::river, FeatureKind::lake, FeatureKind::road, FeatureKind::site}))
        return std::nullopt;
    const Grid& grid = terrain.grid();
    const auto cell = static_cast<float>(grid.coarsest_cell());
    DrawnWaters drawn{Field(grid, 0), Field(grid, 0), ground_cover(job, terrain, built_kinds)};
    for (const auto& feature : terrain.features) {
        if (!is_water(*feature)) continue;
        const float shore = shore_share * static_cast<float>(feature->depth);
        const auto width = static_cast<float>(feature->width);
        // At a coarse size, the bed is wider than the river.
        const float bed =
            feature->is_closed ? 0 : std::max(0.0F, bed_half_width(width, cell) - width / 2);
        TracedFeature(grid, *feature)
            .for_each_sample(
                job, drawn.cover, bed + cell,
                [&](Cell at, float& cover, float beyond, float level) {
                    const float depth = level - terrain.heights->data()[at];
                    // Over its mouth, a river becomes the sea.
                    const float fresh = level - depth < sea_level && !feature->is_closed
                                            ? smoothstep(0.0F, 3 * shore, level - sea_level)
                                            : 1;
                    if (depth > -shore) cover = std::max(cover, fresh * covered(beyond, cell));
                    if (depth > 0 && beyond <= bed + (feature->is_closed ? 0 : cell / 2))
                        drawn.depths.data()[at] = depth * std::max(fresh, tidal_share);
                });
    }
    drawn.cover.fill_ghosts();
    drawn.depths.fill_ghosts();
    return drawn;
}

Field ground_cover(const Job& job, const Terrain& terrain,
                   std::initializer_list<FeatureKind> kinds) {
    const auto cell = static_cast<float>(terrain.grid().coarsest_cell());
    Field covers(terrain.grid(), 0);
    for (const auto& feature : terrain.features) {
        if (std::ranges::count(kinds, feature->kind) == 0) continue;
        const auto tolerance =
            static_cast<float>(lost_road_share * std::max<double>(feature->width, cell / 4));
        TracedFeature(terrain.grid(), *feature)
            .for_each_sample(job, covers, cell,
                             [&](Cell at, float& cover, float beyond, float height) {
                                 if (std::abs(terrain.heights->data()[at] - height) < tolerance)
                                     cover = std::max(cover, covered(beyond, cell));
                             });
    }
    covers.fill_ghosts();
    return covers;
}

Field bridge_cover(const Job& job, const Terrain& terrain, double widening) {
    const auto cell = static_cast<float>(terrain.grid().coarsest_cell());
    Field covers(terrain.grid(), 0);
    for (const auto& feature : terrain.features) {
        if (feature->kind != FeatureKind::bridge) continue;
        const auto wider = static_cast<float>((widening - 1) * feature->width / 2);
        TracedFeature(terrain.grid(), *feature)
            .for_each_sample(job, covers, cell + wider,
                             [&](Cell, float& cover, float beyond, float) {
                                 cover = std::max(cover, covered(beyond - wider, cell));
                             });
    }
    covers.fill_ghosts();
    return covers;
}

} // namespace cratona
