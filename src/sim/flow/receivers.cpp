// Stochastic single-direction flow routing over eight neighbours, a randomised D8. A lower
// neighbour is drawn by a hash, with a chance of its slope cubed over its distance. Summed over
// eight ways, that makes the mean step follow the true gradient exactly, whatever its bearing.
#include "base/simd.hpp"
#include "sim/flow/stages.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/flow/receivers.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#ifndef CRATONA_RECEIVER_ROW
#define CRATONA_RECEIVER_ROW
namespace cratona {

/// The way of a cell that has no lower neighbour.
constexpr int no_way = 8;

/// One row's work. Each array runs on to the end of the last vector.
struct ReceiverRow {
    std::array<const float*, 3> heights; ///< Above, here and below, from column -1.
    int y;
    float sea_level;
    std::uint32_t first_number; ///< What the first cell hashes.
    std::int32_t* way;          ///< An index into `ways`, or `no_way`.
    std::int32_t* offset;
    float* length;
    float* slant;
};

} // namespace cratona
#endif

HWY_BEFORE_NAMESPACE();
namespace cratona::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void choose_in_row(const Cells& cells, const ReceiverRow& row) {
    const hn::CappedTag<float, simd_block> tag;
    const hn::RebindToSigned<decltype(tag)> int_tag;
    const hn::RebindToUnsigned<decltype(tag)> hash_tag;
    const auto zero = hn::Zero(tag);
    const auto sea = hn::Set(tag, row.sea_level);
    std::array<const float*, 8> beside{};
    std::array<const float*, 8> per_length{};
    for (int way = 0; way < 8; ++way) {
        beside[way] = row.heights[1 + ways[way].y] + 1 + ways[way].x;
        per_length[way] = cells.per_length(row.y, way);
    }

    for (int x = 0; x < cells.columns(); x += static_cast<int>(hn::Lanes(tag))) {
        const auto height = hn::LoadU(tag, row.heights[1] + 1 + x);
        const auto slope_along = [&](int way) HWY_ATTR {
            const auto drop = height - hn::Max(hn::LoadU(tag, beside[way] + x), sea);
            return hn::Max(drop, zero) * hn::LoadU(tag, per_length[way] + x);
        };
        auto steepest = zero;
        auto squares = zero;
        for (int way = 0; way < 4; ++way) {
            const auto slope = hn::Max(slope_along(way), slope_along(way + 4));
            steepest = hn::Max(steepest, slope);
            squares = squares + slope * slope;
        }
        const auto per_steepest = hn::Set(tag, 1) / hn::Max(steepest, hn::Set(tag, 1e-30F));
        const auto weight_of = [&](int way) HWY_ATTR {
            const auto share = slope_along(way) * per_steepest;
            return share * share * share * hn::LoadU(tag, per_length[way] + x);
        };
        auto total = zero;
        for (int way = 0; way < 8; ++way) total = total + weight_of(way);

        // Two rounds of xorshift and multiply, whose top 16 bits make a share of the total.
        auto hash = hn::Iota(hash_tag, 0) + hn::Set(hash_tag, row.first_number + x);
        hash = hn::Xor(hash, hn::ShiftRight<16>(hash)) * hn::Set(hash_tag, 0x7feb352dU);
        hash = hn::Xor(hash, hn::ShiftRight<15>(hash)) * hn::Set(hash_tag, 0x846ca68bU);
        const auto drawn = hn::ConvertTo(tag, hn::BitCast(int_tag, hn::ShiftRight<16>(hash))) *
                           hn::Set(tag, 0x1p-16F) * total;

        auto passed = zero;
        auto chosen = hn::Set(int_tag, no_way);
        auto offset = hn::Zero(int_tag);
        auto its_slope = hn::Set(tag, 1);
        auto its_per_length = hn::LoadU(tag, per_length[0] + x);
        for (int way = 0; way < 8; ++way) {
            const auto weight = weight_of(way);
            const auto takes = hn::And(weight > zero, passed <= drawn);
            const auto int_takes = hn::RebindMask(int_tag, takes);
            chosen = hn::IfThenElse(int_takes, hn::Set(int_tag, way), chosen);
            offset = hn::IfThenElse(int_takes, hn::Set(int_tag, cells.offset(way)), offset);
            its_slope = hn::IfThenElse(takes, slope_along(way), its_slope);
            its_per_length =
                hn::IfThenElse(takes, hn::LoadU(tag, per_length[way] + x), its_per_length);
            passed = passed + weight;
        }
        const auto slant = hn::Sqrt(squares * hn::Set(tag, 0.5F)) / its_slope;
        hn::StoreU(chosen, int_tag, row.way + x);
        hn::StoreU(offset, int_tag, row.offset + x);
        hn::StoreU(hn::Set(tag, 1) / its_per_length, tag, row.length + x);
        hn::StoreU(hn::Min(hn::Max(slant, hn::Set(tag, 1)), hn::Set(tag, 2)), tag, row.slant + x);
    }
}

} // namespace cratona::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cratona {

