// A region's land before erosion, by hand-tuned procedural amplification. The planet's heights are
// resampled onto a flat sheet, valleys are sunk along its rivers, and fractal noise adds hills and
// bays in proportion to the planet's ruggedness. A few rounds of feedback restore the planet's mean
// heights. The noise is fixed to the planet, so regions that overlap share it.
//
// A length in `_cells` is in cells of the planet.
#include "sim/region/chart.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {
namespace {

Grid square_grid(int samples, double span) {
    return Grid::plane({samples, samples}, span, span);
}

Grid sheet_for(double span, double planet_cell) {
    constexpr int margin_cells = 5;
    constexpr int samples_per_cell = 6;
    constexpr int most_samples = 513;
    const double length = span + margin_cells * planet_cell;
    return square_grid(
        std::min(1 + static_cast<int>(samples_per_cell * length / planet_cell), most_samples),
        length);
}

Grid valley_grid_for(double span, double planet_cell) {
    constexpr int samples_per_cell = 24;
    constexpr int fewest_samples = 257;
    constexpr int most_samples = 769;
    const auto samples = static_cast<int>(samples_per_cell * span / planet_cell);
    return square_grid(std::clamp(samples, fewest_samples, most_samples), span);
}

Field sampled_through(const Job& job, const Footprint& footprint, const Field& planet,
                      const Grid& grid, Sampling sampling) {
    Field local(grid);
    for_each_point(job, local, [&](const Points& points, std::span<float> values) {
        Points places{.count = points.count};
        for (int i = 0; i < points.count; ++i) places.put(i, footprint.in_parent(points.at(i)));
        const Probe probe(planet.grid(), places);
        Batch read;
        sampling == Sampling::smooth ? probe.read_smooth(planet, read) : probe.read(planet, read);
        std::copy_n(read.begin(), values.size(), values.begin());
    });
    local.finish();
    return local;
}

/// A field of `value(cell)`.
template <class Value>
Field field_by_cell(const Job& job, const Grid& grid, const Value& value) {
    Field field(grid);
    Cells(grid).for_each(job, [&](Cell cell) { field.data()[cell] = value(cell); });
    field.finish();
    return field;
}

RegionalWeather weather_over(const Job& job, const PlanetSurvey& survey,
                             const RegionRecipe& recipe) {
    const Grid grid = climate_grid(square_grid(2, recipe.span));
    const auto local = [&](const Field& planet) {
        return sampled_through(job, recipe.footprint, planet, grid, Sampling::linear);
    };
    const double latitude = std::abs(recipe.footprint.latitude());
    constexpr int westerlies_from_degrees = 30;
    constexpr int westerlies_to_degrees = 65;
    constexpr double west_bearing = 270.0;
    constexpr double east_bearing = 90.0;
    constexpr int blurs_per_cell = 6;
    const bool has_westerlies = (latitude > westerlies_from_degrees &&
                                 latitude < westerlies_to_degrees) == survey.spins_east;
    RegionalWeather weather{.relief = local(survey.climate.relief()),
                            .wind = has_westerlies ? west_bearing : east_bearing};
    // Blurring rounds the corners of the climate's large cells.
    for (const Field& field : survey.climate.fields(job))
        weather.fields.push_back(blurred(job, local(field), field.grid().cell_x / blurs_per_cell));
    return weather;
}

Provinces provinces_over(const Job& job, const PlanetSurvey& survey, const RegionRecipe& recipe) {
    const Grid grid = climate_grid(square_grid(2, recipe.span));
    Provinces provinces;
    for (const Field& field : survey.provinces.fields)
        provinces.fields.push_back(
            sampled_through(job, recipe.footprint, field, grid, Sampling::smooth));
    return provinces;
}

/// Reads flat fields through a cubic spline along a run of one row. Blending four of their rows
/// first makes that several times as quick as a probe.
class RowSpline {
public:
    RowSpline(const Grid& grid, const Points& run) : count_(run.count) {
        const auto locate = [](double from_centre, double cell, int samples) {
            const double at =
                std::clamp(from_centre / cell + (samples - 1) / 2.0, 0.0, samples - 1.0);
            const int before = std::min(static_cast<int>(at), samples - 2);
            return std::pair(before, static_cast<float>(at - before));
        };
        std::tie(row_, down_) = locate(run.y[0], grid.cell_y, grid.height);
        for (int i = 0; i < count_; ++i)
            std::tie(columns_[i], right_[i]) = locate(run.x[i], grid.cell_x, grid.width);
    }

