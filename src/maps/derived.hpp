// What several maps need to know about a surface. Each is worked out once.
#pragma once

#include "maps/surface.hpp"
#include "sim/province/provinces.hpp"
#include "sim/water/waters.hpp"

namespace cratona {

[[nodiscard]] std::shared_ptr<const Climate> climate_of(const Job& job, const Surface& surface);
/// Null for flat land that lies on no planet.
[[nodiscard]] std::shared_ptr<const Provinces> provinces_of(const Job& job, const Surface& surface);
/// Covers the settings that the drainage depends on.
[[nodiscard]] std::uint64_t drainage_key(const Surface& surface);
[[nodiscard]] std::shared_ptr<const Drainage> drainage_of(const Job& job, const Surface& surface);
[[nodiscard]] std::shared_ptr<const Waters> waters_of(const Job& job, const Surface& surface);

/// Those that pictures show: all if the world shows its water, and else the drawn ones. Null for
/// none.
[[nodiscard]] std::shared_ptr<const Waters> shown_waters_of(const Job& job, const Surface& surface);
/// The ground or the water on it, whichever is on top.
[[nodiscard]] FieldPtr top_heights_of(const Job& job, const Surface& surface);
/// The square metres that drain through each sample.
[[nodiscard]] FieldPtr drained_areas_of(const Job& job, const Surface& surface);
/// About how wide the landforms are that one looks at, in metres.
[[nodiscard]] double landform_size(const Surface& surface);

/// How wet the ground is by the land's own shape, from 0 to 1.
[[nodiscard]] FieldPtr dampness_of(const Job& job, const Surface& surface);

/// The factor that makes a planet's slopes steep enough to show in eight bits; 1 on flat land.
[[nodiscard]] double gentle_slopes_boost(const Surface& surface);

/// The places that a probe reads, as positions on the ground.
class ProbePlaces {
public:
    explicit ProbePlaces(const Grid& grid) : grid_points_(grid) {}

    [[nodiscard]] Points operator()(const Probe& probe) const;

private:
    GridPoints grid_points_;
};

} // namespace cratona
