#include "sim/tectonics/elevation.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/blur.hpp"

namespace cratona {
namespace {

using quick::bell;

/// Noise finer than twice this is left to the detail of each size.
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
    const float height = quick::clamp(0.52F + 0.2F * ridged, 0, 1.2F);
    return height * height * 1.25F;
}

} // namespace

struct Elevation::Site {
    const Points& points;
    const Probe& coarse;
    const Probe& fine;
    Batch detail;
    Batch activity;
    Batch inland;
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
        const float shelf = 170 * quick::tanh(std::min(sunk, 0.0F) / 170);
        const float peaks = 4200 * quick::tanh(std::max(sunk - 4000, 0.0F) / 4200);
        const float ground =
            lerp(floor[i], shelf + quick::clamp(sunk, 0, 4000) + peaks, landward[i]);
        const float dug = ground - trench[i] * smoothstep(100.0F, -1500.0F, ground) *
                                       (1 + 0.5F * smoothstep(-5000.0F, -2500.0F, ground));
        return std::max(dug, -11000.0F);
    }
};

Elevation::Elevation(const ElevationRecipe& recipe, const Continents& continents,
                     const Field& inland, const Landforms& forms)
    : recipe_(recipe),
      continents_(continents),
      inland_(inland),
      backing_(blurred(Job(), inland, 330)),
      forms_(forms),
      warp_(recipe.dice("relief warp"), 20 * recipe.coast_freedom, 800, 3, 0.5),
      belt_warp_(recipe.dice("belt warp"), 55, 1500, 2, 0.5),
      detail_(recipe.dice("detail").noise(1500, 6, 0.66, relief_spacing)),
      swells_(recipe.dice("swells").noise(5200, 4, 0.55)),
      plateaus_(recipe.dice("plateaus").noise(3400, 4, 0.55)),
      abyssal_hills_(recipe.dice("abyssal hills").noise(420, 2, 0.6)),
      shelves_(recipe.dice("shelves").noise(3300, 3, 0.5)),
      uplands_(recipe.dice("uplands").noise(2600, 3, 0.6)),
      blocks_(recipe.dice("blocks").noise(1700, 2, 0.55)),
      young_folds_(recipe.dice("young folds").noise(760, 3, 0.62, 1, NoiseStyle::ridged)),
      old_folds_(recipe.dice("old folds").noise(640, 3, 0.6, 1, NoiseStyle::ridged)),
      hills_(recipe.dice("hills").noise(520, 4, 0.62, relief_spacing, NoiseStyle::ridged)) {}

