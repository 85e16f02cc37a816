// Deflate (RFC 1951) for filtered terrain: small random numbers, whose only repeats are runs over
// level ground. A search for matches gains nothing there, so this codes literals and runs only.
//
// No library fits: zlib takes a third of a large export's time, libdeflate cannot leave a stream
// open for the next band, and ISA-L's bytes change from run to run.
#include "formats/deflate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <queue>
#include <utility>

namespace cratona {
namespace {

constexpr int end_of_block = 256;
constexpr int symbol_count = 286;
/// Four such codes fit in a word beside the bits left over from before.
constexpr int longest_code = 14;
constexpr int word_bytes = 8;
constexpr int longest_run = 256;

template <class T>
using PerSymbol = std::array<T, symbol_count>;

struct Code {
    std::uint32_t bits = 0;
    int length = 0;
};

/// Huffman's construction. While a code comes out too long, the counts are evened out.
PerSymbol<int> code_lengths(PerSymbol<std::uint32_t> counts) {
    for (;;) {
        using Node = std::pair<std::uint32_t, int>;
        std::priority_queue<Node, std::vector<Node>, std::greater<>> rarest;
        std::vector<int> parents(symbol_count, -1);
        for (int symbol = 0; symbol < symbol_count; ++symbol) {
            if (counts[symbol] > 0) rarest.emplace(counts[symbol], symbol);
        }
        while (rarest.size() > 1) {
            Node joined{0, static_cast<int>(parents.size())};
            parents.push_back(-1);
            for (int child = 0; child < 2; ++child, rarest.pop()) {
                joined.first += rarest.top().first;
                parents[rarest.top().second] = joined.second;
            }
            rarest.push(joined);
        }
        PerSymbol<int> lengths{};
        for (int symbol = 0; symbol < symbol_count; ++symbol) {
            for (int node = parents[symbol]; node >= 0; node = parents[node]) ++lengths[symbol];
        }
        if (std::ranges::max(lengths) <= longest_code) return lengths;
        for (std::uint32_t& count : counts) count = count == 0 ? 0 : count / 4 + 1;
    }
}

/// Huffman codes go out from their highest bit, and everything else from its lowest.
Code reversed(std::uint32_t bits, int length) {
    Code code{0, length};
    for (int i = 0; i < length; ++i) code.bits = code.bits << 1 | (bits >> i & 1);
    return code;
}

PerSymbol<Code> canonical_codes(const PerSymbol<int>& lengths) {
    PerSymbol<Code> codes{};
    std::uint32_t next = 0;
    for (int length = 1; length <= longest_code; ++length, next *= 2) {
        for (int symbol = 0; symbol < symbol_count; ++symbol) {
            if (lengths[symbol] == length) codes[symbol] = reversed(next++, length);
        }
    }
    return codes;
}

/// The symbol and the extra bits for a run of 8 to 256 bytes.
std::pair<int, Code> run_symbol(std::uint32_t length) {
    const std::uint32_t beyond = length - 3;
    const int extra = static_cast<int>(std::bit_width(beyond)) - 3;
    return {257 + 4 * extra + static_cast<int>(beyond >> extra),
            {beyond & ((1 << extra) - 1), extra}};
}

class BitWriter {
public:
    explicit BitWriter(char* start) : out_(start) {}

