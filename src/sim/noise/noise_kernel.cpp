// Gradient noise on vectors of points: OpenSimplex2 and OpenSimplex2S (KdotJPG) on the body-centred
// cubic lattice, and Perlin's improved noise (2002) on the cubic one.
//
// Every target must give the same bits, so there is no fused multiply-add and no approximate
// instruction here.
#include "sim/noise/noise_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/noise/noise_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace cratona::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, simd_block>;
using HashTag = hn::RebindToUnsigned<FloatTag>;
using Floats = hn::Vec<FloatTag>;
using Hashes = hn::Vec<HashTag>;

HWY_INLINE Floats all(float value) {
    return hn::Set(FloatTag(), value);
}

HWY_INLINE Hashes bits_of(Floats values) {
    return hn::BitCast(HashTag(), values);
}

HWY_INLINE Hashes pick(hn::Mask<FloatTag> mask, Hashes yes, Hashes no) {
    return hn::IfThenElse(hn::RebindMask(HashTag(), mask), yes, no);
}

/// The place of the samples along one lattice axis.
struct Axis {
    Floats offset; ///< From the nearest whole number, so within a half.
    Floats half;   ///< A half cell towards the sample.
    Hashes step;   ///< What moving by `half` adds to the hash.
};

/// Where a batch of samples lies in an octave's lattice.
struct LatticePlaces {
    std::array<Batch, 3> offsets;
    std::array<std::uint32_t, batch_size> hashes; ///< Of the nearest whole point.
};

HWY_INLINE void locate(const NoiseOctave& octave, const Points& points, LatticePlaces& places) {
    const FloatTag tag;
    // A sum with this has no fraction bits: it rounds, and its low bits are the whole number.
    const Floats rounder = all(0x1.8p23F);
    const int count = points.count;
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
        const Floats x = hn::LoadU(tag, &points.x[i]);
        const Floats y = hn::LoadU(tag, &points.y[i]);
        const Floats z = hn::LoadU(tag, &points.z[i]);
        Hashes hash = hn::Set(HashTag(), octave.hash_seed);
        for (int axis = 0; axis < 3; ++axis) {
            const auto& row = octave.to_lattice[axis];
            const Floats position =
                (x * all(row[0]) + y * all(row[1])) + (z * all(row[2]) + all(row[3]));
            const Floats shifted = position + rounder;
            hn::StoreU(position - (shifted - rounder), tag, &places.offsets[axis][i]);
            hash = hash + bits_of(shifted) * hn::Set(HashTag(), 2 * octave.hash_steps[axis]);
        }
        hn::StoreU(hash, HashTag(), &places.hashes[i]);
    }
}

HWY_INLINE Axis axis_at(const float* offsets, std::uint32_t step) {
    const Floats offset = hn::LoadU(FloatTag(), offsets);
    const auto as_floats = [](std::uint32_t bits) HWY_ATTR {
        return hn::BitCast(FloatTag(), hn::Set(HashTag(), bits));
    };
    return {offset, hn::CopySignToAbs(all(0.5F), offset),
            bits_of(hn::IfNegativeThenElse(offset, as_floats(0 - step), as_floats(step)))};
}

/// The height, at an offset, of a lattice point's random slope. The gradient is three bytes of the
/// scrambled hash: uniform in a cube, so its covariance favours no direction, and it needs no
/// table.
HWY_INLINE Floats slope(Hashes hash, Floats x, Floats y, Floats z) {
    const Hashes random = (hash ^ hn::ShiftRight<15>(hash)) * hn::Set(HashTag(), 0x2c1b3c6dU);
    const auto gradient = [](Hashes bits) HWY_ATTR {
        return hn::ConvertTo(FloatTag(), hn::BitCast(hn::RebindToSigned<FloatTag>(), bits));
    };
    return gradient(random) * x + gradient(hn::ShiftLeft<8>(random)) * y +
           gradient(hn::ShiftLeft<16>(random)) * z;
}

/// `reach` is the kernel's squared radius less the squared distance.
HWY_INLINE Floats bump(Floats reach) {
    const Floats inside = hn::Max(reach, all(0));
    const Floats squared = inside * inside;
    return squared * squared;
}

