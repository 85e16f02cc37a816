// Cones of sediment spread from the highest front down, so that each cell is mostly reached by its
// highest cone first. Fronts only ever fall, so they wait in bins by height, and only the highest
// bin is kept in order.
#include "sim/erosion/cones.hpp"

#include "base/portable_math.hpp"

#include <bit>
#include <queue>
#include <utility>

namespace cratona {
namespace {

constexpr int underwater_steepening = 6;
constexpr float thinnest_layer_m = 0.01F;

/// A cell gets a new front only by rising, so no two are equal.
struct ConeFront {
    float height;
    Cell cell;
    int apex;

    bool operator<(const ConeFront& other) const {
        return std::tie(height, cell) < std::tie(other.height, other.cell);
    }
};

class ConeSpreader {
public:
    ConeSpreader(const std::vector<Apex>& apexes, Alluvium& alluvium)
        : apexes_(apexes),
          alluvium_(alluvium),
          highest_(std::ranges::max(apexes, {}, &Apex::height).height),
          bins_(alluvium.cells.storage_size() / cells_per_bin + 1),
          bins_per_metre_(static_cast<float>(bins_.size()) /
                          std::max(highest_ + deepest_delta, 1.0F)) {
        for (int index = 0; index < std::ssize(apexes); ++index) {
            const Apex& apex = apexes[index];
            if (apex.height > alluvium.ground[apex.cell]) push({apex.height, apex.cell, index});
        }
    }

    void spread(const Job& job) {
        const auto is_buried = [&](const ConeFront& front) {
            return front.height < alluvium_.top[front.cell];
        };
        while (++open_bin_ < std::ssize(bins_)) {
            job.throw_if_cancelled();
            std::vector<ConeFront> fronts = std::move(bins_[open_bin_]);
            std::erase_if(fronts, is_buried);
            for (const ConeFront& front : fronts) prefetch_around(front.cell);
            open_ = Heap({}, std::move(fronts));
            while (!open_.empty()) {
                const ConeFront front = open_.top();
                open_.pop();
                if (!is_buried(front)) advance(front);
            }
        }
    }

private:
    using Heap = std::priority_queue<ConeFront>;
    static constexpr int cells_per_bin = 128;

    void push(const ConeFront& front) {
        const auto bin = static_cast<int>(std::min((highest_ - front.height) * bins_per_metre_,
                                                   static_cast<float>(bins_.size() - 1)));
        if (bin <= open_bin_) {
            open_.push(front);
        } else {
            bins_[bin].push_back(front);
        }
    }

    /// The fronts of one height lie all over the map, so each would wait for memory.
    void prefetch_around(Cell cell) const {
        const std::ptrdiff_t stride = alluvium_.top.stride();
        for (const float* values : {alluvium_.top.data(), alluvium_.ceiling.data()}) {
            for (const int down : {-1, 0, 1}) __builtin_prefetch(values + cell + down * stride);
        }
    }

    /// Each stage finds its ways without a branch, since none can guess which they are.
    void advance(const ConeFront& front) {
        const Cells& cells = alluvium_.cells;
        const Apex& apex = apexes_[front.apex];
        const FaceCell place = cells.place_of(front.cell);
        const bool is_inner =
            place.x > 0 && place.x < cells.columns() - 1 && !cells.is_outer_row(place.y);
        float* const top = alluvium_.top.data();

        std::array<Cell, 8> nexts;
        for (int way = 0; way < 8; ++way) nexts[way] = front.cell + cells.offset(way);
        // The front's own cell stands for a missing neighbour, since it cannot rise.
        for (int way = 0; !is_inner && way < 8; ++way) {
            const Cell next = cells.neighbour(place, way);
            nexts[way] = next == no_cell ? front.cell : next;
        }

        std::array<float, 8> heights;
        const auto rises = [&](int way) {
            return static_cast<unsigned>(heights[way] > top[nexts[way]] + thinnest_layer_m) << way;
        };
        unsigned open_ways = 0;
#pragma GCC unroll 8
        for (int way = 0; way < 8; ++way) {
            const float fall = apex.slope / 2 / cells.per_length(place.y, way)[place.x];
            heights[way] = std::min(front.height - fall, alluvium_.ceiling[nexts[way]]);
            open_ways |= rises(way);
        }
        unsigned rising_ways = 0;
        for (; open_ways != 0; open_ways &= open_ways - 1) {
            const int way = std::countr_zero(open_ways);
            const FaceCell there =
                is_inner ? FaceCell{place.face, place.x + ways[way].x, place.y + ways[way].y}
                         : cells.place_of(nexts[way]);
            const float ground = alluvium_.recipe.may_enter_sea ? alluvium_.ground[nexts[way]] : 0;
            heights[way] = std::min(cone_at(apex, there, ground), heights[way]);
            rising_ways |= rises(way);
        }
        for (; rising_ways != 0; rising_ways &= rising_ways - 1) {
            const int way = std::countr_zero(rising_ways);
            // On the smallest tiles, two ways lead to one cell.
            if (rises(way) == 0) continue;
            top[nexts[way]] = heights[way];
            push({heights[way], nexts[way], front.apex});
        }
    }

    [[nodiscard]] float cone_at(const Apex& apex, FaceCell place, float ground) const {
        const float reach = alluvium_.distance(apex.position, alluvium_.cells.position(place));
        const float cone = apex.height - apex.slope * reach * (1 + reach * apex.curvature);
        // Sediment stands steeper under water, and thins out towards the deep.
        return ground < 0 ? lerp(std::min(cone, underwater_steepening * cone), ground,
                                 smoothstep(0.0F, -deepest_delta, ground))
                          : cone;
    }

    const std::vector<Apex>& apexes_;
    Alluvium& alluvium_;
    float highest_;
    std::vector<std::vector<ConeFront>> bins_;
    float bins_per_metre_;
    int open_bin_ = -1;
    Heap open_;
};

} // namespace

void spread_cones(const Job& job, const std::vector<Apex>& apexes, Alluvium& alluvium) {
    if (!apexes.empty()) ConeSpreader(apexes, alluvium).spread(job);
}

} // namespace cratona
