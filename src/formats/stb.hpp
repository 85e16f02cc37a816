// Whole 8-bit pictures through stb_image_write.
#pragma once

#include "formats/raster.hpp"

#include <string>

namespace cratona {

[[nodiscard]] std::string encode_png_with_stb(const Job& job, const Raster& raster);
[[nodiscard]] std::string encode_jpeg_with_stb(const Job& job, const Raster& raster);

} // namespace cratona
