// Rivers by subdivision. A tributary that runs right beside its river is merged into it. Each node
// moves towards its neighbours on the main stream, then with a curl noise that all rivers share, so
// that they do not cross, and then aside. A link that has become long is divided. The amounts are
// hand-tuned.
#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/tiles/tile.hpp"
#include "sim/water/waters.hpp"

namespace cratona {

namespace {

/// Lengths are in cells of the level above, unless they say otherwise.
namespace bending {
constexpr double merging = 0.9;
constexpr double smoothing = 0.4;
/// A bed covers at most this share of the gap to the next, which keeps their order.
constexpr double bed_room = 0.45;
constexpr int warp_radius = 3;
constexpr float warp = 7;
constexpr float calm_cell_m = 15; ///< Finer cells bend a stream less and less.
constexpr float jitter = 0.25F;
/// A river meanders on the level whose cells are two or three times its width, if it is gentle.
constexpr float meander = 0.85F;
constexpr Transition meanders_from{0.08F, 0.2F};
constexpr Transition meanders_until{0.9F, 0.55F};
constexpr Transition meanders_by_slope{0.03F, 0.008F};
constexpr double furthest = 1.25;
/// The faces at a corner of the cube see different neighbours there, so nothing moves.
constexpr double pinned = 8;
constexpr double longest_piece = 1.5; ///< In this level's cells.
} // namespace bending

double cells_between(const RiverNode& a, const RiverNode& b) {
    return length_of({a.x - b.x, a.y - b.y, 0});
}

class RiverRefiner {
public:
    RiverRefiner(const Patch& above, const GrowingTile& tile)
        : level_(tile.level),
          coarse_(tile.window.job(), level_.lattice.above(), above.face,
                  tile.window.rect().halved().grown(river_reach), level_.recipe.seed),
          swirl_(coarse_.noise_values(noise_of_bends)) {
        coarse_.blur({&swirl_}, bending::warp_radius);
        std::ranges::copy_if(above.rivers, std::back_inserter(nodes_), [&](const RiverNode& node) {
            return coarse_.rect().holds(node.x, node.y);
        });
        sort_nodes(nodes_);
        receivers_ = receivers_among(nodes_);
        find_donors();
        for (int round = 0; round < merging_rounds; ++round) merge_tributaries();
    }

    [[nodiscard]] std::vector<RiverNode> refined() const {
        std::vector<RiverNode> nodes;
        nodes.reserve(3 * nodes_.size());
        for (int index = 0; index < std::ssize(nodes_); ++index) nodes.push_back(moved(index));
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            if (receivers_[index] >= 0) divide(index, nodes);
        }
        return nodes;
    }

private:
    void find_donors() {
        donors_.assign(nodes_.size(), -1);
        lowest_donors_.assign(nodes_.size(), HUGE_VAL);
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const int below = receivers_[index];
            if (below < 0) continue;
            const auto rank = [this](int of) { return std::pair(nodes_[of].area, nodes_[of].id); };
            if (donors_[below] < 0 || rank(index) > rank(donors_[below])) donors_[below] = index;
            lowest_donors_[below] = std::min(lowest_donors_[below], nodes_[index].bed);
        }
    }

    /// The node of the main stream that a tributary's last one lies right beside, or -1.
    [[nodiscard]] int twin_of(int index) const {
        const int main = receivers_[index] < 0 ? index : donors_[receivers_[index]];
        const RiverNode& node = nodes_[index];
        const bool is_pinned =
            level_.lattice.above().cells_to_corner(node.x, node.y) < 2 * bending::pinned;
        if (main == index || is_pinned || node.is_in_a_lake || nodes_[main].is_in_a_lake) return -1;
        return cells_between(node, nodes_[main]) < bending::merging ? main : -1;
    }

