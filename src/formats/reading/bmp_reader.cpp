// GDAL reads a BMP only with the info header of 40 bytes. GIMP and ImageMagick write longer ones,
// which add a colour space and nothing that a height needs.
#include "formats/reading/gdal_input.hpp"
#include "formats/reading/readers.hpp"

#include <cstring>

namespace cratona {
namespace {

/// Offsets in the file, and lengths, in bytes.
constexpr std::size_t info_header_at = 14;
constexpr std::size_t bits_at = 28;
constexpr std::size_t compression_at = 30;
constexpr std::size_t masks_at = 54;
constexpr std::size_t pixel_offset_at = 10;
constexpr std::uint32_t short_header = 40;
constexpr std::uint32_t longest_header = 124;

std::uint32_t word_at(const std::string& bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof(word));
    return word;
}

void shorten_header(std::string& bytes) {
    constexpr std::uint32_t bit_fields = 3;
    const std::size_t palette_at = info_header_at + word_at(bytes, info_header_at);
    const std::size_t pixels_at = word_at(bytes, pixel_offset_at);
    if (pixels_at < palette_at || pixels_at > bytes.size()) return;
    bytes[info_header_at] = short_header;
    if (word_at(bytes, compression_at) != bit_fields) {
        std::copy(&bytes[palette_at], &bytes[pixels_at], &bytes[masks_at]);
    } else if (bytes[bits_at] == 32 && word_at(bytes, masks_at) == 0xff000000) {
        // GDAL expects the unused byte of a pixel last, whatever the masks say.
        bytes.erase(pixels_at, 1).push_back('\0');
    }
}

} // namespace

Samples read_bmp(const Job& job, const InputFile& input, const ReadOptions& options) {
    const std::string start = input.start(masks_at + 4);
    const std::uint32_t header = start.size() > masks_at + 3 ? word_at(start, info_header_at) : 0;
    std::shared_ptr<MemoryFile> shortened;
    if (header > short_header && header <= longest_header) {
        std::string bytes = input.bytes(job);
        shorten_header(bytes);
        shortened = std::make_shared<MemoryFile>(std::move(bytes), input.shown, ".bmp");
    }
    const GdalErrors errors;
    const SharedDataset dataset = open_dataset(shortened ? shortened->file() : input, {"BMP"});
    if (!dataset) input.refuse_as_damaged(errors.first_error());
    Samples samples = samples_of(input, dataset, options);
    keep_alive(shortened, samples);
    return samples;
}

} // namespace cratona
