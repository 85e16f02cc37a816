#include "formats/deflate.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <zlib.h>

#include <bit>
#include <optional>

namespace cratona::test {
namespace {

/// By zlib. None if the stream is not sound, or holds more than `room` bytes.
std::optional<std::string> inflated(std::string stream, std::size_t room) {
    std::string bytes(room + 1, '\0');
    z_stream state{.next_in = reinterpret_cast<Bytef*>(stream.data()),
                   .avail_in = static_cast<uInt>(stream.size()),
                   .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                   .avail_out = static_cast<uInt>(bytes.size())};
    inflateInit2(&state, -15);
    const bool sound = inflate(&state, Z_FINISH) == Z_STREAM_END && state.avail_in == 0;
    inflateEnd(&state);
    return sound ? std::optional(bytes.substr(0, state.total_out)) : std::nullopt;
}

RC_GTEST_PROP(Deflate, JoinedPiecesGiveBackTheirBytes,
              (const std::vector<std::vector<std::pair<char, int>>>& pieces)) {
    std::string all;
    std::string stream;
    for (const auto& runs : pieces) {
        std::string bytes;
        for (const auto& run : runs)
            bytes.append(run.second % 3 == 0 ? run.second & 1023 : 1, run.first);
        all += bytes;
        stream += deflate_residuals(bytes);
    }
    RC_ASSERT(inflated(stream.append(deflate_end), all.size()) == all);
}

TEST(Deflate, CopesWithCountsThatWouldMakeCodesTooLong) {
    std::string bytes;
    for (unsigned i = 1; i < 1U << 21; ++i) bytes += static_cast<char>(std::countr_zero(i));
    const std::string piece = deflate_residuals(bytes);
    EXPECT_TRUE(inflated(piece + std::string(deflate_end), bytes.size()) == bytes);
    // Their entropy is two bits a byte.
    EXPECT_LT(piece.size(), bytes.size() * 26 / 100);
}

TEST(Deflate, LevelGroundTakesAlmostNothing) {
    EXPECT_LT(deflate_residuals(std::string(1 << 20, '\0')).size(), 4000U);
}

} // namespace
} // namespace cratona::test
