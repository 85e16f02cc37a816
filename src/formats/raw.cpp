// Bare little-endian samples, row by row.
#include "base/parallel.hpp"
#include "formats/bytes.hpp"
#include "formats/format.hpp"

namespace cratona {
namespace {

void write_raw(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    stream_bands(job, Bands::of(raster.size.height, raster.size.width), [&](Band band) {
        return [&file, samples = raster.read_rows(band.begin, band.end)] {
            file.write(little_endian(samples));
        };
    });
}

} // namespace

Format r16_format() {
    return {.name = "r16",
            .label = "16-bit RAW",
            .extensions = {".r16"},
            .kind = FormatKind::picture,
            .write = write_raw,
            .depths = {16},
            .is_raw = true};
}

Format raw_format() {
    return {.name = "raw",
            .label = "16-bit or 8-bit RAW",
            .extensions = {".raw"},
            .kind = FormatKind::picture,
            .write = write_raw,
            .depths = {8, 16},
            .is_raw = true};
}

Format r32_format() {
    return {.name = "r32",
            .label = "Float RAW in metres",
            .extensions = {".r32"},
            .kind = FormatKind::data,
            .write = write_raw,
            .is_raw = true};
}

} // namespace cratona
