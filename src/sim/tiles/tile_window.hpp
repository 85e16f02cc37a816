// The cells that a tile is worked out on: its own, and a halo.
#pragma once

#include "base/parallel.hpp"
#include "sim/tiles/patch.hpp"

namespace cratona {

/// A stage that reads a cell's neighbours spoils a ring at the edge. The window counts those rings,
/// and its loops leave them out, so the rest is the same whatever window it lies in.
class TileWindow {
public:
    TileWindow(Job job, const TileLattice& lattice, int face, const CellRect& rect,
               std::uint64_t seed);

    [[nodiscard]] const Job& job() const { return job_; }
    [[nodiscard]] const CellRect& rect() const { return rect_; }
    [[nodiscard]] int stride() const { return rect_.width(); }
    /// The cells that are still good.
    [[nodiscard]] CellRect good() const { return rect_.grown(-spoilt_); }
    /// Call it before a loop that reads so many cells away.
    void reach(int cells) { spoilt_ += cells; }

    [[nodiscard]] CellValues values(float value = 0) const {
        CellValues cells(rect_.area(), value);
        return cells;
    }

    /// Hands `work` the first index of each good row and the row's length, in parallel.
    void for_each_row(const std::function<void(int first, int count)>& work) const;

    /// Calls `work(index)` for each good cell. It must write to that cell alone.
    template <class Work>
    void for_each(const Work& work) const {
        for_each_row([&](int first, int count) {
            const Work own = work;
            CRATONA_INDEPENDENT_STEPS
            for (int index = first; index < first + count; ++index) own(index);
        });
    }

    /// Blurs each by a tent filter, and counts the reach once.
    void blur(std::initializer_list<CellValues*> fields, int radius);
    /// The drop from cell to cell at each that is good, after the reach of 1 has been counted.
    [[nodiscard]] CellValues drops_of(const CellValues& heights) const;

    [[nodiscard]] FaceCell owner_at(int index) const {
        return lattice_.owner_of(
            FaceCell{face_, rect_.left + index % stride(), rect_.top + index / stride()});
    }

    /// White noise from -1 to 1, by the cell's place on the face that owns it.
    [[nodiscard]] float noise(int index, std::uint32_t purpose) const {
        std::uint32_t bits = hashes_[index] + purpose * 0x9e3779b9U;
        bits = (bits ^ (bits >> 16)) * 0x21f0aaadU;
        bits = (bits ^ (bits >> 15)) * 0x735a2d97U;
        return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
    }
    [[nodiscard]] CellValues noise_values(std::uint32_t purpose) const;

private:
    Job job_;
    TileLattice lattice_;
    int face_;
    CellRect rect_;
    int spoilt_ = 0;
    std::vector<std::uint32_t> hashes_;
    CellValues scratch_;
};

} // namespace cratona
