// A coast: a ragged line through the drawn points, with profiles on either side of it. Where the
// line juts out from a much smoother copy of itself there is a headland, with a cliff and deep
// water, and where it falls back there is a bay, with a beach. The constants are hand-tuned on a
// coast of 4 km.
#include "base/portable_math.hpp"
#include "sim/shapes/area.hpp"
#include "sim/shapes/banks.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/shapes.hpp"

namespace cratona {
namespace {

namespace coast {
constexpr double usual_size_m = 4000;
constexpr double step_m = 6;
constexpr double roundness = 0.3;
constexpr double bay_wavelength_m = 620;
constexpr int trend_stride = 56;
constexpr float full_headland_m = 55;  ///< How far it juts out.
constexpr float usual_headland = 0.3F; ///< What holds far from the shore.
constexpr float reach_m = 1100;
/// How far outside its outline a coast reaches that leaves the rest of the world.
constexpr float local_reach_m = 700;

constexpr float beach_slope = 0.03F;
constexpr float cliff_m = 24;
constexpr float cliff_run_m = 12;
constexpr double crag_wavelength_m = 60;
constexpr float crags_reach_m = 110;
constexpr float crag_deviation = 0.4F; ///< Of the logarithm of the distance from the shore.
constexpr float bay_hinterland_slope = 0.09F;
constexpr float headland_slope = 0.4F;
constexpr float hinterland_knee_m = 160;

/// The land that is made where there was none.
constexpr float berm_m = 1.6F;
constexpr float plain_slope = 0.022F;
constexpr float hill_deviation = 0.2F; ///< Of the logarithm of the plain's height.
constexpr double hill_wavelength_m = 800;
constexpr float headland_run_m = 260;
constexpr float old_relief_m = 100; ///< Drowned relief of this height still shows through.

constexpr float shelf_m = 14;
constexpr float bay_shoaling_m = 200; ///< The run over which the shelf is reached.
constexpr float headland_shoaling_m = 55;
constexpr float shelf_edge_m = 380;
constexpr float deep_m = 50;
/// Oceans are deeper than their size alone would make them.
constexpr float deep_exponent = 1.6F;
} // namespace coast

/// Both take and give lengths at a gauge of 1, and heights from the sea.
inline float coastal_land(float ground, float run, float headland, float hills, float crags) {
    using namespace coast;
    const float face = run * quick::exp(crag_deviation * crags);
    const float cliff =
        cliff_m * headland * headland *
        (smoothstep(0.0F, cliff_run_m, face) + smoothstep(cliff_run_m, 1.6F * cliff_run_m, face)) /
        2;
    const float rough = quick::exp(hill_deviation * hills);
    const float plain = (berm_m * run / (run + 2 * cliff_run_m) + plain_slope * run * rough) *
                            (1 + 0.4F * quick::tanh(std::min(ground, 0.0F) / old_relief_m)) +
                        0.7F * cliff * rough * quick::bell(run / headland_run_m);
    const float cap = beach_slope * run + cliff * rough +
                      lerp(bay_hinterland_slope, headland_slope, headland) * rough * run * run /
                          (run + hinterland_knee_m);
    // Low land is lifted less the higher it is, and so keeps its relief.
    const float low = std::max(0.0F, 1 - std::max(ground, 0.0F) / (3 * plain + 1e-9F));
    return eased(std::max(ground, 0.0F) + plain * low * low, 0, cap * freeing(run / reach_m));
}

inline float coastal_depth(float depth, float run, float headland, float hills, float deep) {
    using namespace coast;
    const float far = run * quick::exp(hill_deviation * hills * (1 - run / reach_m));
    const float shelf =
        shelf_m * (1 - quick::exp(-far / lerp(bay_shoaling_m, headland_shoaling_m, headland))) +
        deep * smoothstep(shelf_edge_m, reach_m, far);
    return eased(soft_max(depth, shelf, shelf / 2), 0, 1.3F * shelf * freeing(run / reach_m));
}

struct CoastLines {
    Shoreline shore;
    Trace trend;
    Gauge gauge;
};

/// The metres outside the outline, and outside its trend, for the copy of the world that is
/// nearest.
std::pair<Batch, Batch> measure_coast(const Figure& figure, const CoastLines& lines,
                                      const Points& places) {
    const float reach = coast::reach_m * lines.gauge.across;
    // Further out, no headland counts.
    const float near = coast::local_reach_m / 2 * lines.gauge.across;
    std::pair<Batch, Batch> outside;
    outside.first.fill(reach);
    outside.second.fill(reach);
    figure.plane.for_each_copy(
        places, lines.shore.fine().box().grown(1.1 * reach), [&](const Points& spots) {
            const Batch shore = lines.shore.signed_distance(spots, reach);
            const Batch trend =
                std::ranges::any_of(shore, [=](float metres) { return std::abs(metres) < near; })
                    ? lines.trend.signed_distance(spots, reach)
                    : shore;
            for (int i = 0; i < batch_size; ++i) {
                outside.first[i] = std::min(outside.first[i], shore[i]);
                outside.second[i] = std::min(outside.second[i], trend[i]);
            }
        });
    return outside;
}

class CoastCarver {
public:
    CoastCarver(const Figure& figure, const CoastRecipe& recipe, const CoastLines& lines,
                double cell)
        : figure_(figure),
          recipe_(recipe),
          lines_(lines),
          gauge_(lines.gauge),
          sea_(static_cast<float>(figure.sea_level.value_or(0))),
          hills_(figure.noise("hills",
                              {coast::hill_wavelength_m * gauge_.across, 7, 0.5, cell, true})),
          crags_(figure.noise("crags",
                              {coast::crag_wavelength_m * gauge_.across, 4, 0.55, cell, true})) {}

