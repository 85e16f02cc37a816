// The hand-tuned numbers of elevation.cpp, by landform.
//
// A name ends in its unit; one with no unit is a share or a factor. `_by_x` is a gain for each unit
// of x, and noise has a deviation of about 1. The suffix of a `Transition` names its argument. The
// width of a bell is the distance at which it has fallen to 1/e.
#pragma once

#include "base/transition.hpp"

namespace cratona {

/// The soft and hard limits on the sum of all landforms.
namespace hypsometry {
inline constexpr int shelf_depth_m = 170; ///< Sunken land levels off at this depth.
inline constexpr int peak_knee_m = 4000;  ///< Heights above the knee are compressed.
inline constexpr int peak_room_m = 4200;  ///< The most that a peak stands above the knee.
inline constexpr float deepest_m = -11000.0F;
inline constexpr Transition trench_by_height_m{100.0F, -1500.0F};
/// A trench in shallow floor is dug deeper, so that it still reaches a trench's depth.
inline constexpr Transition shallow_by_height_m{-5000.0F, -2500.0F};
inline constexpr float shallow_trench_gain = 0.5F;
/// Sea floor that rises above sea level keeps this share of its height.
inline constexpr float emerged_floor_share = 0.5F;
} // namespace hypsometry

/// How ridged noise becomes a share: shifted, limited, squared and scaled.
namespace crest {
inline constexpr float middle = 0.52F;
inline constexpr float by_noise = 0.2F;
inline constexpr float highest = 1.2F;
inline constexpr float scale = 1.25F;
} // namespace crest

/// The edge of the continental crust. An active margin lies beside a trench.
namespace crust_edge {
inline constexpr int warp_km = 20;
inline constexpr int ragged_km = 42;
/// The share of the raggedness that an active margin lacks.
inline constexpr float active_smoothing = 0.55F;
/// Where the continental slope starts, counted inland.
inline constexpr float passive_foot_km = -190.0F;
inline constexpr float active_foot_km = -110.0F;
inline constexpr float shelf_break_km = 10.0F;
inline constexpr int passive_shelf_km = 210;
inline constexpr float active_shelf_km = 55.0F;
inline constexpr float log_shelf_by_noise = 0.55F;
inline constexpr Transition crust_by_inland_km{-40.0F, 150.0F};
} // namespace crust_edge

/// What a `ragged` of 1 does to the coasts. Those that ice has worked on have the most gulfs.
namespace broken_coast {
inline constexpr int gulf_km = 330;
inline constexpr Transition reach_by_inland_km{1500.0F, 300.0F};
inline constexpr float active_smoothing = 0.6F;
inline constexpr Transition cold_by_polar_share{0.62F, 0.85F};
inline constexpr float cold_gain = 0.5F;
/// Stretches of hill country that have sunk into archipelagos.
inline constexpr Transition drowned_by_noise{0.2F, 1.3F};
inline constexpr Transition drowned_by_inland_km{900.0F, 250.0F};
inline constexpr int sinking_m = 330;
inline constexpr int island_m = 900;
} // namespace broken_coast

namespace abyss {
inline constexpr int swell_m = 150;
inline constexpr int detail_m = 55;
inline constexpr int hill_m = 25;
inline constexpr int hill_squeeze = 3; ///< Abyssal hills run along the ridge.
inline constexpr int roughness_m = 22;
} // namespace abyss

namespace mid_ocean_ridge {
inline constexpr int flank_width_km = 1300;
/// Younger floor is level, which blunts the cusp of the root of age.
inline constexpr int crest_age_myr = 3;
inline constexpr int axis_height_m = 260;
inline constexpr int axis_decay_km = 200;
inline constexpr int hill_m = 75; ///< Added to the abyss's hills, as is the roughness.
inline constexpr int roughness_m = 40;
inline constexpr int segment_sharpness = 3;
inline constexpr int segment_step_m = 85;
inline constexpr int fracture_depth_m = 300;
} // namespace mid_ocean_ridge

namespace ocean_plateau {
inline constexpr int height_m = -1900;
inline constexpr int detail_m = 160;
inline constexpr float outline_by_detail = 0.12F;
inline constexpr Transition extent_by_noise{1.55F, 2.9F};
} // namespace ocean_plateau

/// The apron of sediment at the foot of a passive margin.
namespace continental_rise {
inline constexpr float top_m = -2700.0F;
inline constexpr float fill = 0.72F;
inline constexpr int decay_km = 280;
} // namespace continental_rise

namespace sunken_terrace {
inline constexpr int height_m = -1300;
inline constexpr int detail_m = 120;
inline constexpr Transition extent_by_noise{0.7F, 1.5F};
inline constexpr Transition extent_by_inland_km{-620.0F, -330.0F};
} // namespace sunken_terrace

/// An arc stands higher and wider near a continent.
namespace island_arc {
inline constexpr Transition near_land_by_inland_km{-1500.0F, -300.0F};
inline constexpr int height_m = -1500;
inline constexpr int near_land_lift_m = 2500;
inline constexpr int detail_m = 420;
inline constexpr float bulk = 0.95F;
inline constexpr float near_land_bulk = 0.5F;
inline constexpr int roughness_m = 90;
} // namespace island_arc

namespace volcano {
inline constexpr float roughness_by_height = 0.06F;
inline constexpr float share_on_land = 0.3F; ///< The height that is kept on an active margin.
} // namespace volcano

/// The stable lowland of a continent, which rises from the shelf.
namespace craton {
inline constexpr int shelf_m = -150;
inline constexpr int detail_m = 22;
inline constexpr int rise_m = 400;
inline constexpr int swell_m = 70;
inline constexpr int dome_m = 150;
inline constexpr int roughness_m = 5;
/// The interior sinks less than the coasts when the share of land is settled.
inline constexpr Transition interior_by_inland_km{300.0F, 1100.0F};
inline constexpr float interior_buoyancy = 0.75F;
} // namespace craton

/// The escarpment behind a narrow, passive shelf.
namespace scarp {
inline constexpr int height_m = 520;
inline constexpr int inland_km = 230;
inline constexpr int width_km = 170;
inline constexpr Transition presence_by_shelf_km{150.0F, 85.0F};
inline constexpr float valley_share = 0.5F;
} // namespace scarp

namespace hill_country {
inline constexpr int least_m = 70;
inline constexpr int height_m = 620;
inline constexpr Transition extent_by_noise{0.1F, 2.0F};
inline constexpr int dome_m = 400;
inline constexpr float dome_share = 0.25F;
/// The share of the height by which valleys lie below the craton.
inline constexpr float valley_cut = 0.2F;
/// Escarpments have this roughness too.
inline constexpr float roughness_by_height = 0.055F;
} // namespace hill_country

/// Shares of a range's height: the part that is always there, and those that follow the crests of
/// hills and of folds.
struct RangeShape {
    float base;
    float crags;
    float folds;

