// A river's long profile and its bends. The water follows the running minimum of the ground along
// the drawn line, between the levels of the waters that it joins. The channel is a sine-generated
// curve (Langbein and Leopold 1966) about that line, which swings wide only where the valley is
// gentle.
#include "sim/shapes/river_course.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/holds.hpp"

namespace cratona {
namespace {

namespace course {
constexpr double usual_width_m = 14;
constexpr double roundness = 0.8;
constexpr float depth_m = 1.4F;
constexpr float sunk_m = 1.5F; ///< How far the water lies below the ground.
constexpr float least_fall = 0.0015F;
constexpr int smoothing_steps = 5;

/// Slopes of the valley, and depths of its cut, between which it closes to a gorge.
constexpr Range closing_slopes{0.02, 0.1};
constexpr Range closing_cuts_m{5, 30};

/// These are in widths.
constexpr double valley_step = 1.5;
constexpr double channel_step = 0.3;
constexpr double wavelength = 15;
constexpr double valley_wavelength = 42;
constexpr double return_run = 9; ///< Over which the channel is drawn back to the line.
constexpr double straight_ends = 7;
constexpr double tightest_valley = 7;
constexpr double mouth_run = 14;
constexpr double source_run = 14;

constexpr double widest_swing = 1.75;     ///< Radians off the valley's heading, at full meander.
constexpr double valley_raggedness = 0.7; ///< At full meander.
constexpr double swing_limit = 1.5;
constexpr float wavelength_deviation = 0.3F; ///< Of its logarithm.
constexpr double swing_in_gorges = 0.25;
constexpr float mouth_widening = 2.6F;
constexpr float highest_tidal_m = 9;
constexpr float source_narrowing = 0.45F;
constexpr float width_deviation = 0.045F;
} // namespace course

/// The level of the sea or of a lake at each spot, or `no_feature`.
std::vector<float> standing_water(const Figure& figure, const Terrain& land,
                                  std::span<const Spot> spots, std::span<const float> ground) {
    auto levels = feature_heights(land.features, FeatureKind::lake, figure.plane, spots, 0);
    for (std::size_t i = 0; figure.sea_level && i < levels.size(); ++i) {
        if (levels[i] == no_feature && ground[i] < *figure.sea_level)
            levels[i] = static_cast<float>(*figure.sea_level);
    }
    return levels;
}

/// Never rising, at the level of the water that it runs through, and never below that ahead of it.
void settle(std::span<const float> water, float floor, float fall, std::vector<float>& levels) {
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (i > 0) levels[i] = std::min(levels[i], levels[i - 1] - fall);
        if (water[i] != no_feature) levels[i] = water[i];
    }
    for (std::size_t i = levels.size(); i-- > 0;) floor = levels[i] = std::max(levels[i], floor);
}

void lay_out_valley(const Figure& figure, const RiverRecipe& recipe, const Terrain& land,
                    RiverCourse& river) {
    const Gauge gauge = river.gauge;
    const Spots drawn =
        smoothed(ragged(figure, curve_through(figure.points, {recipe.width, course::roundness}),
                        course::valley_wavelength * recipe.width,
                        course::valley_raggedness * recipe.meander),
                 2);
    constexpr double most_steps = 3000;
    const double length = length_along(drawn);
    const double step = std::max(course::valley_step * recipe.width, length / most_steps);
    river.valley = evenly_spaced(drawn, std::clamp(length / 4, 1e-9, step));
    const std::vector<float> ground = heights_at(*land.heights, figure.plane, river.valley);
    std::vector<float> water = standing_water(figure, land, river.valley, ground);
    for (const std::size_t end : {std::size_t{0}, ground.size() - 1}) {
        for (const FeatureKind kind : {FeatureKind::lake, FeatureKind::river}) {
            if (water[end] != no_feature) continue;
            water[end] = feature_heights(land.features, kind, figure.plane, {&river.valley[end], 1},
                                         recipe.width)[0];
        }
    }
    river.ends_in_water = water.back() != no_feature;

    std::vector<float> levels = ground;
    for (float& level : levels) level -= course::sunk_m * gauge.up;
    const auto last_dry = std::find(water.rbegin(), water.rend(), no_feature);
    if (figure.sea_level && water.back() == static_cast<float>(*figure.sea_level)) {
        // The tide reaches up the mouth, where the land is low enough.
        const auto shore = static_cast<std::size_t>(water.rend() - last_dry);
        const auto tidal = static_cast<std::size_t>(course::mouth_run * recipe.width / step);
        for (std::size_t i = shore - std::min(tidal, shore / 2); i < shore; ++i) {
            if (levels[i] < water.back() + course::highest_tidal_m * gauge.up)
                levels[i] = water.back();
        }
    }
    const float floor = figure.sea_level ? static_cast<float>(*figure.sea_level) : no_feature;
    const float fall = course::least_fall * gauge.slope() * static_cast<float>(step);
    settle(water, floor, fall, levels);
    // A step is cut back, and not filled in.
    const std::vector<float> even = smoothed(levels, course::smoothing_steps);
    for (std::size_t i = 0; i < levels.size(); ++i) levels[i] = std::min(levels[i], even[i]);
    levels = smoothed(std::move(levels), 2);
    settle(water, floor, 0, levels);

    river.deepest_cut = 0;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::size_t next = std::min(i + 1, levels.size() - 1);
        const double slope = (levels[next - 1] - levels[next]) / step / gauge.slope();
        const float cut = water[i] != no_feature ? 0 : std::abs(ground[i] - levels[i]);
        river.deepest_cut = std::max(river.deepest_cut, cut);
        river.openness.push_back(static_cast<float>(
            smoothstep(course::closing_slopes.high, course::closing_slopes.low, slope) *
            smoothstep<double>(course::closing_cuts_m.high, course::closing_cuts_m.low,
                               cut / gauge.up)));
    }
    river.openness = smoothed(std::move(river.openness), course::smoothing_steps);
    river.valley_levels = std::move(levels);
}

