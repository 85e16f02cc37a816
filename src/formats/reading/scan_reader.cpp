#include "formats/reading/scan_reader.hpp"

#include "formats/reading/north_up.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/tile_listing.hpp"

#include <cmath>

namespace cratona {
namespace {

/// Finer than this, a scan shows only the grain of its paper.
constexpr int longest_scan_side = 1600;
constexpr int longest_scanned_side = 32769;

/// Red, green, blue and the count of the pixels that show, and then the count of all.
using PixelSum = std::array<float, 5>;

Scan::Pixel mean_of(const PixelSum& sum, double white) {
    const auto level = [&](std::size_t channel) {
        const double mean = 255 * sum[channel] / white / std::max(sum[3], 1.0F);
        return static_cast<std::uint8_t>(std::lround(std::clamp(mean, 0.0, 255.0)));
    };
    return {{level(0), level(1), level(2)}, 2 * sum[3] < sum[4]};
}

void add_scan_row(const SampleRow& row, bool has_colours, std::span<PixelSum> sums) {
    for (std::size_t x = 0; x < row.mask.size(); ++x) {
        PixelSum& sum = sums[x * sums.size() / row.mask.size()];
        ++sum[4];
        if (row.mask[x] == 0 || std::isnan(row.planes[0][x])) continue;
        ++sum[3];
        for (std::size_t channel = 0; channel < 3; ++channel)
            sum[channel] += static_cast<float>(row.planes[has_colours ? channel : 0][x]);
    }
}

} // namespace

std::optional<Scan> read_scan(const Job& job, const std::filesystem::path& path) {
    const ReadingScope scope;
    const std::vector<InputFile> files = files_in({path});
    if (files.size() != 1) return std::nullopt;
    const ReadOptions options{.largest_side = longest_scanned_side,
                              .encoding = Encoding::brightness};
    const Samples samples = read_samples(job, files.front(), options);
    if (!samples.declared.white) return std::nullopt;
    const Size stored =
        checked_size(files.front(), samples.size.width, samples.size.height, options);

    const double scale =
        std::min(1.0, 1.0 * longest_scan_side / std::max(stored.width, stored.height));
    const auto shrunk = [=](int side) {
        return std::max(2, static_cast<int>(std::lround(side * scale)));
    };
    const Size size{shrunk(stored.width), shrunk(stored.height)};
    std::vector<PixelSum> sums(size.area());
    SampleRow row(stored.width);
    for (int y = 0; y < stored.height; ++y) {
        job.throw_if_cancelled();
        samples.read_row(y, row);
        const std::size_t first = Size{size.width, y * size.height / stored.height}.area();
        add_scan_row(row, samples.has_colours, std::span(sums).subspan(first, size.width));
    }

    const Turn turn = turn_to_north(samples.declared);
    Scan scan{turn.transpose ? Size{size.height, size.width} : size,
              std::vector<Scan::Pixel>(size.area())};
    for (int at = 0; at < std::ssize(sums); ++at) {
        const int x = turn.flip_x ? size.width - 1 - at % size.width : at % size.width;
        const int y = turn.flip_y ? size.height - 1 - at / size.width : at / size.width;
        scan.pixels[turn.transpose ? x * size.height + y : y * size.width + x] =
            mean_of(sums[at], *samples.declared.white);
    }
    return scan;
}

} // namespace cratona
