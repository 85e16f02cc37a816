// A stroke is cut into straight dabs, each of which adds the share of the brush's profile that
// sweeps over a sample. The profiles are tuned by eye.

#include "sim/brush/pen.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/filter/local_blur.hpp"

#include <limits>
#include <utility>

namespace cratona {
namespace {

/// A sweep reaches a little past the outline, ahead of its sides.
constexpr double dab_reach = 1.2;
constexpr double most_dabs_between_points = 65536;
/// A tile that shrinks under its strokes would have them go round it thousands of times.
constexpr double most_laps_between_points = 16;
/// At an amount of 1, one pass of smooth or flatten leaves under a hundredth.
constexpr float pull_per_pass = 5;

/// The least softness, which keeps the brush's rim from being a step.
constexpr double least_softness = 0.02;
/// The share of a tile's side that a brush may span before it would overlap itself.
constexpr double widest_on_a_tile = 0.65;
/// A sweep is an ellipse that is cut off at its sides, where this share of its chord's square is
/// gone.
constexpr float chord_narrowing = 0.75F;
/// In radii: how round a ridge's crest is at a softness of 1, and how far back its dabs overlap.
constexpr float crest_rounding = 0.12F;
constexpr double ridge_overlap = 3;
/// Shares of a ridge's height for each deviation of its grain: on the crest, and more at the foot.
constexpr float crest_grain = 0.1F;
constexpr float foot_grain = 0.3F;

/// Weather varies by this share, so that the outline of a stroke does not show.
constexpr float weather_grain = 0.3F;

/// Their feature sizes are in radii.
const NoiseRecipe ridge_grain{.basis = NoiseBasis::opensimplex2s,
                              .style = NoiseStyle::ridged,
                              .feature_size = 1.6,
                              .octaves = 7,
                              .gain = 0.5};
const NoiseRecipe rough_grain{
    .basis = NoiseBasis::opensimplex2s, .feature_size = 0.6, .octaves = 7, .gain = 0.6};

double radius_of(const Stroke& stroke, const Grid& grid, const Placement& placement) {
    const double scale = stroke.path.empty()
                             ? placement.scale()
                             : placement.scale_at(place_of(grid, stroke.path.front()));
    return std::min(stroke.size * scale, largest_brush(grid)) / 2;
}

/// The grain is fixed to the stroke as it was drawn.
std::optional<Noise> grain_of(const Stroke& stroke, const Grid& grid, const Placement& placement) {
    if (!has_a_grain(stroke.brush)) return std::nullopt;
    NoiseRecipe recipe = stroke.brush == Brush::ridge ? ridge_grain : rough_grain;
    recipe.feature_size *= radius_of(stroke, grid, {}) * (steers_weather(stroke.brush) ? 3 : 1);
    if (grid.wrap) recipe.period = {grid.length_x(), grid.length_y()};
    recipe.placement = placement_since_drawn(grid, stroke).within(placement);
    return Noise(recipe, grid.coarsest_cell());
}

} // namespace

double largest_brush(const Grid& grid) {
    if (grid.is_planet()) return grid.radius * pi / 2;
    return grid.wrap ? widest_on_a_tile * std::min(grid.length_x(), grid.length_y())
                     : std::numeric_limits<double>::infinity();
}

Pen::Pen(Field& field, const GridPoints& grid_points, const Stroke& stroke,
         const Placement& placement, Witness witness)
    : field_(field),
      grid_points_(grid_points),
      placement_(placement),
      witness_(std::move(witness)),
      brush_(stroke.brush),
      amount_(static_cast<float>(stroke.amount * (brush_ == Brush::wet ? std::numbers::ln2 : 1))),
      softness_(static_cast<float>(std::max(stroke.softness, least_softness))),
      level_(static_cast<float>(stroke.level)),
      radius_(radius_of(stroke, field.grid(), placement)),
      outline_radius_(field.grid().is_planet()
                          ? field.grid().radius * portable::sin(radius_ / field.grid().radius)
                          : radius_),
      noise_(grain_of(stroke, field.grid(), placement)) {}

std::vector<Disc> Pen::move_to(const Job& job, const PathPoint& own_point) {
    const Grid& grid = field_.grid();
    const PathPoint point = placement_.to_world(own_point);
    const Direction end = place_of(grid, point);
    const std::optional<PathPoint> before = std::exchange(last_point_, point);
    if (!before) {
        const Bearings bearings = bearings_at(grid, end);
        const auto pressure = static_cast<float>(point.pressure);
        return {press(
            job, {end, end, bearings.east, bearings.east, bearings.south, 0, pressure, pressure})};
    }

    const Direction start = place_of(grid, *before);
    const double distance = ground_distance(grid, start, end);
    const Direction side = normalised(cross(bearings_at(grid, start).up, end - start));
    if (distance == 0 || side == Direction{}) return {};
    if (grid.wrap &&
        distance > most_laps_between_points * std::max(grid.length_x(), grid.length_y()))
        return {};
    const auto heading_at = [&](const Direction& place) {
        return cross(side, bearings_at(grid, place).up);
    };
    const double count = std::min(std::ceil(distance / std::max(radius_ / 2, grid.coarsest_cell())),
                                  most_dabs_between_points);
    const auto pressure_at = [&](int step) {
        return static_cast<float>(lerp(before->pressure, point.pressure, step / count));
    };
    std::vector<Disc> touched;
    Direction from = start;
    for (int step = 1; step <= count; ++step) {
        const Direction to = travelled(grid, start, heading_at(start), distance * step / count);
        touched.push_back(press(job, {from, to, heading_at(from), heading_at(to), side,
                                      distance / count, pressure_at(step - 1), pressure_at(step)}));
        from = to;
    }
    return touched;
}

Disc Pen::press(const Job& job, const Dab& dab) {
    job.throw_if_cancelled();
    const Grid& grid = field_.grid();
    const Disc disc{on_the_ground(grid, (dab.from + dab.to) * 0.5),
                    dab_reach * radius_ + dab.length / 2};
    const std::vector<SampleRect> rects = rects_of(grid, disc);
    std::optional<LocalBlur> blur;
    if (brush_ == Brush::smooth && !rects.empty()) blur.emplace(field_, disc);

    // Seen from above, the far side of a planet lies under the brush too.
    const Ruler nearness({}, bearings_at(grid, disc.centre).up);
    for (const SampleRect& rect : rects) {
        for_each_run(job, grid_points_, rect, [&](const Points& points, int row, int column) {
            float* heights = &field_.row(row)[column];
            Batch rises;
            rises_of(dab, blur ? &*blur : nullptr, points, heights, rises);
            for (int i = 0; i < points.count; ++i) {
                rises[i] = nearness(points, i) >= 0 ? rises[i] : 0;
                heights[i] += rises[i];
            }
            if (witness_) witness_(row, column, std::span(rises).first(points.count));
        });
    }
    field_.fill_ghosts(disc);
    if (brush_ == Brush::ridge) remember(dab);
    return disc;
}

void Pen::rises_of(const Dab& dab, const LocalBlur* blur, const Points& points,
                   const float* heights, Batch& rises) const {
    if (brush_ == Brush::ridge) {
        crest_growth(dab, points, rises);
    } else {
        sweep(dab, points, rises);
    }

    Batch other;
    if (brush_ == Brush::smooth || brush_ == Brush::flatten) {
        other.fill(level_);
        if (blur != nullptr) blur->read(points, other);
        const float pull = pull_per_pass * std::clamp(amount_, 0.0F, 1.0F);
        for (int i = 0; i < points.count; ++i) {
            rises[i] = std::min(1.0F, pull * rises[i]) * (other[i] - heights[i]);
        }
        return;
    }
    other.fill(1);
    if (brush_ == Brush::roughen) noise_->evaluate(points, other);
    if (steers_weather(brush_)) {
        noise_->evaluate(points, other);
        for (float& factor : other) factor = 1 + weather_grain * quick::tanh(factor);
    }
    for (int i = 0; i < points.count; ++i) rises[i] *= amount_ * other[i];
}

/// How much of the brush passes over each point during the dab. Along a straight path the shares
/// add up to the brush's profile exactly, so the speed of the hand does not show.
void Pen::sweep(const Dab& dab, const Points& points, Batch& weights) const {
    const Ruler past_start(dab.from, dab.heading_from, outline_radius_);
    const Ruler past_end(dab.to, dab.heading_to, outline_radius_);
    const Ruler aside(dab.from, dab.side, outline_radius_);
    const float pressure = (dab.pressure_from + dab.pressure_to) / 2;
    const float core = 1 - softness_;
    if (dab.length == 0) {
        // A sweep is at half its height where it starts. This round dab makes up the other half.
        for (int i = 0; i < points.count; ++i) {
            const float x = past_start(points, i);
            const float y = aside(points, i);
            weights[i] = pressure / 2 * smoothstep(1.0F, core, std::sqrt(x * x + y * y));
        }
        return;
    }
    for (int i = 0; i < points.count; ++i) {
        const float y = std::min(std::abs(aside(points, i)), 1.0F);
        const float half_chord = std::sqrt(1 - chord_narrowing * y * y);
        const float passed = smoothstep(-half_chord, half_chord, past_start(points, i)) -
                             smoothstep(-half_chord, half_chord, past_end(points, i));
        weights[i] = pressure * smoothstep(1.0F, core, y) * std::max(passed, 0.0F);
    }
}

/// Raises the weights to the height of the dab's ridge: a crest with spurs on concave flanks.
void Pen::crest(const Dab& dab, const Points& points, const Batch& noise, Batch& weights) const {
    const Ruler along(dab.from, dab.heading_from, outline_radius_);
    const Ruler aside(dab.from, dab.side, outline_radius_);
    const auto length = static_cast<float>(
        std::max(dot(dab.to - dab.from, dab.heading_from) / outline_radius_, 1e-6));
    const float blunt = crest_rounding * softness_;
    const float per_foot = 1 / (std::sqrt(1 + blunt * blunt) - blunt);
    const float pressure_from = dab.pressure_from;
    const float pressure_to = dab.pressure_to;
    for (int i = 0; i < points.count; ++i) {
        const float x = along(points, i);
        const float y = aside(points, i);
        const float nearest = std::min(std::max(x, 0.0F), length);
        const float distance =
            (std::sqrt((x - nearest) * (x - nearest) + y * y + blunt * blunt) - blunt) * per_foot;
        const float flank = std::max(0.0F, 1 - distance);
        const float spurs = std::max(0.0F, 1 + noise[i] * (crest_grain + foot_grain * distance));
        weights[i] = std::max(
            weights[i], lerp(pressure_from, pressure_to, nearest / length) * flank * flank * spurs);
    }
}

/// Overlapping dabs of a ridge do not pile up, which keeps its crest sharp round bends.
void Pen::crest_growth(const Dab& dab, const Points& points, Batch& weights) const {
    Batch noise;
    noise_->evaluate(points, noise);
    Batch before{};
    for (const Dab& earlier : recent_) crest(earlier, points, noise, before);
    weights = before;
    crest(dab, points, noise, weights);
    for (int i = 0; i < points.count; ++i) weights[i] -= before[i];
}

void Pen::remember(const Dab& dab) {
    recent_.push_back(dab);
    double length = 0;
    for (const Dab& earlier : recent_) length += earlier.length;
    while (length - recent_.front().length > ridge_overlap * radius_) {
        length -= recent_.front().length;
        recent_.pop_front();
    }
}

} // namespace cratona