/// With a squared radius of a half, four lattice points are all that can reach a sample: in each of
/// the two cubic copies, the nearest point and its neighbour along the axis of largest offset.
HWY_INLINE Floats opensimplex2(Hashes hash, const Axis& x, const Axis& y, const Axis& z) {
    const Floats ax = hn::Abs(x.offset);
    const Floats ay = hn::Abs(y.offset);
    const Floats az = hn::Abs(z.offset);
    const Floats reach = (all(0.5F) - ax * ax) - (ay * ay + az * az);
    const Floats corner = bump(reach) * slope(hash, x.offset, y.offset, z.offset);

    // Where axes tie the neighbour is out of reach, so the choice does not matter.
    const Floats largest = hn::Max(hn::Max(ax, ay), az);
    const Floats bx = x.offset - x.half;
    const Floats by = y.offset - y.half;
    const Floats bz = z.offset - z.half;
    const Hashes out = pick(ax == largest, x.step, pick(ay == largest, y.step, z.step));
    const Floats next_corner =
        bump(reach + (largest + largest - all(1))) *
        slope(hash + out + out, hn::IfThenElse(ax == largest, bx - x.half, x.offset),
              hn::IfThenElse(ay == largest, by - y.half, y.offset),
              hn::IfThenElse(az == largest, bz - z.half, z.offset));

    const Hashes centre_hash = (hash + x.step) + (y.step + z.step);
    const Floats centre_reach = reach + ((ax + ay) + (az - all(0.75F)));
    const Floats centre = bump(centre_reach) * slope(centre_hash, bx, by, bz);

    // The centre is farthest along the axis where the corner is nearest.
    const Floats smallest = hn::Min(hn::Min(ax, ay), az);
    const Hashes back = pick(ax == smallest, x.step, pick(ay == smallest, y.step, z.step));
    const Floats next_centre =
        bump(centre_reach - (smallest + smallest)) *
        slope(centre_hash - back - back, hn::IfThenElse(ax == smallest, x.offset + x.half, bx),
              hn::IfThenElse(ay == smallest, y.offset + y.half, by),
              hn::IfThenElse(az == smallest, z.offset + z.half, bz));
    return (corner + next_corner) + (centre + next_centre);
}

/// An `Axis`, seen from the lattice plane `Halves` half cells towards the sample.
struct Plane {
    Floats offset;
    Hashes hash;
};

template <int Halves>
HWY_INLINE Plane plane(const Axis& axis) {
    static_assert(Halves >= -1 && Halves <= 2);
    if (Halves == -1) return {axis.offset + axis.half, hn::Zero(HashTag()) - axis.step};
    if (Halves == 0) return {axis.offset, hn::Zero(HashTag())};
    if (Halves == 1) return {axis.offset - axis.half, axis.step};
    return {axis.offset - (axis.half + axis.half), axis.step + axis.step};
}

/// Sums wide bumps over the eight corners of a cube around the sample.
template <int Near, int Far>
HWY_INLINE Floats smooth_cube(Hashes hash, const Axis& x, const Axis& y, const Axis& z) {
    Floats sum = all(0);
    for (const Plane& px : {plane<Near>(x), plane<Far>(x)}) {
        for (const Plane& py : {plane<Near>(y), plane<Far>(y)}) {
            const Floats reach = all(0.75F) - px.offset * px.offset - py.offset * py.offset;
            for (const Plane& pz : {plane<Near>(z), plane<Far>(z)}) {
                sum = sum + bump(reach - pz.offset * pz.offset) *
                                slope(hash + px.hash + py.hash + pz.hash, px.offset, py.offset,
                                      pz.offset);
            }
        }
    }
    return sum;
}

HWY_INLINE Floats opensimplex2s(Hashes hash, const Axis& x, const Axis& y, const Axis& z) {
    return smooth_cube<0, 2>(hash, x, y, z) + smooth_cube<1, -1>(hash, x, y, z);
}

/// Blends `corner` of the axis's two planes by Perlin's quintic.
template <class Corner>
HWY_INLINE Floats blend(const Axis& axis, const Corner& corner) {
    const Floats t = hn::Abs(axis.offset);
    const Floats near = corner(plane<0>(axis));
    const Floats share = t * t * t * (t * (t * all(6) - all(15)) + all(10));
    return near + (corner(plane<2>(axis)) - near) * share;
}