    [[nodiscard]] Disc ground() const {
        const ShapePlane& plane = figure_.plane;
        if (recipe_.reaches_everywhere)
            return {plane.ground().is_planet() ? plane.place_of({}) : Direction{},
                    2 * figure_.world_span};
        return plane.ground_of(
            lines_.shore.fine().box().grown(1.1 * coast::local_reach_m * gauge_.across));
    }

    void operator()(const Points& places, Batch& heights, Batch& exact) const {
        const auto measured = measure_coast(figure_, lines_, places);
        const Batch& outside = measured.first;
        Batch ground;
        for (int i = 0; i < batch_size; ++i) ground[i] = (heights[i] - sea_) / gauge_.up;
        const Batch made =
            profiles(figure_.plane.spots_of(places), outside, measured.second, ground);
        const float reach = coast::local_reach_m * gauge_.across;
        for (int i = 0; i < batch_size; ++i) {
            const float left =
                recipe_.reaches_everywhere ? 0 : smoothstep(0.3F * reach, reach, outside[i]);
            heights[i] = made[i] == ground[i] || left == 1
                             ? heights[i]
                             : lerp(sea_ + made[i] * gauge_.up, heights[i], left);
            exact[i] = 1 - left;
        }
    }

private:
    [[nodiscard]] Batch profiles(const Points& spots, const Batch& outside, const Batch& trend,
                                 const Batch& ground) const {
        using namespace coast;
        const float inland = (recipe_.encloses_land ? -1.0F : 1.0F) / gauge_.across;
        const Batch hills = noise_at(hills_, spots);
        Batch runs;
        Batch headlands;
        for (int i = 0; i < batch_size; ++i) {
            runs[i] = outside[i] * inland;
            const float juts = (outside[i] - trend[i]) * inland / full_headland_m;
            headlands[i] = lerp(smoothstep(-0.25F, 1.0F, juts + 0.12F * hills[i]), usual_headland,
                                smoothstep(0.0F, local_reach_m / 2, std::abs(runs[i])));
        }
        const Range range = range_of<float>(runs);
        Batch made{};
        if (range.high > 0) {
            const Batch crags = range.low < crags_reach_m ? noise_at(crags_, spots) : Batch{};
            for (int i = 0; i < batch_size; ++i)
                made[i] = coastal_land(ground[i], std::max(runs[i], 0.0F), headlands[i], hills[i],
                                       crags[i]);
        }
        const float deep = deep_m * std::max(1.0F, quick::pow(gauge_.up, deep_exponent - 1));
        if (range.low >= 0) return made;
        for (int i = 0; i < batch_size; ++i)
            made[i] -=
                coastal_depth(-ground[i], std::max(-runs[i], 0.0F), headlands[i], hills[i], deep);
        return made;
    }

    const Figure& figure_;
    const CoastRecipe& recipe_;
    const CoastLines& lines_;
    Gauge gauge_;
    float sea_;
    Noise hills_;
    Noise crags_;
};

} // namespace

ShapePlan plan_coast(const Figure& figure, const CoastRecipe& recipe) {
    const double size =
        std::min(1.3 * SpotBox::around(figure.points).longer_side(), figure.world_span);
    const Gauge gauge = Gauge::stepped(size / coast::usual_size_m);
    const Spots ring =
        ragged(figure,
               curve_through(figure.points, {coast::step_m * gauge.across, coast::roundness, true}),
               coast::bay_wavelength_m * gauge.across, 1.9 * recipe.ragged);
    const CoastLines lines{Shoreline(ring), Trace(coarsened(ring, coast::trend_stride), true),
                           gauge};
    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const CoastCarver carver(figure, recipe, lines, terrain.grid().coarsest_cell());
        carve_places(job, carver.ground(), std::cref(carver), terrain);
        Feature feature = figure.feature(
            FeatureKind::coast, lines.shore.fine().points(),
            std::vector(ring.size(), static_cast<float>(figure.sea_level.value_or(0))));
        feature.is_closed = true;
        add_feature(terrain, std::move(feature));
    };
    return {carve, ring.size()};
}

} // namespace cratona