    void add(Code code) {
        bits_ |= std::uint64_t{code.bits} << count_;
        count_ += code.length;
    }
    /// Due after at most 56 bits. It writes a whole word, and keeps the unfinished byte.
    void flush() {
        static_assert(std::endian::native == std::endian::little);
        std::memcpy(out_, &bits_, sizeof bits_);
        out_ += count_ / 8;
        bits_ >>= count_ / 8 * 8;
        count_ %= 8;
    }
    void put(Code code) {
        add(code);
        flush();
    }
    void finish_byte() { put({0, static_cast<int>((8 - count_) % 8)}); }
    [[nodiscard]] const char* end() const { return out_; }

private:
    char* out_;
    std::uint64_t bits_ = 0;
    unsigned count_ = 0;
};

/// Goes a word at a time: `on_run(length)` for words that only repeat the byte before them, and
/// `on_bytes(word, count)` for the rest.
template <class OnBytes, class OnRun>
void walk(std::string_view bytes, const OnBytes& on_bytes, const OnRun& on_run) {
    std::uint64_t repeated = 0;
    std::uint32_t run = 0;
    std::size_t at = 0;
    for (; at + word_bytes <= bytes.size(); at += word_bytes) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], word_bytes);
        const bool repeats = word == repeated && at > 0;
        if (run == longest_run || (run > 0 && !repeats)) on_run(std::exchange(run, 0));
        if (repeats) {
            run += word_bytes;
        } else {
            on_bytes(word, word_bytes);
            repeated = (word >> 56) * 0x0101010101010101;
        }
    }
    if (run > 0) on_run(run);
    for (const char last : bytes.substr(at)) on_bytes(static_cast<std::uint8_t>(last), 1);
}

PerSymbol<std::uint32_t> count_symbols(std::string_view bytes) {
    // A table for each byte of the word, so that no count waits for the one before.
    std::array<PerSymbol<std::uint32_t>, word_bytes> tables{};
    walk(
        bytes,
        [&](std::uint64_t word, int count) {
            for (int i = 0; i < count; ++i) ++tables[i][word >> 8 * i & 0xff];
        },
        [&](std::uint32_t length) { ++tables[0][run_symbol(length).first]; });
    // A code needs two symbols, even if there are no bytes.
    PerSymbol<std::uint32_t> counts{1};
    counts[end_of_block] = 1;
    for (const auto& table : tables)
        std::ranges::transform(counts, table, counts.begin(), std::plus<>());
    return counts;
}

/// The code lengths go out as plain four-bit numbers, and there are two one-bit distance codes.
void put_block_header(const PerSymbol<int>& lengths, BitWriter& writer) {
    constexpr Code dynamic_and_not_last{0b100, 3};
    constexpr int length_codes = 19;
    writer.put(dynamic_and_not_last);
    writer.put({symbol_count - 257, 5});
    writer.put({2 - 1, 5});
    writer.put({length_codes - 4, 4});
    // The three codes that repeat a length come first, and are not used.
    for (int i = 0; i < length_codes; ++i) writer.put({i < 3 ? 0U : 4U, 3});
    for (const int length : lengths) writer.put(reversed(length, 4));
    for (int distance = 0; distance < 2; ++distance) writer.put(reversed(1, 4));
}

} // namespace

std::string deflate_residuals(std::string_view bytes) {
    constexpr std::size_t framing_bytes = 256;
    constexpr Code distance_one{0, 1};
    const PerSymbol<int> lengths = code_lengths(count_symbols(bytes));
    const PerSymbol<Code> codes = canonical_codes(lengths);

    std::string piece(bytes.size() * longest_code / 8 + framing_bytes, '\0');
    BitWriter writer(piece.data());
    put_block_header(lengths, writer);
    walk(
        bytes,
        [&](std::uint64_t word, int count) {
            for (int i = 0; i < count; ++i) {
                writer.add(codes[word >> 8 * i & 0xff]);
                if (i == 3) writer.flush();
            }
            writer.flush();
        },
        [&](std::uint32_t length) {
            const auto [symbol, extra] = run_symbol(length);
            for (const Code code : {codes[symbol], extra, distance_one}) writer.put(code);
        });
    writer.put(codes[end_of_block]);

    // An empty stored block brings the piece to the end of a byte.
    writer.put({0, 3});
    writer.finish_byte();
    writer.put({0xffff0000, 32});
    piece.resize(writer.end() - piece.data());
    return piece;
}

} // namespace cratona
