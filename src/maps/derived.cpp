#include "maps/derived.hpp"

#include "base/quick_math.hpp"
#include "maps/ground_cover.hpp"
#include "sim/filter/blur.hpp"
#include "sim/shapes/drawn_waters.hpp"

namespace cratona {
namespace {

bool is_of_a_planet(const Surface& surface) {
    return surface.grid().is_planet() || (surface.surroundings() != nullptr &&
                                          surface.surroundings()->footprint.is_on_a_planet());
}

/// Other flat land is too small for its rain to differ much, so all of it counts alike, unless its
/// weather has been steered.
bool feels_rain(const Surface& surface) {
    return surface.grid().is_planet() || surface.surroundings() != nullptr ||
           !Steering(surface.terrain()).is_idle();
}

WaterBalance balance_of(const Job& job, const Surface& surface) {
    const auto climate = climate_of(job, surface);
    const FieldPtr heights = surface.heights(job);
    WaterBalance balance = balance_under(job, *climate, *heights);
    balance.surroundings = surface.surroundings();
    if (is_of_a_planet(surface)) return balance;
    // Only what the steering changes counts, so that the rivers elsewhere stay as they are.
    constexpr float least_runoff = 1e-3F;
    const WaterBalance usual = balance_under(job, climate->steered_by({heights}), *heights);
    combine(job, balance.runoff, usual.runoff,
            [](float now, float before) { return (now + least_runoff) / (before + least_runoff); });
    combine(job, balance.evaporation, usual.evaporation,
            [](float now, float before) { return std::max(0.0F, now - before); });
    return balance;
}

/// Hollows and flats that much water passes are wet: the index of Beven and Kirkby (1979).
Field wetness_of(const Job& job, const Surface& surface) {
    const Grid& grid = surface.grid();
    const auto drainage = drainage_of(job, surface);
    Field slopes = slopes_of(job, *surface.terrain().heights);
    transform(job, slopes, [scale = slope_scale_of(grid)](float slope) { return slope * scale; });
    const double size = landform_size(surface);
    const auto per_area = static_cast<float>(1e5 / (size * size));
    const auto widening = static_cast<float>(
        quick::clamp(static_cast<float>(size / 1000 / grid.coarsest_cell()), 0.3F, 4));
    Field wetness(grid);
    drainage->graph.cells.for_each(job, [=, to = wetness.data(),
                                         water = drainage->discharges.data(),
                                         steepness = slopes.data()](Cell cell) {
        to[cell] = widening *
                   std::max(0.0F, quick::log(water[cell] * per_area / (steepness[cell] + 0.2F)));
    });
    wetness.fill_ghosts();
    wetness = blurred(job, wetness, std::max(size / 500, 0.8 * grid.coarsest_cell()));
    transform(job, wetness, [](float index) { return index / (index + 0.6F); });
    wetness.fill_ghosts();
    return wetness;
}

Waters found_waters(const Job& job, const Surface& surface, std::optional<DrawnWaters> drawn) {
    const double abundance = surface.world().rivers;
    const Tiling* tiling = surface.tiling();
    if (tiling == nullptr) return {job, *drainage_of(job, surface), abundance, std::move(drawn)};
    const FieldPtr heights = surface.heights(job);
    Waters waters(job, *heights, *tiling, surface.surroundings()->lake_levels.get(), abundance,
                  std::move(drawn));
    // Its rivers run on through inlets, where they would show as a stripe in the sea.
    combine(job, waters.cover, *heights, [sea = surface.sea_level()](float cover, float height) {
        return height < sea ? 0 : cover;
    });
    return waters;
}

} // namespace

std::uint64_t drainage_key(const Surface& surface) {
    return hash_of("drainage", feels_rain(surface) ? surface.world().climate.key() : 0);
}

std::shared_ptr<const Climate> climate_of(const Job& job, const Surface& surface) {
    const World& world = surface.world();
    const auto climate = surface.derived<Climate>(hash_of("climate", world.climate.key()), [&] {
        const auto& around = surface.terrain().surroundings;
        return Climate(job, *surface.heights(job), world.sea_level, world.climate,
                       around ? around->weather.get() : nullptr);
    });
    return std::make_shared<const Climate>(climate->steered_by(surface.terrain()));
}

std::shared_ptr<const Provinces> provinces_of(const Job& job, const Surface& surface) {
    if (surface.surroundings() != nullptr) return surface.surroundings()->provinces;
    if (!surface.grid().is_planet()) return nullptr;
    const World& world = surface.world();
    return surface.derived<Provinces>(hash_of("provinces", world.climate.key()), [&] {
        return provinces_of(job, *surface.heights(job), surface.sea_level(),
                            *climate_of(job, surface), world.seed);
    });
}

std::shared_ptr<const Drainage> drainage_of(const Job& job, const Surface& surface) {
    return surface.derived<Drainage>(drainage_key(surface), [&] {
        std::optional<WaterBalance> balance;
        if (feels_rain(surface)) balance = balance_of(job, surface);
        const auto drain = [&](const Field& ground, std::vector<Sink> sinks) {
            return Drainage(job, ground, surface.world().sea_level, balance ? &*balance : nullptr,
                            Mouths::in_open_water, std::move(sinks));
        };
        return surface.mirror() ? drain(*surface.heights(job), {})
                                : drain_with_shapes(job.silent(), surface.terrain(), drain);
    });
}

std::shared_ptr<const Waters> waters_of(const Job& job, const Surface& surface) {
    const double abundance = surface.world().rivers;
    return surface.derived<Waters>(hash_of(drainage_key(surface), abundance), [&] {
        constexpr float hiding_depth_m = 1;
        if (surface.mirror()) return found_waters(job, surface, std::nullopt);
        Waters waters =
            found_waters(job, surface, drawn_waters(job, surface.terrain(), surface.sea_level()));
        for (const FieldPtr& cover : covers_over_water(surface.terrain())) {
            rewrite(job, waters.cover, [&](Cell cell) {
                const float hidden = std::min(1.0F, (*cover)[cell] / hiding_depth_m);
                return waters.cover[cell] * (waters.lakes[cell] > 0 ? 1 : 1 - hidden);
            });
        }
        return waters;
    });
}

std::shared_ptr<const Waters> shown_waters_of(const Job& job, const Surface& surface) {
    if (surface.world().shows_water) return waters_of(job, surface);
    if (surface.mirror() ||
        !has_any(surface.terrain().features, {FeatureKind::river, FeatureKind::lake}))
        return nullptr;
    return surface.derived<Waters>(hash_of("drawn waters"), [&] {
        return Waters(drawn_waters(job, surface.terrain(), surface.sea_level()).value());
    });
}

FieldPtr top_heights_of(const Job& job, const Surface& surface) {
    Field top = surface.heights(job)->copy();
    if (const auto waters = shown_waters_of(job, surface))
        combine(job, top, waters->lakes, std::plus());
    transform(job.silent(), top,
              [sea = surface.sea_level()](float height) { return std::max(height, sea); });
    return share(std::move(top));
}

FieldPtr drained_areas_of(const Job& job, const Surface& surface) {
    Field areas(surface.grid());
    std::optional<Field> weights;
    if (surface.surroundings() != nullptr)
        add_inflows(*surface.surroundings(), &Inflow::area, weights.emplace(surface.grid(), 1));
    drainage_of(job, surface)
        ->graph.drained_areas(job, weights ? &*weights : nullptr, areas.data());
    return share(std::move(areas));
}

double landform_size(const Surface& surface) {
    const Grid& grid = surface.grid();
    if (surface.tiling() != nullptr) return surface.tiling()->viewed_span;
    return grid.is_planet() ? grid.radius / 2 : std::max(grid.length_x(), grid.length_y());
}

FieldPtr dampness_of(const Job& job, const Surface& surface) {
    if (FieldPtr known = surface.channel(damp_channel); known && surface.tiling() != nullptr)
        return known;
    return surface.derived<Field>(hash_of("wetness", drainage_key(surface)),
                                  [&] { return wetness_of(job.silent(), surface); });
}

double gentle_slopes_boost(const Surface& surface) {
    return surface.grid().is_planet() ? visible_slope_boost(*surface.terrain().heights) : 1;
}

Points ProbePlaces::operator()(const Probe& probe) const {
    const Grid& grid = grid_points_.grid();
    Points places;
    if (probe.places() == nullptr) {
        grid_points_.fill({.right = probe.column() + probe.count()}, probe.row(), probe.column(),
                          places);
        return places;
    }
    places = *probe.places();
    for (int i = 0; grid.is_planet() && i < places.count; ++i) {
        const float length = std::sqrt(places.x[i] * places.x[i] + places.y[i] * places.y[i] +
                                       places.z[i] * places.z[i]);
        const float scale = length > 0 ? static_cast<float>(grid.radius) / length : 0;
        places.x[i] *= scale;
        places.y[i] *= scale;
        places.z[i] *= scale;
    }
    return places;
}

} // namespace cratona
