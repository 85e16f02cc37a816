#include "formats/raster.hpp"

#include "base/parallel.hpp"

namespace cratona {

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