    /// Two streams that come together at a sharp angle would otherwise run side by side, at
    /// different heights, for twice as many cells on each level.
    void merge_tributaries() {
        std::vector<int> twins;
        twins.reserve(nodes_.size());
        for (int index = 0; index < std::ssize(nodes_); ++index) twins.push_back(twin_of(index));
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const int below = receivers_[index];
            if (below >= 0 && twins[below] >= 0 &&
                cells_between(nodes_[index], nodes_[twins[below]]) > 0.95 * longest_link)
                twins[below] = -1;
        }
        std::vector<RiverNode> merged = nodes_;
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const int below = receivers_[index];
            if (below >= 0 && twins[below] >= 0) merged[index].receiver = nodes_[twins[below]].id;
            if (twins[index] < 0) continue;
            const RiverNode& joining = nodes_[index];
            RiverNode& main = merged[twins[index]];
            main.bed = std::min(main.bed, joining.bed);
            main.area = std::min(main.area + joining.area, nodes_[below].area);
            main.discharge = std::max(main.discharge, std::min(main.discharge + joining.discharge,
                                                               nodes_[below].discharge));
        }
        nodes_.clear();
        for (std::size_t index = 0; index < merged.size(); ++index) {
            if (twins[index] < 0) nodes_.push_back(merged[index]);
        }
        receivers_ = receivers_among(nodes_);
        find_donors();
    }

    /// The curl of a noise turns with the face that it is seen from.
    [[nodiscard]] Direction warp_at(const RiverNode& node) const {
        if (!coarse_.good().grown(-2).holds(node.x, node.y)) return {};
        const CellTap tap(coarse_.rect(), node.x, node.y);
        const auto slope_along = [&](int step) {
            return tap.linear(swirl_, step) - tap.linear(swirl_, -step);
        };
        const float calm = bending::calm_cell_m / level_.cell;
        return Direction{slope_along(coarse_.stride()), -slope_along(1), 0} *
               (bending::warp * (2 * level_.strength - 1) / (1 + calm * calm));
    }

    /// How far it may go aside, on a stream that falls so much over so many cells.
    [[nodiscard]] float swing_of(float widths, double fall, double run) const {
        const auto slope = static_cast<float>(fall / (2 * level_.cell * run + 1e-9));
        return bending::jitter * quick::clamp(level_.cell / bending::calm_cell_m - 0.2F, 0, 1) +
               bending::meander * bending::meanders_from(widths) * bending::meanders_until(widths) *
                   bending::meanders_by_slope(slope) * level_.strength;
    }

    /// In this level's cells.
    [[nodiscard]] RiverNode moved(int index) const {
        RiverNode node = nodes_[index];
        const auto place_of = [this](int of) { return Direction{nodes_[of].x, nodes_[of].y, 0}; };
        const float widths = static_cast<float>(true_width(node.discharge)) / level_.cell;
        // Once a river is a cell wide, its channel is in the ground, and it stays there.
        const float looseness = smoothstep(1.2F, 0.8F, widths);
        Direction step = warp_at(node) * looseness;
        if (const int up = donors_[index], down = receivers_[index]; up >= 0 && down >= 0) {
            const Direction chord = place_of(down) - place_of(up);
            const double aside =
                swing_of(widths, nodes_[up].bed - nodes_[down].bed, length_of(chord)) * looseness *
                signed_unit(hash_of(level_.recipe.seed, node.id, level_.lattice.level()));
            step = step + normalised({chord[1], -chord[0], 0}) * aside +
                   ((place_of(up) + place_of(down)) * 0.5 - place_of(index)) * bending::smoothing;
            const double even = (nodes_[up].bed + nodes_[down].bed) / 2;
            node.bed += std::max(bending::bed_room * (nodes_[down].bed - node.bed),
                                 std::min(bending::smoothing * (even - node.bed),
                                          bending::bed_room * (lowest_donors_[index] - node.bed)));
        }
        if (node.receiver == 0 || node.is_in_a_lake ||
            level_.lattice.above().cells_to_corner(node.x, node.y) < bending::pinned) {
            node = nodes_[index];
            step = {};
        }
        step = step * std::min(1.0, bending::furthest / (length_of(step) + 1e-9));
        node.x = 2 * (node.x + step[0]);
        node.y = 2 * (node.y + step[1]);
        node.is_new = false;
        return node;
    }

    void divide(int index, std::vector<RiverNode>& nodes) const {
        const RiverNode start = nodes[index];
        const RiverNode end = nodes[receivers_[index]];
        const double length = cells_between(start, end);
        // The odd factor keeps the usual lengths clear of where rounding would decide.
        const auto pieces = static_cast<int>(length / (1.0001 * bending::longest_piece)) + 1;
        std::size_t last = index;
        for (int piece = 1; piece < pieces; ++piece) {
            const double share = 1.0 * piece / pieces;
            RiverNode between = start;
            between.is_in_a_lake = false;
            between.id = nodes[last].receiver = hash_of(start.id, level_.lattice.level(), piece);
            between.x = lerp(start.x, end.x, share);
            between.y = lerp(start.y, end.y, share);
            between.bed = lerp(start.bed, end.bed, share);
            last = nodes.size();
            nodes.push_back(between);
        }
    }

    const TileLevel& level_;
    TileWindow coarse_;
    CellValues swirl_;
    std::vector<RiverNode> nodes_;
    std::vector<int> receivers_;
    std::vector<int> donors_; ///< The largest of each, or -1.
    std::vector<double> lowest_donors_;
};

} // namespace

void refine_rivers(const Patch& above, GrowingTile& tile) {
    if (above.rivers.empty()) return;
    tile.land.rivers = RiverRefiner(above, tile).refined();
    sort_nodes(tile.land.rivers);
}

} // namespace cratona
