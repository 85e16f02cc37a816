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
        {.name = "exr",
         .label = "OpenEXR in metres",
         .extensions = {".exr"},
         .kind = FormatKind::data,
         .write = write_exr,
         .has_alpha = true},
        {.name = "r16",
         .label = "16-bit RAW",
         .extensions = {".r16"},
         .kind = FormatKind::picture,
         .write = write_raw,
         .has_16_bits = true,
         .is_raw = true},
        {.name = "raw",
         .label = "16-bit or 8-bit RAW",
         .extensions = {".raw"},
         .kind = FormatKind::picture,
         .write = write_raw,
         .has_16_bits = true,
         .is_raw = true},
        {.name = "r32",
         .label = "Float RAW in metres",
         .extensions = {".r32"},
         .kind = FormatKind::data,
         .write = write_raw,
         .is_raw = true},
        {.name = "glb",
         .label = "glTF with its texture",
         .extensions = {".glb"},
         .kind = FormatKind::mesh,
         .write = write_glb,
         .whole_raster_limit = std::numeric_limits<int>::max()},
        {.name = "obj",
         .label = "OBJ with a texture",
         .extensions = {".obj"},
         .kind = FormatKind::mesh,
         .write = write_obj},
        {.name = "stl",
         .label = "STL for printing",
         .extensions = {".stl"},
         .kind = FormatKind::mesh,
         .write = write_stl},
        {.name = "wrl",
         .label = "VRML",
         .extensions = {".wrl"},
         .kind = FormatKind::scene,
         .write = write_vrml},
        {.name = "wrz",
         .label = "VRML, gzipped",
         .extensions = {".wrz"},
         .kind = FormatKind::scene,
         .write = write_gzipped_vrml},
        {.name = "x3d",
         .label = "X3D",
         .extensions = {".x3d"},
         .kind = FormatKind::scene,
         .write = write_x3d},
        {.name = "geojson",
         .label = "GeoJSON of rivers, lakes and coasts",
         .extensions = {".geojson"},
         .kind = FormatKind::drawing,
         .write = write_geojson},
        {.name = "svg",
         .label = "SVG of rivers, lakes and coasts",
         .extensions = {".svg"},
         .kind = FormatKind::drawing,
         .write = write_svg},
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
