// sRGB to CIELAB under D65, after a mean over three by three pixels.
#include "sim/sketch/lab_picture.hpp"

#include "base/parallel.hpp"
#include "base/quick_math.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr int pixels_per_pen = 600;

float linear_level(std::uint32_t level) {
    static const auto table = [] {
        std::array<float, 256> levels{};
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            levels[i] =
                value > 0.04045F ? quick::pow((value + 0.055F) / 1.055F, 2.4F) : value / 12.92F;
        }
        return levels;
    }();
    return table[level & 255];
}

std::uint32_t mean_around(const Scan& scan, int x, int y, int reach) {
    std::array<std::uint32_t, 3> sum{};
    std::uint32_t count = 0;
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, scan.size.height - 1);
         ++row) {
        for (int at = std::max(x - reach, 0); at <= std::min(x + reach, scan.size.width - 1);
             ++at) {
            const Scan::Pixel& pixel = scan.pixels[row * scan.size.width + at];
            if (pixel.is_clear) continue;
            ++count;
            for (std::size_t channel = 0; channel < 3; ++channel)
                sum[channel] += pixel.rgb[channel];
        }
    }
    const auto mean = [&](std::size_t channel) {
        return (sum[channel] + count / 2) / std::max(count, 1U);
    };
    return mean(0) << 16 | mean(1) << 8 | mean(2);
}

} // namespace

Lab Lab::of(std::uint32_t rgb) {
    const float r = linear_level(rgb >> 16);
    const float g = linear_level(rgb >> 8);
    const float b = linear_level(rgb);
    const auto compressed = [](float value) {
        return value > 0.008856F ? quick::pow(value, 1.0F / 3) : 7.787F * value + 16.0F / 116;
    };
    const float x = compressed(0.4339F * r + 0.3762F * g + 0.1899F * b);
    const float y = compressed(0.2126F * r + 0.7152F * g + 0.0722F * b);
    const float z = compressed(0.0177F * r + 0.1095F * g + 0.8728F * b);
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

float Lab::chroma() const {
    return std::sqrt(red * red + yellow * yellow);
}

float distance_between(const Lab& a, const Lab& b) {
    const Lab step{a.lightness - b.lightness, a.red - b.red, a.yellow - b.yellow};
    return std::sqrt(step.lightness * step.lightness + step.red * step.red +
                     step.yellow * step.yellow);
}

LabPicture::LabPicture(const Job& job, const Scan& scan)
    : size(scan.size),
      pen((std::max(size.width, size.height) + pixels_per_pen / 2) / pixels_per_pen),
      rgbs(size.area()),
      colours(size.area()) {
    for_each_band(job.silent(), Bands::of(size.height, size.width), [&](Band band) {
        for (int at = band.begin * size.width; at < band.end * size.width; ++at) {
            rgbs[at] = mean_around(scan, at % size.width, at / size.width, std::min(pen, 1));
            colours[at] = Lab::of(rgbs[at]);
        }
    });
}

} // namespace cratona
