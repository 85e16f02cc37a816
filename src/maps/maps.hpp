#pragma once

#include "maps/map.hpp"

#include <span>

namespace cratona {

/// What follows a layer's id in the name of its mask's map.
inline constexpr std::string_view mask_suffix = ".mask";
/// The id in a name like `ID.mask`, in any letter case. Empty for any other name.
[[nodiscard]] std::string masked_layer_in(std::string_view name);

/// Every map that has numbers, and so can make a mask.
[[nodiscard]] std::span<const MapType> scalar_maps();

/// Throws a UsageError that lists the maps if there is none of that name.
[[nodiscard]] const MapType& scalar_map(std::string_view name);

/// The type of every `ID.mask`.
[[nodiscard]] const MapType& mask_map_type();

} // namespace cratona
