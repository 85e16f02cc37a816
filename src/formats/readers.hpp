// One reader for each kind of height file, and what they share.
#pragma once

#include "formats/height_file.hpp"

#include <limits>

namespace cratona {

/// Black and white of a picture that does not say.
inline constexpr Range picture_heights{0, 255};
/// Far past any real ground. Files use such numbers for no data without saying so.
inline constexpr double largest_height = 1e9;

using Reader = HeightFile(const Job&, const std::filesystem::path&, const ReadOptions&);
Reader read_with_gdal;
Reader read_raw;
Reader read_exr;
Reader read_scene;

[[noreturn]] void cannot_read(const std::filesystem::path& path, std::string_view cause);

/// Refuses a size that is past the limits or the memory, before anything is allocated.
[[nodiscard]] Field field_for(const std::filesystem::path& path, std::int64_t width,
                              std::int64_t height, const ReadOptions& options);

inline float height_or_void(double metres) {
    return std::abs(metres) < largest_height ? static_cast<float>(metres)
                                             : std::numeric_limits<float>::quiet_NaN();
}

/// Gives the file its heights, with those that are NaN filled in and marked as voids.
void take_heights(const Job& job, const std::filesystem::path& path, Field heights,
                  HeightFile& file);

} // namespace cratona
