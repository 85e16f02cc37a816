// Tells the files that Cratona wrote from those that only have such a name. It goes by what every
// release has put at their start.
#pragma once

#include "grid/grid.hpp"

#include <filesystem>

namespace cratona {

/// For a material file, and for any format that can be written. Bare RAW samples bear no
/// mark, so they never count.
[[nodiscard]] bool is_written_by_cratona(const std::filesystem::path& file);

/// Whether it is an `.aux` file that holds overviews of this raster, and not of one with the same
/// stem.
[[nodiscard]] bool is_erdas_pyramid_of(const std::filesystem::path& file,
                                       const std::filesystem::path& raster);

/// That of a PNG, a JPEG or a TIFF, and else 0 by 0.
[[nodiscard]] Size size_of_raster(const std::filesystem::path& file);

/// Its first few kilobytes, unzipped if need be. Empty unless it is a file that can be read.
[[nodiscard]] std::string start_of(const std::filesystem::path& file);

} // namespace cratona
