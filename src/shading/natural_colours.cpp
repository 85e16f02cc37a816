#include "shading/natural_colours.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/filter/blur.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {
namespace {

using Rgb = std::array<float, 3>;

constexpr Rgb rgb(std::uint32_t code) {
    return {static_cast<float>(code >> 16), static_cast<float>((code >> 8) & 0xff),
            static_cast<float>(code & 0xff)};
}

constexpr Rgb blend(const Rgb& from, const Rgb& to, float share) {
    return {lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)};
}

constexpr Rgb scaled(const Rgb& colour, float factor) {
    return {colour[0] * factor, colour[1] * factor, colour[2] * factor};
}

constexpr std::uint32_t deep_sea = 0x0a2050;
constexpr std::uint32_t shallows = 0x3c8c94;
constexpr std::uint32_t woodland = 0x466a34;
constexpr std::uint32_t grassland = 0x7c8c4c;
constexpr std::uint32_t dry_steppe = 0xa49c6c;
constexpr std::uint32_t desert_sand = 0xd2ba8e;
constexpr std::uint32_t bare_rock = 0x807f7c;
constexpr std::uint32_t fresh_snow = 0xeef2f8;
constexpr Rgb fresh_water = rgb(0x4484ac);
constexpr Rgb deep_lake = rgb(0x1c4c7c);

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

/// A region's soils are those of its planet, read by `Footprint::offsets_of`.
Noise soil_noise(const Surface& surface) {
    const Surroundings* const around = surface.surroundings();
    if (around == nullptr) return colour_noise(surface, "soils", 0.5, 5, 0.65);
    return {{.seed = hash_of(around->planet_seed, "soils"),
             .feature_size = around->footprint.radius() / 4,
             .octaves = 9,
             .gain = 0.65,
             .origin = around->footprint.centre()},
            surface.grid().coarsest_cell()};
}

Rgb lake_colour(float depth) {
    constexpr float half_dark_m = 14;
    return blend(fresh_water, deep_lake, depth / (depth + half_dark_m));
}

/// `depth` is in metres, on a planet like Earth.
Rgb sea_colour(float depth) {
    const Rgb shelf = blend(rgb(shallows), rgb(0x1a5278), depth / (depth + 45));
    return blend(shelf, rgb(deep_sea), depth / (depth + 1700));
}

} // namespace

struct NaturalColours::Site {
    Weather weather;
    float height; ///< Above the sea.
    float slope;
    float shade; ///< Positive where the ground faces away from the sun.
    float wetness;
    float rock; ///< These five are the shares of `GroundCover`.
    float scree;
    float sediment;
    float sand;
    float ice;
    float band; ///< From -1 on the darkest bed to 1 on the palest.
    float water;
    float depth; ///< Of a lake.
    float patch; ///< These two are noise, with a deviation of about 1.
    float soil;
    Rgb own; ///< From the palette.
};

NaturalColours::NaturalColours(const Job& job, const Surface& surface)
    : surface_(surface),
      places_(surface.grid()),
      climate_(climate_of(job, surface)),
      wetness_(surface.derived<Field>(hash_of("wetness", drainage_key(surface)),
                                      [&] { return wetness_of(job.silent(), surface); })),
      cover_(job, surface),
      bedded_(surface.channel(bedded_channel)),
      waters_(shown_waters_of(job, surface)),
      patches_(colour_noise(surface, "patches", 1.0 / 14, 8, 0.85)),
      soils_(soil_noise(surface)),
      sea_level_(surface.sea_level()),
      slope_scale_(slope_scale_of(surface.grid())) {
    const auto relief = static_cast<float>(
        std::max(1e-3, surface.range().high - std::max<double>(surface.range().low, sea_level_)));
    if (const auto& bedding = surface.terrain().bedding; bedding && bedded_) {
        const Beds beds(*bedding);
        beds_ = {beds, beds.tiers(), beds.partings()};
        bed_offsets_ = surface.derived<Field>(hash_of("beds"),
                                              [&] { return beds.offsets(job, surface.grid()); });
    }
    const World& world = surface.world();
    const double size = landform_size(surface.grid());
    // A small island stands in for a larger one, whose shallows would be as wide.
    depth_scale_ =
        world.is_region ? 1 : quick::clamp(quick::pow(static_cast<float>(1e5 / size), 0.6F), 1, 8);
    if (surface.surroundings() != nullptr) footprint_ = surface.surroundings()->footprint;
    beach_height_ = size > 2e5 ? 0 : std::min(4.0F, relief / 150);
    const float hemisphere = world.climate.latitude < 0 ? -1 : 1;
    aspect_scale_ = surface.grid().is_planet() ? 0 : hemisphere * slope_scale_;
    if (world.palette != "atlas" || !world.land_colours.empty() || !world.sea_colours.empty())
        palette_.emplace(bands_of(world), surface.colour_scale(), world.sea_level);
}

