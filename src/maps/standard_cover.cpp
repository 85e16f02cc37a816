#include "maps/standard_cover.hpp"

#include "base/quick_math.hpp"
#include "maps/biome_constants.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/shapes/drawn_waters.hpp"

namespace cratona {
namespace {

/// Keeps a share of nothing from being 0 over 0.
constexpr float trace_share = 1e-4F;
constexpr double bank_width_m = 2.5;
constexpr Octaves glade_octaves{420, 4, 0.6};

/// About how wide the landforms are that one looks at.
double landform_size(const Grid& grid) {
    return grid.is_planet() ? grid.radius / 2 : std::max(grid.length_x(), grid.length_y());
}

/// Hollows and flats that much water passes are wet: the index of Beven and Kirkby (1979).
Field wetness_of(const Job& job, const Surface& surface) {
    const Grid& grid = surface.grid();
    const auto drainage = drainage_of(job, surface);
    Field slopes = slopes_of(job, *surface.terrain().heights);
    transform(job, slopes, [scale = slope_scale_of(grid)](float slope) { return slope * scale; });
    const double size = landform_size(grid);
    const auto per_area = static_cast<float>(1e5 / (size * size));
    const auto widening = static_cast<float>(
        quick::clamp(static_cast<float>(size / 1000 / grid.coarsest_cell()), 0.3F, 4));
    Field wetness(grid);
    drainage->graph.cells.for_each(job, [=, to = wetness.data(),
                                         water = drainage->discharges.data(),
                                         steepness = slopes.data()](Cell cell) {
        to[cell] = widening *
                   std::max(0.0F, quick::log(water[cell] * per_area / (steepness[cell] + 0.2F)));
    });
    wetness.fill_ghosts();
    wetness = blurred(job, wetness, std::max(size / 500, 0.8 * grid.coarsest_cell()));
    transform(job, wetness, [](float index) { return index / (index + 0.6F); });
    wetness.fill_ghosts();
    return wetness;
}

Noise colour_noise(const Surface& surface, std::string_view purpose, double share_of_size,
                   int octaves, double gain) {
    const Grid& grid = surface.grid();
    NoiseRecipe recipe{.seed = hash_of(surface.world().seed, purpose),
                       .feature_size = landform_size(grid) * share_of_size,
                       .octaves = octaves,
                       .gain = gain};
    if (grid.wrap) recipe.period = {grid.length_x(), grid.length_y()};
    return {recipe, grid.coarsest_cell()};
}

/// Where there are provinces, they hold the larger patches.
double patch_share_of(const Surface& surface) {
    constexpr double usual_share = 1.0 / 14;
    constexpr double largest_in_radii = 1.0 / 65;
    const Grid& grid = surface.grid();
    const Surroundings* const around = surface.surroundings();
    const double radius = around != nullptr ? around->footprint.radius() : grid.radius;
    return around != nullptr || grid.is_planet()
               ? std::min(usual_share, largest_in_radii * radius / landform_size(grid))
               : usual_share;
}

/// From 0 above the tree line to 1 well below it, by the summer's warmth in °C.
constexpr float below_tree_line(float summer) {
    return smoothstep(8.5F, 12.0F, summer);
}

Batch read_if_any(const std::optional<Field>& field, const Probe& probe) {
    Batch values{};
    if (field) probe.read(*field, values);
    return values;
}

} // namespace

/// What waters and drawn shapes leave on the ground, as shares. Each is there only if they are.
struct StandardCover::Traces {
    std::optional<Field> rivers; ///< These two reach over the banks.
    std::optional<Field> lakes;
    std::optional<Field> roads;
    std::optional<Field> sites;

    Traces(const Job& job, const Surface& surface, const Waters* waters) {
        const Grid& grid = surface.grid();
        Terrain terrain = surface.terrain();
        terrain.features.assign(surface.features().begin(), surface.features().end());
        if (has_any(terrain.features, {FeatureKind::road}))
            roads = ground_cover(job, terrain, {FeatureKind::road});
        if (has_any(terrain.features, {FeatureKind::site}))
            sites = ground_cover(job, terrain, {FeatureKind::site});
        if (waters == nullptr) return;

        std::erase_if(terrain.features,
                      [](const auto& feature) { return feature->kind != FeatureKind::river; });
        const auto drawn = drawn_waters(job, terrain, surface.sea_level());
        lakes = computed(job, grid, [&](Cell cell) {
            return waters->lakes[cell] > 0 && !(drawn && drawn->depths[cell] > 0) ? 1.0F : 0.0F;
        });
        rivers = computed(job, grid, [&, still = lakes->data()](Cell cell) {
            return waters->cover[cell] * (1 - still[cell]);
        });
        if (grid.coarsest_cell() > 4 * bank_width_m) return;
        lakes = blurred(job, *lakes, bank_width_m);
        combine(job, *rivers, blurred(job, *rivers, bank_width_m),
                [](float bed, float bank) { return std::max(bed, bank); });
    }

