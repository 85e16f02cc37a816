#pragma once

#include "base/cache.hpp"
#include "formats/height_file.hpp"
#include "grid/resample.hpp"

namespace cratona {

/// Reads the file, unless the cache knows it as it is on disk now.
[[nodiscard]] std::shared_ptr<const HeightFile> load_height_file(const Job& job, Cache& cache,
                                                                 const std::string& path);

/// Throws an Error that says which proportions a planet needs, if the file has others.
PlanetPicture require_planet_picture(const HeightFile& file, const std::string& path);

} // namespace cratona
