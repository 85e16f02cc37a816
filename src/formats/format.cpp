#include "formats/format.hpp"

#include "base/text.hpp"

#include <limits>

namespace cratona {

std::span<const Format> formats() {
    static const std::vector<Format> table{
        {.name = "png",
         .label = "PNG picture or heightmap",
         .extensions = {".png"},
         .kind = FormatKind::picture,
         .write = write_png,
         .has_16_bits = true,
         .has_alpha = true},
        {.name = "jpeg",
         .label = "JPEG picture",
         .extensions = {".jpg", ".jpeg"},
         .kind = FormatKind::picture,
         .write = write_jpeg,
         // stb_image_write counts bytes in an int.
         .whole_raster_limit = std::numeric_limits<int>::max()},
        {.name = "geotiff",
         .label = "GeoTIFF in metres",
         .extensions = {".tif", ".tiff"},
         .kind = FormatKind::data,
         .write = write_geotiff,
         .has_alpha = true},
        {.name = "wrl",
         .label = "VRML ElevationGrid",
         .extensions = {".wrl"},
         .kind = FormatKind::model,
         .write = write_vrml},
        {.name = "wrz",
         .label = "VRML ElevationGrid, gzipped",
         .extensions = {".wrz"},
         .kind = FormatKind::model,
         .write = write_gzipped_vrml},
    };
    return table;
}

const Format* format_for(const std::filesystem::path& file) {
    const std::string extension = extension_of(file);
    for (const Format& format : formats()) {
        if (std::ranges::count(format.extensions, extension) > 0) return &format;
    }
    return nullptr;
}

} // namespace cratona
