// A cliff: beds of rock that each stand back from the one below by their own amount, so that ledges
// widen and pinch out. Couloirs notch all beds, and each feeds a cone of scree at the foot. The
// ground behind falls back gently to what it was. The constants are hand-tuned, in heights of the
// cliff.
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/shapes/carving.hpp"
#include "sim/shapes/curves.hpp"
#include "sim/shapes/shapes.hpp"
#include "sim/shapes/trace.hpp"

namespace cratona {
namespace {

namespace cliff {
/// A face that is less steep than this run per height stretches the whole cliff.
constexpr double usual_run = 0.4;
constexpr double step = 0.3;
constexpr double roundness = 0.4;
constexpr double bay_wavelength = 9;
constexpr double raggedness = 0.8; ///< At its most.

/// The top of each bed, as a share of the height.
constexpr std::array bed_tops{0.42F, 0.62F, 0.86F, 1.0F};
constexpr float bed_waving = 0.06F;
constexpr float ledge = 0.13F;
constexpr double block_wavelength = 1.5;
constexpr float block_depth = 0.085F;
constexpr double buttress_wavelength = 4.2;
constexpr float buttress_depth = 0.25F;
constexpr float couloir_width = 0.42F; ///< In deviations of the buttresses' noise.
constexpr float couloir_slant = 0.55F; ///< How much further back it cuts at the top.

constexpr float scree_height = 0.24F;
constexpr float cone_height = 0.2F;
constexpr float scree_run = 3.6F; ///< In heights of the scree.

constexpr float top_run = 2;
constexpr float back_run = 13;
constexpr float end_run = 2.2F;
} // namespace cliff

/// Noise with level stretches and steps between them, as joints give rock.
float jointed(float noise) {
    const float whole = std::floor(1.5F * noise);
    return (whole + smoothstep(0.3F, 0.7F, 1.5F * noise - whole)) / 1.5F;
}

class CliffFace {
public:
    CliffFace(const Figure& figure, float height, float unit, float run, double cell)
        : unit_(unit),
          blockiness_(cliff::block_depth * std::max(height / unit, 0.2F)),
          run_(std::max(run, static_cast<float>(cell)) / unit),
          buttresses_(figure.noise("buttresses", {cliff::buttress_wavelength * unit, 2, 0.35})),
          waves_(figure.noise("waves", {2.3 * cliff::buttress_wavelength * unit, 5, 0.5, cell})) {
        for (std::size_t bed = 0; bed < cliff::bed_tops.size(); ++bed) {
            blocks_.push_back(figure.noise("bed" + std::to_string(bed),
                                           {cliff::block_wavelength * unit, 4, 0.42, cell}));
        }
    }

