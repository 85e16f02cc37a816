// Sea ice as a hand-tuned picture. Its extent follows the air's temperature and the planet's chill.
// Floes are the cells of warped Voronoi diagrams, and leads are some of their borders. Lengths are
// kilometres on a planet of Earth's size.
#include "maps/sea_ice.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/noise/cellular.hpp"
#include "sim/tectonics/globe.hpp"

namespace cratona {
namespace {

constexpr float freezing_air_celsius = -3.5F;
/// The sea feels these shares of the air's seasons.
constexpr float felt_summer = 0.62F;
constexpr float felt_winter = 0.22F;
/// Where the year is colder than this, the ice outlasts summers and grows thick.
constexpr float deep_cold_celsius = -9;
constexpr float frost_by_deep_cold = 0.9F;
constexpr float shallows_chill_k = 1.5F;
constexpr float half_shallow_m = 120;
constexpr float frost_by_patch_k = 0.2F;
constexpr Transition pack_by_frost{-0.9F, 1.1F};

namespace floes {
constexpr float small_km = 70;
constexpr float large_km = 300;
constexpr float warp_km = 22;
constexpr float small_frost_k = 0.8F;
constexpr float large_frost_k = 0.6F;
constexpr float lead_km = 4;
/// Leads close as the pack thickens.
constexpr Transition leads_by_frost{22, 0};
constexpr float least_leads = 0.45F;
constexpr Transition leads_by_noise{-0.6F, 1.4F};
} // namespace floes

} // namespace

SeaIce::SeaIce(const Surface& surface)
    : seed_(static_cast<std::uint32_t>(surface.world().seed)), sea_level_(surface.sea_level()) {
    if (surface.grid().is_planet()) radius_ = surface.grid().radius;
    if (const Surroundings* const around = surface.surroundings();
        around != nullptr && around->footprint.is_on_a_planet()) {
        footprint_ = around->footprint;
        radius_ = footprint_->radius();
        seed_ = static_cast<std::uint32_t>(around->parent_seed);
    }
    if (radius_)
        cell_km_ = static_cast<float>(surface.grid().coarsest_cell() * globe_radius / *radius_);
}

void SeaIce::read(const Points& places, Habitats& habitats) const {
    int icy = 0;
    for (int i = 0; i < places.count; ++i) {
        const float depth = sea_level_ - habitats.heights[i];
        const Weather weather = habitats.weather[i];
        const float warming = habitats.season[i] * weather.swing;
        const float felt = warming * (warming > 0 ? felt_summer : felt_winter);
        const float air = weather.temperature + felt;
        const float old_ice =
            frost_by_deep_cold * std::max(0.0F, deep_cold_celsius - weather.temperature);
        const float frost =
            freezing_air_celsius - air + old_ice + habitats.traits[Trait::chill][i] +
            frost_by_patch_k * habitats.patch[i] +
            shallows_chill_k * half_shallow_m / (std::max(depth, 0.0F) + half_shallow_m);
        habitats.frost[i] = frost;
        habitats.summer_frost[i] =
            frost + felt -
            felt_summer * growing_season * weather.swing * quick::tanh(weather.swing);
        habitats.sea_ice[i] = pack_by_frost(frost);
        icy += depth > 0 && frost > pack_by_frost.from - floes::small_frost_k - floes::large_frost_k
                   ? 1
                   : 0;
    }
    if (icy > 0 && radius_) break_up(places, habitats);
}

void SeaIce::break_up(const Points& places, Habitats& habitats) const {
    const Traits& traits = habitats.traits;
    const double scale = globe_radius / radius_.value();
    Points warped{.count = places.count};
    for (int i = 0; i < places.count; ++i) {
        const Direction place = footprint_ ? footprint_->in_parent(places.at(i)) : places.at(i);
        const Direction warp{traits[Trait::mottling][i], 2 * traits[Trait::stoniness][i],
                             2 * traits[Trait::pallor][i]};
        warped.put(i, std::isnan(warp[0]) ? Direction{} : place * scale + warp * floes::warp_km);
    }
    const CellularNoise small = cellular_noise(warped, floes::small_km, seed_);
    const CellularNoise large = cellular_noise(warped, floes::large_km, seed_ + 1);
    // A lead that is narrower than a cell shows as a faint line, and floes that small as haze.
    const float width = std::max(floes::lead_km, 0.6F * cell_km_);
    const float shown = smoothstep(floes::small_km, floes::small_km / 3, cell_km_);
    for (int i = 0; i < places.count; ++i) {
        const float frost = habitats.frost[i] + shown * floes::small_frost_k * small.tone[i] +
                            floes::large_frost_k * large.tone[i];
        const float lead =
            std::max(smoothstep(width, 0.0F, large.edge[i] * floes::large_km) *
                         floes::leads_by_noise(traits[Trait::mottling][i] +
                                               0.5F * traits[Trait::lushness][i]),
                     shown * 0.5F * smoothstep(width, 0.0F, small.edge[i] * floes::small_km) *
                         floes::leads_by_frost(4 * frost + 4 + 6 * traits[Trait::stoniness][i]));
        const bool is_sea = habitats.heights[i] < sea_level_;
        habitats.sea_ice[i] =
            pack_by_frost(frost) *
            (1 - lead * lerp(floes::least_leads, 1.0F, floes::leads_by_frost(frost)) *
                     std::min(1.0F, 1.5F * floes::lead_km / width));
        habitats.frost[i] = is_sea ? frost : habitats.frost[i];
    }
}

} // namespace cratona
