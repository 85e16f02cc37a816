// Downscales the weather to the ground. A planet's comes from the atmosphere's model, a region's
// from its planet, and flat land's from a hand-tuned profile over latitude. Orographic rain is a
// heuristic factor from the relief upwind, and temperature falls with height at a fixed lapse rate.
#include "sim/climate/climate.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/climate/atmosphere.hpp"
#include "sim/climate/fitted.hpp"
#include "sim/climate/sunlight.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

constexpr int climate_face_size = 128;
constexpr int climate_plane_size = 193;

/// The order of a climate's fields.
constexpr int mean_field = 0;
constexpr int swing_field = 1;
constexpr int first_rain = 2;

/// Where the cells of a sheet lie on a planet, and back.
class SheetMap {
public:
    explicit SheetMap(bool spins_east) : spin_(spins_east ? 1 : -1) {}

    [[nodiscard]] Sheet sampled(const Field& field) const {
        Sheet sheet;
        Points places{.count = Sheet::columns};
        Batch values;
        for (int row = 0; row < Sheet::rows; ++row) {
            for (int column = 0; column < Sheet::columns; ++column) {
                places.put(column, direction_of(LatLon{
                                       Sheet::latitude(row) * radians_per_degree,
                                       spin_ * pi * ((2 * column + 1.0) / Sheet::columns - 1)}));
            }
            Probe(field.grid(), places).read(field, values);
            for (int column = 0; column < Sheet::columns; ++column)
                sheet[row * Sheet::columns + column] = values[column];
        }
        return sheet;
    }

    /// The nine cells around a place, with the weights of a quadratic B-spline.
    class Spot {
    public:
        Spot(double column, double row) {
            const auto left = static_cast<int>(std::floor(column));
            const auto top = static_cast<int>(std::floor(row));
            const auto across = spline_weights(static_cast<float>(column - left));
            const auto down = spline_weights(static_cast<float>(row - top));
            for (int i = 0; i < 9; ++i) {
                cells_[i] = std::clamp(top + i / 3 - 1, 0, Sheet::rows - 1) * Sheet::columns +
                            wrapped(left + i % 3 - 1, Sheet::columns);
                weights_[i] = across[i % 3] * down[i / 3];
            }
        }

        [[nodiscard]] float operator()(const Sheet& sheet) const {
            float sum = 0;
            for (int i = 0; i < 9; ++i) sum += weights_[i] * sheet[cells_[i]];
            return sum;
        }

    private:
        std::array<int, 9> cells_{};
        std::array<float, 9> weights_{};
    };

    [[nodiscard]] Spot spot(const Direction& place) const {
        const LatLon angles = lat_lon_of(place);
        return {(spin_ * angles.longitude / pi + 1) / 2 * Sheet::columns,
                (0.5 - angles.latitude / pi) * Sheet::rows};
    }
    [[nodiscard]] Direction wind_at(const Spot& spot, const Bearings& bearings,
                                    const Wind& wind) const {
        return bearings.east * (spin_ * spot(wind.east)) - bearings.south * spot(wind.north);
    }

private:
    double spin_;
};

/// The factor on the rain: more where the air has just climbed, and less behind a range. `wind` is
/// as long as the stretch that the air remembers. `relief` is in kilometres.
Batch rain_shadows(const AirConstants& fit, const Field& relief, const Points& places,
                   const Points& wind) {
    constexpr int steps = 5;
    static constexpr float greatest_step_km = 1.5F; // A higher climb or drop has no more effect.
    Batch here;
    Probe(relief.grid(), places).read(relief, here);
    Batch climb{};
    Batch drop{};
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step * step) / (steps * steps);
        const Points upwind = stepped(places, wind, -share);
        Batch there;
        Probe(relief.grid(), upwind).read(relief, there);
        for (int i = 0; i < places.count; ++i) {
            climb[i] = std::max(climb[i], (here[i] - there[i]) * (1 - share));
            drop[i] = std::max(drop[i], (there[i] - here[i]) * (1 - share / 2));
        }
    }
    for (int i = 0; i < places.count; ++i)
        here[i] = quick::exp(fit.climb_gain * std::min(climb[i], greatest_step_km) -
                             fit.shadow_loss * std::min(drop[i], greatest_step_km));
    return here;
}

