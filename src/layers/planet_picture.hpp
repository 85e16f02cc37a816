// Which files hold a whole planet.
#pragma once

#include "formats/reading/height_file.hpp"
#include "grid/resample.hpp"

namespace cratona {

/// None unless it is a whole 2:1 map, or a 4:3 cross with blank corners.
[[nodiscard]] std::optional<PlanetPicture> planet_picture_in(const HeightFile& file);

/// The same, but for any other file it throws an Error that names the cause.
PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path);

/// A message if it passes for a cross, but could as well be a drawing with sea in its corners.
[[nodiscard]] std::optional<std::string> doubt_about_cross(const HeightFile& file,
                                                           const std::string& path);

} // namespace cratona
