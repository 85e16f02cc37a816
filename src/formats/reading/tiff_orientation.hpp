#pragma once

#include "formats/reading/input_file.hpp"

namespace cratona {

/// A TIFF's Orientation tag, from 1 to 8, which GDAL neither applies nor tells.
[[nodiscard]] int tiff_orientation(const InputFile& input);

} // namespace cratona
