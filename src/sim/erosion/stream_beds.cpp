// Each piece of a stream cuts the samples near it, and the deepest cut counts, so their order does
// not matter. Distances are multiplied by noise, which makes the banks ragged.
#include "sim/erosion/stream_beds.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/noise/ground_noise.hpp"

#include <cmath>

namespace cratona {
namespace {

/// The samples along one axis that lie within a span of metres. On a tile they run past its edges.
struct SampleSpan {
    SampleSpan(float low, float high, double cell, int count, bool wraps)
        : first(static_cast<int>(std::ceil(low / cell + (count - 1) / 2.0))),
          last(static_cast<int>(std::floor(high / cell + (count - 1) / 2.0))) {
        if (wraps) {
            last = std::min(last, first + count - 2);
        } else {
            first = std::max(first, 0);
            last = std::min(last, count - 1);
        }
    }

    int first;
    int last;
};

class StreamCutter {
public:
    StreamCutter(const Field& heights, const Field& raggedness, Field& cuts)
        : heights_(heights),
          raggedness_(raggedness),
          cuts_(cuts),
          grid_(heights.grid()),
          cell_(static_cast<float>(grid_.coarsest_cell())) {}

    [[nodiscard]] SampleSpan rows_of(const StreamPiece& stream) const {
        const auto [low, high] = std::minmax(stream.from.y, stream.to.y);
        return {low - reach_of(stream), high + reach_of(stream), grid_.cell_y, grid_.height,
                grid_.wrap};
    }
    [[nodiscard]] int row_at(int y) const { return grid_.wrap ? wrapped(y, grid_.height - 1) : y; }

    void cut_row(const StreamPiece& stream, int y) const {
        const float reach = reach_of(stream);
        const auto [low, high] = std::minmax(stream.from.x, stream.to.x);
        const SampleSpan columns(low - reach, high + reach, grid_.cell_x, grid_.width, grid_.wrap);
        const float along_x = stream.to.x - stream.from.x;
        const float along_y = stream.to.y - stream.from.y;
        const float per_square = 1 / (along_x * along_x + along_y * along_y + 1e-6F);
        const auto south =
            static_cast<float>((y - (grid_.height - 1) / 2.0) * grid_.cell_y) - stream.from.y;
        // A channel that is narrower than the cells is made as wide, and shallower.
        const float bank = std::max(stream.deepest / stream.bank_slope, cell_);
        const float shown =
            std::min(1.0F, (stream.half_width + stream.deepest / stream.bank_slope) / cell_);
        const Cell first = heights_.cell_of(heights_.row(row_at(y)).front());
        for (int x = columns.first; x <= columns.last; ++x) {
            const Cell cell = first + (grid_.wrap ? wrapped(x, grid_.width - 1) : x);
            const auto east =
                static_cast<float>((x - (grid_.width - 1) / 2.0) * grid_.cell_x) - stream.from.x;
            const float share = quick::clamp((east * along_x + south * along_y) * per_square, 0, 1);
            const float off_x = east - share * along_x;
            const float off_y = south - share * along_y;
            const float away = std::sqrt(off_x * off_x + off_y * off_y) * raggedness_[cell];
            const float up_bank = std::max(0.0F, away - stream.half_width) / bank;
            const float above_bed = heights_[cell] - lerp(stream.from.bed, stream.to.bed, share);
            const float cut =
                std::min(above_bed, stream.deepest) * shown * smoothstep(1.0F, 0.0F, up_bank);
            cuts_[cell] = std::max(cuts_[cell], cut);
        }
    }

    static constexpr float least_raggedness = 0.7F;

private:
    [[nodiscard]] float reach_of(const StreamPiece& stream) const {
        return (stream.half_width + std::max(stream.deepest / stream.bank_slope, cell_)) /
               least_raggedness;
    }

    const Field& heights_;
    const Field& raggedness_; ///< What distances from a stream are multiplied by.
    Field& cuts_;
    Grid grid_;
    float cell_;
};

} // namespace

void cut_streams(const Job& job, std::uint64_t seed, std::span<const StreamPiece> streams,
                 Field& heights) {
    const Grid& grid = heights.grid();
    constexpr Octaves bays{45, 4, 0.7};
    constexpr float log_by_noise = 0.2F;
    Field raggedness = noise_field(job, grid, seed, bays);
    rewrite(job, raggedness, [&](Cell cell) {
        return std::max(StreamCutter::least_raggedness,
                        quick::exp(log_by_noise * (raggedness[cell] + 0.5F)));
    });
    Field cuts(grid, 0);
    const StreamCutter cutter(heights, raggedness, cuts);
    const Bands bands = heights.bands();
    std::vector<std::vector<const StreamPiece*>> of_bands(bands.count());
    for (const StreamPiece& stream : streams) {
        const SampleSpan rows = cutter.rows_of(stream);
        for (int y = rows.first; y <= rows.last; ++y) {
            auto& listed = of_bands[cutter.row_at(y) / bands.rows_per_band];
            if (listed.empty() || listed.back() != &stream) listed.push_back(&stream);
        }
    }
    for_each_band(job, bands, [&](Band band) {
        for (const StreamPiece* stream : of_bands[band.index]) {
            const SampleSpan rows = cutter.rows_of(*stream);
            for (int y = rows.first; y <= rows.last; ++y) {
                if (cutter.row_at(y) / bands.rows_per_band == band.index)
                    cutter.cut_row(*stream, y);
            }
        }
    });
    rewrite(job, heights, [&](Cell cell) {
        return heights[cell] - std::min(cuts[cell], std::max(heights[cell], 0.0F) / 2);
    });
}

} // namespace cratona