    /// From 0 below the cliff to 1 on top, at spots that lie `behind` metres behind its line.
    [[nodiscard]] Batch shares(const Points& spots, const Points& feet, const Batch& behind) const {
        using namespace cliff;
        Points along{.count = spots.count};
        for (int i = 0; i < batch_size; ++i) {
            along.x[i] = lerp(feet.x[i], spots.x[i], 0.35F);
            along.y[i] = lerp(feet.y[i], spots.y[i], 0.35F);
        }
        const Batch buttress = noise_at(buttresses_, along);
        const Batch waves = noise_at(waves_, spots);
        Batch rock{};
        Batch face; // The distance behind the foot of the next bed.
        for (int i = 0; i < batch_size; ++i)
            face[i] = behind[i] / unit_ + buttress_depth * std::min(std::abs(buttress[i]), 1.8F);
        const Batch foot = face;
        for (std::size_t bed = 0; bed < bed_tops.size(); ++bed) {
            const Batch blocks = noise_at(blocks_[bed], spots);
            const bool is_top = bed + 1 == bed_tops.size();
            for (int i = 0; i < batch_size; ++i) {
                const float wave =
                    bed_waving * quick::tanh(waves[i]) * (bed % 2 == 0 ? 1.0F : -0.5F);
                const float thickness = bed_tops[bed] + (is_top ? 0 : wave) - rock[i];
                const float couloir = quick::bell(buttress[i] / couloir_width);
                const float run = (run_ + couloir_slant * couloir) * std::max(thickness, 0.1F);
                const float in = face[i] + blockiness_ * jointed(blocks[i]);
                const float risen = quick::clamp(in / run, 0, 1);
                // Each bed adds only its own thickness, wherever the one below it has got to.
                const float own = bed_tops[bed] - (bed == 0 ? 0 : bed_tops[bed - 1]);
                rock[i] += risen * std::min(thickness, own + 2 * bed_waving);
                face[i] -=
                    run + ledge * std::max(0.0F, 0.4F + 0.6F * waves[i] * (bed % 2 == 0 ? 1 : -1) -
                                                     0.5F * blocks[i]);
            }
        }
        for (int i = 0; i < batch_size; ++i) {
            const float cone = quick::bell(buttress[i] / (2 * couloir_width));
            const float height =
                scree_height * (1 + 0.35F * quick::tanh(waves[i])) + cone_height * cone;
            const float run = lerp(foot[i], behind[i] / unit_ + buttress_depth / 2, 0.7F);
            const float up = quick::clamp(1 + run / (scree_run * height), 0, 1.15F);
            rock[i] = std::max(rock[i], height * up * up);
        }
        return rock;
    }

private:
    float unit_;
    float blockiness_; ///< A gentle escarpment has weathered smooth.
    float run_;
    Noise buttresses_;
    Noise waves_;
    std::vector<Noise> blocks_;
};

/// From 0 abreast of the line's ends to 1 well between them.
float end_taper(const Trace& line, Spot spot, float distance, float run) {
    float taper = 1;
    for (const Spot end : {line.points().front(), line.points().back()}) {
        const auto square = static_cast<float>(inner(spot - end, spot - end));
        taper *= smoothstep(0.0F, run, std::sqrt(std::max(0.0F, square - distance * distance)));
    }
    return taper;
}

} // namespace

ShapePlan plan_cliff(const Figure& figure, const CliffRecipe& recipe) {
    const double run = recipe.height / portable::tan(recipe.steepness * radians_per_degree);
    const double length = length_along(figure.points);
    const auto unit = static_cast<float>(std::max(
        1e-3, std::min(std::max(recipe.height, run / cliff::usual_run), figure.world_span)));
    const DrawnCurve curve = curve_through(figure.points, {cliff::step * unit, cliff::roundness});
    const Trace line(smoothed(ragged(figure, curve, cliff::bay_wavelength * unit,
                                     cliff::raggedness * recipe.ragged),
                              2),
                     false);
    const Trace course(curve_through(figure.points, {unit, cliff::roundness}).spots, false);
    const auto end_run =
        static_cast<float>(std::min<double>(cliff::end_run * unit, length / 4) + 1e-6);

    const auto carve = [=](const Job& job, Cache&, Terrain& terrain) {
        const CliffFace face(figure, static_cast<float>(recipe.height), unit,
                             static_cast<float>(run), terrain.grid().coarsest_cell());
        const float reach = cliff::back_run * unit;
        const float near =
            2 * cliff::top_run * unit + static_cast<float>(terrain.grid().coarsest_cell());
        const auto carving = [&](const Points& spots, Batch& heights, Batch& /*exact*/) {
            const Batch far = course.signed_distance(spots, reach);
            Batch shares;
            for (int i = 0; i < batch_size; ++i) shares[i] = far[i] > 0 ? 1 : 0;
            if (std::ranges::any_of(far,
                                    [&](float behind) { return std::abs(behind) < 2 * near; })) {
                const Batch close = face.shares(spots, line.foot(spots, 4 * near, unit / 2).spots,
                                                line.signed_distance(spots, 4 * near));
                for (int i = 0; i < batch_size; ++i)
                    shares[i] =
                        lerp(close[i], shares[i], smoothstep(near, 2 * near, std::abs(far[i])));
            }
            // From the mean foot, the distance has no crease behind a bend.
            const Points feet = course.foot(spots, reach, 2 * unit).spots;
            for (int i = 0; i < batch_size; ++i) {
                if (std::abs(far[i]) >= reach) continue;
                const float nearest = std::abs(far[i]);
                const auto away = static_cast<float>(length_of(spots.at(i) - feet.at(i)));
                heights[i] +=
                    static_cast<float>(recipe.height) * shares[i] *
                    smoothstep(reach, cliff::top_run * unit,
                               lerp(away, nearest, smoothstep(0.7F * reach, reach, nearest))) *
                    end_taper(course, {spots.x[i], spots.y[i]}, nearest, end_run + 0.9F * away);
            }
        };
        carve_within(job, figure.plane, course.box().grown(reach), carving, terrain);
        Feature feature = figure.feature(FeatureKind::cliff, line.points(),
                                         heights_at(*terrain.heights, figure.plane, line.points()));
        feature.width = 2 * unit;
        add_feature(terrain, std::move(feature));
    };
    return {carve, line.points().size()};
}

} // namespace cratona