Legend NaturalColours::legend() {
    return {.has_classes = true,
            .entries = {{0, fresh_snow, "", "Snow and ice"},
                        {1, bare_rock, "", "Rock"},
                        {2, desert_sand, "", "Desert"},
                        {3, dry_steppe, "", "Steppe"},
                        {4, grassland, "", "Grass"},
                        {5, woodland, "", "Forest"},
                        {6, shallows, "", "Shallows"},
                        {7, deep_sea, "", "Deep sea"}}};
}

inline Rgb NaturalColours::land_colour(const Site& site) const {
    const Weather& weather = site.weather;
    const float tropical = smoothstep(8.0F, 24.0F, weather.temperature);
    const float summer = weather.warmest() + 0.45F * site.patch - 2.5F * site.shade;
    const float moisture = (weather.rain() / weather.thirst() +
                            0.6F * smoothstep(0.6F, 0.84F, site.wetness) *
                                smoothstep(0.0F, 0.1F, weather.rain() / weather.thirst())) *
                           (0.9F + 0.45F * site.wetness + 0.35F * site.shade) *
                           quick::clamp(1 + 0.11F * site.patch - 0.13F * site.soil, 0.45F, 1.7F);

    const Rgb sand = blend(rgb(desert_sand), rgb(0xbc8a5c),
                           smoothstep(-1.0F, 2.6F, site.soil + 0.15F * site.patch) * tropical);
    const Rgb stony = blend(rgb(0x9c8868), rgb(0x8a6a4c), tropical);
    const float stoniness =
        smoothstep(0.02F, 0.4F, site.slope + 0.03F * site.patch) * (1 - 0.7F * site.sediment);
    const Rgb usual_soil =
        blend(blend(rgb(0xb4a482), sand, 0.35F + 0.65F * tropical), stony, stoniness);
    const float aridity = tropical * smoothstep(0.3F, 0.05F, weather.rain() / weather.thirst());
    const Rgb usual_rock = blend(
        blend(rgb(bare_rock), rgb(0x8e8578), smoothstep(-1.5F, 1.5F, site.soil + 2 * tropical - 1)),
        rgb(0x8e6c52), aridity);
    const bool has_own = palette_.has_value();
    const Rgb soil = has_own ? blend(site.own, rgb(0xd8c0a0), 0.4F * site.sediment) : usual_soil;
    const Rgb plain_rock = has_own ? scaled(site.own, 0.88F) : usual_rock;
    const Rgb rock{plain_rock[0] * (1 + 0.15F * site.band),
                   plain_rock[1] * (1 + 0.165F * site.band),
                   plain_rock[2] * (1 + 0.17F * site.band)};

    const Rgb steppe = blend(rgb(dry_steppe), rgb(0xa8905c), tropical);
    const Rgb grass = blend(rgb(grassland), rgb(0x74863c), tropical);
    const Rgb forest = blend(blend(rgb(0x385636), rgb(woodland), smoothstep(13.0F, 20.0F, summer)),
                             rgb(0x346228), tropical);
    Rgb plants = blend(steppe, grass, smoothstep(0.35F, 0.8F, moisture));
    // Flood plains stay open meadow.
    plants =
        blend(plants, forest,
              smoothstep(0.6F, 1.45F, moisture) * (1 - 0.65F * site.sediment * (1 - tropical)));
    plants = blend(blend(rgb(0x948a6c), rgb(0x88905c), smoothstep(4.0F, 10.0F, summer)), plants,
                   smoothstep(8.5F, 12.0F, summer));

    const float barren = smoothstep(6.5F, 2.5F, summer);
    Rgb colour = blend(soil, plants, smoothstep(0.06F, 0.36F, moisture));
    const float slope = site.slope + 0.035F * site.patch;
    // In the cold, soil is stony, and more so the steeper it lies.
    const Rgb debris = blend(blend(plain_rock, rock, 0.3F),
                             has_own ? soil : blend(rgb(0xc6bcaa), sand, aridity), 0.6F);
    colour = blend(
        colour, blend(debris, rock, 0.6F),
        std::max(barren, 0.7F * smoothstep(13.0F, 6.0F, summer) * smoothstep(0.5F, 0.9F, slope)));
    const float overgrown_scree =
        0.5F * smoothstep(1.0F, 2.0F, moisture) * smoothstep(14.0F, 20.0F, summer);
    const float overgrown_rock =
        0.7F * tropical * smoothstep(0.8F, 1.6F, moisture) * smoothstep(1.4F, 1.0F, slope);
    colour =
        blend(colour, debris, site.scree * (1 - overgrown_scree) / std::max(1 - site.rock, 1e-3F));
    colour = blend(colour, rock, site.rock * (1 - overgrown_rock));
    colour = blend(colour, blend(sand, rgb(0xe2b676), 0.6F), site.sand);
    colour = scaled(colour, 1 + 0.022F * site.patch * (1 - 0.75F * site.sand));
    // However flat the coast, a beach is narrow.
    const float beach = std::min(beach_height_, 0.1F + 150 * site.slope);
    colour =
        blend(colour, rgb(0xdccc9c),
              smoothstep(beach + 1e-6F, 0.5F * beach, site.height) * smoothstep(0.6F, 0.3F, slope));
    colour = blend(colour, lake_colour(site.depth), site.water);
    // Snow slides off steep ground, and lingers in gullies. Where none falls, there is none.
    const float thaw =
        summer + std::max(0.0F, 6 - std::abs(weather.swing)) +
        0.9F * std::min(0.0F, weather.temperature + 6) * smoothstep(12.0F, 7.0F, summer) +
        5 * smoothstep(0.6F, 1.15F, slope) * smoothstep(-14.0F, -4.0F, summer) - 2 * site.wetness -
        2.5F * smoothstep(0.6F, 1.2F, weather.rain() / weather.thirst()) *
            smoothstep(0.03F, 0.2F, site.slope);
    const float snow = smoothstep(3.4F, 1.4F, thaw) * smoothstep(0.0F, 0.5F, weather.rain()) *
                       (1 - site.water * smoothstep(-2.0F, 1.0F, summer));
    // A glacier is bare and blue where its snow melts.
    colour = blend(
        colour, blend(rgb(fresh_snow), rgb(0xc2d6e2), smoothstep(3.0F, 8.0F, summer + site.patch)),
        site.ice);
    return blend(colour, rgb(fresh_snow),
                 snow * (1 - 0.6F * site.rock * smoothstep(-6.0F, 0.0F, summer)));
}

