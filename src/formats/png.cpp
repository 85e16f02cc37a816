// PNG (ISO/IEC 15948). libpng compresses on one core, so a picture is put together here from bands
// that are compressed apart.
#include "formats/png.hpp"

#include "base/parallel.hpp"
#include "formats/deflate.hpp"
#include "formats/format.hpp"
#include "formats/scale_notes.hpp"

#include <fmt/format.h>
#include <libdeflate.h>
#include <zlib.h>

#include <bit>

namespace cratona {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view signature = "\x89PNG\r\n\x1a\n"sv;
constexpr int bytes_per_band = 1 << 20;

std::string big_endian(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16),
            static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::string chunk(std::string_view type, std::string_view data) {
    std::string bytes = big_endian(data.size()).append(type).append(data);
    return bytes += big_endian(libdeflate_crc32(0, &bytes[4], bytes.size() - 4));
}

std::string header_chunk(const Raster& raster) {
    const char colour_type = "\0\0\4\2\6"[raster.channels];
    return chunk("IHDR", big_endian(raster.size.width) + big_endian(raster.size.height) +
                             std::string{static_cast<char>(8 * raster.sample_bytes()), colour_type,
                                         0, 0, 0});
}

std::string scale_chunks(const RasterScale& scale) {
    const auto note = [](const char* keyword, double metres) {
        return chunk("tEXt", fmt::format("{}{}{}", keyword, '\0', metres));
    };
    std::string chunks =
        note(scale_notes::cell_x, scale.cell_x) + note(scale_notes::cell_y, scale.cell_y);
    if (scale.heights) {
        chunks += note(scale_notes::black, scale.heights->low);
        chunks += note(scale_notes::white, scale.heights->high);
    }
    if (scale.planet_radius) chunks += note(scale_notes::planet_radius, *scale.planet_radius);
    return chunks;
}

/// The band's rows as differences from the row above; its first row, from the pixel to the left.
std::string filtered_rows(const Raster& raster, Band band) {
    constexpr char sub_filter = 1;
    constexpr char up_filter = 2;
    std::vector<std::uint8_t> samples = raster.read_rows(band.begin, band.end);
    if (raster.type == SampleType::uint16 && std::endian::native == std::endian::little) {
        for (std::size_t i = 0; i < samples.size(); i += 2) std::swap(samples[i], samples[i + 1]);
    }

    const std::size_t length = raster.row_bytes();
    const std::size_t pixel = length / raster.size.width;
    std::string filtered((length + 1) * (band.end - band.begin), '\0');
    for (std::size_t y = 0; y < samples.size() / length; ++y) {
        const std::uint8_t* row = &samples[y * length];
        char* out = &filtered[y * (length + 1)];
        *out++ = y == 0 ? sub_filter : up_filter;
        const std::size_t unfiltered = y == 0 ? pixel : 0;
        const std::uint8_t* predicted = y == 0 ? row : row - length;
        std::copy_n(row, unfiltered, out);
        std::transform(row + unfiltered, row + length, predicted, out + unfiltered, std::minus<>());
    }
    return filtered;
}

using PngSink = std::function<void(std::string_view)>;

void stream_png(const Job& job, const Raster& raster, const PngSink& write) {
    write(std::string(signature) + header_chunk(raster) + scale_chunks(raster.scale));
    write(chunk("IDAT", "\x78\x01"));
    uLong checksum = 1;
    const Bands bands =
        Bands::of(raster.size.height, static_cast<int>(raster.row_bytes()), bytes_per_band);
    stream_bands(job, bands, [&](Band band) {
        const std::string rows = filtered_rows(raster, band);
        return [&, bytes = chunk("IDAT", deflate_residuals(rows)),
                its_checksum = libdeflate_adler32(1, rows.data(), rows.size()),
                length = static_cast<z_off_t>(rows.size())] {
            write(bytes);
            checksum = adler32_combine(checksum, its_checksum, length);
        };
    });
    write(chunk("IDAT", std::string(deflate_end) + big_endian(checksum)) + chunk("IEND", ""));
}

void write_png(const Job& job, const Content& content, StagedFile& file) {
    stream_png(job, content.raster, [&](std::string_view bytes) { file.write(bytes); });
}

/// An editor may keep a PNG's text, but puts its own chunks first.
bool is_own_png(const std::filesystem::path& /*file*/, std::string_view start) {
    constexpr std::size_t first_chunk_type = 37;
    return start.size() > first_chunk_type &&
           start.substr(first_chunk_type).starts_with(std::string("tEXt") + scale_notes::cell_x);
}

} // namespace

std::string encode_png(const Job& job, const Raster& raster) {
    std::string png;
    stream_png(job, raster, [&](std::string_view bytes) { png += bytes; });
    return png;
}

Format png_format() {
    return {.name = "png",
            .label = "PNG picture or heightmap",
            .extensions = {".png"},
            .kind = FormatKind::picture,
            .write = write_png,
            .is_own = is_own_png,
            .is_for_pictures = true,
            .depths = {8, 16},
            .has_alpha = true};
}

} // namespace cratona
