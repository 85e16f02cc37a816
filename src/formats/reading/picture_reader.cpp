#include "formats/reading/picture_reader.hpp"

#include "base/error.hpp"
#include "formats/reading/readers.hpp"

namespace cratona {
namespace {

Samples open_picture(const std::filesystem::path& file) {
    if (std::error_code absent; !std::filesystem::is_regular_file(file, absent))
        fail("The texture \"{}\" is missing.", file.string());
    Samples samples =
        read_samples(Job(), InputFile::on_disk(file),
                     {.largest_side = largest_picture_side, .encoding = Encoding::brightness});
    if (!samples.declared.white)
        fail("The texture \"{}\" holds heights, and no picture.", file.string());
    return samples;
}

} // namespace

void check_picture(const std::filesystem::path& file) {
    const ReadingScope scope;
    std::ignore = open_picture(file);
}

ColourPicture read_picture(const std::filesystem::path& file) {
    const ReadingScope scope;
    const Samples samples = open_picture(file);
    const double per_sample = 255 / samples.declared.white.value_or(255);
    ColourPicture picture{samples.size};
    picture.rgb.reserve(3 * samples.size.area());
    SampleRow row(samples.size.width);
    for (int y = 0; y < samples.size.height; ++y) {
        samples.read_row(y, row);
        for (int x = 0; x < samples.size.width; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                const double level = per_sample * row.planes[samples.has_colours ? channel : 0][x];
                picture.rgb.push_back(
                    static_cast<std::uint8_t>(level > 0 ? std::min(level + 0.5, 255.0) : 0));
            }
        }
    }
    return picture;
}

} // namespace cratona
