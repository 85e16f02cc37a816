// PGM and PPM, as text or as bytes. GDAL reads neither the text nor the value of white.
#include "base/text.hpp"
#include "formats/reading/readers.hpp"

namespace cratona {
namespace {

constexpr std::string_view netpbm_blanks = " \t\r\n\v\f";
constexpr std::int64_t largest_maxval = 65535;

/// Takes the next number off the text. None at its end, or at any other word.
std::optional<std::int64_t> take_integer(std::string_view& text) {
    const auto skip_to = [&](std::size_t at) { text.remove_prefix(std::min(at, text.size())); };
    for (skip_to(text.find_first_not_of(netpbm_blanks)); text.starts_with('#');
         skip_to(text.find_first_not_of(netpbm_blanks)))
        skip_to(text.find_first_of("\r\n"));
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n\v\f#"));
    text.remove_prefix(word.size());
    return parse_integer(word);
}

} // namespace

Samples read_netpbm(const Job& job, const InputFile& input, const ReadOptions& options) {
    const std::string bytes = input.bytes(job);
    const std::string magic = bytes.substr(0, 2);
    const bool is_text = magic == "P2" || magic == "P3";
    const bool has_colours = magic == "P3" || magic == "P6";
    if (!is_text && !has_colours && magic != "P5") input.refuse("it is neither a PGM nor a PPM");
    std::string_view rest = std::string_view(bytes).substr(2);
    const auto width = take_integer(rest);
    const auto height = take_integer(rest);
    const auto white = take_integer(rest);
    if (!width || !height || !white || *white < 1 || *white > largest_maxval)
        input.refuse_as_damaged();
    const Size size = checked_size(input, *width, *height, options);

    const std::size_t planes = has_colours ? 3 : 1;
    const std::size_t sample_bytes = !is_text && *white > 255 ? 2 : 1;
    if (rest.size() <= size.area() * planes * sample_bytes) input.refuse_as_damaged();
    const auto levels = std::make_shared<std::vector<std::uint16_t>>(size.area() * planes);
    const auto* byte = reinterpret_cast<const std::uint8_t*>(rest.data()) + 1;
    for (std::uint16_t& level : *levels) {
        std::optional<std::int64_t> number = sample_bytes == 2 ? 256 * byte[0] + byte[1] : byte[0];
        byte += sample_bytes;
        if (is_text) number = take_integer(rest);
        if (!number || *number < 0) input.refuse_as_damaged();
        level = static_cast<std::uint16_t>(std::min(*number, *white));
    }
    const auto read_row = [=](int y, SampleRow& row) {
        const std::uint16_t* level = &(*levels)[Size{size.width, y}.area() * planes];
        for (int x = 0; x < size.width; ++x) {
            for (std::size_t plane = 0; plane < planes; ++plane) row.planes[plane][x] = *level++;
        }
    };
    return {has_colours ? "PPM" : "PGM", size, has_colours, read_row, {.white = *white}};
}

} // namespace cratona