/// Returns the winds.
std::vector<Wind> fill_planet(const Job& job, const Field& relief, const Field& land,
                              const ClimateSettings& settings, std::vector<Field>& fields) {
    const Grid& grid = relief.grid();
    const AirConstants& fit = air_constants(settings.rainfall);
    const SheetMap map(settings.spins_east);
    const double sheet_cell = pi * grid.radius / Sheet::rows;
    constexpr double antialiasing_cells = 0.35;
    const Atmosphere air = atmosphere_over(
        job, map.sampled(blurred(job, land, antialiasing_cells * sheet_cell)),
        map.sampled(blurred(job, relief, antialiasing_cells * sheet_cell)), settings);
    const double memory = fit.air_memory * grid.radius;
    for_each_point(
        job, fields[mean_field], [&](const Points& places, std::span<float> temperatures) {
            const std::ptrdiff_t first = temperatures.data() - fields[mean_field].data();
            std::array<Points, season_count> winds;
            for (int i = 0; i < places.count; ++i) {
                const SheetMap::Spot spot = map.spot(places.at(i));
                const Bearings bearings = bearings_at(grid, places.at(i));
                temperatures[i] = spot(air.temperature);
                fields[swing_field].data()[first + i] = spot(air.swing);
                for (int season = 0; season < season_count; ++season) {
                    fields[first_rain + season].data()[first + i] =
                        static_cast<float>(settings.wetness) * spot(air.rains[season]);
                    const Direction wind = map.wind_at(spot, bearings, air.winds[season]);
                    // A light wind often turns, and casts a short shadow.
                    winds[season].put(i, wind * (memory / (length_of(wind) + fit.light_wind)));
                }
            }
            for (int season = 0; season < season_count; ++season) {
                const Batch shadows = rain_shadows(fit, relief, places, winds[season]);
                for (int i = 0; i < places.count; ++i)
                    fields[first_rain + season].data()[first + i] *= shadows[i];
            }
        });
    return {air.winds.begin(), air.winds.end()};
}

/// Flat land has one wind, from this compass bearing.
void cast_rain_shadows(const Job& job, const Field& relief, double degrees,
                       std::vector<Field>& fields) {
    constexpr double longest_memory_m = 600e3;
    constexpr double longest_drift_m = 3000.0;
    constexpr int drifts_per_memory = 12;
    const Grid& grid = relief.grid();
    const double memory =
        std::min(longest_memory_m, std::max(grid.length_x(), grid.length_y()) / 2);
    const double bearing = degrees * radians_per_degree;
    Points wind;
    for (int i = 0; i < batch_size; ++i)
        wind.put(i, Direction{-portable::sin(bearing), portable::cos(bearing), 0} * memory);
    // Rain drifts on while it falls, so single ridges cast no shadow.
    const Field smooth =
        blurred(job, relief, std::min(memory / drifts_per_memory, longest_drift_m));
    for_each_point(job, fields[first_rain], [&](const Points& places, std::span<float> values) {
        const std::ptrdiff_t first = values.data() - fields[first_rain].data();
        const Batch shadows = rain_shadows(air_constants(Rainfall::belts), smooth, places, wind);
        for (int season = 0; season < season_count; ++season) {
            for (int i = 0; i < places.count; ++i)
                fields[first_rain + season].data()[first + i] *= shadows[i];
        }
    });
}

/// The weather of flat land. Rains are in millimetres a year, and latitudes in degrees.
namespace zonal_weather {
constexpr float swing_k_per_watt = 0.05F;
constexpr double belt_shift_by_tilt = 0.3;
constexpr int least_rain = 200;
constexpr int tropical_rain = 2300;
constexpr int tropical_width = 13;
constexpr int storm_rain = 850;
constexpr int storm_latitude = 50;
constexpr int storm_width = 15;
} // namespace zonal_weather

/// Flat land gets the usual weather of its latitude.
void fill_plane(const Job& job, const Field& relief, const ClimateSettings& settings,
                std::vector<Field>& fields) {
    const Grid& grid = relief.grid();
    const SolarClimate sun = solar_climate(settings.latitude * radians_per_degree,
                                           settings.tilt * radians_per_degree, Rainfall::belts);
    fields[mean_field] = Field(grid, sun.temperature + static_cast<float>(settings.warmth));
    fields[swing_field] = Field(grid, zonal_weather::swing_k_per_watt * sun.forcing);
    for (int season = 0; season < season_count; ++season) {
        const auto belt = static_cast<float>(std::abs(
            settings.latitude - zonal_weather::belt_shift_by_tilt * settings.tilt * (season - 1)));
        const float tropics = quick::bell(belt / zonal_weather::tropical_width);
        const float storms =
            quick::bell((belt - zonal_weather::storm_latitude) / zonal_weather::storm_width);
        const float rain = zonal_weather::least_rain + zonal_weather::tropical_rain * tropics +
                           zonal_weather::storm_rain * storms;
        fields[first_rain + season] = Field(grid, static_cast<float>(settings.wetness) * rain);
    }
    cast_rain_shadows(job, relief, settings.wind, fields);
}

/// Only the relief that the planet's climate has not met casts further shadows.
void fill_region(const Job& job, const Field& relief, const ClimateSettings& settings,
                 const RegionalWeather& given, std::vector<Field>& fields) {
    const Grid& grid = relief.grid();
    for (std::size_t index = 0; index < fields.size(); ++index)
        fields[index] = regridded(job, given.fields[index], grid);
    transform(job, fields[mean_field],
              [&](float mean) { return mean + static_cast<float>(settings.warmth); });
    for (int season = 0; season < season_count; ++season) {
        transform(job, fields[first_rain + season],
                  [&](float rain) { return rain * static_cast<float>(settings.wetness); });
    }
    if (!given.takes_shadows) return;
    constexpr float added_relief_share = 0.4F;
    Field added = regridded(job, given.relief, grid);
    combine(job, added, relief,
            [](float known, float own) { return added_relief_share * (own - known); });
    added.finish();
    cast_rain_shadows(job, added, given.wind, fields);
}

} // namespace

