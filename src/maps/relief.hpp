#pragma once

#include "base/quick_math.hpp"
#include "maps/surface.hpp"
#include "sim/relief/hillshade.hpp"

namespace cratona {

/// The light on a surface. Slopes are exaggerated only if they are too gentle to see, as on any
/// whole planet.
class Relief {
public:
    Relief(const Job& job, const Surface& surface, double strength)
        : heights_(surface.terrain().heights),
          exaggeration_((surface.mirror() ? -1 : 1) * boost_for(surface) * strength),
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
    /// A tiled region goes by its cells alone, so that its neighbours are lit alike.
    static double boost_for(const Surface& surface) {
        constexpr float widest_true_cell_m = 40;
        constexpr float boost_by_cell = 0.55F;
        if (surface.tiling() == nullptr) return visible_slope_boost(*surface.terrain().heights);
        const auto cells = static_cast<float>(surface.grid().coarsest_cell()) / widest_true_cell_m;
        return quick::pow(std::max(1.0F, cells), boost_by_cell);
    }

    FieldPtr heights_;
    double exaggeration_;
    ShadeField shade_;
};

} // namespace cratona
