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

/// A delta ends where the water is deeper than this, in metres.
constexpr float deepest_delta = 45;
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
        for (const float* values :
             {std::as_const(alluvium_).top.data(), alluvium_.ground.data(),
              std::as_const(alluvium_).ceiling.data(), alluvium_.recipe.thickest.data()}) {
            for (const int down : {-1, 0, 1}) __builtin_prefetch(values + cell + down * stride);
        }
    }

    void advance(const ConeFront& front) {
        const Cells& cells = alluvium_.cells;
        const Apex& apex = apexes_[front.apex];
        const FaceCell place = cells.place_of(front.cell);
        const bool is_inner =
            place.x > 0 && place.x < cells.columns() - 1 && !cells.is_outer_row(place.y);
        const float lowest_ground = alluvium_.recipe.may_enter_sea ? -deepest_delta : 0;
        Field& top = alluvium_.top;

        // The neighbours that could rise are found without a branch, since none can guess which.
        std::array<Cell, 8> nexts;
        std::array<float, 8> mosts;
        unsigned open_ways = 0;
        for (int way = 0; way < 8; ++way) {
            const Cell next =
                is_inner ? front.cell + cells.offset(way) : cells.neighbour(place, way);
            if (next == no_cell) continue;
            const float fall = apex.slope / 2 / cells.per_length(place.y, way)[place.x];
            nexts[way] = next;
            mosts[way] = std::min(std::min(front.height - fall, alluvium_.ceiling[next]),
                                  alluvium_.highest_top(next));
            open_ways |= (static_cast<unsigned>(mosts[way] > top[next] + thinnest_layer_m) &
                          static_cast<unsigned>(alluvium_.ground[next] >= lowest_ground))
                         << way;
        }
        for (; open_ways != 0; open_ways &= open_ways - 1) {
            const int way = std::countr_zero(open_ways);
            const Cell next = nexts[way];
            const FaceCell there =
                is_inner ? FaceCell{place.face, place.x + ways[way].x, place.y + ways[way].y}
                         : cells.place_of(next);
            const float height = std::min(cone_at(apex, there, alluvium_.ground[next]), mosts[way]);
            if (height <= top[next] + thinnest_layer_m) continue;
            top[next] = height;
            push({height, next, front.apex});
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
