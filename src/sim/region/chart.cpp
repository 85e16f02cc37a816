#include "sim/region/chart.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/blur.hpp"
#include "sim/noise.hpp"

namespace cratona {
namespace {

Grid square_grid(int samples, double span) {
    return Grid::plane({samples, samples}, span, span);
}

Grid sheet_for(double span, double planet_cell) {
    const double length = span + 5 * planet_cell;
    return square_grid(std::min(1 + static_cast<int>(6 * length / planet_cell), 513), length);
}

Grid valley_grid_for(double span, double planet_cell) {
    return square_grid(std::clamp(static_cast<int>(24 * span / planet_cell), 257, 769), span);
}

Field sampled_through(const Job& job, const Footprint& footprint, const Field& planet,
                      const Grid& grid, Sampling sampling) {
    Field local(grid);
    for_each_point(job, local, [&](const Points& points, std::span<float> values) {
        Points places{.count = points.count};
        for (int i = 0; i < points.count; ++i) places.put(i, footprint.on_planet(points.at(i)));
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
    const bool has_westerlies = (latitude > 30 && latitude < 65) == survey.spins_east;
    RegionalWeather weather{.relief = local(survey.climate.relief()),
                            .wind = has_westerlies ? 270.0 : 90.0};
    // Blurring rounds the corners of the climate's large cells.
    for (const Field& field : survey.climate.fields())
        weather.fields.push_back(blurred(job, local(field), field.grid().cell_x / 6));
    return weather;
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

    /// Zeros, unless it is needed.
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

/// 0 at the shore, and 1 from `width` on. Unlike `smoothstep`, it starts with a slope.
constexpr float ramp(float inland, float width) {
    const float share = quick::clamp(inland / width, 0, 1);
    return share * (0.3F + share * (2.4F - 1.7F * share));
}

} // namespace

Chart::Chart(const Job& job, const PlanetSurvey& survey, const RegionRecipe& recipe)
    : recipe_(recipe),
      planet_cell_(survey.grid().cell_x),
      sea_(survey.sea),
      planet_heights_(survey.heights->range()),
      sheet_(sheet_for(recipe.span, planet_cell_)),
      tops_(sampled(job, survey.surface, Sampling::smooth)),
      ruggedness_(
          blurred(job, sampled(job, survey.ruggedness, Sampling::linear), planet_cell_ / 4)),
      shores_(sheet_),
      levels_(sheet_),
      depths_(sheet_),
      streams_(streams_on(survey, recipe.footprint, sheet_, recipe.span,
                          valley_grid_for(recipe.span, planet_cell_).cell_x, recipe.seed)),
      beds_(blurred(job, sampled(job, survey.beds, Sampling::linear), planet_cell_ / 4)),
      valleys_(job, valley_grid_for(recipe.span, planet_cell_), streams_, beds_,
               stream_spacing(survey.grid(), recipe.span) / 2),
      weather_(std::make_shared<RegionalWeather>(weather_over(job, survey, recipe))) {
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
    const auto spread = [&](const auto& value) {
        return blurred(job, of_wet_cells(Sampling::linear, value), 0.2 * planet_cell_);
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

/// Valleys and noise change the mean heights, so the land between them is moved to restore those.
void Chart::make_up_for_valleys(const Job& job, const PlanetSurvey& survey,
                                const Valleys& valleys) {
    const Field wanted = sampled(job, survey.surface, Sampling::smooth);
    for (int round = 0; round < 4; ++round) {
        const RoughLand land = land_on(job, sheet_, valleys);
        const auto lack = [&](Cell cell) {
            const float relief = land.relief.data()[cell];
            const float most = 2 * ruggedness_.data()[cell];
            return relief < 0 ? 0
                              : quick::clamp(wanted.data()[cell] - land.bases.data()[cell] - relief,
                                             -most, most);
        };
        const Field lift = blurred(job, field_by_cell(job, sheet_, lack), 0.36 * planet_cell_);
        tops_ = field_by_cell(job, sheet_,
                              [&](Cell cell) { return tops_.data()[cell] + lift.data()[cell]; });
    }
}

RoughLand Chart::land_on(const Job& job, const Grid& grid, const Valleys& valleys) const {
    const auto noise_for = [&](std::string_view purpose, double gain) {
        return Noise({.seed = hash_of(recipe_.seed, purpose),
                      .feature_size = 1.3 * planet_cell_,
                      .octaves = 24,
                      .gain = gain,
                      .origin = recipe_.footprint.centre()},
                     grid.coarsest_cell());
    };
    const Noise hills = noise_for("hills", 0.52);
    const Noise bays = noise_for("bays", 0.6);
    const Noise swells = noise_for("swells", 0.3);
    const auto detail = static_cast<float>(recipe_.detail);

    RoughLand land{Field(grid), Field(grid)};
    for_each_point(job, land.relief, [&](const Points& points, std::span<float> reliefs) {
        const RowSpline on_sheet(sheet_, points);
        const RowSpline in_valleys(valleys.walls.grid(), points);
        const Batch shores = on_sheet(shores_);
        const Range inland = range_of<float>(std::span(shores).first(points.count));
        const bool has_land = inland.high > -0.9999;
        const bool has_water = inland.low < 0.9999;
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
            const float rise = tops[i] + 0.5F * detail * rugged * hill[i] - floors[i];
            const float kept_above = (rise + std::sqrt(rise * rise + 0.4F * rugged * rugged)) / 2;
            const float dry = std::max(floors[i] - bases[i], 0.0F) + wall * kept_above;

            // The coast wanders only where the planet's cells leave it in doubt. Valleys drown.
            const float doubt = std::max(0.0F, 1 - shores[i] * shores[i]);
            const float shore =
                shores[i] + doubt * (0.44F * detail * bay[i] + 0.25F * wall - 0.18F);
            const float ashore = ramp(shore, 0.5F);
            const float depth = std::max(depths[i], 0.0F);
            const float floor = (depth + doubt * 0.5F * rugged) *
                                (1 + detail * swell[i] * 0.08F / (1 + depth / 100)) *
                                ramp(-shore, 0.6F);
            to_bases[i] = ashore > 0.9999F ? bases[i] : lerp(levels[i], bases[i], ashore);
            reliefs[i] = shore < 0 ? -std::max(floor, 1e-3F) : dry * ashore;
        }
    });
    land.bases.finish();
    land.relief.finish();
    return land;
}

} // namespace cratona
