// Loops and filters over a window, none of which carries a sum from one cell to the next.
#include "sim/tiles/tile_window.hpp"

#include "base/hash.hpp"
#include "sim/tiles/tile_kernels.hpp"

#include <cmath>

namespace cratona {

TileWindow::TileWindow(Job job, const TileLattice& lattice, int face, const CellRect& rect,
                       std::uint64_t seed)
    : job_(std::move(job)), lattice_(lattice), face_(face), rect_(rect), hashes_(rect.area()) {
    const std::uint64_t of_level = hash_of(seed, lattice.level());
    const auto hash = [of_level](const FaceCell& cell) {
        const auto column = static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.x));
        const auto row = static_cast<std::uint64_t>(static_cast<std::uint32_t>(cell.y));
        const std::uint64_t of_face = of_level + 0x9e3779b97f4a7c15 * cell.face;
        return static_cast<std::uint32_t>(mix(of_face ^ (column << 32 | row)));
    };
    const bool is_own = lattice.owns(rect);
    for_each_row([&](int first, int count) {
        const int y = rect.top + first / stride();
        for (int i = 0; i < count; ++i) {
            const FaceCell cell{face, rect.left + i, y};
            hashes_[first + i] = hash(is_own ? cell : lattice.owner_of(cell));
        }
    });
}

void TileWindow::for_each_row(const std::function<void(int, int)>& work) const {
    constexpr int cells_per_band = 1 << 14;
    const CellRect cells = good();
    for_each_band(job_, Bands::of(cells.height(), cells.width(), cells_per_band), [&](Band band) {
        for (int y = cells.top + band.begin; y < cells.top + band.end; ++y)
            work(rect_.index_of(cells.left, y), cells.width());
    });
}

void TileWindow::blur(std::initializer_list<CellValues*> fields, int radius) {
    scratch_.resize(rect_.area());
    for (CellValues* field : fields) {
        for_each_row([&](int first, int count) {
            blur_row(&(*field)[first + radius], 1, radius, count - 2 * radius,
                     &scratch_[first + radius]);
        });
        reach(radius);
        for_each_row([&](int first, int count) {
            blur_row(&scratch_[first], stride(), radius, count, &(*field)[first]);
        });
        reach(-radius);
    }
    reach(radius);
}

CellValues TileWindow::drops_of(const CellValues& heights) const {
    CellValues drops = values();
    for_each([&, down = stride()](int i) {
        const float east = heights[i + 1] - heights[i - 1];
        const float south = heights[i + down] - heights[i - down];
        drops[i] = std::sqrt(east * east + south * south) / 2;
    });
    return drops;
}

CellValues TileWindow::noise_values(std::uint32_t purpose) const {
    CellValues white = values();
    for_each([&](int i) { white[i] = noise(i, purpose); });
    return white;
}

} // namespace cratona
