#pragma once

#include "maps/surface.hpp"
#include "sim/relief/hillshade.hpp"

namespace cratona {

/// The light on a surface. Slopes are exaggerated only if they are too gentle to see, as on any
/// whole planet.
class Relief {
public:
    Relief(const Job& job, const Surface& surface, double strength)
        : heights_(surface.terrain().heights),
          exaggeration_((surface.mirror() ? -1 : 1) * visible_slope_boost(*heights_) * strength),
          shade_(hillshade(job, *heights_, exaggeration_)) {}

    /// From 0 to `brightest`.
    [[nodiscard]] Batch light_at(const Probe& probe, float brightest = 1) const {
        constexpr float per_step = 1.0F / 65535;
        Batch light;
        probe.read(shade_, light);
        for (int i = 0; i < probe.count(); ++i) light[i] *= per_step * brightest;
        return light;
    }

    void refresh(const Disc& changed) { reshade(shade_, *heights_, exaggeration_, changed); }

private:
    FieldPtr heights_;
    double exaggeration_;
    ShadeField shade_;
};

} // namespace cratona
