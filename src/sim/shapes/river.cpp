// A river's cross-section: a level bed, low banks, a flood plain that is as wide as the valley is
// open, and valley sides. The bed is level for as far as its samples are interpolated, so it never
// rises at any size. The constants are hand-tuned.
#include "base/portable_math.hpp"
#include "base/translation.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/holds.hpp"
#include "sim/shapes/river_course.hpp"
#include "sim/shapes/spillway.hpp"

namespace cratona {
namespace {

namespace river {
/// These are in widths.
constexpr float gorge_floor = 0.9F; ///< From the drawn line to the valley's side.
constexpr float flood_plain = 3.6F;
constexpr double plain_wavelength = 16;
constexpr float levee = 1.6F;
constexpr double fan = 13; ///< The radius of what it lays down off its mouth.
constexpr double bar_wavelength = 7;
constexpr double runout = 50; ///< How far the water is led on from a mouth on dry land.

constexpr float bar_radii = 0.42F; ///< From the middle of that fan.
constexpr float plain_m = 0.9F;    ///< Above the water.
constexpr float plain_slope = 0.012F;
constexpr float gentlest_side = 0.18F;
constexpr float side_steepening_m = 140;
constexpr int runout_steps = 56;
/// A mouth that lies this far above the source means that the river was drawn uphill.
constexpr float uphill_m = 15;
} // namespace river

struct RiverLines {
    RiverCourse course;
    float width;
    Trace valley;
    Trace channel;
    std::optional<Spillway> runout;
    float room;
};

class RiverCarver {
public:
    RiverCarver(const Figure& figure, const RiverLines& lines, double cell)
        : lines_(lines),
          course_(lines.course),
          cell_(static_cast<float>(cell)),
          sea_(figure.sea_level ? static_cast<float>(*figure.sea_level) : no_feature),
          sides_(figure,
                 {course_.gauge, course_.deepest_cut + 2 * course_.depth, river::gentlest_side,
                  river::side_steepening_m, 0, lines.room},
                 cell),
          plain_(figure.noise("plain", {river::plain_wavelength * lines.width, 2})),
          bars_(figure.noise("bars", {river::bar_wavelength * lines.width, 3, 0.5, cell})),
          reach_(sides_.reach() + (river::gorge_floor + 1.5F * river::flood_plain) * lines.width) {}

    [[nodiscard]] SpotBox box() const {
        const SpotBox box =
            lines_.valley.box().grown(reach_).with(lines_.channel.box().grown(channel_reach()));
        if (course_.shore) return box.grown(2 * river::fan * lines_.width);
        return lines_.runout ? box.with(lines_.runout->box(cell_)) : box;
    }

    void operator()(const Points& spots, Batch& heights, Batch& exact) const {
        carve_valley(spots, heights);
        if (course_.shore) lay_bars(spots, *course_.shore, heights);
        carve_channel(spots, heights, exact);
        if (!lines_.runout) return;
        Batch cut = heights;
        lines_.runout->carve(spots, cell_, cut);
        for (int i = 0; i < batch_size; ++i) heights[i] = exact[i] == 1 ? heights[i] : cut[i];
    }

private:
    [[nodiscard]] float channel_reach() const {
        constexpr float widest = 5;
        return bed_half_width(widest * lines_.width, cell_) +
               widest * (river_bank_widths + river::levee) * lines_.width;
    }

    /// The sea is never filled in.
    [[nodiscard]] float unless_at_sea(float before, float after) const {
        return before < sea_ ? std::min(before, after) : after;
    }

    void carve_valley(const Points& spots, Batch& heights) const {
        const float width = lines_.width;
        const Trace::Foot foot =
            lines_.valley.foot(spots, reach_, 2 * width, course_.valley_levels);
        if (std::ranges::min(foot.distance) >= reach_) return;
        const Batch openness = lines_.valley.foot(spots, reach_, 2 * width, course_.openness).value;
        const Batch uneven = noise_at(plain_, spots);
        Batch beyond;
        for (int i = 0; i < batch_size; ++i) {
            const float plain =
                river::flood_plain * openness[i] * (1 + 0.45F * quick::tanh(uneven[i]));
            beyond[i] = foot.distance[i] - (river::gorge_floor + plain) * width;
        }
        const Batch caps = sides_.caps(spots, foot.spots, beyond);
        for (int i = 0; i < batch_size; ++i) {
            const float level = foot.value[i] + river::plain_m * course_.gauge.up +
                                river::plain_slope * course_.gauge.slope() *
                                    std::min(foot.distance[i], foot.distance[i] - beyond[i]);
            // Towards the shore the plain sinks into the beach.
            const float shore = smoothstep(0.0F, 2 * course_.depth, heights[i] - sea_);
            const float made = eased(heights[i], level, caps[i]);
            const float raised = made > heights[i] ? lerp(heights[i], made, shore) : made;
            heights[i] = foot.distance[i] < reach_ ? raised : heights[i];
        }
    }