    /// The field's values along the run, or zeros if they are not needed.
    [[nodiscard]] Batch operator()(const Field& field, bool is_needed = true) const {
        Batch values{};
        if (!is_needed) return values;
        const int first = columns_[0];
        std::vector<float> line(columns_[count_ - 1] - first + 4);
        const float* const from = &field.at(0, first - 1, row_);
        const std::ptrdiff_t stride = field.stride();
        for (int x = 0; x < std::ssize(line); ++x)
            line[x] =
                cubic(from[x - stride], from[x], from[x + stride], from[x + 2 * stride], down_);
        for (int i = 0; i < count_; ++i) {
            const float* const near = &line[columns_[i] - first];
            values[i] = cubic(near[0], near[1], near[2], near[3], right_[i]);
        }
        return values;
    }

private:
    int count_;
    int row_ = 0;
    float down_ = 0;
    std::array<int, batch_size> columns_{};
    Batch right_{};
};

/// A cubic from 0 at the shore to 1 at `width`. It ends level as `smoothstep` does, but starts with
/// a slope of 0.3.
constexpr float ramp(float inland, float width) {
    const float share = quick::clamp(inland / width, 0, 1);
    return share * (0.3F + share * (2.4F - 1.7F * share));
}

/// Heights here are shares of the ruggedness.
namespace added_relief {
constexpr double wavelength_cells = 1.3;
constexpr int octaves = 24;
constexpr double hill_gain = 0.52;
constexpr double bay_gain = 0.6;
constexpr double swell_gain = 0.3;
constexpr float hill_height = 0.5F;
/// The square of the height over which hills ease into a valley's floor.
constexpr float easing_squared = 0.4F;
constexpr float coastal_depth = 0.5F;
} // namespace added_relief

/// Shifts and widths are in the measure of `shores_`, from -1 in open water to 1 inland.
namespace coastline {
constexpr double certain = 0.9999; ///< Beyond this, a run is all land or all water.
constexpr float shift_by_noise = 0.44F;
constexpr float shift_on_ridges = 0.25F;
constexpr float drowning = 0.18F;
constexpr float land_ramp = 0.5F;
constexpr float water_ramp = 0.6F;
constexpr float fully_ashore = 0.9999F;
} // namespace coastline

namespace water_floor {
constexpr float swell_share = 0.08F; ///< A share of the depth, in shallow water.
constexpr int swell_halving_depth_m = 100;
constexpr float least_depth_m = 1e-3F;
} // namespace water_floor

/// Hides the corners of the planet's cells in what is read linearly.
constexpr double facet_blur_cells = 0.25;

} // namespace

Chart::Chart(const Job& job, const PlanetSurvey& survey, const RegionRecipe& recipe)
    : recipe_(recipe),
      planet_cell_(survey.grid().cell_x),
      sea_(survey.sea),
      planet_heights_(survey.heights->range()),
      sheet_(sheet_for(recipe.span, planet_cell_)),
      tops_(sampled(job, survey.surface, Sampling::smooth)),
      ruggedness_(blurred(job, sampled(job, survey.ruggedness, Sampling::linear),
                          facet_blur_cells * planet_cell_)),
      shores_(sheet_),
      levels_(sheet_),
      depths_(sheet_),
      streams_(streams_on(survey, recipe.footprint, sheet_, recipe.span,
                          valley_grid_for(recipe.span, planet_cell_).cell_x, recipe.seed)),
      beds_(blurred(job, sampled(job, survey.beds, Sampling::linear),
                    facet_blur_cells * planet_cell_)),
      valleys_(job, valley_grid_for(recipe.span, planet_cell_), streams_, beds_,
               stream_spacing(survey.grid(), recipe.span) / 2),
      weather_(std::make_shared<RegionalWeather>(weather_over(job, survey, recipe))),
      provinces_(std::make_shared<Provinces>(provinces_over(job, survey, recipe))) {
    trace_shores(job, survey);
    make_up_for_valleys(
        job, survey,
        Valleys(job, sheet_, streams_, beds_, stream_spacing(survey.grid(), recipe.span) / 2));
}

Field Chart::sampled(const Job& job, const Field& planet, Sampling sampling) const {
    return sampled_through(job, recipe_.footprint, planet, sheet_, sampling);
}

void Chart::trace_shores(const Job& job, const PlanetSurvey& survey) {
    const auto of_wet_cells = [&](Sampling sampling, const auto& value) {
        const auto if_wet = [&](Cell cell) { return survey.is_wet(cell) ? value(cell) : 0.0F; };
        return sampled(job, field_by_cell(job, survey.grid(), if_wet), sampling);
    };
    constexpr double shore_blur_cells = 0.2;
    const auto spread = [&](const auto& value) {
        return blurred(job, of_wet_cells(Sampling::linear, value), shore_blur_cells * planet_cell_);
    };
    const float* const surface = survey.surface.data();
    const Field wet = spread([](Cell /*cell*/) { return 1.0F; });
    const Field above_sea = spread([&](Cell cell) { return surface[cell] - sea_; });
    shores_ = field_by_cell(job, sheet_, [&](Cell cell) { return 1 - 2 * wet.data()[cell]; });
    levels_ = field_by_cell(job, sheet_, [&](Cell cell) {
        return sea_ + above_sea.data()[cell] / std::max(wet.data()[cell], 1e-6F);
    });
    depths_ = of_wet_cells(Sampling::smooth,
                           [&](Cell cell) { return surface[cell] - survey.heights->data()[cell]; });
}

