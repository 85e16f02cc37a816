// Bare little-endian samples, row by row: 16-bit integers, or floats in an .r32.
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/bytes.hpp"
#include "formats/format.hpp"
#include "formats/readers.hpp"

#include <cmath>
#include <fstream>

namespace cratona {
namespace {

struct RawShape {
    Size size;
    std::size_t sample_bytes;
};

/// Those that a file of so many samples could have, the squarest first.
std::vector<Size> possible_sizes(std::uintmax_t samples, int largest_side) {
    std::vector<Size> sizes;
    for (auto height = static_cast<std::uintmax_t>(std::sqrt(samples)); height >= 2; --height) {
        if (samples / height > static_cast<std::uintmax_t>(largest_side)) break;
        if (samples % height == 0)
            sizes.push_back({static_cast<int>(samples / height), static_cast<int>(height)});
    }
    return sizes;
}

/// With no header, nothing else can tell a picture under the wrong name from heights.
void refuse_other_formats(const std::filesystem::path& path) {
    std::string start(8, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == "\x89PNG\r\n\x1a\n")
        cannot_read(path, "it is a PNG, not a RAW file. Give it the extension .png");
}

RawShape shape_of(const std::filesystem::path& path, const ReadOptions& options) {
    const std::uintmax_t length = std::filesystem::file_size(path);
    const std::size_t usual = extension_of(path) == ".r32" ? 4 : 2;
    // Engines write 8-bit files too, under this extension alone.
    const bool may_be_bytes = extension_of(path) == ".raw";
    if (const auto size = options.raw_size) {
        if (length == size->area() * usual) return {*size, usual};
        if (length == size->area() && may_be_bytes) return {*size, 1};
        throw RawSizeNeeded(
            say("Cannot read \"{}\": {}x{} samples take {} bytes, and it has {}.", path.string(),
                size->width, size->height, size->area() * usual, length),
            length % usual == 0 ? possible_sizes(length / usual, options.largest_side)
                                : std::vector<Size>());
    }
    const auto is_square = [](const std::vector<Size>& sizes) {
        return !sizes.empty() && sizes[0].width == sizes[0].height;
    };
    if (length % usual != 0) {
        const auto as_bytes = possible_sizes(length, options.largest_side);
        if (may_be_bytes && is_square(as_bytes) && as_bytes[0].width >= 33) return {as_bytes[0], 1};
        cannot_read(path, say("its length of {} bytes is no whole number of {}-bit samples", length,
                              8 * usual));
    }
    const auto sizes = possible_sizes(length / usual, options.largest_side);
    if (is_square(sizes)) return {sizes[0], usual};
    if (sizes.empty()) {
        cannot_read(path, say("its length of {} bytes fits no rectangle with sides from 2 to {}",
                              length, options.largest_side));
    }
    throw RawSizeNeeded(say("Cannot read \"{}\": it is not square, and a RAW file does not "
                            "say its size. Give it as WxH, such as {}x{}.",
                            path.string(), sizes[0].width, sizes[0].height),
                        sizes);
}

template <class Sample>
void read_samples(const Job& job, const std::filesystem::path& path, double metres_per_step,
                  Field& heights) {
    std::ifstream stream(path, std::ios::binary);
    std::vector<Sample> row(heights.grid().width);
    for (int y = 0; y < heights.grid().height; ++y) {
        job.throw_if_cancelled();
        job.report(static_cast<double>(y) / heights.grid().height);
        if (!stream.read(reinterpret_cast<char*>(row.data()), std::ssize(little_endian(row))))
            cannot_read(path, "the file is truncated");
        std::ranges::transform(row, heights.row(y).begin(), [=](Sample sample) {
            return height_or_void(sample * metres_per_step);
        });
    }
}

} // namespace

void write_raw(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    stream_bands(job, Bands::of(raster.size.height, raster.size.width), [&](Band band) {
        return [&file, samples = raster.read_rows(band.begin, band.end)] {
            file.write(little_endian(samples));
        };
    });
}

HeightFile read_raw(const Job& job, const std::filesystem::path& path, const ReadOptions& options) {
    refuse_other_formats(path);
    const RawShape shape = shape_of(path, options);
    Field heights = field_for(path, shape.size.width, shape.size.height, options);
    HeightFile file;
    if (shape.sample_bytes == 4) {
        read_samples<float>(job, path, 1, heights);
    } else {
        file.full_scale = picture_heights;
        if (shape.sample_bytes == 2)
            read_samples<std::uint16_t>(job, path, picture_heights.high / 65535, heights);
        if (shape.sample_bytes == 1)
            read_samples<std::uint8_t>(job, path, picture_heights.high / 255, heights);
    }
    for (int y = 0; options.raw_starts_in_the_south && y < shape.size.height / 2; ++y) {
        std::ranges::swap_ranges(heights.row(y), heights.row(shape.size.height - 1 - y));
    }
    take_heights(job, path, std::move(heights), file);
    return file;
}

} // namespace cratona
