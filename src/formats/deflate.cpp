#include "formats/deflate.hpp"

#include <isa-l/igzip_lib.h>

#include <stdexcept>
#include <vector>

namespace cratona {

// zlib is four times slower, and libdeflate cannot leave a stream open. ISA-L's level 1 finds the
// same matches on every processor with SSE4.2; its level 3 does not.
std::string deflate_piece(std::string_view bytes) {
    std::vector<std::uint8_t> scratch(ISAL_DEF_LVL1_DEFAULT);
    std::string piece(bytes.size() + bytes.size() / 1024 + ISAL_DEF_MAX_HDR_SIZE, '\0');
    isal_zstream stream{};
    isal_deflate_stateless_init(&stream);
    stream.level = 1;
    stream.level_buf = scratch.data();
    stream.level_buf_size = scratch.size();
    stream.flush = FULL_FLUSH;
    stream.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(piece.data());
    stream.avail_out = piece.size();
    if (isal_deflate_stateless(&stream) != COMP_OK)
        throw std::logic_error("Deflate ran out of room");
    piece.resize(stream.total_out);
    return piece;
}

} // namespace cratona
