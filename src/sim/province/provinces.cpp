// Provinces are smoothed measures of the relief, and noise that stands for geology. Lengths are
// kilometres on a planet of Earth's size.
#include "sim/province/provinces.hpp"

#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"
#include "sim/tectonics/dice.hpp"

namespace cratona {
namespace {

constexpr int province_face_cells = 256;
constexpr double base_blur_km = 35;
constexpr double upland_blur_km = 250;
constexpr double roughness_blur_km = 35;
/// Each trait is a half at these.
constexpr float half_upland_m = 400;
constexpr float half_rough_m_per_km = 5;

/// Sand drifts downwind, and leaves the stony ground in streaks.
constexpr float streak_km = 130;
constexpr float streak_share = 0.2F;

namespace sea_chill {
constexpr double land_blur_km = 120;
constexpr float by_land_k = 1.5F;
/// A wind from the pole drives the ice out, and its current is cold.
constexpr float by_wind_k = 2.5F;
constexpr float full_wind_km_a_day = 200;
constexpr float by_currents_k = 1.0F;
constexpr float by_eddies_k = 0.7F;
} // namespace sea_chill

constexpr float saturated(float value, float half) {
    return value / (std::max(value, -value) + half);
}

class ProvinceNoise {
public:
    ProvinceNoise(const Dice& dice, double spacing)
        : warp_(dice("warp"), {.distance_km = 110, .wavelength_km = 1400, .octaves = 2}),
          swirl_(dice("swirl"), {.distance_km = 130, .wavelength_km = 900, .octaves = 1}),
          lushness_(dice("lushness").noise({3000, 3, 0.55}, spacing)),
          mottling_(dice("mottling").noise({420, 3, 0.8}, spacing)),
          stoniness_(dice("stoniness").noise({2000, 5, 0.62}, spacing)),
          streaks_(dice("streaks").noise({240, 1}, spacing)),
          pallor_(dice("pallor").noise({1600, 3, 0.6}, spacing)),
          redness_(dice("redness").noise({5000, 3, 0.55}, spacing)),
          currents_(dice("currents").noise({4200, 2, 0.6}, spacing)),
          eddies_(dice("eddies").noise({700, 3, 0.6}, spacing)) {}

    /// `traits` has the share of land nearby in place of the chill.
    void add(const Points& places, const Points& winds, Traits& traits) const {
        const Points warped = warp_(places);
        traits[Trait::lushness] = noise_at(lushness_, warped);
        traits[Trait::mottling] = noise_at(mottling_, warped);
        traits[Trait::stoniness] = noise_at(stoniness_, warped);
        traits[Trait::pallor] = noise_at(pallor_, warped);
        traits[Trait::redness] = noise_at(redness_, warped);
        Points headings{.count = places.count};
        for (int i = 0; i < places.count; ++i)
            headings.put(i, winds.at(i) * (1 / (length_of(winds.at(i)) + 50)));
        for (const float step : {-1.0F, 0.0F, 1.0F}) {
            const Batch streaks = noise_at(streaks_, stepped(warped, headings, step * streak_km));
            for (int i = 0; i < places.count; ++i)
                traits[Trait::stoniness][i] += streak_share * streaks[i];
        }
        const Batch currents = noise_at(currents_, places);
        const Batch eddies = noise_at(eddies_, swirl_(warped));
        for (int i = 0; i < places.count; ++i) {
            const double height = places.y[i] / globe_radius;
            const auto equatorward = static_cast<float>(
                -winds.y[i] * height / std::sqrt(std::max(0.05, 1 - height * height)));
            float& chill = traits[Trait::chill][i];
            chill = sea_chill::by_land_k * chill +
                    sea_chill::by_wind_k * saturated(equatorward, sea_chill::full_wind_km_a_day) +
                    sea_chill::by_currents_k * currents[i] + sea_chill::by_eddies_k * eddies[i];
        }
    }

private:
    PlaceWarp warp_;
    PlaceWarp swirl_;
    Noise lushness_;
    Noise mottling_;
    Noise stoniness_;
    Noise streaks_;
    Noise pallor_;
    Noise redness_;
    Noise currents_;
    Noise eddies_;
};

} // namespace

Provinces provinces_of(const Job& job, const Field& heights, float sea_level,
                       const Climate& climate, std::uint64_t seed) {
    const Job quiet = job.silent();
    const Grid grid =
        Grid::cube(std::min(province_face_cells, heights.grid().width), heights.grid().radius);
    const double per_km = grid.radius / globe_radius;
    const Field ground = regridded(quiet, heights, grid);
    const Field top =
        computed(quiet, grid, [&](Cell cell) { return std::max(ground[cell], sea_level); });
    const Field land =
        computed(quiet, grid, [&](Cell cell) { return ground[cell] < sea_level ? 0.0F : 1.0F; });

    Provinces provinces;
    std::vector<Field>& fields = provinces.fields;
    fields.reserve(trait_count);
    const Field& base = fields.emplace_back(blurred(quiet, top, base_blur_km * per_km));
    combine(quiet, fields.emplace_back(blurred(quiet, top, upland_blur_km * per_km)), base,
            [](float around, float here) { return saturated(here - around, half_upland_m); });
    Field slopes = slopes_of(quiet, top);
    slopes.fill_ghosts();
    transform(quiet, fields.emplace_back(blurred(quiet, slopes, roughness_blur_km * per_km)),
              [=](float slope) {
                  return saturated(slope * static_cast<float>(per_km), half_rough_m_per_km);
              });
    Field& chill = fields.emplace_back(blurred(quiet, land, sea_chill::land_blur_km * per_km));
    while (fields.size() < trait_count) fields.emplace_back(grid);

    const ProvinceNoise noise(Dice(hash_of(seed, "provinces")), grid.cell_x / per_km / 1.5);
    for_each_point(quiet, chill, [&](const Points& places, std::span<float> values) {
        Traits traits;
        std::ranges::copy(values, traits[Trait::chill].begin());
        noise.add(on_the_globe(places, grid), climate.winds(places, 0), traits);
        for (auto index = static_cast<std::size_t>(Trait::chill); index < trait_count; ++index)
            std::copy_n(traits.values[index].begin(), places.count,
                        &fields[index][chill.cell_of(values.front())]);
    });
    for (Field& field : fields) field.fill_ghosts();
    return provinces;
}

Traits traits_at(const Provinces& provinces, const Points& places) {
    const Probe probe(provinces.fields.front().grid(), places);
    Traits traits;
    for (std::size_t index = 0; index < trait_count; ++index)
        probe.read(provinces.fields[index], traits.values[index]);
    return traits;
}

} // namespace cratona