Grid climate_grid(const Grid& ground) {
    if (ground.is_planet()) return Grid::cube(climate_face_size, ground.radius);
    return Grid::plane({climate_plane_size, climate_plane_size}, ground.length_x(),
                       ground.length_y(), ground.wrap);
}

Climate::Climate(const Job& job, const Field& heights, std::optional<double> sea_level,
                 const ClimateSettings& settings, const RegionalWeather* given)
    : sea_level_(static_cast<float>(sea_level.value_or(0))),
      has_sea_(sea_level.has_value()),
      spins_east_(settings.spins_east) {
    const Job quiet = job.silent();
    const Grid grid = climate_grid(heights.grid());
    // Twice as fine at first, so that narrow ranges and coasts count for what they are.
    const Grid finer = grid.is_planet() ? Grid::cube(2 * grid.width, grid.radius) : grid;
    static constexpr int highest_relief_km = 12;
    Field relief = regridded(quiet, heights, finer);
    Field land = relief.copy();
    transform(quiet, land,
              [&](float height) { return has_sea_ && height < sea_level_ ? 0.0F : 1.0F; });
    transform(quiet, relief, [&](float height) {
        return quick::clamp((height - sea_level_) / 1000, 0, highest_relief_km);
    });
    for (Field* field : {&relief, &land}) {
        field->fill_ghosts();
        *field = regridded(quiet, *field, grid);
    }

    Air air{std::move(relief)};
    for (int index = 0; index < first_rain + season_count; ++index) air.fields.emplace_back(grid);
    if (grid.is_planet()) {
        air.winds = fill_planet(quiet, air.relief, land, settings, air.fields);
    } else if (given != nullptr) {
        fill_region(quiet, air.relief, settings, *given, air.fields);
    } else {
        fill_plane(quiet, air.relief, settings, air.fields);
    }
    for (Field& field : air.fields) field.fill_ghosts();
    air_ = std::make_shared<const Air>(std::move(air));
}

Climate Climate::steered_by(const Terrain& terrain) const {
    Climate steered = *this;
    steered.steering_ = Steering(terrain);
    return steered;
}

WeatherBatch Climate::at_sea_level(const Points& places) const {
    const Probe probe(grid(), places);
    WeatherBatch weather;
    probe.read(air_->fields[mean_field], weather.temperatures);
    probe.read(air_->fields[swing_field], weather.swings);
    for (int season = 0; season < season_count; ++season)
        probe.read(air_->fields[first_rain + season], weather.rains[season]);
    steering_.apply(places, weather);
    return weather;
}

std::vector<Field> Climate::fields(const Job& job) const {
    std::vector<Field> all;
    for (const Field& field : air_->fields) all.push_back(field.copy());
    for_each_point(job.silent(), all[0], [&](const Points& places, std::span<float> values) {
        WeatherBatch weather;
        std::vector batches{&weather.temperatures, &weather.swings};
        for (Batch& rain : weather.rains) batches.push_back(&rain);
        const Cell first = all[0].cell_of(values.front());
        for (std::size_t index = 0; index < all.size(); ++index)
            std::copy_n(&all[index][first], places.count, batches[index]->begin());
        steering_.apply(places, weather);
        for (std::size_t index = 0; index < all.size(); ++index)
            std::copy_n(batches[index]->begin(), places.count, &all[index][first]);
    });
    for (Field& field : all) field.fill_ghosts();
    return all;
}

Points Climate::winds(const Points& places, float season) const {
    const SheetMap map(spins_east_);
    const Wind& solstice = air_->winds.at(season < 0 ? 0 : 2);
    Points winds{.count = places.count};
    for (int i = 0; i < places.count; ++i) {
        const SheetMap::Spot spot = map.spot(places.at(i));
        const Bearings bearings = bearings_at(grid(), places.at(i));
        winds.put(i, map.wind_at(spot, bearings, air_->winds[1]) * (1 - std::abs(season)) +
                         map.wind_at(spot, bearings, solstice) * std::abs(season));
    }
    return winds;
}

WeatherBatch Climate::read(const Points& places, const Batch& heights) const {
    WeatherBatch weather = at_sea_level(places);
    // The lapse rate holds between these heights.
    constexpr int lowest_m = -3000;
    constexpr int highest_m = 15000;
    const float lowest = has_sea_ ? 0 : lowest_m;
    for (int i = 0; i < places.count; ++i)
        weather.temperatures[i] -=
            lapse_rate * quick::clamp(heights[i] - sea_level_, lowest, highest_m);
    return weather;
}

Field Climate::measured(const Job& job, const Field& heights,
                        const std::function<float(const Weather&)>& measure) const {
    Field result = heights.copy();
    for_each_point(job.silent(), result, [&](const Points& places, std::span<float> values) {
        Batch here;
        std::ranges::copy(values, here.begin());
        const WeatherBatch weather = read(places, here);
        for (int i = 0; i < places.count; ++i) values[i] = measure(weather[i]);
    });
    result.finish();
    return result;
}

} // namespace cratona
