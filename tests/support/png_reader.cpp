#include "support/readers.hpp"

#include <png.h>

#include <memory>

namespace cratona::test {

Picture read_png(const fs::path& file) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rb"),
                                                                 std::fclose);
    if (!stream) throw std::runtime_error("No file " + file.string());
    const auto refuse = [](png_struct* /*png*/, const char* why) { throw std::runtime_error(why); };
    png_struct* png = png_create_read_struct(PNG_LIBPNG_VER_STRING, nullptr, refuse, refuse);
    png_info* info = png_create_info_struct(png);
    png_init_io(png, stream.get());
    png_read_png(png, info, PNG_TRANSFORM_EXPAND, nullptr);

    Picture picture{.width = static_cast<int>(png_get_image_width(png, info)),
                    .height = static_cast<int>(png_get_image_height(png, info)),
                    .channels = png_get_channels(png, info),
                    .depth = png_get_bit_depth(png, info)};
    for (int y = 0; y < picture.height; ++y) {
        const png_byte* row = png_get_rows(png, info)[y];
        for (int i = 0; i < picture.width * picture.channels; ++i) {
            picture.samples.push_back(picture.depth == 8 ? row[i]
                                                         : row[2 * i] << 8 | row[2 * i + 1]);
        }
    }
    png_destroy_read_struct(&png, &info, nullptr);
    return picture;
}

} // namespace cratona::test