void Elevation::find_floor(const Site& site, Parts& parts) const {
    const Batch age = smoothly(site.coarse, forms_.floor_age);
    const Batch ridge = smoothly(site.coarse, forms_.ridge_distance);
    const Batch segments = smoothly(site.coarse, forms_.segments);
    const Batch arcs = linearly(site.fine, forms_.arcs);
    const Batch volcanoes = linearly(site.fine, forms_.volcanoes);
    const Batch swells = noise_at(swells_, site.points);
    const Batch plateaus = noise_at(plateaus_, site.points);
    const Batch hills = noise_along(abyssal_hills_, site.points, ridge, 3);
    for (int i = 0; i < site.points.count; ++i) {
        const float near_ridge = bell(ridge[i] / 1300);
        // Each segment of a ridge stands at its own height, and fracture zones run out between
        // them.
        const float segment = quick::tanh(3 * segments[i]);
        float floor = -floor_depth(std::max(age[i] - 3, 0.0F)) + 150 * swells[i] +
                      55 * site.detail[i] + 260 * quick::exp(-ridge[i] / 200) +
                      (25 + 75 * near_ridge) * hills[i] +
                      near_ridge * (85 * segment - 300 * (1 - segment * segment));
        floor = lerp(floor, -1900 + 160 * site.detail[i],
                     smoothstep(1.55F, 2.9F, plateaus[i] + 0.12F * site.detail[i]));
        // Sediment banks up against passive margins, and some have sunken terraces.
        const float passive = 1 - site.activity[i];
        const float offshore = std::min(site.inland[i], 0.0F);
        floor =
            lerp(floor, std::max(floor, -2700.0F), 0.72F * passive * quick::exp(offshore / 280));
        floor = lerp(
            floor, -1300 + 120 * site.detail[i],
            passive * smoothstep(0.7F, 1.5F, plateaus[i]) * smoothstep(-620.0F, -330.0F, offshore));
        const float near_land = smoothstep(-1500.0F, -300.0F, offshore);
        floor = lerp(floor, std::max(floor, -1500 + 2500 * near_land + 420 * site.detail[i]),
                     quick::tanh((0.95F + 0.5F * near_land) * arcs[i]));
        floor += volcanoes[i];
        parts.floor[i] = std::min(floor, 0.5F * floor);
        parts.roughness[i] = 22 + 40 * near_ridge + 0.06F * volcanoes[i] + 90 * arcs[i];
        parts.land[i] = 0.3F * volcanoes[i] * site.activity[i];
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
    const Batch young_folds = noise_along(young_folds_, site.points, strike, 2.6F);
    const Batch old_folds =
        noise_along(old_folds_, site.points, smoothly(on_belts, continents_.old_strike), 2.4F);
    const Batch swells = noise_at(swells_, site.points);
    const Batch shelves = noise_at(shelves_, site.points);
    const Batch uplands = noise_at(uplands_, site.points);
    const Batch blocks = noise_along(blocks_, site.points, strike, 1.8F);
    const Batch hills = noise_at(hills_, site.points);
    for (int i = 0; i < site.points.count; ++i) {
        const float inland = std::max(site.inland[i], 0.0F);
        const float shelf_width = lerp(210 * quick::exp(0.55F * recipe_.coast_freedom * shelves[i]),
                                       55.0F, site.activity[i]);
        const float dome = std::max(swells[i], 0.0F);
        const float ashore = 1 - quick::exp(-inland / shelf_width);
        const float platform =
            -150 + 22 * site.detail[i] + ashore * (400 + 70 * swells[i] + 150 * dome * dome);
        // Where a continent has broken cleanly, its edge stands up as an escarpment.
        const float escarpment = 520 * smoothstep(150.0F, 85.0F, shelf_width) *
                                 (1 - site.activity[i]) * bell((inland - 230) / 170) * ashore;

        const float crag = crests(hills[i]);
        const float fold = crests(young_folds[i]);
        const float upland =
            ashore * (70 + 620 * smoothstep(0.1F, 2.0F, uplands[i]) + 0.25F * dome * 400);
        const float on_crust = smoothstep(-40.0F, 150.0F, site.inland[i]);
        const float belt = recipe_.young_height * std::max(young[i], 0.0F) * on_crust *
                           (0.3F + 0.7F * smoothstep(-120.0F, 170.0F, backing[i])) *
                           (0.5F + 0.62F * smoothstep(-1.5F, 0.7F, blocks[i]));
        const float plateau = smoothstep(2800.0F, 5200.0F, belt);
        const float young_range = belt * lerp(0.2F + 0.3F * crag + 0.8F * fold,
                                              0.74F + 0.14F * crag + 0.32F * fold, plateau);
        // Behind a belt, blocks of crust rise and sink by turns.
        const float behind = recipe_.young_height * std::max(hinterland[i], 0.0F) * on_crust *
                             (1 - 0.85F * smoothstep(500.0F, 3500.0F, belt));
        const float block = smoothstep(-0.7F, 1.1F, blocks[i]);
        const float back_range =
            behind * (0.4F + block * block * (0.35F + 2.2F * fold * (0.5F + crag)));
        const float old_range = recipe_.old_height * 2300 * std::max(old[i], 0.0F) * on_crust *
                                (0.15F + 0.35F * crag + 0.8F * crests(old_folds[i]));

        parts.land[i] += platform + escarpment * (0.5F + crag) + upland * (crag - 0.2F) +
                         young_range + back_range + old_range + rifts[i] * on_crust;
        parts.sinkable[i] = 1 - 0.75F * smoothstep(300.0F, 1100.0F, inland);
        const float rough = 5 + 0.055F * (upland + escarpment) +
                            0.07F * belt * (1 - 0.65F * plateau) + 0.07F * old_range +
                            0.12F * behind * block;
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
    Parts parts;
    parts.trench = linearly(fine, forms_.trenches);
    for (int i = 0; i < points.count; ++i) {
        site.inland[i] +=
            42 * recipe_.coast_freedom * site.detail[i] * (1 - 0.55F * site.activity[i]);
        const float slope =
            smoothstep(lerp(-190.0F, -110.0F, site.activity[i]), 10.0F, site.inland[i]);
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
    Range lowering{-400, 600};
    for (int halving = 0; halving < 12; ++halving) {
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
