#include "formats/text_sink.hpp"

#include "formats/bytes.hpp"
#include "formats/deflate.hpp"

#include <libdeflate.h>
#include <zlib.h>

#include <array>

namespace cratona {

TextSink::TextSink(StagedFile& file, bool gzip) : file_(file), gzip_(gzip) {
    using namespace std::string_view_literals;
    if (gzip_) file_.write("\x1f\x8b\x08\0\0\0\0\0\0\xff"sv);
}

OrderedStep TextSink::prepare(std::string text) {
    if (!gzip_) return [this, bytes = std::move(text)] { file_.write(bytes); };
    return [this, bytes = deflate_piece(text),
            checksum = libdeflate_crc32(0, text.data(), text.size()), length = text.size()] {
        file_.write(bytes);
        checksum_ = crc32_combine(checksum_, checksum, static_cast<z_off_t>(length));
        length_ += length;
    };
}

void TextSink::close() {
    if (!gzip_) return;
    file_.write(deflate_end);
    file_.write(little_endian(
        std::array{static_cast<std::uint32_t>(checksum_), static_cast<std::uint32_t>(length_)}));
}

} // namespace cratona
