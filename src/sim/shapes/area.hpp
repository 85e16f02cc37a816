#pragma once

#include "sim/shapes/trace.hpp"

namespace cratona {

/// What a look at the inside of an outline tells.
struct AreaSurvey {
    explicit AreaSurvey(const Trace& outline);

    Spots inside;     ///< Evenly spread. There is at least one.
    double thickness; ///< The metres from its edge to its innermost spot. Above 0.
};

/// The value that this share of them lies below.
[[nodiscard]] float quantile_of(std::vector<float> values, double share);

/// A ragged outline. Far from it, distances are those to a smoother one, which is quicker and sends
/// no crease inland from each notch.
class Shoreline {
public:
    explicit Shoreline(Spots ring);

    [[nodiscard]] const Trace& fine() const { return fine_; }
    [[nodiscard]] const Trace& coarse() const { return coarse_; }

    /// Negative within it.
    [[nodiscard]] Batch signed_distance(const Points& spots, float reach) const;

private:
    Trace fine_;
    Trace coarse_;
    float near_; ///< The metres within which the fine line counts.
};

} // namespace cratona
