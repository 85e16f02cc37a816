// Which files hold a whole planet.
#pragma once

#include "formats/reading/height_file.hpp"
#include "grid/resample.hpp"

namespace cratona {

/// None unless it is a whole 2:1 map, or a 4:3 cross with blank corners.
[[nodiscard]] std::optional<PlanetPicture> planet_picture_in(const HeightFile& file);

/// The same, but for any other file it throws an Error that names the cause.
PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path);

/// Stretches a field of the file over flat land, or wraps it around a planet. The result is not
/// finished.
template <class T>
[[nodiscard]] Field onto_world(const Job& job, const BasicField<T>& picture, const HeightFile& file,
                               const std::string& path, const Grid& grid) {
    return grid.is_planet()
               ? resample_planet(job, picture, require_planet_picture(file, path), grid, file.globe)
               : resample_plane(job, picture, grid);
}

/// A message if it passes for a cross, but could as well be a drawing with sea in its corners.
[[nodiscard]] std::optional<std::string> doubt_about_cross(const HeightFile& file,
                                                           const std::string& path);

} // namespace cratona
