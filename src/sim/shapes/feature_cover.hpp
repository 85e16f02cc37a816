// Where the features of a terrain lie among its samples.
#pragma once

#include "model/feature.hpp"
#include "sim/shapes/trace.hpp"

namespace cratona {

/// A feature that places can be measured against. The feature must outlive it.
class TracedFeature {
public:
    struct Near {
        /// Metres outside its edge, and negative within it. At most the reach either way.
        Batch beyond;
        Batch height; ///< That of its nearest point.
    };

    TracedFeature(const Grid& ground, const Feature& feature);

    /// Holds all that is within `reach` of its edge.
    [[nodiscard]] Disc ground_within(double reach) const;

    /// None if no place comes near.
    [[nodiscard]] std::optional<Near> near(const Points& places, float reach) const;

    /// Hands `work` every sample of the field within `reach` of its edge: the sample's cell and
    /// value, the metres beyond the edge, and the feature's height there.
    void for_each_sample(const Job& job, Field& field, double reach,
                         const std::function<void(Cell, float&, float, float)>& work) const;

private:
    const Feature* feature_;
    ShapePlane plane_;
    Trace trace_;
    float half_width_;
};

/// `TracedFeature::Near::beyond` at every sample. The result is not finished.
[[nodiscard]] Field distances_beyond(const Job& job, const Grid& grid, const Feature& feature,
                                     double reach);

/// Whether a feature may come within `reach` of the disc. It is much quicker than tracing it.
[[nodiscard]] bool may_reach(const Grid& ground, const Feature& feature, const Disc& disc,
                             double reach);

} // namespace cratona
