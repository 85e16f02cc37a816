#include "formats/stb.hpp"

#include <libdeflate.h>

#include <cstdlib>
#include <memory>

namespace {

/// Several times faster than stb's own compressor, and smaller. stb frees the result.
unsigned char* compress_for_stb(const unsigned char* bytes, int length, int* compressed_length,
                                int /*quality*/) {
    constexpr int level = 4;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) return nullptr;
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), length);
    auto* compressed = static_cast<unsigned char*>(std::malloc(room));
    if (compressed == nullptr) return nullptr;
    *compressed_length = static_cast<int>(
        libdeflate_zlib_compress(compressor.get(), bytes, length, compressed, room));
    return compressed;
}

} // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_for_stb
#define STBIW_CRC32(bytes, length) libdeflate_crc32(0, bytes, length)
#include <stb/stb_image_write.h>

namespace cratona {
namespace {

struct Output {
    const Job& job;
    std::string bytes;

    static void append(void* output, void* data, int length) {
        auto& self = *static_cast<Output*>(output);
        self.bytes.append(static_cast<const char*>(data), length);
    }
    /// The JPEG encoder holds nothing on the heap, so it can be left by an exception.
    static void append_or_cancel(void* output, void* data, int length) {
        static_cast<Output*>(output)->job.throw_if_cancelled();
        append(output, data, length);
    }
};

} // namespace

std::string encode_png_with_stb(const Job& job, const Raster& raster) {
    // Paeth suits terrain, and trying all five filters on each row takes as long as the rest.
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = 4;
    const auto samples = raster.read_all(job.part(0, 0.3));
    Output output{job};
    if (stbi_write_png_to_func(Output::append, &output, raster.size.width, raster.size.height,
                               raster.channels, samples.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return std::move(output.bytes);
}

std::string encode_jpeg_with_stb(const Job& job, const Raster& raster) {
    // Above 90, stb keeps colour at full resolution, and coasts stay sharp.
    constexpr int quality = 92;
    const auto samples = raster.read_all(job.part(0, 0.3));
    Output output{job};
    stbi_write_jpg_to_func(Output::append_or_cancel, &output, raster.size.width, raster.size.height,
                           raster.channels, samples.data(), quality);
    return std::move(output.bytes);
}

} // namespace cratona