HWY_INLINE Floats perlin(Hashes hash, const Axis& x, const Axis& y, const Axis& z) {
    return blend(x, [&](Plane px) HWY_ATTR {
        return blend(y, [&](Plane py) HWY_ATTR {
            return blend(z, [&](Plane pz) HWY_ATTR {
                return slope(hash + px.hash + py.hash + pz.hash, px.offset, py.offset, pz.offset);
            });
        });
    });
}

/// Adds `scale` times one octave to `sums`.
template <Floats (*Basis)(Hashes, const Axis&, const Axis&, const Axis&)>
HWY_FLATTEN void add_octave(const NoiseOctave octave, float scale, const Points& points,
                            float* HWY_RESTRICT sums) {
    const FloatTag tag;
    // Two short loops need fewer registers than one, and the processor overlaps more of their
    // steps.
    HWY_ALIGN LatticePlaces places;
    locate(octave, points, places);
    const int count = points.count;
    for (int i = 0; i < count; i += static_cast<int>(hn::Lanes(tag))) {
        const Axis x = axis_at(&places.offsets[0][i], octave.hash_steps[0]);
        const Axis y = axis_at(&places.offsets[1][i], octave.hash_steps[1]);
        const Axis z = axis_at(&places.offsets[2][i], octave.hash_steps[2]);
        const Hashes hash = hn::LoadU(HashTag(), &places.hashes[i]);
        hn::StoreU(hn::LoadU(tag, sums + i) + Basis(hash, x, y, z) * all(scale), tag, sums + i);
    }
}

void add_basis(NoiseBasis basis, const NoiseOctave& octave, float amplitude, const Points& points,
               Batch& sums) {
    const float scale = amplitude * traits_of(basis).normaliser * 0x1p-31F;
    switch (basis) {
    case NoiseBasis::opensimplex2:
        return add_octave<opensimplex2>(octave, scale, points, sums.data());
    case NoiseBasis::opensimplex2s:
        return add_octave<opensimplex2s>(octave, scale, points, sums.data());
    case NoiseBasis::perlin:
        return add_octave<perlin>(octave, scale, points, sums.data());
    }
}

/// Creases each octave along its zeros. Ridges damp the next octave in their valleys (Musgrave).
void sum_creased(NoiseBasis basis, NoiseStyle style, std::span<const NoiseOctave> octaves,
                 const Points& points, Batch& values) {
    const FloatTag tag;
    constexpr int ridge_height = 4;
    // How much of a crest's height weights the next octave.
    constexpr float ridge_feedback = 1.75F;
    const BasisTraits traits = traits_of(basis);
    Batch weights;
    weights.fill(1);
    for (const NoiseOctave& octave : octaves) {
        Batch plain{};
        add_basis(basis, octave, 1, points, plain);
        for (int i = 0; i < points.count; i += static_cast<int>(hn::Lanes(tag))) {
            const Floats billow = hn::Abs(hn::LoadU(tag, &plain[i]));
            Floats term = billow - all(traits.mean_billow);
            if (style == NoiseStyle::ridged) {
                const Floats flank = all(1) / (all(1) + billow);
                const Floats weight = hn::LoadU(tag, &weights[i]);
                term = (flank - all(traits.mean_ridge)) * weight * all(ridge_height);
                hn::StoreU(hn::Min(weight * flank * all(ridge_feedback), all(1)), tag, &weights[i]);
            }
            hn::StoreU(hn::LoadU(tag, &values[i]) + term * all(octave.amplitude), tag, &values[i]);
        }
    }
}

} // namespace

void sum_octaves_on_target(NoiseBasis basis, NoiseStyle style, std::span<const NoiseOctave> octaves,
                           const Points& points, Batch& values) {
    values.fill(0);
    if (style != NoiseStyle::fbm) return sum_creased(basis, style, octaves, points, values);
    for (const NoiseOctave& octave : octaves) {
        add_basis(basis, octave, octave.amplitude, points, values);
    }
}

} // namespace cratona::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cratona {

HWY_EXPORT(sum_octaves_on_target);

void sum_octaves(NoiseBasis basis, NoiseStyle style, std::span<const NoiseOctave> octaves,
                 const Points& points, Batch& values) {
    HWY_DYNAMIC_DISPATCH(sum_octaves_on_target)(basis, style, octaves, points, values);
}

} // namespace cratona
#endif
