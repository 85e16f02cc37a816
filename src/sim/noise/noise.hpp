#pragma once

#include "grid/cube.hpp"
#include "grid/points.hpp"
#include "model/placement.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace cratona {

enum class NoiseBasis { opensimplex2, opensimplex2s, perlin };
enum class NoiseStyle { fbm, ridged, billow };

/// The lengths, in metres, after which noise on the plane z = 0 repeats.
struct NoisePeriod {
    double x;
    double y;
};

struct NoiseRecipe {
    std::uint64_t seed = 0;
    NoiseBasis basis = NoiseBasis::opensimplex2;
    NoiseStyle style = NoiseStyle::fbm;
    double feature_size = 1; ///< The first octave's main wavelength, in metres.
    int octaves = 1;
    double gain = 0.5;
    double lacunarity = 2;
    std::optional<NoisePeriod> period;
    /// Added to every position in double precision, so that far zooms stay smooth.
    Direction origin{};
    /// Carries the noise. The lengths above are those before it.
    Placement placement;
};

/// One octave as the kernel wants it.
struct NoiseOctave {
    std::array<std::array<float, 4>, 3> to_lattice; ///< An affine map from metres.
    std::array<std::uint32_t, 3> hash_steps;        ///< Per half cell along each lattice axis.
    std::uint32_t hash_seed;
    float amplitude;
};

/// A sum of octaves of 3D gradient noise, with mean 0. The first octave of fBm has deviation 1.
class Noise {
public:
    /// Octaves fade out as their wavelength falls from four `sample_spacing`s to two. Those that
    /// remain do not depend on the spacing.
    Noise(const NoiseRecipe& recipe, double sample_spacing);

    void evaluate(const Points& points, Batch& values) const;

    [[nodiscard]] int octaves_evaluated() const { return static_cast<int>(octaves_.size()); }

private:
    NoiseBasis basis_;
    NoiseStyle style_;
    Placement placement_;
    std::vector<NoiseOctave> octaves_;
};

/// As `Noise::evaluate`.
[[nodiscard]] inline Batch noise_at(const Noise& noise, const Points& points) {
    Batch values{};
    noise.evaluate(points, values);
    return values;
}

} // namespace cratona
