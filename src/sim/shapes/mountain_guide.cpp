// A mountain's skeleton: a spine with tops and saddles, spurs that wander down from it, and
// foothills. The guide is the highest of the concave cones on all its knots. The constants are
// hand-tuned, in radii and in shares of the height.
#include "sim/shapes/mountain_guide.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/ground_tiles.hpp"
#include "sim/shapes/trace.hpp"

namespace cratona {
namespace {

struct FormTraits {
    float lowest_top;  ///< Of the tops beside the summit.
    float saddle;      ///< How far the crest sinks between tops that lie a radius apart.
    float summit_rise; ///< How far the summit stands above the crest around it.
    double spur_gap;   ///< Along the spine.
    float spur_height; ///< Where it leaves the crest, as a share of that.
    float concavity;   ///< The power of a cone's profile.
    float flat_top;    ///< The radius of a cone's level top.
    double warp;
    float cone = 0.7F; ///< What a cone's radius gains with its height.
};

constexpr std::array<FormTraits, 5> form_traits{{
    {0.62F, 0.14F, 0.3F, 0.45, 0.92F, 1.4F, 0, 0.085}, // peak
    {0.93F, 0.04F, 0.06F, 0.36, 0.8F, 1.4F, 0, 0.07},  // ridge
    {0.7F, 0.3F, 0.16F, 0.42, 0.88F, 1.4F, 0, 0.085},  // range
    {1, 0, 0, 0.5, 1, 1.25F, 0.34F, 0.075},            // plateau
    {0.6F, 0, 0, 0, 0, 1.75F, 0.08F, 0.05, 0.84F},     // volcano
}};

namespace skeleton {
constexpr double knot_gap = 0.035;
constexpr double most_knots = 3000; ///< Along the spine.
constexpr double roundness = 0.5;
constexpr double top_gap = 1.1; ///< Where the drawn points lie further apart.
constexpr Range spur_lengths{0.35, 0.88};
constexpr double spur_wander = 0.2; ///< Radians at each knot.
constexpr float spur_fall = 0.84F;
constexpr Range spur_veer{-0.35, 0.35}; ///< Radians, where it leaves the crest.
/// A spur has one shoulder. Its place and length are shares of the spur's.
constexpr Range shoulder_places{0.35, 0.75};
constexpr float shoulder_length = 0.13F;
constexpr float shoulder_height = 0.07F;
constexpr float least_cone = 0.16F; ///< The radius of the lowest.
constexpr Range foothill_distances{0.62, 0.8};
constexpr Range foothill_angles{0.35, 0.6}; ///< Radians from its spur.
constexpr Range foothill_heights{0.03, 0.14};
constexpr std::size_t most_vents = 16;
constexpr int flank_vents = 3;
constexpr Range flank_vent_distances{0.4, 0.7};
constexpr double highest_lesser_vent = 0.85;
} // namespace skeleton

struct Knot {
    Spot spot;
    float height;
};

/// Numbers that depend only on how many were drawn before.
class SpurDice {
public:
    explicit SpurDice(std::uint64_t seed) : seed_(seed) {}
    double within(Range range) {
        return lerp(range.low, range.high, (signed_unit(hash_of(seed_, thrown_++)) + 1.0) / 2);
    }

private:
    std::uint64_t seed_;
    int thrown_ = 0;
};

Spot towards(double angle) {
    return {portable::cos(angle), portable::sin(angle)};
}

/// The crest has a top at each drawn point, unless they crowd, and more on a long way between two.
std::vector<Knot> crest_of(const MountainSketch& sketch, const FormTraits& traits) {
    const double length = length_along(sketch.points);
    const DrawnCurve curve = curve_through(
        sketch.points,
        {std::max(skeleton::knot_gap, length / skeleton::most_knots), skeleton::roundness});
    const std::size_t summit = summit_among(sketch.points.size());
    const auto top_at = [&](std::size_t point) {
        const double away = norm(sketch.points[point] - sketch.summit());
        const double own = SpurDice(hash_of(sketch.seed, "top", point))
                               .within({traits.lowest_top, 1 - traits.summit_rise / 2});
        return point == summit ? 1 : lerp(1.0, own, smoothstep(0.0, 0.6, away));
    };
    std::vector<Knot> crest;
    for (std::size_t point = 0; point + 1 < curve.drawn.size(); ++point) {
        const double gap = norm(sketch.points[point + 1] - sketch.points[point]);
        const double saddles = std::max(1.0, std::round(gap / skeleton::top_gap));
        const double depth = traits.saddle * std::min(1.0, gap / saddles);
        for (std::size_t i = curve.drawn[point]; i < curve.drawn[point + 1]; ++i) {
            const double share = static_cast<double>(i - curve.drawn[point]) /
                                 static_cast<double>(curve.drawn[point + 1] - curve.drawn[point]);
            const double dip = std::abs(portable::sin(pi * share * saddles));
            crest.push_back(
                {curve.spots[i],
                 static_cast<float>(lerp(top_at(point), top_at(point + 1), share) - depth * dip)});
        }
    }
    crest.push_back({sketch.points.back(), static_cast<float>(top_at(sketch.points.size() - 1))});
    for (Knot& knot : crest) {
        const auto away = static_cast<float>(norm(knot.spot - sketch.summit()));
        knot.height = std::min(knot.height, 1 - traits.summit_rise * std::min(1.0F, away / 0.7F));
    }
    return crest;
}

void add_spur(Knot from, double angle, const FormTraits& traits, SpurDice dice,
              std::vector<Knot>& knots) {
    const int count = static_cast<int>(dice.within(skeleton::spur_lengths) / skeleton::knot_gap);
    const bool is_level = traits.flat_top > 0;
    const double hill = angle + dice.within(skeleton::foothill_angles);
    knots.push_back({from.spot + towards(hill) * dice.within(skeleton::foothill_distances),
                     static_cast<float>(dice.within(skeleton::foothill_heights))});
    const auto shoulder = static_cast<float>(dice.within(skeleton::shoulder_places));
    double heading = angle;
    Spot spot = from.spot;
    for (int knot = 1; knot <= count; ++knot) {
        const float share = static_cast<float>(knot) / static_cast<float>(count);
        heading +=
            dice.within({-skeleton::spur_wander, skeleton::spur_wander}) + (angle - heading) / 8;
        spot = spot + towards(heading) * (skeleton::knot_gap * (is_level ? 0.45 : 1));
        const float left =
            1 - skeleton::spur_fall * quick::pow(share, is_level ? 3 : 0.85F) +
            skeleton::shoulder_height * quick::bell((share - shoulder) / skeleton::shoulder_length);
        knots.push_back({spot, from.height * traits.spur_height * std::min(left, 1.0F)});
    }
}

std::vector<Knot> volcano_knots(const MountainSketch& sketch, const FormTraits& traits) {
    std::vector<Knot> knots;
    SpurDice dice(hash_of(sketch.seed, "vents"));
    for (const Spot vent : vents_of(sketch)) {
        const auto height = static_cast<float>(
            knots.empty() ? 1 : dice.within({traits.lowest_top, skeleton::highest_lesser_vent}));
        knots.push_back({vent, height});
        for (int flank = 0; flank < skeleton::flank_vents; ++flank) {
            const double out = dice.within(skeleton::flank_vent_distances);
            knots.push_back(
                {vent + towards(dice.within({0, 2 * pi})) * out,
                 height * quick::pow(static_cast<float>(1.1 - out), traits.concavity) + 0.045F});
        }
    }
    return knots;
}

std::vector<Knot> skeleton_of(const MountainSketch& sketch, const FormTraits& traits) {
    if (sketch.form == MountainForm::volcano) return volcano_knots(sketch, traits);
    const std::vector<Knot> crest = crest_of(sketch, traits);
    std::vector<Knot> knots = crest;
    int spurs = 0;
    const auto spur = [&](const Knot& from, double angle) {
        SpurDice dice(hash_of(sketch.seed, "spur", spurs++));
        // Drawn before the dice are copied, since compilers order arguments as they like.
        const double aside = dice.within(skeleton::spur_veer);
        add_spur(from, angle + aside, traits, dice, knots);
    };
    const Spot whole = crest.back().spot - crest.front().spot;
    if (crest.size() < 4) {
        const double first = SpurDice(sketch.seed).within({0, 2 * pi});
        const int count = sketch.form == MountainForm::ridge ? 2 : 5;
        for (int i = 0; i < count; ++i) spur({sketch.summit(), 1}, first + 2 * pi * i / count);
        return knots;
    }
    const auto angle_of = [](Spot way) { return portable::atan2(way.y, way.x); };
    for (const double aside : {-0.8, 0.6}) {
        spur(crest.front(), angle_of(crest[0].spot - crest[2].spot + whole * -1e-9) + aside);
        spur(crest.back(), angle_of(crest.back().spot - crest[crest.size() - 3].spot) + aside);
    }
    double gone = traits.spur_gap / 2;
    for (std::size_t i = 1; i < crest.size(); ++i) {
        const Spot step = crest[i].spot - crest[i - 1].spot;
        gone += norm(step);
        if (gone < traits.spur_gap) continue;
        gone = 0;
        spur(crest[i], angle_of(step) + (spurs % 2 == 0 ? pi : -pi) / 2);
    }
    return knots;
}

} // namespace

std::uint64_t MountainSketch::key() const {
    std::uint64_t key =
        hash_of("mountain", seed, static_cast<int>(form), noise_shift.x, noise_shift.y);
    for (const Spot point : points) key = hash_of(key, point.x, point.y);
    return key;
}

Spots MountainSketch::spine() const {
    return curve_through(points, {skeleton::knot_gap, skeleton::roundness}).spots;
}

Noise MountainSketch::noise(std::string_view name, Spot middle, const FigureNoise& fractal) const {
    return {{.seed = hash_of(seed, name),
             .feature_size = fractal.wavelength,
             .octaves = fractal.octaves,
             .gain = fractal.gain,
             .origin = {middle.x + noise_shift.x, middle.y + noise_shift.y, 0}},
            fractal.cell};
}

Spots vents_of(const MountainSketch& sketch) {
    constexpr double least_gap = 0.45;
    Spots vents{sketch.summit() +
                towards(SpurDice(hash_of(sketch.seed, "rim")).within({0, 2 * pi})) * crater_radius};
    for (const Spot point : sketch.points) {
        const auto is_near = [&](Spot vent) { return norm(vent - point) < least_gap; };
        if (vents.size() < skeleton::most_vents && std::ranges::none_of(vents, is_near))
            vents.push_back(point);
    }
    return vents;
}

Field mountain_guide(const Job& job, const MountainSketch& sketch, const Grid& grid, Spot middle) {
    const FormTraits& traits = form_traits.at(static_cast<std::size_t>(sketch.form));
    const std::vector<Knot> knots = skeleton_of(sketch, traits);
    const Trace spine(sketch.spine(), false);
    const Noise east = sketch.noise("east", middle, {0.8, 3});
    const Noise south = sketch.noise("south", middle, {0.8, 3});
    Field guide(grid, 0);
    for_each_tile(job, guide, {{}, grid.length_x() + grid.length_y()},
                  [&](const GroundTile& tile, Batch& values) {
                      Points spots = tile.places;
                      for (int i = 0; i < batch_size; ++i)
                          spots.put(i, spots.at(i) + Direction{middle.x, middle.y, 0});
                      const Batch away = spine.nearest(spots, 1).distance;
                      const Batch across = noise_at(east, tile.places);
                      const Batch down = noise_at(south, tile.places);
                      for (int i = 0; i < batch_size; ++i) {
                          // The crest stays where it was drawn.
                          const float warp =
                              static_cast<float>(traits.warp) * smoothstep(0.0F, 0.5F, away[i]);
                          spots.x[i] += warp * across[i];
                          spots.y[i] += warp * down[i];
                      }
                      const SpotBox box = box_of(spots, 0, batch_size);
                      for (const Knot& knot : knots) {
                          const float radius = skeleton::least_cone + traits.cone * knot.height;
                          if (!box.meets(SpotBox{knot.spot, knot.spot}.grown(radius))) continue;
                          // The power is taken once, of the highest.
                          const float top = quick::pow(knot.height, 1 / traits.concavity);
                          const float per_run = 1 / (radius * (1 - traits.flat_top));
                          const auto x = static_cast<float>(knot.spot.x);
                          const auto y = static_cast<float>(knot.spot.y);
                          for (int i = 0; i < batch_size; ++i) {
                              const float distance = std::sqrt((spots.x[i] - x) * (spots.x[i] - x) +
                                                               (spots.y[i] - y) * (spots.y[i] - y));
                              values[i] = std::max(
                                  values[i], top * std::min(1.0F, (radius - distance) * per_run));
                          }
                      }
                      for (int i = 0; i < batch_size; ++i) {
                          values[i] = values[i] > 0 ? quick::pow(values[i], traits.concavity) *
                                                          smoothstep(1.0F, 0.8F, away[i])
                                                    : 0;
                      }
                  });
    guide.finish();
    return guide;
}

} // namespace cratona
