#include "formats/format.hpp"
#include "formats/stb.hpp"

namespace cratona {

void write_jpeg(const Job& job, const Content& content, StagedFile& file) {
    file.write(encode_jpeg_with_stb(job, content.raster));
}

} // namespace cratona
