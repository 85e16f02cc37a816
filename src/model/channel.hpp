// What a terrain holds for each sample beside its height.
#pragma once

#include "grid/field.hpp"

#include <string_view>

namespace cratona {

/// The kind says what blending, resampling and inverting do to a channel, so that a layer need know
/// only the channels that it writes. Where a terrain lacks a channel, that counts as 0.
enum class ChannelKind {
    /// A share from 0 to 1. It is mixed by the blend's weight.
    coverage,
    /// Metres of something on top of the rock. It is mixed too, thinned where a later layer lowers
    /// the ground, and lost where the ground is turned over.
    thickness,
    /// Numbers that name things. The heavier side of a blend wins, and none is interpolated.
    classes,
    /// How far something lies from the usual, either way. It is mixed too, and outlasts any change
    /// to the ground.
    anomaly,
};

struct ChannelType {
    std::string_view name;
    std::string_view unit;
    ChannelKind kind;
};

/// Above a half where an imported file had no data. The heights there are filled in.
inline constexpr ChannelType voids_channel{"voids", "", ChannelKind::coverage};
/// The loose ground that erosion has left.
inline constexpr ChannelType sediment_channel{"sediment", "m", ChannelKind::thickness};

/// How deep erosion has cut into the ground. Like a thickness, it belongs to the surface that it
/// was measured on.
inline constexpr ChannelType wear_channel{"wear", "m", ChannelKind::thickness};

/// The embankments of roads, under which water passes in culverts.
inline constexpr ChannelType embankment_channel{"embankment", "m", ChannelKind::thickness};

/// Where a process has bared the bedrock.
inline constexpr ChannelType rock_channel{"rock", "", ChannelKind::coverage};
/// Where the rock is layered as the terrain's `bedding` says.
inline constexpr ChannelType bedded_channel{"bedded", "", ChannelKind::coverage};

/// What lies on the rock, beside sediment. Each is part of the heights.
inline constexpr ChannelType scree_channel{"scree", "m", ChannelKind::thickness};
inline constexpr ChannelType sand_channel{"sand", "m", ChannelKind::thickness};
inline constexpr ChannelType ice_channel{"ice", "m", ChannelKind::thickness};

/// How wet the ground is by its shape alone, where a tiled region knows that from beyond its
/// border.
inline constexpr ChannelType damp_channel{"damp", "", ChannelKind::coverage};

/// How the climate has been steered. The wetness is the logarithm of a factor on the rain.
inline constexpr ChannelType warmth_channel{"warmth", "°C", ChannelKind::anomaly};
inline constexpr ChannelType wetness_channel{"wetness", "", ChannelKind::anomaly};
/// Where a drawing asks for the climate of a desert, a forest or an ice sheet.
inline constexpr ChannelType arid_channel{"arid", "", ChannelKind::coverage};
inline constexpr ChannelType wooded_channel{"wooded", "", ChannelKind::coverage};
inline constexpr ChannelType frozen_channel{"frozen", "", ChannelKind::coverage};

struct Channel {
    const ChannelType* type;
    FieldPtr values;
    /// For a thickness: the heights that it was measured under, which tell how far a layer has cut
    /// into it since.
    FieldPtr ground;
};

} // namespace cratona
