#pragma once

#include "sim/noise/ground_noise.hpp"

namespace cratona {

/// Rock that is parted into blocks of several sizes, each of which stands out or back and is
/// tilted. The blocks fill space, so a cliff shows other ones at each height.
class Joints {
public:
    /// `size` is that of the largest blocks. Those too small for the grid are left out.
    Joints(const Grid& grid, std::uint64_t seed, double size, int most_sizes = 6);

    /// How far the face stands out at each point and height, in metres.
    void evaluate(const Points& points, const float* heights, Batch& values) const;

private:
    /// From metres to the blocks of one size.
    struct Lattice {
        std::array<std::array<float, 3>, 3> axes;
        std::array<float, 2> periods; ///< In blocks; too many to reach unless the grid tiles.
        float amplitude;
        float sharpness; ///< One over the width of a joint, in blocks.
        std::uint32_t seed;
    };
    static void add(const Lattice& lattice, const Points& places, Batch& values);

    float per_radius_; ///< 0 on flat land.
    float bend_;
    std::array<Noise, 2> bends_;
    std::vector<Lattice> lattices_;
};

} // namespace cratona
