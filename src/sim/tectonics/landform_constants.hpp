// The hand-tuned numbers of landforms.cpp, named as those in elevation_constants.hpp are.
//
// Speeds and rates of convergence are in millimetres a year, which are kilometres in a million
// years. Offsets across a boundary are positive on the overriding plate.
#pragma once

#include "base/transition.hpp"
#include "grid/grid.hpp"

namespace cratona {

/// The size of one piece of a long shape.
struct Extrusion {
    float blending_km; ///< The width of the bell that weights the piece along the boundary.
    double reach_km;   ///< How far the cross-section extends to either side.
};

namespace collision_belt {
inline constexpr float height_m = 4300.0F;
inline constexpr Transition growth_by_convergence{0.0F, 48.0F};
inline constexpr int least_width_km = 100;
inline constexpr int extra_width_km = 1150;
} // namespace collision_belt

/// The range on a continent that overrides a trench.
namespace cordillera {
inline constexpr float height_m = 3300.0F;
inline constexpr Transition growth_by_convergence{-15.0F, 70.0F};
inline constexpr int setback_km = 330;
inline constexpr int extra_width_km = 520;
} // namespace cordillera

/// What both kinds of belt share. A belt is level from its front to its back.
namespace orogen {
inline constexpr float log_height_by_noise = 0.3F;
inline constexpr Transition wide_by_noise{-0.9F, 1.2F};
inline constexpr int front_slope_km = 105;
inline constexpr int back_slope_km = 150;
inline constexpr int blending_km = 170;
inline constexpr int reach_behind_km = 500;
inline constexpr int blur_km = 45;
inline constexpr int furthest_strike_km = 2500;
} // namespace orogen

/// The broad, low rise that peaks at a belt's back.
namespace back_slope {
inline constexpr float height_share = 0.36F;
inline constexpr int lead_km = 200; ///< Added to the belt's width on the side of the front.
inline constexpr int least_width_km = 550;
inline constexpr int extra_width_km = 750;
inline constexpr int blending_km = 520;
inline constexpr int reach_behind_km = 2900;
} // namespace back_slope

namespace active_margin {
inline constexpr Transition by_trench_distance_km{650.0F, 220.0F};
inline constexpr int furthest_km = 1000;
} // namespace active_margin

/// Half rates are in millimetres a year.
namespace spreading {
inline constexpr int least_half_rate = 24;
inline constexpr float half_rate_by_divergence = 0.3F;
inline constexpr int half_rate_without_ridges = 40;
/// Limits the age near today's ridges, which an edit may have made.
inline constexpr int edited_half_rate = 20;
inline constexpr int rate_blur_km = 600;
inline constexpr int furthest_ridge_km = 2600;
/// Ages level off here, since older floor has been subducted.
inline constexpr int oldest_myr = 95;
inline constexpr int oldest_by_noise_myr = 25;
inline constexpr int age_blur_km = 60;
inline constexpr int segment_blur_km = 55;
} // namespace spreading

/// A narrow graben in a broad dome. Both shares are of `relief_m`.
namespace rift_valley {
inline constexpr int relief_m = 750;
inline constexpr Transition growth_by_convergence{-3.0F, -10.0F};
inline constexpr float log_relief_by_noise = 0.3F;
inline constexpr float dome_share = 1.2F;
inline constexpr int dome_width_km = 340;
inline constexpr float graben_share = 1.35F;
inline constexpr int graben_width_km = 40;
inline constexpr int sidestep_km = 110;
inline constexpr Transition open_by_noise{-1.2F, 0.3F};
inline constexpr Extrusion piece{.blending_km = 70, .reach_km = 800};
} // namespace rift_valley

/// A trench, with the outer rise where the sinking plate bends.
namespace deep_trench {
inline constexpr int continental_depth_m = 3300;
inline constexpr int oceanic_depth_m = 2500;
inline constexpr Transition growth_by_convergence{4.0F, 40.0F};
inline constexpr float log_depth_by_noise = 0.2F;
inline constexpr int width_km = 42;
inline constexpr float rise_share = 0.1F;
inline constexpr int rise_offset_km = 160;
inline constexpr int rise_width_km = 80;
inline constexpr Extrusion piece{.blending_km = 90, .reach_km = 330};
} // namespace deep_trench

namespace arc_ridge {
inline constexpr Transition bulk_by_noise{-1.9F, 1.4F};
inline constexpr int offset_km = 200;
inline constexpr int width_km = 105;
inline constexpr Extrusion piece{.blending_km = 100, .reach_km = 460};
} // namespace arc_ridge

namespace arc_volcano {
inline constexpr int least_convergence = 15;
inline constexpr int spacing_km = 95;
inline constexpr Range offset_km{165, 235};
inline constexpr Range radius_km{45, 75};
inline constexpr Range height_m{1200, 3600};
} // namespace arc_volcano

namespace hotspot {
inline constexpr int count = 26;
inline constexpr double least_speed = 10.0;
inline constexpr Range power{0.6, 1.1};
inline constexpr Range lifetime_myr{12, 65};
inline constexpr int spacing_km = 75;
inline constexpr double gap_chance = 0.25;
inline constexpr int scatter_km = 38;
inline constexpr Range height_factor{0.7, 1.1};
inline constexpr int cold_height_m = 3400;
inline constexpr int subsidence_m = 4800;
inline constexpr int cooling_myr = 13;
inline constexpr int least_radius_km = 45;
inline constexpr int height_m_per_radius_km = 90;
} // namespace hotspot

namespace seamount {
inline constexpr int tries = 7000;
inline constexpr Transition chance_by_noise{-0.4F, 1.8F};
inline constexpr int least_radius_km = 32;
inline constexpr int extra_radius_km = 45;
inline constexpr int least_height_m = 600;
inline constexpr int extra_height_m = 3900;
} // namespace seamount

/// The strip of new crust behind a trench. Distances inland are negative at sea.
namespace accretion {
inline constexpr int probe_km = 620; ///< A continent must lie this far behind the trench.
inline constexpr int least_inland_km = -60;
inline constexpr Transition front_by_across_km{0.0F, 330.0F};
inline constexpr Transition back_by_across_km{1000.0F, 600.0F};
inline constexpr Extrusion piece{.blending_km = 260, .reach_km = 1100};
inline constexpr float least_gain = 0.01F;
inline constexpr float edge_inland_km = -150.0F;
inline constexpr float core_inland_km = 230.0F;
} // namespace accretion

} // namespace cratona