HWY_EXPORT(choose_in_row);

namespace {

void store_row(const ReceiverRow& chosen, int row, FlowGraph& graph, std::vector<Cell>& pits) {
    const Cells& cells = graph.cells;
    const int columns = cells.columns();
    const Cell first = cells.first_of(row);
    std::copy_n(chosen.length, columns, &graph.length[first]);
    std::copy_n(chosen.slant, columns, &graph.slant[first]);
    Cell* const receivers = &graph.receiver[first];
    for (int x = 0; x < columns; ++x) receivers[x] = first + x + chosen.offset[x];

    const bool is_outer = cells.is_outer_row(chosen.y);
    for (int x = 0; x < columns; x += is_outer ? 1 : std::max(1, columns - 1)) {
        if (chosen.way[x] < no_way)
            receivers[x] = cells.neighbour(cells.place_in_row(row, x), chosen.way[x]);
    }
    if (is_outer && cells.has_border()) return;
    const int margin = cells.has_border() ? 1 : 0;
    for (int x = margin; x < columns - margin; ++x) {
        if (chosen.way[x] == no_way && chosen.heights[1][x + 1] >= chosen.sea_level)
            pits.push_back(first + x);
    }
}

} // namespace

std::vector<Cell> choose_receivers(const Job& job, const Field& heights, float sea_level,
                                   std::uint64_t seed, FlowGraph& graph) {
    const Cells& cells = graph.cells;
    const std::ptrdiff_t room = padded_for_simd(cells.columns()) + 2;
    std::vector<std::vector<Cell>> pits_of_bands(cells.bands().count());
    for_each_band(job, cells.bands(), [&](Band band) {
        std::vector<float> floats(5 * room);
        std::vector<std::int32_t> ints(2 * room);
        for (int row = band.begin; row < band.end; ++row) {
            const FaceCell start = cells.place_in_row(row, 0);
            ReceiverRow work{.y = start.y,
                             .sea_level = sea_level,
                             .first_number = static_cast<std::uint32_t>(seed + cells.first_of(row)),
                             .way = ints.data(),
                             .offset = &ints[room],
                             .length = &floats[3 * room],
                             .slant = &floats[4 * room]};
            for (int line = 0; line < 3; ++line) {
                cells.copy_row(heights.data(), start.face, start.y + line - 1,
                               std::numeric_limits<float>::max(), &floats[line * room]);
                work.heights[line] = &floats[line * room];
            }
            HWY_DYNAMIC_DISPATCH(choose_in_row)(cells, work);
            store_row(work, row, graph, pits_of_bands[band.index]);
        }
    });
    std::vector<Cell> pits;
    for (const auto& some : pits_of_bands) pits.insert(pits.end(), some.begin(), some.end());
    return pits;
}

} // namespace cratona
#endif
