// Scales, noise and ground for a drawn shape. Relief grows as a power of length, as it does on a
// self-affine surface.
#include "sim/shapes/figure.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "grid/probe.hpp"

namespace cratona {

Gauge Gauge::of(double factor) {
    constexpr float relief_exponent = 0.35F;
    constexpr Range factors{1e-6, 1e7};
    const auto across = static_cast<float>(std::clamp(factor, factors.low, factors.high));
    return {across, across <= 1 ? across : quick::pow(across, relief_exponent)};
}

Gauge Gauge::stepped(double factor) {
    int exponent = 0;
    std::frexp(std::max(factor, 1e-9) * std::numbers::sqrt2, &exponent);
    return of(std::ldexp(1, exponent - 1));
}

Noise Figure::noise(std::string_view name, const FigureNoise& fractal) const {
    NoiseRecipe recipe{.seed = hash_of(seed, name),
                       .feature_size = fractal.wavelength,
                       .octaves = fractal.octaves,
                       .gain = fractal.gain,
                       .origin = {noise_shift.x, noise_shift.y, 0}};
    const Grid& ground = plane.ground();
    if (fractal.tiles && ground.wrap) recipe.period = {ground.length_x(), ground.length_y()};
    return {recipe, fractal.cell};
}

Feature Figure::feature(FeatureKind kind, std::span<const Spot> line,
                        std::vector<float> heights) const {
    return {.id = id, .kind = kind, .line = plane.places_of(line), .heights = std::move(heights)};
}

std::vector<float> noise_along(const Noise& noise, std::span<const Spot> spots) {
    std::vector<float> values(spots.size());
    for_each_batch(spots, [&](const Points& batch, std::size_t first) {
        std::copy_n(noise_at(noise, batch).begin(), batch.count, &values[first]);
    });
    return values;
}

std::vector<float> heights_at(const Field& heights, const ShapePlane& plane,
                              std::span<const Spot> spots) {
    std::vector<float> values(spots.size());
    for_each_batch(plane.places_of(spots), [&](const Points& places, std::size_t first) {
        Batch read;
        Probe(heights.grid(), places).read(heights, read);
        std::copy_n(read.begin(), places.count, &values[first]);
    });
    return values;
}

void add_feature(Terrain& terrain, Feature feature) {
    feature.measure();
    terrain.features.push_back(std::make_shared<Feature>(std::move(feature)));
}

} // namespace cratona
