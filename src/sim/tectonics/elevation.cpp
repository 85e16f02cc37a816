// Heights as a sum of landforms. The sea floor deepens with age by the plate model GDH1 (Stein and
// Stein 1992). All else is a hand-tuned heuristic: profiles over the distance to the crust's edge
// and to the plates' boundaries, modulated by noise. Nothing here solves for isostasy or flexure.
//
// Floor and land are found apart, and blended across the continental slope. The share of land is
// then met by bisection on how far the continents are lowered.
#include "sim/tectonics/elevation.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/filter/blur.hpp"
#include "sim/tectonics/elevation_constants.hpp"

namespace cratona {
namespace {

using quick::bell;

/// Kilometres. Noise finer than twice this spacing is left to the detail of each size.
constexpr double relief_spacing = 24;

Batch smoothly(const Probe& probe, const Field& field) {
    Batch values;
    probe.read_smooth(field, values);
    return values;
}

Batch linearly(const Probe& probe, const Field& field) {
    Batch values;
    probe.read(field, values);
    return values;
}

/// Noise that is `squeeze` times finer across the contours of `strike` than along them.
Batch noise_along(const Noise& noise, Points points, const Batch& strike, float squeeze) {
    for (int i = 0; i < points.count; ++i) {
        const float scale = 1 + squeeze * strike[i] / static_cast<float>(globe_radius);
        points.x[i] *= scale;
        points.y[i] *= scale;
        points.z[i] *= scale;
    }
    return noise_at(noise, points);
}

/// The plate model of Stein and Stein (1992), in metres, for an age in million years.
float floor_depth(float age) {
    return age < 20 ? 2600 + 365 * std::sqrt(age) : 5651 - 2473 * quick::exp(-0.0278F * age);
}

/// Ridged noise as a share from 0 in the valleys to about 1 on the crests.
float crests(float ridged) {
    const float height = quick::clamp(crest::middle + crest::by_noise * ridged, 0, crest::highest);
    return height * height * crest::scale;
}

} // namespace

struct Elevation::Site {
    const Points& points;
    const Probe& coarse;
    const Probe& fine;
    Batch detail;
    Batch activity;
    Batch inland;
    Batch drowned{}; ///< From 0 to 1 in an archipelago.
};

struct Elevation::Parts {
    Batch floor;
    Batch land{};
    Batch landward;   ///< From 0 on the ocean's floor to 1 on the shelf.
    Batch sinkable{}; ///< How much of the lowering acts.
    Batch trench;
    Batch roughness{};

