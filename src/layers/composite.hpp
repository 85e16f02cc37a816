// The one place where a layer's result joins the land below: heights, channels, the georeference
// and features. It goes by the kinds of channels, and knows none by name.
#pragma once

#include "grid/points.hpp"
#include "model/placement.hpp"
#include "model/terrain.hpp"

#include <functional>
#include <span>

namespace cratona {

/// Which side's ground a blend shows, and so whose channels.
enum class Ground {
    own,
    both,   ///< As in a sum.
    either, ///< The land below, wherever its height is kept, as by a minimum.
};

struct Blending {
    Ground ground = Ground::own;
    /// Turns a row of the layer's own heights into the blend. If not set, they stay.
    std::function<void(std::span<const float> below, std::span<float> own)> join;
    /// The weight, from 0 for the land below to 1 for the blend, is the product of these two and of
    /// the own result's presence. The mask may be null.
    float strength = 1;
    FieldPtr mask;
    /// Whether the layer makes land of its own, and so has not seen the land below.
    bool generates = false;
    /// Whether there is only a level 0 m below, which has no data to put in place of a void.
    bool is_lowest = false;
};

/// Where the weight is 0 everywhere, the result is `below` itself.
[[nodiscard]] Terrain composite(const Job& job, const Terrain& below, Terrain own,
                                const Blending& blending);

/// Thins each thickness by as much as the ground has been lowered since it was measured.
void strip_lowered_ground(const Job& job, Terrain& terrain);

/// Joins a new thickness, which is part of the heights already, with what is left of the earlier
/// one. Of the two, as of two coverages, the greater counts.
void lay_on_top(const Job& job, const ChannelType& type, const FieldPtr& laid, Terrain& terrain);

/// Gives each height the one that `new_heights` puts in its place. A thickness is squeezed with its
/// ground.
void remap_heights(const Job& job, const std::function<void(std::span<float>)>& new_heights,
                   Terrain& terrain);

/// Each height becomes `mirror` less itself.
void turn_over(const Job& job, double mirror, Terrain& terrain);

/// Moves the ground sideways with all that lies on it. `sources` turns a batch of places into those
/// that their ground comes from. Past a plain edge the land is mirrored.
void displace(const Job& job, const std::function<Points(const Points&)>& sources,
              Terrain& terrain);

/// Moves a terrain that fills the world to where the placement has it.
void carry(const Job& job, const Placement& placement, Terrain& terrain);

} // namespace cratona
