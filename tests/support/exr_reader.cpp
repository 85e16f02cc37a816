// From the OpenEXR file layout, so that the writer's library does not check itself.
#include "support/readers.hpp"

#include <zlib.h>

#include <cstring>

namespace cratona::test {
namespace {

template <class Number>
Number number_at(const std::string& bytes, std::size_t at) {
    Number number{};
    std::memcpy(&number, &bytes.at(at + sizeof number - 1) - (sizeof number - 1), sizeof number);
    return number;
}

/// A block is deflated differences, of all its even bytes and then all its odd ones.
std::string unpacked(const std::string& block, std::size_t length) {
    if (block.size() == length) return block;
    std::vector<Bytef> halves(length);
    uLongf got = length;
    if (uncompress(halves.data(), &got, reinterpret_cast<const Bytef*>(block.data()),
                   block.size()) != Z_OK) {
        throw std::runtime_error("A block of the EXR is damaged");
    }
    for (std::size_t i = 1; i < length; ++i) halves[i] += halves[i - 1] - 128;
    std::string bytes(length, '\0');
    for (std::size_t i = 0; i < length; ++i)
        bytes[i] = static_cast<char>(halves[i / 2 + i % 2 * (length / 2)]);
    return bytes;
}

} // namespace

GeoRaster read_grey_exr(const fs::path& file) {
    constexpr int rows_per_block = 16;
    const std::string bytes = read_file(file);
    const std::size_t window = bytes.find(std::string("dataWindow\0box2i\0", 17)) + 21;
    GeoRaster raster{number_at<int>(bytes, window + 8) + 1, number_at<int>(bytes, window + 12) + 1};
    raster.values.resize(raster.width * raster.height);

    std::size_t at = 8;
    while (bytes.at(at) != '\0') {
        at = bytes.find('\0', bytes.find('\0', at) + 1) + 1;
        at += 4 + number_at<int>(bytes, at);
    }
    for (int row = 0; row < raster.height; row += rows_per_block) {
        const auto block = number_at<std::uint64_t>(bytes, at + 1 + 8 * (row / rows_per_block));
        const std::size_t length =
            sizeof(float) * raster.width * std::min(rows_per_block, raster.height - row);
        const std::string samples =
            unpacked(bytes.substr(block + 8, number_at<int>(bytes, block + 4)), length);
        std::memcpy(&raster.values.at(number_at<int>(bytes, block) * raster.width), samples.data(),
                    length);
    }
    return raster;
}

} // namespace cratona::test