/// Lays out the channel, and returns how far along the valley each of its spots lies, in its steps.
std::vector<float> wind_channel(const Figure& figure, const RiverRecipe& recipe,
                                RiverCourse& river) {
    const Spots& valley = river.valley;
    const double length = length_along(valley);
    const auto last = static_cast<double>(valley.size() - 1);
    const double width = std::max(recipe.width, length / last / course::valley_step);
    const auto lengths =
        noise_along(figure.noise("bends", {2 * course::wavelength * width}), valley);
    const auto swings =
        noise_along(figure.noise("swing", {2.5 * course::wavelength * width}), valley);
    std::vector<float> steps_along;
    double offset = 0;
    double phase = 0;
    const double step = course::channel_step * width;
    for (double gone = 0; gone < length;) {
        const auto along = static_cast<float>(gone / length * last);
        const auto before = std::min(static_cast<std::size_t>(along), valley.size() - 2);
        const double share = along - static_cast<double>(before);
        const Spot from = heading_at(valley, before);
        const Spot to = heading_at(valley, before + 1);
        const double free =
            smoothstep(0.0, course::straight_ends * width, std::min(gone, length - gone));
        river.channel.push_back(between(valley[before], valley[before + 1], share) +
                                to_the_right(unit_of(between(from, to, share))) * (offset * free));
        steps_along.push_back(along);
        const double bend = norm(to - from) * course::tightest_valley / course::valley_step;
        const double swing =
            course::widest_swing * recipe.meander / (1 + bend * bend) *
            lerp<double>(course::swing_in_gorges, 1, value_along(river.openness, along)) *
            (1 + 0.3 * quick::tanh(value_along(swings, along)));
        const double heading =
            std::clamp(swing * portable::sin(phase) - offset / (course::return_run * width),
                       -course::swing_limit, course::swing_limit);
        gone += step * portable::cos(heading);
        offset += step * portable::sin(heading);
        phase += 2 * pi * course::channel_step / course::wavelength *
                 quick::exp(course::wavelength_deviation * value_along(lengths, along));
    }
    river.channel.push_back(valley.back());
    steps_along.push_back(static_cast<float>(last));
    river.channel = smoothed(std::move(river.channel), 2);
    return steps_along;
}

/// Drops the ends that lie in water deeper than the river, and shapes its source and its mouth.
void finish_channel(const Figure& figure, const RiverRecipe& recipe, const Terrain& land,
                    RiverCourse& river) {
    const std::vector<float> ground = heights_at(*land.heights, figure.plane, river.channel);
    const std::vector<float> water = standing_water(figure, land, river.channel, ground);
    const std::size_t count = ground.size();
    std::size_t first_dry = 0;
    std::size_t last_dry = count - 1;
    while (first_dry < last_dry && water[first_dry] != no_feature) ++first_dry;
    while (last_dry > first_dry && water[last_dry] != no_feature) --last_dry;
    const auto is_shallow = [&](std::size_t i) {
        return ground[i] > river.levels[i] - river.depth;
    };
    std::size_t first = std::min(first_dry, count - std::min<std::size_t>(count, 2));
    std::size_t last = std::max(last_dry, std::min(first + 1, count - 1));
    while (first > 0 && is_shallow(first)) --first;
    while (last + 1 < count && is_shallow(last)) ++last;

    const auto uneven = noise_along(figure.noise("width", {8 * recipe.width, 2}), river.channel);
    const auto widths_between = [](std::size_t from, std::size_t to) {
        return course::channel_step * (static_cast<double>(to) - static_cast<double>(from));
    };
    const bool has_a_mouth = last_dry + 1 < count;
    for (std::size_t i = 0; i < count; ++i) {
        const auto mouth = static_cast<float>(
            has_a_mouth ? std::clamp(1 - widths_between(i, last_dry) / course::mouth_run, 0.0, 1.1)
                        : 0);
        const auto source = static_cast<float>(
            first_dry == 0 ? smoothstep(course::source_run, 0.0, widths_between(0, i)) : 0);
        river.widening.push_back((1 + course::width_deviation * uneven[i]) *
                                 (1 + course::mouth_widening * mouth * mouth) *
                                 (1 - course::source_narrowing * source));
        if (has_a_mouth && i == last_dry && figure.sea_level &&
            water.back() == static_cast<float>(*figure.sea_level))
            river.shore = RiverCourse::Shore{
                river.channel[i], unit_of(river.channel[std::max(last, i + 1)] -
                                          river.channel[i - std::min<std::size_t>(i, 12)])};
        river.is_drowned.push_back(water[i] != no_feature && i > first_dry && i < last_dry);
    }
    const auto trim = [&](auto& values) {
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(last + 1), values.end());
        values.erase(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(first));
    };
    trim(river.channel);
    trim(river.levels);
    trim(river.widening);
    trim(river.is_drowned);
}

} // namespace

RiverCourse lay_out_river(const Figure& figure, const RiverRecipe& recipe, const Terrain& land) {
    RiverCourse river{.gauge = Gauge::of(recipe.width / course::usual_width_m)};
    river.depth = course::depth_m * river.gauge.up;
    lay_out_valley(figure, recipe, land, river);
    for (const float along : wind_channel(figure, recipe, river)) {
        const float level = value_along(river.valley_levels, along);
        river.levels.push_back(river.levels.empty() ? level : std::min(level, river.levels.back()));
    }
    finish_channel(figure, recipe, land, river);
    return river;
}

} // namespace cratona
