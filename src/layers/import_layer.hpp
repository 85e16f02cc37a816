#pragma once

#include "base/cache.hpp"
#include "document/param.hpp"
#include "formats/height_file.hpp"
#include "grid/resample.hpp"

namespace cratona {

/// Reads the file, unless the cache knows it as it is on disk now.
[[nodiscard]] std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                                 const std::string& path,
                                                                 std::optional<Size> raw_size,
                                                                 bool from_south = false);

/// From the value of a size parameter, which may be automatic or one number.
[[nodiscard]] std::optional<Size> raw_size_from(const Value& value);

/// Throws an Error that says which proportions a planet needs, if the file has others.
PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path);

} // namespace cratona