Batch NaturalColours::bands_at(const Probe& probe, const Batch& heights,
                               const Batch& slopes) const {
    Batch bands{};
    if (beds_.empty()) return bands;
    Batch offsets;
    Batch shares;
    probe.read(*bed_offsets_, offsets);
    probe.read(*bedded_, shares);
    const auto width = static_cast<float>(surface_.grid().coarsest_cell());
    for (int i = 0; i < probe.count(); ++i) {
        if (std::isnan(heights[i])) continue;
        for (const Beds& beds : beds_) {
            // Beds that are thinner than the step from sample to sample would flicker.
            const float shown = smoothstep(1.0F, 0.3F, slopes[i] * width / beds.thickness());
            bands[i] += 0.65F * shares[i] * shown * beds.tone(heights[i] + offsets[i]);
        }
    }
    return bands;
}

void NaturalColours::paint(const Probe& probe, const Batch& heights, const Batch& light,
                           Rgba* colours) const {
    const int count = probe.count();
    const Points places = places_(probe);
    const WeatherBatch weather = climate_->read(places, heights);
    Batch patches;
    patches_.evaluate(places, patches);
    Batch soils;
    soils_.evaluate(footprint_ ? footprint_->offsets_of(places) : places, soils);
    std::array<Rgba, batch_size> own{};
    if (palette_) {
        Batch even;
        even.fill(1);
        palette_->paint(heights, even, count, own.data());
    }
    const auto own_colour = [&](int i) {
        return Rgb{static_cast<float>(own[i].red), static_cast<float>(own[i].green),
                   static_cast<float>(own[i].blue)};
    };

    Batch depths{};
    if (waters_) probe.read(waters_->lakes, depths);
    Batch water{};
    if (waters_) probe.read(waters_->cover, water);
    std::array<Batch, 3> channels{};
    const auto put = [&](int i, const Rgb& colour) {
        for (int channel = 0; channel < 3; ++channel) channels[channel][i] = colour[channel];
    };
    if (std::any_of(heights.begin(), heights.begin() + count,
                    [&](float height) { return height >= sea_level_; })) {
        const Gradients gradients = surface_.gradients_at(probe);
        Batch wetness;
        probe.read(*wetness_, wetness);
        const CoverShares cover = cover_.at(probe, gradients.slope);
        const Batch bands = bands_at(probe, heights, gradients.slope);
        for (int i = 0; i < count; ++i) {
            const Rgb colour = land_colour(
                {.weather = weather[i],
                 .height = heights[i] - sea_level_,
                 .slope = gradients.slope[i] * slope_scale_,
                 .shade = quick::clamp(-gradients.north[i] * aspect_scale_, -0.7F, 0.7F),
                 .wetness = wetness[i],
                 .rock = cover.rock[i],
                 .scree = cover.scree[i],
                 .sediment = cover.alluvium[i],
                 .sand = cover.sand[i],
                 .ice = cover.ice[i],
                 .band = bands[i],
                 .water = water[i],
                 .depth = depths[i],
                 .patch = patches[i],
                 .soil = soils[i],
                 .own = own_colour(i)});
            // Shadows are lit by the blue sky.
            const float lit = 1 + (light[i] - 1) * 0.7F * (1 - water[i]);
            const float dark = std::max(0.0F, 1 - lit);
            put(i, {colour[0] * lit, colour[1] * (lit + 0.05F * dark),
                    colour[2] * (lit + 0.13F * dark)});
        }
    }
    for (int i = 0; i < count; ++i) {
        const float depth = std::max(0.0F, sea_level_ - heights[i]) * depth_scale_;
        const Rgb unfrozen =
            blend(scaled(palette_ ? own_colour(i) : sea_colour(depth), 1 + 0.12F * (light[i] - 1)),
                  lake_colour(depths[i]), water[i]);
        const float frost =
            weather[i].temperature + 0.25F * patches[i] + 0.9F * soils[i] - shallows_frost(depth);
        const Rgb sea = blend(unfrozen,
                              blend(rgb(0xb8ccdc), rgb(0xe8eef6),
                                    smoothstep(-10.0F, -13.5F, frost + 0.2F * patches[i])),
                              sea_ice_of(frost));
        put(i, heights[i] < sea_level_ ? sea : Rgb{channels[0][i], channels[1][i], channels[2][i]});
    }
    for (int i = 0; i < count; ++i) {
        const auto level = [&](int channel) {
            return static_cast<std::uint8_t>(quick::clamp(channels[channel][i] + 0.5F, 0, 255));
        };
        colours[i] = std::isnan(heights[i]) ? Rgba{} : Rgba{level(0), level(1), level(2), 255};
    }
}

} // namespace cratona
