#pragma once

#include "formats/reading/input_file.hpp"

namespace cratona {

/// What GDAL does not tell of a TIFF, or not safely.
struct TiffTags {
    int orientation = 1;    ///< From 1 to 8, as in EXIF.
    int mask_directory = 0; ///< From 1; 0 if it has no mask.
};

[[nodiscard]] TiffTags tags_of_tiff(const InputFile& input);

} // namespace cratona