    [[nodiscard]] std::size_t byte_size() const {
        std::size_t bytes = sizeof(Traces);
        for (const auto* field : {&rivers, &lakes, &roads, &sites})
            bytes += *field ? (*field)->byte_size() : 0;
        return bytes;
    }
};

StandardCover::StandardCover(const Job& job, const Surface& surface)
    : surface_(surface),
      places_(surface.grid()),
      climate_(climate_of(job, surface)),
      provinces_(provinces_of(job, surface)),
      wetness_(surface.derived<Field>(hash_of("wetness", drainage_key(surface)),
                                      [&] { return wetness_of(job.silent(), surface); })),
      cover_(job, surface),
      waters_(shown_waters_of(job, surface)),
      traces_(surface.derived<Traces>(
          hash_of("traces", reads_waters(surface.world()).key(surface.world())),
          [&] { return Traces(job.silent(), surface, waters_.get()); })),
      patches_(colour_noise(surface, "patches", patch_share_of(surface), 8, 0.85)),
      soils_(colour_noise(surface, "soils", 0.5, 5, 0.65)),
      glades_(ground_noise(surface.grid(), hash_of(surface.world().seed, "glades"), glade_octaves)),
      sea_ice_(surface),
      sea_level_(surface.sea_level()),
      datum_(static_cast<float>(surface.world().sea_level.value_or(0))),
      slope_scale_(slope_scale_of(surface.grid())) {
    const auto relief = static_cast<float>(
        std::max(1e-3, surface.range().high - std::max<double>(surface.range().low, sea_level_)));
    const World& world = surface.world();
    const auto size = static_cast<float>(landform_size(surface.grid()));
    depth_scale_ = world.is_region ? 1 : quick::clamp(quick::pow(1e5F / size, 0.6F), 1, 8);
    beach_height_ = size > 2e5 ? 0 : std::min(4.0F, relief / 150);
    const float hemisphere = world.climate.latitude < 0 ? -1 : 1;
    aspect_scale_ = surface.grid().is_planet() ? 0 : hemisphere * slope_scale_;
    closeness_ = smoothstep(60e3F, 15e3F, size);
    fineness_ = smoothstep(24.0F, 5.0F, static_cast<float>(surface.grid().coarsest_cell()));
}

Habitats StandardCover::at(const Probe& probe) const {
    Habitats habitats;
    read_climate(probe, habitats);
    classify(probe, habitats);
    return habitats;
}

bool StandardCover::classify_any_land(const Probe& probe, Habitats& habitats) const {
    read_climate(probe, habitats);
    const auto is_land = [this](float height) { return height >= sea_level_; };
    const bool has_land =
        std::any_of(habitats.heights.begin(), habitats.heights.begin() + probe.count(), is_land);
    if (has_land) {
        classify(probe, habitats);
    } else {
        habitats.coverage[index_of(Look::snow)] = habitats.sea_ice;
    }
    return has_land;
}

void StandardCover::read_climate(const Probe& probe, Habitats& habitats) const {
    const Points places = places_(probe);
    habitats.heights = surface_.heights_at(probe);
    habitats.weather = climate_->read(places, habitats.heights);
    patches_.evaluate(places, habitats.patch);
    if (provinces_) {
        habitats.traits = traits_at(*provinces_, places);
    } else {
        habitats.traits = {};
        soils_.evaluate(places, habitats.traits[Trait::redness]);
    }
    habitats.depths.fill(0);
    habitats.water.fill(0);
    if (waters_) probe.read(waters_->lakes, habitats.depths);
    if (waters_) probe.read(waters_->cover, habitats.water);
    if (const auto season = surface_.world().season()) {
        habitats.season.fill(*season);
    } else {
        for (int i = 0; i < probe.count(); ++i)
            habitats.season[i] = growing_season * quick::tanh(habitats.weather.swings[i]);
    }
    sea_ice_.read(places, habitats);
}

void StandardCover::classify(const Probe& probe, Habitats& habitats) const {
    const Gradients gradients = surface_.gradients_at(probe);
    habitats.slopes = gradients.slope;
    habitats.ground = cover_.at(probe, gradients.slope);
    Near near{.rivers = read_if_any(traces_->rivers, probe),
              .lakes = read_if_any(traces_->lakes, probe),
              .roads = read_if_any(traces_->roads, probe),
              .sites = read_if_any(traces_->sites, probe)};
    probe.read(*wetness_, near.wetness);
    if (closeness_ > 0) glades_.evaluate(places_(probe), near.glade);
    for (int i = 0; i < probe.count(); ++i)
        near.shade[i] = quick::clamp(-gradients.north[i] * aspect_scale_, -0.7F, 0.7F);
    classify_plants(near, probe.count(), habitats);
    classify_soil(near, probe.count(), habitats);
    classify_snow(near, probe.count(), habitats);
    classify_top(near, probe.count(), habitats);
}

/// The summer, the moisture and the woods.
[[gnu::flatten]] void StandardCover::classify_plants(Near& near, int count,
                                                     Habitats& habitats) const {
    const Traits& traits = habitats.traits;
    const float of_a_planet = provinces_ ? 1 : 0;
    const float hidden_summits =
        smoothstep(500.0F, 5000.0F, static_cast<float>(surface_.grid().coarsest_cell()));
    // A valley is far narrower than a planet's cell.
    const float oases = surface_.grid().is_planet() ? 0.12F : 0.6F;
    Batch& forest = habitats.coverage[index_of(Look::forest_floor)];
#pragma GCC ivdep
    for (int i = 0; i < count; ++i) {
        const Weather weather = habitats.weather[i];
        const float patch = habitats.patch[i];
        const float roughness = traits[Trait::roughness][i];
        const float rise = habitats.heights[i] - traits[Trait::base][i];
        const float ridge = of_a_planet * rise / (std::abs(rise) + biome_grain::half_ridge_m);
        const float busy = biome_grain::on_a_plain + biome_grain::by_roughness * roughness;
        const float tropical = smoothstep(8.0F, 24.0F, weather.temperature);
        const float lushness =
            of_a_planet * (fitted_biome::moisture_bias + biome_grain::moisture_by_ridge * ridge +
                           fitted_biome::moisture_by_upland * traits[Trait::upland][i] +
                           fitted_biome::moisture_by_roughness * roughness +
                           fitted_biome::moisture_by_cold * (1 - tropical) +
                           fitted_biome::moisture_by_km *
                               quick::clamp((traits[Trait::base][i] - datum_) / 1000, 0, 5) +
                           biome_grain::moisture_by_lushness * traits[Trait::lushness][i] +
                           biome_grain::moisture_by_mottling * busy * traits[Trait::mottling][i]);
        const float humidity = weather.rain() / weather.thirst() * quick::exp(lushness);
        const float even_moisture = (humidity + oases * smoothstep(0.6F, 0.84F, near.wetness[i]) *
                                                    smoothstep(0.0F, 0.1F, humidity)) *
                                    (0.9F + 0.45F * near.wetness[i] + 0.35F * near.shade[i]);
        const float unevenness = lerp(0.11F * patch - 0.13F * traits[Trait::redness][i],
                                      biome_grain::moisture_by_patch * busy * patch, of_a_planet);
        const float moisture = even_moisture * quick::clamp(1 + unevenness, 0.45F, 1.7F);
        const float summer = weather.warmest() + 0.45F * patch - 2.5F * near.shade[i];
        near.summit_chill[i] = hidden_summits * summit_chill::by_roughness(roughness) *
                               (summit_chill::anywhere + summit_chill::on_a_ridge * ridge);
        habitats.ridge[i] = ridge;
        habitats.summer[i] = summer;
        habitats.moisture[i] = moisture;

        // Flood plains stay open meadow. From afar woods thin out, and close by they have edges.
        const float even_slope = habitats.slopes[i] * slope_scale_;
        const float meadow = 1 - 0.65F * habitats.ground.alluvium[i] * (1 - tropical) * closeness_;
        const float far_woods = fitted_biome::woods(quick::log(moisture)) * meadow;
        const float suited = smoothstep(0.5F, 1.6F, even_moisture) * meadow;
        const float own_woods = suited * (1 + 0.3F * near.glade[i] * (1 - 0.8F * tropical)) +
                                0.5F * std::min(even_slope, 0.4F) * suited + 0.02F * patch +
                                0.3F * tropical * suited;
        // A region's woods cover the share of its ground that its planet shows.
        const float odds = quick::log((far_woods + trace_share) / (1 - far_woods + trace_share));
        const float woods =
            lerp(own_woods, 0.65F + 0.2F * odds + 0.25F * near.glade[i], of_a_planet);
        habitats.woods[i] = lerp(far_woods, smoothstep(0.45F, 0.8F, woods), closeness_);
        forest[i] = lerp(far_woods, smoothstep(0.58F, 0.72F, woods), closeness_) *
                    below_tree_line(summer - 0.5F * near.summit_chill[i]) * (1 - near.sites[i]);
    }
}

/// Shares out the ground that plants leave among rock, scree, sand and gravel.
[[gnu::flatten]] void StandardCover::classify_soil(const Near& near, int count,
                                                   Habitats& habitats) const {
    const CoverShares& ground = habitats.ground;
    const Traits& traits = habitats.traits;
    const float of_a_planet = provinces_ ? 1 : 0;
    // On land too wide for beaches, not even ground at exactly the sea's level is one.
    const float no_beach = beach_height_ == 0 ? 0.01F : 0;
    auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
    for (int i = 0; i < count; ++i) {
        const float patch = habitats.patch[i];
        const float tropical = smoothstep(8.0F, 24.0F, habitats.weather.temperatures[i]);
        const float summer = habitats.summer[i];
        const float moisture = habitats.moisture[i];
        const float even_slope = habitats.slopes[i] * slope_scale_;
        const float slope = even_slope + 0.035F * patch;
        grass[i] = 1;

        float left = 1;
        const auto take = [&](float share) {
            const float taken = left * std::min(share, 1.0F);
            left -= taken;
            return taken;
        };
        // However flat the coast, a beach is narrow.
        const float height = habitats.heights[i] - sea_level_ + no_beach;
        const float beach_top = std::min(beach_height_, 0.1F + 150 * even_slope);
        const float shore = std::max(smoothstep(beach_top + 1e-6F, 0.5F * beach_top, height),
                                     fineness_ * smoothstep(0.04F, 0.25F, near.lakes[i]));
        const float beach = take(shore * smoothstep(0.6F, 0.3F, slope));
        const float dunes = take(ground.sand[i]);
        const float crags = 0.8F * smoothstep(0.0F, 3.0F, near.summit_chill[i]) *
                            smoothstep(11.0F, 5.0F, summer - near.summit_chill[i]);
        const float bare_rock =
            take(std::max(crags, ground.rock[i] * (1 - 0.7F * (1 - shore) * tropical *
                                                           smoothstep(0.8F, 1.6F, moisture) *
                                                           smoothstep(1.4F, 1.0F, slope))));
        const float debris =
            take(ground.scree[i] / std::max(1 - ground.rock[i], 1e-3F) *
                 (1 - 0.5F * smoothstep(1.0F, 2.0F, moisture) * smoothstep(14.0F, 20.0F, summer)));
        const float shingle = take(shore);
        // In the cold, soil is stony, and more so the steeper it lies.
        const float frosted =
            take(std::max(smoothstep(6.5F, 2.5F, summer),
                          0.7F * smoothstep(13.0F, 6.0F, summer) * smoothstep(0.5F, 0.9F, slope)));
        const float log_moisture = quick::clamp(quick::log(moisture), -5, 1);
        const float desert = take(lerp(smoothstep(0.36F, 0.06F, moisture),
                                       fitted_biome::desert(log_moisture), of_a_planet));
        habitats.stony[i] =
            of_a_planet *
            (fitted_biome::stony_bias + traits[Trait::stoniness][i] +
             fitted_biome::stony_by_roughness * std::min(traits[Trait::roughness][i], 0.6F) +
             fitted_biome::stony_by_upland * traits[Trait::upland][i] +
             fitted_biome::stony_by_moisture * (log_moisture + 3) +
             biome_grain::stony_by_ridge * std::max(habitats.ridge[i], -0.2F) +
             biome_grain::stony_by_patch * patch);
        // Seas of sand have a crisp edge.
        const float stones = 0.3F * smoothstep(-1.5F, -1.1F, habitats.stony[i]) +
                             0.7F * smoothstep(-1.0F, 2.0F, habitats.stony[i]);
        const float stony =
            desert *
            lerp(smoothstep(0.02F, 0.4F, even_slope + 0.03F * patch), stones, of_a_planet) *
            (1 - 0.7F * ground.alluvium[i] * std::max(closeness_, 1 - of_a_planet));

        const float all_sand = beach + dunes + desert - stony;
        const float up_to_scree = left + bare_rock + debris + frosted;
        const float bed =
            smoothstep(lerp(0.6F, 0.04F, fineness_), lerp(1.0F, 0.3F, fineness_), near.rivers[i]);
        rock[i] = bare_rock / std::max(left + bare_rock, trace_share);
        scree[i] = (debris + frosted) / std::max(up_to_scree, trace_share);
        sand[i] = all_sand / std::max(up_to_scree + all_sand, trace_share);
        gravel[i] = lerp(stony + shingle, 1.0F, bed);
        habitats.dry_sand[i] = (desert - stony) / (all_sand + trace_share);
        habitats.beach_sand[i] = beach / (all_sand + trace_share);
        habitats.dry_gravel[i] = stony * (1 - bed) / (gravel[i] + trace_share);
        habitats.frost_scree[i] = frosted / (debris + frosted + trace_share);
    }
}

/// Mud and roads, which lie over any ground.
void StandardCover::classify_top(const Near& near, int count, Habitats& habitats) const {
    auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
    for (int i = 0; i < count; ++i) {
        const float slope = habitats.slopes[i] * slope_scale_ + 0.035F * habitats.patch[i];
        const float depth = (sea_level_ - habitats.heights[i]) * depth_scale_;
        mud[i] = std::max(smoothstep(0.55F, 0.9F, near.lakes[i]),
                          smoothstep(80.0F, 200.0F, depth) * smoothstep(0.8F, 0.5F, slope));

        const float trodden =
            near.sites[i] * (0.2F + 0.4F * smoothstep(-1.5F, 2.5F, habitats.patch[i]));
        road[i] = lerp(trodden, 1.0F, near.roads[i]);
    }
}

std::array<Batch, standard_scatters.size()> StandardCover::densities(const Habitats& habitats,
                                                                     int count) const {
    std::array<Batch, standard_scatters.size()> all;
    auto& [trees, bushes, boulders] = all;
    const auto& [grass, forest, rock, scree, sand, gravel, mud, snow, road] = habitats.coverage;
    for (int i = 0; i < count; ++i) {
        const float summer = habitats.summer[i];
        const float moisture = habitats.moisture[i];
        const float woods = habitats.woods[i];
        const float open = (1 - mud[i]) * (1 - habitats.lasting_snow[i]) * (1 - road[i]);
        const float soil = open * (1 - rock[i]) * (1 - scree[i]) * (1 - sand[i]) * (1 - gravel[i]);
        const float footing = smoothstep(1.05F, 0.75F, habitats.slopes[i] * slope_scale_);
        const float lone_trees =
            0.012F * smoothstep(0.3F, 0.75F, moisture) * below_tree_line(summer);
        trees[i] = footing * smoothstep(0.3F, 0.9F, soil) * lerp(lone_trees, 1.0F, forest[i]);

        // Bushes hem the woods, outlast them uphill, and dot dry land.
        const float hem = 0.8F * woods * (1 - woods) * below_tree_line(summer);
        const float krummholz =
            0.2F * woods * smoothstep(7.0F, 9.5F, summer) * (1 - below_tree_line(summer));
        const float thickets =
            0.03F * smoothstep(0.5F, 3.0F, habitats.patch[i]) * smoothstep(6.0F, 9.0F, summer);
        const float shrubs = open *
                             (sand[i] * habitats.dry_sand[i] * (1 - gravel[i]) +
                              gravel[i] * habitats.dry_gravel[i]) *
                             0.05F * smoothstep(0.02F, 0.2F, moisture);
        bushes[i] = footing * (soil * (hem + krummholz + thickets) + shrubs);

        const float fallen = 0.4F * habitats.ground.scree[i] + 0.05F * habitats.ground.rock[i];
        const float washed = 0.06F * gravel[i] * (1 - 0.7F * habitats.dry_gravel[i]);
        const float strewn = 0.001F * (1 - sand[i]) + 0.01F * scree[i];
        boulders[i] = footing * open * (fallen + washed + strewn);
    }
    return all;
}

MapReads reads_standard_cover(const World& /*world*/) {
    return {.climate = true, .drainage = true, .waters = true, .month = true};
}

} // namespace cratona
