#include "formats/raster.hpp"

#include "base/parallel.hpp"

namespace cratona {

Raster Raster::part(const SampleRect& window, bool from_south) const {
    Raster cut = *this;
    cut.size = {window.width(), window.height()};
    cut.scale.first_column = window.left;
    cut.scale.first_row = window.top;
    cut.scale.georeference = scale.georeference.moved({1.0 * window.left, 1.0 * window.top});
    cut.read_run = [=, read = read_run](int row, int column, int count, void* samples) {
        read(from_south ? window.bottom - 1 - row : window.top + row, window.left + column, count,
             samples);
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