/// Valleys and noise change the mean heights, so the land between them is moved to restore the
/// means.
void Chart::make_up_for_valleys(const Job& job, const PlanetSurvey& survey,
                                const Valleys& valleys) {
    constexpr int rounds = 4;
    constexpr double lift_blur_cells = 0.36;
    const Field wanted = sampled(job, survey.surface, Sampling::smooth);
    for (int round = 0; round < rounds; ++round) {
        const RoughLand land = land_on(job, sheet_, valleys);
        const auto lack = [&](Cell cell) {
            const float relief = land.relief.data()[cell];
            const float most = 2 * ruggedness_.data()[cell];
            return relief < 0 ? 0
                              : quick::clamp(wanted.data()[cell] - land.bases.data()[cell] - relief,
                                             -most, most);
        };
        const Field lift =
            blurred(job, field_by_cell(job, sheet_, lack), lift_blur_cells * planet_cell_);
        tops_ = field_by_cell(job, sheet_,
                              [&](Cell cell) { return tops_.data()[cell] + lift.data()[cell]; });
    }
}

RoughLand Chart::land_on(const Job& job, const Grid& grid, const Valleys& valleys) const {
    const auto noise_for = [&](std::string_view purpose, double gain) {
        return Noise({.seed = hash_of(recipe_.seed, purpose),
                      .feature_size = added_relief::wavelength_cells * planet_cell_,
                      .octaves = added_relief::octaves,
                      .gain = gain,
                      .origin = recipe_.footprint.centre()},
                     grid.coarsest_cell());
    };
    const Noise hills = noise_for("hills", added_relief::hill_gain);
    const Noise bays = noise_for("bays", added_relief::bay_gain);
    const Noise swells = noise_for("swells", added_relief::swell_gain);
    const auto detail = static_cast<float>(recipe_.detail);

    RoughLand land{Field(grid), Field(grid)};
    for_each_point(job, land.relief, [&](const Points& points, std::span<float> reliefs) {
        const RowSpline on_sheet(sheet_, points);
        const RowSpline in_valleys(valleys.walls.grid(), points);
        const Batch shores = on_sheet(shores_);
        const Range inland = range_of<float>(std::span(shores).first(points.count));
        const bool has_land = inland.high > -coastline::certain;
        const bool has_water = inland.low < coastline::certain;
        const Batch tops = on_sheet(tops_, has_land);
        const Batch ruggedness = on_sheet(ruggedness_);
        const Batch levels = on_sheet(levels_, has_water);
        const Batch depths = on_sheet(depths_, has_water);
        const Batch walls = in_valleys(valleys.walls, has_land);
        const Batch floors = in_valleys(valleys.floors, has_land);
        const Batch bases = in_valleys(valleys.bases, has_land);
        const Points offsets = recipe_.footprint.offsets_of(points);
        Batch hill{};
        if (has_land) hills.evaluate(offsets, hill);
        Batch swell{};
        if (has_water) swells.evaluate(offsets, swell);
        Batch bay{};
        if (has_land && has_water) bays.evaluate(offsets, bay);

        float* const to_bases = land.bases.data() + (reliefs.data() - land.relief.data());
        for (int i = 0; i < points.count; ++i) {
            const float wall = quick::clamp(walls[i], 0, 1);
            const float rugged = std::max(ruggedness[i], 1e-6F);
            const float rise =
                tops[i] + added_relief::hill_height * detail * rugged * hill[i] - floors[i];
            const float kept_above =
                (rise + std::sqrt(rise * rise + added_relief::easing_squared * rugged * rugged)) /
                2;
            const float dry = std::max(floors[i] - bases[i], 0.0F) + wall * kept_above;

            // The coast wanders only where the planet's cells leave it in doubt. Valleys drown.
            const float doubt = std::max(0.0F, 1 - shores[i] * shores[i]);
            const float shore =
                shores[i] + doubt * (coastline::shift_by_noise * detail * bay[i] +
                                     coastline::shift_on_ridges * wall - coastline::drowning);
            const float ashore = ramp(shore, coastline::land_ramp);
            const float depth = std::max(depths[i], 0.0F);
            const float floor = (depth + doubt * added_relief::coastal_depth * rugged) *
                                (1 + detail * swell[i] * water_floor::swell_share /
                                         (1 + depth / water_floor::swell_halving_depth_m)) *
                                ramp(-shore, coastline::water_ramp);
            to_bases[i] =
                ashore > coastline::fully_ashore ? bases[i] : lerp(levels[i], bases[i], ashore);
            reliefs[i] = shore < 0 ? -std::max(floor, water_floor::least_depth_m) : dry * ashore;
        }
    });
    land.bases.finish();
    land.relief.finish();
    return land;
}

} // namespace cratona
