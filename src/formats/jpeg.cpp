#include "formats/format.hpp"
#include "formats/stb.hpp"

#include <limits>

namespace cratona {
namespace {

void write_jpeg(const Job& job, const Content& content, StagedFile& file) {
    file.write(encode_jpeg_with_stb(job, content.raster));
}

} // namespace

Format jpeg_format() {
    using namespace std::string_view_literals;
    return {.name = "jpeg",
            .label = "JPEG picture",
            .extensions = {".jpg", ".jpeg"},
            .kind = FormatKind::picture,
            .write = write_jpeg,
            .marks = {"JFIF\0\1\1\0\0\1\0\1\0\0\xff\xdb\0\x84\0\3\2\2"sv},
            .is_for_pictures = true,
            .depths = {8},
            // stb_image_write counts bytes in an int.
            .whole_raster_limit = std::numeric_limits<int>::max()};
}

} // namespace cratona
