// The ground that shapes have set, and that later ones leave alone.
#pragma once

#include "sim/shapes/feature_cover.hpp"
#include "sim/shapes/figure.hpp"

#include <limits>
#include <mutex>

namespace cratona {

/// The metres from a river's middle at which its bed starts to rise, and its banks end.
[[nodiscard]] float bed_half_width(float width, float cell);
inline constexpr float river_bank_widths = 0.3F;

/// The metres from a road's middle to which it is level.
[[nodiscard]] float roadbed_half_width(float width, float cell);

/// The metres beyond a lake's shore that hold its water in.
[[nodiscard]] float rim_width(double lake_radius, float cell);

/// What one feature has set.
class Hold {
public:
    /// None for a feature that sets no ground. A mountain sets only its summit.
    static std::optional<Hold> of(const Grid& grid, const std::shared_ptr<const Feature>& feature);

    [[nodiscard]] FeatureKind kind() const { return feature_->kind; }
    [[nodiscard]] const Feature& feature() const { return *feature_; }

    /// Made when it is first wanted, from any thread. Most holds never are.
    [[nodiscard]] const TracedFeature& traced() const;

    /// How far beyond the feature's edge the ground is set.
    [[nodiscard]] float margin() const { return margin_; }

private:
    Hold(const Grid& grid, std::shared_ptr<const Feature> feature);

    struct Tracing {
        std::once_flag is_done;
        std::unique_ptr<TracedFeature> traced;
    };

    Grid grid_;
    std::shared_ptr<const Feature> feature_;
    float margin_;
    std::shared_ptr<Tracing> tracing_ = std::make_shared<Tracing>();
};

/// The holds that may come within `reach` of a disc.
[[nodiscard]] std::vector<Hold> holds_near(const Grid& grid, const Features& features,
                                           const Disc& disc, double reach);

inline constexpr float no_feature = std::numeric_limits<float>::lowest();

/// At each spot, the height of the last feature of this kind that lies within `margin` metres of
/// it, or else `no_feature`.
[[nodiscard]] std::vector<float> feature_heights(const Features& features, FeatureKind kind,
                                                 const ShapePlane& plane,
                                                 std::span<const Spot> spots, double margin);

} // namespace cratona