    [[nodiscard]] float height(int i, float lowering) const {
        const float sunk = land[i] - lowering * sinkable[i];
        // Shelves are flat, and the highest mountains wear down the fastest.
        const float shelf = hypsometry::shelf_depth_m *
                            quick::tanh(std::min(sunk, 0.0F) / hypsometry::shelf_depth_m);
        const float peaks =
            hypsometry::peak_room_m *
            quick::tanh(std::max(sunk - hypsometry::peak_knee_m, 0.0F) / hypsometry::peak_room_m);
        const float ground = lerp(
            floor[i], shelf + quick::clamp(sunk, 0, hypsometry::peak_knee_m) + peaks, landward[i]);
        const float dug = ground - trench[i] * hypsometry::trench_by_height_m(ground) *
                                       (1 + hypsometry::shallow_trench_gain *
                                                hypsometry::shallow_by_height_m(ground));
        return std::max(dug, hypsometry::deepest_m);
    }
};

Elevation::Elevation(const ElevationRecipe& recipe, const Continents& continents,
                     const Field& inland, const Landforms& forms)
    : recipe_(recipe),
      continents_(continents),
      inland_(inland),
      backing_(blurred(Job(), inland, young_belt::backing_radius_km)),
      forms_(forms),
      warp_(recipe.dice("relief warp"), {.distance_km = crust_edge::warp_km * recipe.coast_freedom,
                                         .wavelength_km = 800,
                                         .octaves = 3,
                                         .gain = 0.5}),
      belt_warp_(
          recipe.dice("belt warp"),
          {.distance_km = young_belt::warp_km, .wavelength_km = 1500, .octaves = 2, .gain = 0.5}),
      detail_(recipe.dice("detail").noise({.wavelength_km = 1500, .octaves = 6, .gain = 0.66},
                                          relief_spacing)),
      swells_(recipe.dice("swells").noise({.wavelength_km = 5200, .octaves = 4, .gain = 0.55})),
      plateaus_(recipe.dice("plateaus").noise({.wavelength_km = 3400, .octaves = 4, .gain = 0.55})),
      abyssal_hills_(
          recipe.dice("abyssal hills").noise({.wavelength_km = 420, .octaves = 2, .gain = 0.6})),
      shelves_(recipe.dice("shelves").noise({.wavelength_km = 3300, .octaves = 3, .gain = 0.5})),
      uplands_(recipe.dice("uplands").noise({.wavelength_km = 2600, .octaves = 3, .gain = 0.6})),
      blocks_(recipe.dice("blocks").noise({.wavelength_km = 1700, .octaves = 2, .gain = 0.55})),
      young_folds_(
          recipe.dice("young folds")
              .noise({.wavelength_km = 760, .octaves = 3, .gain = 0.62}, 1, NoiseStyle::ridged)),
      old_folds_(
          recipe.dice("old folds")
              .noise({.wavelength_km = 640, .octaves = 3, .gain = 0.6}, 1, NoiseStyle::ridged)),
      hills_(recipe.dice("hills").noise({.wavelength_km = 520, .octaves = 4, .gain = 0.62},
                                        relief_spacing, NoiseStyle::ridged)),
      gulfs_(recipe.dice("gulfs").noise({.wavelength_km = 2100, .octaves = 3, .gain = 0.62})),
      drowning_(recipe.dice("drowning").noise({.wavelength_km = 3000, .octaves = 2})) {}

/// Gulfs and peninsulas are waves in the edge of the crust, so each has a shelf and a slope.
void Elevation::break_coasts(Site& site) const {
    const Batch gulfs = noise_at(gulfs_, site.points);
    const Batch drowning = noise_at(drowning_, site.points);
    for (int i = 0; i < site.points.count; ++i) {
        const float cold = broken_coast::cold_by_polar_share(std::abs(site.points.y[i]) /
                                                             static_cast<float>(globe_radius));
        site.inland[i] += recipe_.ragged * broken_coast::gulf_km * gulfs[i] *
                          broken_coast::reach_by_inland_km(std::abs(site.inland[i])) *
                          (1 - broken_coast::active_smoothing * site.activity[i]) *
                          (1 + broken_coast::cold_gain * cold);
        site.drowned[i] = recipe_.ragged * broken_coast::drowned_by_noise(drowning[i] + cold) *
                          broken_coast::drowned_by_inland_km(site.inland[i]);
    }
}

void Elevation::find_floor(const Site& site, Parts& parts) const {
    const Batch age = smoothly(site.coarse, forms_.floor_age);
    const Batch ridge = smoothly(site.coarse, forms_.ridge_distance);
    const Batch segments = smoothly(site.coarse, forms_.segments);
    const Batch arcs = linearly(site.fine, forms_.arcs);
    const Batch volcanoes = linearly(site.fine, forms_.volcanoes);
    const Batch swells = noise_at(swells_, site.points);
    const Batch plateaus = noise_at(plateaus_, site.points);
    const Batch hills = noise_along(abyssal_hills_, site.points, ridge, abyss::hill_squeeze);
    for (int i = 0; i < site.points.count; ++i) {
        const float near_ridge = bell(ridge[i] / mid_ocean_ridge::flank_width_km);
        // Each segment of a ridge stands at its own height, and fracture zones run out between
        // them.
        const float segment = quick::tanh(mid_ocean_ridge::segment_sharpness * segments[i]);
        float floor = -floor_depth(std::max(age[i] - mid_ocean_ridge::crest_age_myr, 0.0F)) +
                      abyss::swell_m * swells[i] + abyss::detail_m * site.detail[i] +
                      mid_ocean_ridge::axis_height_m *
                          quick::exp(-ridge[i] / mid_ocean_ridge::axis_decay_km) +
                      (abyss::hill_m + mid_ocean_ridge::hill_m * near_ridge) * hills[i] +
                      near_ridge * (mid_ocean_ridge::segment_step_m * segment -
                                    mid_ocean_ridge::fracture_depth_m * (1 - segment * segment));
        floor = lerp(floor, ocean_plateau::height_m + ocean_plateau::detail_m * site.detail[i],
                     ocean_plateau::extent_by_noise(plateaus[i] + ocean_plateau::outline_by_detail *
                                                                      site.detail[i]));
        // Sediment banks up against passive margins, and some have sunken terraces.
        const float passive = 1 - site.activity[i];
        const float offshore = std::min(site.inland[i], 0.0F);
        floor = lerp(
            floor, std::max(floor, continental_rise::top_m),
            continental_rise::fill * passive * quick::exp(offshore / continental_rise::decay_km));
        floor = lerp(floor, sunken_terrace::height_m + sunken_terrace::detail_m * site.detail[i],
                     passive * sunken_terrace::extent_by_noise(plateaus[i]) *
                         sunken_terrace::extent_by_inland_km(offshore));
        const float near_land = island_arc::near_land_by_inland_km(offshore);
        const float arc_top = island_arc::height_m + island_arc::near_land_lift_m * near_land +
                              island_arc::detail_m * site.detail[i];
        floor = lerp(
            floor, std::max(floor, arc_top),
            quick::tanh((island_arc::bulk + island_arc::near_land_bulk * near_land) * arcs[i]));
        floor += volcanoes[i];
        parts.floor[i] = std::min(floor, hypsometry::emerged_floor_share * floor);
        parts.roughness[i] = abyss::roughness_m + mid_ocean_ridge::roughness_m * near_ridge +
                             volcano::roughness_by_height * volcanoes[i] +
                             island_arc::roughness_m * arcs[i];
        parts.land[i] = volcano::share_on_land * volcanoes[i] * site.activity[i];
    }
}

void Elevation::find_land(const Site& site, Parts& parts) const {
    // Belts swerve, swell and pinch on their own, away from the plain curve of their boundary.
    const Points swerved = belt_warp_(site.points);
    const Probe on_belts(layout_grid(), swerved);
    const Batch young = smoothly(on_belts, forms_.young_belts);
    const Batch backing = linearly(site.coarse, backing_);
    const Batch hinterland = smoothly(site.coarse, forms_.hinterland);
    const Batch old = smoothly(on_belts, continents_.old_belts);
    const Batch rifts = linearly(site.fine, forms_.rifts);
    const Batch strike = smoothly(on_belts, forms_.young_strike);
    const Batch young_folds =
        noise_along(young_folds_, site.points, strike, young_belt::fold_squeeze);
    const Batch old_folds =
        noise_along(old_folds_, site.points, smoothly(on_belts, continents_.old_strike),
                    old_belt::fold_squeeze);
    const Batch swells = noise_at(swells_, site.points);
    const Batch shelves = noise_at(shelves_, site.points);
    const Batch uplands = noise_at(uplands_, site.points);
    const Batch blocks = noise_along(blocks_, site.points, strike, young_belt::block_squeeze);
    const Batch hills = noise_at(hills_, site.points);
    for (int i = 0; i < site.points.count; ++i) {
        const float inland = std::max(site.inland[i], 0.0F);
        const float shelf_width = lerp(
            crust_edge::passive_shelf_km *
                quick::exp(crust_edge::log_shelf_by_noise * recipe_.coast_freedom * shelves[i]),
            crust_edge::active_shelf_km, site.activity[i]);
        const float dome = std::max(swells[i], 0.0F);
        const float ashore = 1 - quick::exp(-inland / shelf_width);
        const float platform =
            craton::shelf_m + craton::detail_m * site.detail[i] +
            ashore * (craton::rise_m + craton::swell_m * swells[i] + craton::dome_m * dome * dome);
        // Where a continent has broken cleanly, its edge stands up as an escarpment.
        const float escarpment = scarp::height_m * scarp::presence_by_shelf_km(shelf_width) *
                                 (1 - site.activity[i]) *
                                 bell((inland - scarp::inland_km) / scarp::width_km) * ashore;

        const float crag = crests(hills[i]);
        const float fold = crests(young_folds[i]);
        const float upland =
            ashore * (hill_country::least_m +
                      hill_country::height_m * hill_country::extent_by_noise(uplands[i]) +
                      hill_country::dome_share * dome * hill_country::dome_m);
        const float on_crust = crust_edge::crust_by_inland_km(site.inland[i]);
        const float support =
            young_belt::islet_share +
            young_belt::supported_share * young_belt::support_by_backing_km(backing[i]);
        const float massif = young_belt::saddle_share +
                             young_belt::massif_share * young_belt::massif_by_noise(blocks[i]);
        const float belt =
            recipe_.young_height * std::max(young[i], 0.0F) * on_crust * support * massif;
        const float plateau = young_belt::plateau_by_height_m(belt);
        const float young_range =
            belt * lerp(young_belt::range(crag, fold), young_belt::plateau(crag, fold), plateau);
        // Behind a belt, blocks of crust rise and sink by turns.
        const float behind =
            recipe_.young_height * std::max(hinterland[i], 0.0F) * on_crust *
            (1 - basin_and_range::loss_under_belt * basin_and_range::belt_by_height_m(belt));
        const float block = basin_and_range::raised_by_noise(blocks[i]);
        const float block_top =
            basin_and_range::block_share +
            basin_and_range::fold_share * fold * (basin_and_range::valley_share + crag);
        const float back_range =
            behind * (basin_and_range::basin_share + block * block * block_top);
        const float old_range = recipe_.old_height * old_belt::height_m * std::max(old[i], 0.0F) *
                                on_crust * old_belt::range(crag, crests(old_folds[i]));

        parts.land[i] +=
            platform + escarpment * (scarp::valley_share + crag) +
            upland * (crag - hill_country::valley_cut) + young_range + back_range + old_range +
            rifts[i] * on_crust +
            site.drowned[i] * (broken_coast::island_m * crag * on_crust - broken_coast::sinking_m -
                               broken_coast::sinking_m * ashore);
        parts.sinkable[i] = 1 - craton::interior_buoyancy * craton::interior_by_inland_km(inland);
        const float rough =
            craton::roughness_m + hill_country::roughness_by_height * (upland + escarpment) +
            young_belt::roughness_by_height * belt * (1 - young_belt::plateau_smoothing * plateau) +
            old_belt::roughness_by_height * old_range +
            basin_and_range::roughness_by_height * behind * block;
        parts.roughness[i] = lerp(parts.roughness[i], rough, parts.landward[i]);
    }
}

Elevation::Parts Elevation::parts_at(const Points& points) const {
    const Points moved = warp_(points);
    const Probe coarse(layout_grid(), moved);
    const Probe fine(relief_grid(), moved);
    Site site{points,
              coarse,
              fine,
              noise_at(detail_, points),
              linearly(coarse, forms_.activity),
              smoothly(coarse, inland_)};
    if (recipe_.ragged > 0) break_coasts(site);
    Parts parts;
    parts.trench = linearly(fine, forms_.trenches);
    for (int i = 0; i < points.count; ++i) {
        site.inland[i] += crust_edge::ragged_km * recipe_.coast_freedom * site.detail[i] *
                          (1 - crust_edge::active_smoothing * site.activity[i]);
        const float foot =
            lerp(crust_edge::passive_foot_km, crust_edge::active_foot_km, site.activity[i]);
        const float slope = smoothstep(foot, crust_edge::shelf_break_km, site.inland[i]);
        parts.landward[i] = slope * std::sqrt(slope);
    }
    find_floor(site, parts);
    if (std::any_of(parts.landward.begin(), parts.landward.begin() + points.count,
                    [](float share) { return share > 0; }))
        find_land(site, parts);
    return parts;
}

void Elevation::evaluate(const Points& points, float lowering, Batch& heights,
                         Batch& roughness) const {
    const Parts parts = parts_at(points);
    for (int i = 0; i < points.count; ++i) heights[i] = parts.height(i, lowering);
    roughness = parts.roughness;
}

float Elevation::lowering_for(const Job& job, double land) const {
    constexpr Range lowerings_tried_m{-400, 600};
    constexpr int halvings = 12;
    constexpr int batches = 160;
    constexpr int total = batches * batch_size;
    std::vector<Parts> samples(batches);
    for_each_band(job, {batches, 1}, [&](Band band) {
        Points points{.count = batch_size};
        for (int i = 0; i < batch_size; ++i) {
            points.put(i, spiral_direction(band.index * batch_size + i, total) * globe_radius);
        }
        samples[band.index] = parts_at(points);
    });
    Range lowering = lowerings_tried_m;
    for (int halving = 0; halving < halvings; ++halving) {
        const auto middle = static_cast<float>((lowering.low + lowering.high) / 2);
        int dry = 0;
        for (const Parts& parts : samples) {
            for (int i = 0; i < batch_size; ++i)
                dry += static_cast<int>(parts.height(i, middle) > 0);
        }
        (dry > land * total ? lowering.low : lowering.high) = middle;
    }
    return static_cast<float>(lowering.high);
}

} // namespace cratona
