// Measures of closed outlines, by sampling, which needs no care for outlines that cross themselves.
#include "sim/shapes/area.hpp"

#include "sim/shapes/curves.hpp"
#include "sim/shapes/lattice.hpp"

namespace cratona {
namespace {

constexpr int survey_steps = 28;
constexpr int coarse_shore_stride = 8;

} // namespace

AreaSurvey::AreaSurvey(const Trace& outline) {
    const double step = std::max(outline.box().longer_side() / survey_steps, 1e-6);
    thickness = step / 2;
    const Spots spots = SpotLattice(outline.box(), step).spots();
    for_each_batch(spots, [&](const Points& batch, std::size_t first) {
        const Batch distances =
            outline.signed_distance(batch, static_cast<float>(survey_steps * step));
        for (int i = 0; i < batch.count; ++i) {
            if (distances[i] < 0) inside.push_back(spots[first + i]);
            thickness = std::max<double>(thickness, -distances[i]);
        }
    });
    if (inside.empty()) inside = outline.points();
}

float quantile_of(std::vector<float> values, double share) {
    const auto wanted =
        values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

Shoreline::Shoreline(Spots ring)
    : fine_(std::move(ring), true), coarse_(coarsened(fine_.points(), coarse_shore_stride), true) {
    // The fine line must rule wherever the two disagree about the side.
    constexpr float near_in_gaps = 4;
    float gap = 1e-6F;
    for_each_batch(fine_.points(), [&](const Points& spots, std::size_t) {
        const auto found = coarse_.nearest(spots, static_cast<float>(fine_.box().radius()) + gap);
        gap = std::max(
            gap, *std::max_element(found.distance.begin(), found.distance.begin() + spots.count));
    });
    near_ = near_in_gaps * gap;
}

Batch Shoreline::signed_distance(const Points& spots, float reach) const {
    Batch far = coarse_.signed_distance(spots, std::max(reach, near_));
    if (std::any_of(far.begin(), far.begin() + spots.count,
                    [this](float distance) { return std::abs(distance) < near_; })) {
        const Batch close = fine_.signed_distance(spots, 2 * near_);
        for (int i = 0; i < batch_size; ++i)
            far[i] = lerp(close[i], far[i], smoothstep(0.3F * near_, near_, std::abs(far[i])));
    }
    for (float& distance : far) distance = std::min(std::max(distance, -reach), reach);
    return far;
}

} // namespace cratona