    constexpr float operator()(float crag, float fold) const {
        return base + crags * crag + folds * fold;
    }
};

/// The ranges at today's convergent boundaries. The highest fill up into plateaus.
namespace young_belt {
inline constexpr int warp_km = 55;
inline constexpr float fold_squeeze = 2.6F;
inline constexpr float block_squeeze = 1.8F;
/// Backing is the distance inland, blurred over this radius.
inline constexpr int backing_radius_km = 330;
inline constexpr Transition support_by_backing_km{-120.0F, 170.0F};
inline constexpr float islet_share = 0.3F;
inline constexpr float supported_share = 0.7F;
inline constexpr Transition massif_by_noise{-1.5F, 0.7F};
inline constexpr float saddle_share = 0.5F;
inline constexpr float massif_share = 0.62F;
inline constexpr Transition plateau_by_height_m{2800.0F, 5200.0F};
inline constexpr RangeShape range{.base = 0.2F, .crags = 0.3F, .folds = 0.8F};
inline constexpr RangeShape plateau{.base = 0.74F, .crags = 0.14F, .folds = 0.32F};
inline constexpr float roughness_by_height = 0.07F;
inline constexpr float plateau_smoothing = 0.65F;
} // namespace young_belt

/// Fault blocks in the hinterland of a young belt. They give way where the belt itself is high.
namespace basin_and_range {
inline constexpr Transition belt_by_height_m{500.0F, 3500.0F};
inline constexpr float loss_under_belt = 0.85F;
inline constexpr Transition raised_by_noise{-0.7F, 1.1F};
inline constexpr float basin_share = 0.4F;
inline constexpr float block_share = 0.35F;
inline constexpr float fold_share = 2.2F;
inline constexpr float valley_share = 0.5F;
inline constexpr float roughness_by_height = 0.12F;
} // namespace basin_and_range

namespace old_belt {
inline constexpr int height_m = 2300;
inline constexpr float fold_squeeze = 2.4F;
inline constexpr RangeShape range{.base = 0.15F, .crags = 0.35F, .folds = 0.8F};
inline constexpr float roughness_by_height = 0.07F;
} // namespace old_belt

} // namespace cratona
