#include "maps/standard_cover.hpp"

#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/noise/ground_noise.hpp"
#include "sim/shapes/drawn_waters.hpp"

namespace cratona {
namespace {

constexpr double bank_width_m = 2.5;
constexpr Octaves glade_octaves{420, 4, 0.6};

/// What patches of colour are scaled to.
double patch_span_of(const Surface& surface) {
    return surface.tiling() != nullptr ? surface.tiling()->patch_span : landform_size(surface);
}

/// A tiled region's noise is fixed to its parent.
Direction noise_origin(const Surface& surface) {
    return surface.tiling() != nullptr ? surface.surroundings()->footprint.centre() : Direction{};
}

Noise glade_noise(const Surface& surface) {
    return ground_noise(surface.grid(), hash_of(surface.world().seed, "glades"), glade_octaves,
                        noise_origin(surface));
}

Noise colour_noise(const Surface& surface, std::string_view purpose, double share_of_size,
                   int octaves, double gain) {
    const Grid& grid = surface.grid();
    NoiseRecipe recipe{.seed = hash_of(surface.world().seed, purpose),
                       .feature_size = patch_span_of(surface) * share_of_size,
                       .octaves = octaves,
                       .gain = gain,
                       .origin = noise_origin(surface)};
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
    return radius > 0 ? std::min(usual_share, largest_in_radii * radius / patch_span_of(surface))
                      : usual_share;
}

} // namespace

/// What waters and drawn shapes leave on the ground, as shares. Each is null without them.
struct StandardCover::Traces {
    FieldPtr rivers; ///< These two reach over the banks.
    FieldPtr lakes;
    FieldPtr roads;
    FieldPtr sites;

    Traces(const Job& job, const Surface& surface, const Waters* waters) {
        const Grid& grid = surface.grid();
        Terrain terrain = surface.terrain();
        terrain.features.assign(surface.features().begin(), surface.features().end());
        if (has_any(terrain.features, {FeatureKind::road}))
            roads = std::make_shared<Field>(ground_cover(job, terrain, {FeatureKind::road}));
        if (has_any(terrain.features, {FeatureKind::site}))
            sites = std::make_shared<Field>(ground_cover(job, terrain, {FeatureKind::site}));
        if (waters == nullptr) return;

        std::erase_if(terrain.features,
                      [](const auto& feature) { return feature->kind != FeatureKind::river; });
        const auto drawn = drawn_waters(job, terrain, surface.sea_level());
        Field standing = computed(job, grid, [&](Cell cell) {
            return waters->lakes[cell] > 0 && !(drawn && drawn->depths[cell] > 0) ? 1.0F : 0.0F;
        });
        Field running = computed(job, grid, [&, still = standing.data()](Cell cell) {
            return waters->cover[cell] * (1 - still[cell]);
        });
        if (grid.coarsest_cell() <= 4 * bank_width_m) {
            standing = blurred(job, standing, bank_width_m);
            combine(job, running, blurred(job, running, bank_width_m),
                    [](float bed, float bank) { return std::max(bed, bank); });
        }
        lakes = std::make_shared<Field>(std::move(standing));
        rivers = std::make_shared<Field>(std::move(running));
    }

    [[nodiscard]] std::size_t byte_size() const {
        std::size_t bytes = sizeof(Traces);
        for (const FieldPtr& field : {rivers, lakes, roads, sites})
            bytes += field ? field->byte_size() : 0;
        return bytes;
    }
};

StandardCover::StandardCover(const Job& job, const Surface& surface)
    : surface_(surface),
      places_(surface.grid()),
      climate_(climate_of(job, surface)),
      provinces_(provinces_of(job, surface)),
      wetness_(dampness_of(job, surface)),
      cover_(job, surface),
      waters_(shown_waters_of(job, surface)),
      traces_(surface.derived<Traces>(
          hash_of("traces", reads_waters(surface.world()).key(surface.world())),
          [&] { return Traces(job.silent(), surface, waters_.get()); })),
      patches_(colour_noise(surface, "patches", patch_share_of(surface), 8, 0.85)),
      soils_(colour_noise(surface, "soils", 0.5, 5, 0.65)),
      glades_(glade_noise(surface)),
      sea_ice_(surface),
      sea_level_(surface.sea_level()),
      datum_(static_cast<float>(surface.world().sea_level.value_or(0))),
      slope_scale_(slope_scale_of(surface.grid())) {
    const auto relief = static_cast<float>(surface.relief());
    const World& world = surface.world();
    const auto size = static_cast<float>(landform_size(surface));
    depth_scale_ =
        world.lies_on_a_planet
            ? 1
            : quick::clamp(quick::pow(1e5F / static_cast<float>(patch_span_of(surface)), 0.6F), 1,
                           8);
    beach_height_ = size > 2e5 ? 0 : std::min(4.0F, relief / 150);
    const float hemisphere = world.climate.latitude < 0 ? -1 : 1;
    aspect_scale_ = surface.grid().is_planet() ? 0 : hemisphere * slope_scale_;
    closeness_ = smoothstep(60e3F, 15e3F, size);
    fineness_ = smoothstep(24.0F, 5.0F, static_cast<float>(surface.grid().coarsest_cell()));
}

Points StandardCover::anchored(const Points& places) const {
    return surface_.tiling() != nullptr ? surface_.surroundings()->footprint.offsets_of(places)
                                        : places;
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
    patches_.evaluate(anchored(places), habitats.patch);
    if (provinces_) {
        habitats.traits = traits_at(*provinces_, places);
    } else {
        habitats.traits = {};
        soils_.evaluate(anchored(places), habitats.traits[Trait::redness]);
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
    Near near{.rivers = read_or_zero(traces_->rivers, probe),
              .lakes = read_or_zero(traces_->lakes, probe),
              .roads = read_or_zero(traces_->roads, probe),
              .sites = read_or_zero(traces_->sites, probe)};
    probe.read(*wetness_, near.wetness);
    if (closeness_ > 0) glades_.evaluate(anchored(places_(probe)), near.glade);
    for (int i = 0; i < probe.count(); ++i)
        near.shade[i] = quick::clamp(-gradients.north[i] * aspect_scale_, -0.7F, 0.7F);
    classify_plants(near, probe.count(), habitats);
    classify_soil(near, probe.count(), habitats);
    classify_snow(near, probe.count(), habitats);
    classify_top(near, probe.count(), habitats);
}

MapReads reads_standard_cover(const World& /*world*/) {
    return {.climate = true, .drainage = true, .waters = true, .month = true};
}

} // namespace cratona
