#pragma once

#include "formats/raster.hpp"

#include <string>

namespace cratona {

/// A whole PNG in memory, for a file that holds its pictures.
[[nodiscard]] std::string encode_png(const Job& job, const Raster& raster);

} // namespace cratona
