// What the pyramid knows of a rectangle of one level.
#pragma once

#include "base/portable_math.hpp"
#include "sim/tiles/tile_lattice.hpp"

#include <cmath>
#include <cstdint>
#include <vector>

namespace cratona {

/// A point of a river. Rivers are one graph, which each level only bends and divides, so none can
/// break, rise or lose water.
struct RiverNode {
    std::uint64_t id;
    std::uint64_t receiver; ///< The id of the next one down, or 0 at a mouth.
    double x;               ///< As in `LatticePlace`.
    double y;
    double bed;      ///< The height of its water.
    float area;      ///< The square metres that it drains.
    float discharge; ///< As in `Drainage`.
    /// Whether it was found on this level. Its valley is only cut on the next.
    bool is_new = false;
    bool is_in_a_lake = false; ///< Where a river enters or leaves one, or a wide channel.
};

/// A value for each cell of a rectangle, row by row.
using CellValues = std::vector<float>;

/// Lengths are metres, and shares run from 0 to 1.
struct PatchFields {
    CellValues height;
    CellValues debt;  ///< How far the ground around has yet to rise to have the parent's mean.
    CellValues shore; ///< From the edge of a lake or a wide river, positive in the water.
    CellValues level; ///< Of that water. It means nothing far from any.
    CellValues grain; ///< Noise from about -1 to 1, high where the rock is hard.
    CellValues fold;  ///< As `Beds::offsets`.
    /// The drop from cell to cell that the parent's ruggedness promises on level 0.
    CellValues rugged;
    CellValues runoff;   ///< Against that of usual land.
    CellValues snowline; ///< Of the last ice age.
    /// These are shares.
    CellValues floor; ///< The level floor of a valley.
    CellValues bare;
    CellValues scree;
    CellValues sand;
    CellValues bedded;
    CellValues damp;
};

using PatchField = CellValues PatchFields::*;

inline constexpr std::array<PatchField, 15> patch_fields{
    &PatchFields::height,   &PatchFields::debt,   &PatchFields::shore,  &PatchFields::level,
    &PatchFields::grain,    &PatchFields::fold,   &PatchFields::rugged, &PatchFields::runoff,
    &PatchFields::snowline, &PatchFields::floor,  &PatchFields::bare,   &PatchFields::scree,
    &PatchFields::sand,     &PatchFields::bedded, &PatchFields::damp};

/// In cells: `shore` is no lower than this, and no link of a river is longer.
inline constexpr float farthest_shore = 4;
inline constexpr double longest_link = 3;

struct Patch : PatchFields {
    /// All its values are 0.
    Patch(int own_face, const CellRect& cells);

    int face;
    CellRect rect;
    std::vector<RiverNode> rivers; ///< Those that lie in it.

    [[nodiscard]] std::size_t byte_size() const {
        return patch_fields.size() * rect.area() * sizeof(float) +
               rivers.size() * sizeof(RiverNode);
    }

    /// Takes the values of these cells, which both have, from a patch of the same face.
    void copy_cells(const Patch& from, const CellRect& cells);
};

/// Reads values between the middles of cells. Its shares come from the face's own coordinates, so
/// they have the same bits in every patch.
class CellTap {
public:
    /// The place lies at least two cells within the rect.
    CellTap(const CellRect& rect, double x, double y)
        : stride_(rect.width()),
          index_(rect.index_of(static_cast<int>(std::floor(x - 0.5)),
                               static_cast<int>(std::floor(y - 0.5)))),
          right_(static_cast<float>(x - 0.5 - std::floor(x - 0.5))),
          down_(static_cast<float>(y - 0.5 - std::floor(y - 0.5))) {}

    /// `step` is added to the index of each cell that it reads.
    [[nodiscard]] float linear(const CellValues& values, int step = 0) const {
        const float* upper = &values[index_ + step];
        const float* lower = upper + stride_;
        return lerp(lerp(upper[0], upper[1], right_), lerp(lower[0], lower[1], right_), down_);
    }

    /// Through a cubic spline.
    [[nodiscard]] float smooth(const CellValues& values) const {
        const auto along = [&](int row) {
            const float* at = &values[index_ + row * stride_];
            return cubic(at[-1], at[0], at[1], at[2], right_);
        };
        return cubic(along(-1), along(0), along(1), along(2), down_);
    }

private:
    int stride_;
    int index_;
    float right_;
    float down_;
};

/// For each node, the index of its receiver, or -1 if that is not among them or too far off.
[[nodiscard]] std::vector<int> receivers_among(const std::vector<RiverNode>& nodes);

/// Into the one order in which sums over nodes run, whichever patch they are made for.
void sort_nodes(std::vector<RiverNode>& nodes);

} // namespace cratona