    /// The river's load fans out on the sea floor, and breaks the surface in bars on either side.
    void lay_bars(const Points& spots, const RiverCourse::Shore& shore, Batch& heights) const {
        const double radius = river::fan * lines_.width;
        const Spot middle = shore.spot + shore.heading * (radius / 3);
        if (!SpotBox{middle, middle}.grown(radius).meets(box_of(spots, 0, spots.count))) return;
        const Batch uneven = noise_at(bars_, spots);
        for (int i = 0; i < spots.count; ++i) {
            const Spot away = (Spot{spots.x[i], spots.y[i]} - middle) * (1 / radius);
            const auto out = static_cast<float>(norm(away));
            const auto aside =
                static_cast<float>(std::abs(inner(away, to_the_right(shore.heading))));
            const float bar =
                quick::bell((out - river::bar_radii) / 0.13F) * smoothstep(0.1F, 0.3F, aside);
            const float top = sea_ + course_.depth * (bar * (0.85F + 0.3F * uneven[i]) - 0.55F +
                                                      0.08F * uneven[i]);
            const float share =
                smoothstep(1.0F, 0.55F, out) *
                smoothstep(-12 * course_.depth, -5 * course_.depth, heights[i] - sea_);
            heights[i] += share * std::max(0.0F, top - heights[i]);
        }
    }

    void carve_channel(const Points& spots, Batch& heights, Batch& exact) const {
        const float reach = channel_reach();
        const Trace::Nearest near = lines_.channel.nearest(spots, reach);
        for (int i = 0; i < spots.count; ++i) {
            if (near.distance[i] >= reach) continue;
            const float width = lines_.width * value_along(course_.widening, near.along[i]);
            const float level = value_along(course_.levels, near.along[i]);
            const float run = (near.distance[i] - bed_half_width(width, cell_)) / width;
            const float top = level + river::plain_m * course_.gauge.up / 2;
            const float bank =
                lerp(level - course_.depth, top, smoothstep(0.0F, river_bank_widths, run));
            // Beyond the bank's top, the ground may lie ever further from it.
            const float past = std::max(0.0F, run - river_bank_widths);
            const float cap =
                course_.gauge.slope() * width * past * past * freeing(past / river::levee);
            const float made = eased(heights[i], bank, cap);
            const bool is_drowned = course_.is_drowned[static_cast<std::size_t>(near.along[i])];
            heights[i] = is_drowned ? std::min(heights[i], made)
                         : run <= 0 ? made
                                    : unless_at_sea(heights[i], made);
            exact[i] = made < heights[i] || run <= 0 || heights[i] == made
                           ? std::max(exact[i], smoothstep(river_bank_widths, 0.0F, run))
                           : exact[i];
        }
    }

    const RiverLines& lines_;
    const RiverCourse& course_;
    float cell_;
    float sea_;
    Banks sides_;
    Noise plain_;
    Noise bars_;
    float reach_;
};

std::optional<Spillway> runout_of(const Figure& figure, const RiverCourse& course, double width,
                                  const Field& land) {
    if (course.ends_in_water) return std::nullopt;
    const Spot mouth = course.channel.back();
    const SpotBox box = SpotBox{mouth, mouth}.grown(river::runout * width);
    const SpotLattice lattice(box, box.longer_side() / river::runout_steps);
    return Spillway::find({lattice,
                           heights_at(land, figure.plane, lattice.spots()),
                           {&mouth, 1},
                           course.levels.back() - course.depth,
                           course.gauge});
}

} // namespace

ShapePlan plan_river(const Figure& figure, const RiverRecipe& recipe, const Terrain& land) {
    const RiverCourse course = lay_out_river(figure, recipe, land);
    const RiverLines lines{course,
                           static_cast<float>(recipe.width),
                           Trace(course.valley, false),
                           Trace(course.channel, false),
                           runout_of(figure, course, recipe.width, *land.heights),
                           room_before_summits(figure, land.features, course.valley)};
    const auto ends = heights_at(*land.heights, figure.plane,
                                 std::array{figure.points.front(), figure.points.back()});
    const bool runs_uphill =
        !course.ends_in_water &&
        ends[1] - std::max(ends[0], course.levels.front()) > river::uphill_m * course.gauge.up;
    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const RiverCarver carver(figure, lines, terrain.grid().coarsest_cell());
        carve_within(job, figure.plane, carver.box(), std::cref(carver), terrain);
        Feature feature =
            figure.feature(FeatureKind::river, lines.course.channel, lines.course.levels);
        feature.width = recipe.width;
        feature.depth = lines.course.depth;
        add_feature(terrain, std::move(feature));
        if (runs_uphill) {
            terrain.add_note_about(
                figure.id,
                say("It is drawn uphill, so it runs in a gorge. A river flows from its first point "
                    "to its last: reverse them to turn it round."));
        }
    };
    return {carve, course.channel.size() + course.valley.size()};
}

} // namespace cratona
