#include "formats/deflate.hpp"

#include <zlib.h>

#include <memory>
#include <new>

namespace cratona {

std::string deflate_piece(std::string_view bytes) {
    constexpr int raw_32k_window = -15;
    constexpr int memory_level = 8;
    constexpr std::size_t flush_marker_bytes = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, raw_32k_window, memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, decltype(&deflateEnd)> owner(&stream, deflateEnd);

    std::string piece(deflateBound(&stream, bytes.size()) + flush_marker_bytes, '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    deflate(&stream, Z_SYNC_FLUSH);
    piece.resize(stream.total_out);
    return piece;
}

} // namespace cratona
