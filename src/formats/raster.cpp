#include "formats/raster.hpp"

#include "base/parallel.hpp"

namespace cratona {

Raster Raster::part(const SampleRect& window, bool from_south) const {
    Raster cut = *this;
    cut.size = {window.width(), window.height()};
    cut.scale.first_column = window.left;
    cut.scale.first_row = window.top;
    cut.scale.georeference = scale.georeference.moved({1.0 * window.left, 1.0 * window.top});
    cut.read_run = [=, read = read_run, whole = size, pixel = channels * sample_bytes()](
                       int row, int column, int count, void* samples) {
        const int y =
            std::min(from_south ? window.bottom - 1 - row : window.top + row, whole.height - 1);
        const int x = std::min(window.left + column, whole.width - 1);
        const int within = std::min(count, whole.width - x);
        read(y, x, within, samples);
        auto* const bytes = static_cast<std::uint8_t*>(samples);
        for (int i = within * pixel; i < count * pixel; ++i) bytes[i] = bytes[i - pixel];
    };
    return cut;
}

std::vector<std::uint8_t> Raster::read_rows(int begin, int end) const {
    std::vector<std::uint8_t> samples(row_bytes() * (end - begin));
    for (int row = begin; row < end; ++row) read_row(row, &samples[row_bytes() * (row - begin)]);
    return samples;
}

std::vector<std::uint8_t> Raster::read_all(const Job& job) const {
    std::vector<std::uint8_t> samples(bytes());
    for_each_band(job, Bands::of(size.height, size.width), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row)
            read_row(row, &samples[row_bytes() * row]);
    });
    return samples;
}

} // namespace cratona
