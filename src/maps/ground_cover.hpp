#pragma once

#include "base/portable_math.hpp"
#include "maps/derived.hpp"

namespace cratona {

/// What the ground is made of at a batch of places. The shares sum to 1.
struct CoverShares {
    Batch rock;
    Batch scree;
    Batch soil;
    Batch alluvium;
    Batch sand;
    Batch ice;
};

/// Between samples that lie far apart, cliffs average out to gentle slopes. This factor makes up
/// for that.
[[nodiscard]] float slope_scale_of(const Grid& grid);

/// The one classification of the ground, for its maps and the natural colours. It shows what
/// processes have laid, the uppermost first. Where none has, rock and scree follow from the slopes.
class GroundCover {
public:
    GroundCover(const Job& job, const Surface& surface);

    /// `slopes` are those of the surface at the probe. A planet's ice sheets are not in it.
    [[nodiscard]] CoverShares at(const Probe& probe, const Batch& slopes) const;

private:
    FieldPtr rock_;
    FieldPtr scree_;
    FieldPtr likely_scree_; ///< A share; null if there is a thickness.
    FieldPtr sediment_;
    FieldPtr sand_;
    FieldPtr ice_;
    float slope_scale_;
    float hiding_depth_; ///< A deposit that is this thick hides what lies under it.
    float alluvial_depth_;
};

} // namespace cratona
