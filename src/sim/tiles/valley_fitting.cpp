// Fits the ground to the rivers, by inverse-distance weighting within a few cells of their links.
// The ground takes the difference between bed and ground at the line, and is levelled on the
// valley's floor, which ice has made a wide trough where there was any. All is hand-tuned.
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/tiles/tile.hpp"
#include "sim/water/waters.hpp"

namespace cratona {

namespace {

/// Lengths are in cells, unless they say otherwise.
namespace fitting {
constexpr int reach = 4;
constexpr float widest_floor = 3;
/// A floor's half width is this many metres times the area to the power 3/8, and half that on a
/// river of this slope.
constexpr float floor_by_area = 0.16F;
constexpr float halving_slope = 0.06F;
/// The share of a floor that no longer wears, and the slopes on which an inherited one fades.
constexpr float firm_floor = 0.92F;
constexpr Transition floor_by_slope{0.375F, 0.125F};
constexpr float bank_by_root_of_width = 0.2F; ///< In metres.
constexpr float floor_tilt = 0.3F;            ///< Towards its river, against the river's slope.
/// A trough's half width in metres, by the area to the power 3/8, and the slope at its edge.
constexpr float trough_by_area = 0.55F;
constexpr float trough_wall = 0.45F;
constexpr Range trough_cells_m{50, 600};
/// Ice fills a valley whose sides, this many metres above it, pass the snowline.
constexpr Transition ice_by_height{-900, -300};
constexpr Transition ice_by_area{1e6F, 5e6F};
constexpr Transition ice_by_slope{0.002F, 0.01F};
/// A river of so many cells' width gets a channel in the ground.
constexpr float narrowest_channel = 1.2F;
constexpr float widest_channel = 5;
constexpr float least_bay = 1.1F; ///< Its radius.
} // namespace fitting

constexpr float no_bed = std::numeric_limits<float>::max();

/// A link, in cells from the corner of the one that it starts in.
struct Reachlet {
    int column;
    int row;
    float x;
    float y;
    float east;
    float south;
    float bed;
    float fall;
    std::array<float, 2> cuts; ///< The bed less the ground, at both ends.
    float slope;
    float floor; ///< Half its width.
    float bowl;  ///< Metres that a trough rises for a squared cell.
    float bank;  ///< In metres.
    float channel;
    int receiver;
};

Reachlet reachlet_of(const TileLevel& level, const Patch& above, const RiverNode& from,
                     const RiverNode& to) {
    const auto cut_at = [&](const RiverNode& node) {
        return static_cast<float>(node.bed) -
               CellTap(above.rect, node.x / 2, node.y / 2).smooth(above.height);
    };
    Reachlet link{.column = static_cast<int>(std::floor(from.x)),
                  .row = static_cast<int>(std::floor(from.y)),
                  .x = static_cast<float>(from.x - std::floor(from.x)),
                  .y = static_cast<float>(from.y - std::floor(from.y)),
                  .east = static_cast<float>(to.x - from.x),
                  .south = static_cast<float>(to.y - from.y),
                  .bed = static_cast<float>(from.bed),
                  .fall = static_cast<float>(from.bed - to.bed),
                  .cuts = {cut_at(from), cut_at(to)}};
    const float length = std::sqrt(link.east * link.east + link.south * link.south);
    link.slope = link.fall / (level.cell * std::max(length, 0.75F));
    const float size = quick::pow(from.area, 0.375F) / level.cell;
    link.floor = fitting::floor_by_area * size / (1 + link.slope / fitting::halving_slope);
    // Fine cells of the parent show its valleys as they are.
    if (!level.root.is_coarse()) link.floor *= level.strength / 2;
    if (level.root.is_coarse() && level.cell >= fitting::trough_cells_m.low &&
        level.cell < fitting::trough_cells_m.high) {
        const float snowline = CellTap(above.rect, from.x / 2, from.y / 2).linear(above.snowline);
        const float trough = fitting::trough_by_area * size * fitting::ice_by_area(from.area) *
                             fitting::ice_by_height(link.bed - snowline) *
                             fitting::ice_by_slope(link.slope);
        if (trough > link.floor) link.bowl = fitting::trough_wall * level.cell / (2 * trough);
        link.floor = std::max(link.floor, trough);
    }
    link.floor = std::min(link.floor, fitting::widest_floor);
    const auto width = static_cast<float>(true_width(from.discharge));
    link.bank = fitting::bank_by_root_of_width * std::sqrt(width);
    link.channel = std::min(width / level.cell, fitting::widest_channel);
    return link;
}

/// The shore must not wander off and leave a river's end on dry ground.
void keep_in_lake(const RiverNode& node, GrowingTile& tile) {
    Patch& land = tile.land;
    const auto column = static_cast<int>(std::floor(node.x));
    const auto row = static_cast<int>(std::floor(node.y));
    const CellRect cells =
        CellRect().with_cell(column, row).grown(fitting::reach).within(land.rect);
    for (int y = cells.top; y < cells.bottom; ++y) {
        for (int x = cells.left; x < cells.right; ++x) {
            const auto away =
                static_cast<float>(length_of({x + 0.5 - node.x, y + 0.5 - node.y, 0}));
            const float shore = (fitting::least_bay - away) * tile.level.cell;
            const int i = land.rect.index_of(x, y);
            if (shore <= land.shore[i]) continue;
            land.shore[i] = shore;
            land.level[i] = static_cast<float>(node.bed);
        }
    }
}

class ValleyFitter {
public:
    explicit ValleyFitter(GrowingTile& tile)
        : tile_(tile),
          weights_(tile.window.values()),
          cuts_(weights_),
          floor_weights_(weights_),
          floor_rises_(weights_),
          floors_(weights_),
          nearest_(tile.window.values(fitting::reach)),
          nearest_beds_(weights_),
          beds_(tile.window.values(no_bed)) {
        tile.outlet.assign(weights_.size(), -1);
    }

    /// Onto those rows of the window.
    void stamp(const Reachlet& link, const CellRect& rows) {
        const float middle_x = link.x + link.east / 2 - 0.5F;
        const float middle_y = link.y + link.south / 2 - 0.5F;
        const float tall = fitting::reach + std::abs(link.south) / 2;
        const int top = link.row + static_cast<int>(quick::floor(middle_y - tall)) + 1;
        const int bottom = link.row + static_cast<int>(quick::floor(middle_y + tall)) + 1;
        for (int y = std::max(top, rows.top); y < std::min(bottom, rows.bottom); ++y) {
            const float beyond =
                std::max(0.0F, std::abs(static_cast<float>(y - link.row) - middle_y) -
                                   std::abs(link.south) / 2);
            const float wide =
                std::abs(link.east) / 2 +
                std::sqrt(std::max(0.0F, fitting::reach * fitting::reach - beyond * beyond));
            const int left = link.column + static_cast<int>(quick::floor(middle_x - wide)) + 1;
            const int count =
                link.column + static_cast<int>(quick::floor(middle_x + wide)) + 1 - left;
            // Whole vectors are quicker, and the cells beyond the reach get nothing.
            const int right = std::min(left + (count + 3) / 4 * 4, rows.right);
            stamp_row(link, y, std::max(left, rows.left), right);
            if (link.channel >= fitting::narrowest_channel)
                cut_channel(link, y, std::max(left, rows.left), std::min(left + count, rows.right));
        }
        mark_course(link, rows);
    }

    void fit() {
        Patch& land = tile_.land;
        TileWindow& window = tile_.window;
        const float cell = tile_.level.cell;
        window.reach(1);
        const CellValues drops = window.drops_of(land.height);
        tile_.apart = window.values();
        tile_.course = window.values();
        tile_.lowest = window.values();
        window.for_each([&, cell, sea = tile_.level.root.sea_level()](int i) {
            const float near = 1 - nearest_[i] / fitting::reach;
            const float levelled = floors_[i] * smoothstep(0.0F, 0.5F, near);
            const float change = levelled * floor_rises_[i] / (floor_weights_[i] + 1e-20F) +
                                 (1 - levelled) * near * near * cuts_[i] / (weights_[i] + 1e-20F);
            const float bed = beds_[i];
            const float held = tile_.held[i];
            const float fitted = bed == no_bed ? land.height[i] + change : bed;
            tile_.course[i] = bed == no_bed ? 0 : 1;
            // Under the sea a river only deepens the floor.
            const float own = land.height[i];
            const float highest = std::max(own, fitted) < sea ? own : no_bed;
            land.height[i] = lerp(std::min(fitted, highest), own, held);
            const float kept = std::min(smoothstep(0.0F, fitting::firm_floor, land.floor[i]),
                                        fitting::floor_by_slope(drops[i] / cell));
            land.floor[i] = fitting::firm_floor * std::max(kept, floors_[i]);
            tile_.apart[i] = 1 - near;
            const float beside = nearest_beds_[i];
            tile_.lowest[i] =
                nearest_[i] + (held > 0 ? fitting::reach : 0) < 1.5F ? beside : no_sea;
        });
    }

private:
    /// How far along the link a cell lies, as a share, and its squared distance.
    static std::pair<float, float> locate(const Reachlet& link, int x, int y) {
        const float east = static_cast<float>(x - link.column) + 0.5F - link.x;
        const float south = static_cast<float>(y - link.row) + 0.5F - link.y;
        const float along =
            quick::clamp((east * link.east + south * link.south) /
                             (link.east * link.east + link.south * link.south + 1e-4F),
                         0, 1);
        const float aside_east = east - along * link.east;
        const float aside_south = south - along * link.south;
        return {along, aside_east * aside_east + aside_south * aside_south};
    }

    void stamp_row(const Reachlet link, int y, int left, int right) {
        const int first = tile_.window.rect().index_of(0, y);
        const float tilt = fitting::floor_tilt * link.slope * tile_.level.cell;
        const float* const ground = tile_.inherited.data();
        CRATONA_INDEPENDENT_STEPS
        for (int x = left; x < right; ++x) {
            const int i = first + x;
            const auto [along, squared] = locate(link, x, y);
            const float away = std::sqrt(squared);
            const float fading = std::max(0.0F, 1 - squared / (fitting::reach * fitting::reach));
            const float weight = fading * fading * fading * fading / (squared + 0.5F);
            weights_[i] += weight;
            cuts_[i] += weight * lerp(link.cuts[0], link.cuts[1], along);
            const float bed = link.bed - along * link.fall;
            const float floor =
                std::min(link.floor, 1.0F) * quick::clamp(link.floor - away + 0.5F, 0, 1);
            floor_weights_[i] += weight * floor;
            floor_rises_[i] += weight * floor *
                               (bed - ground[i] + tilt * away + link.bowl * squared +
                                link.bank * std::min(1.0F, away / 1.5F));
            floors_[i] = std::max(floors_[i], floor);
            nearest_beds_[i] = away < nearest_[i] ? bed : nearest_beds_[i];
            nearest_[i] = std::min(nearest_[i], away);
        }
    }

    void cut_channel(const Reachlet& link, int y, int left, int right) {
        Patch& land = tile_.land;
        for (int x = left; x < right; ++x) {
            const int i = land.rect.index_of(x, y);
            const auto [along, squared] = locate(link, x, y);
            const float shore = (link.channel / 2 - std::sqrt(squared)) * tile_.level.cell;
            if (shore <= land.shore[i] || tile_.held[i] > 0) continue;
            land.shore[i] = shore;
            land.level[i] = link.bed - along * link.fall;
        }
    }

    /// Each cell that it passes gets the lowest bed there, so each has a neighbour that is no
    /// higher.
    void mark_course(const Reachlet& link, const CellRect& rows) {
        const int steps = 1 + static_cast<int>(std::max(std::abs(link.east), std::abs(link.south)));
        for (int step = 0; step <= steps; ++step) {
            const float along = static_cast<float>(step) / static_cast<float>(steps);
            const int x = link.column + static_cast<int>(std::floor(link.x + along * link.east));
            const int y = link.row + static_cast<int>(std::floor(link.y + along * link.south));
            if (!rows.holds(x, y)) continue;
            const int i = tile_.window.rect().index_of(x, y);
            const float bed = link.bed - along * link.fall;
            if (bed >= beds_[i]) continue;
            beds_[i] = bed;
            tile_.outlet[i] = link.receiver;
        }
    }

    GrowingTile& tile_;
    CellValues weights_;
    CellValues cuts_;
    CellValues floor_weights_;
    CellValues floor_rises_;
    CellValues floors_;
    CellValues nearest_; ///< Cells to a link.
    CellValues nearest_beds_;
    CellValues beds_;
};

} // namespace

void fit_valleys(const Patch& above, GrowingTile& tile) {
    const std::vector<RiverNode>& nodes = tile.land.rivers;
    const std::vector<int> receivers = receivers_among(nodes);
    const CellRect rect = tile.window.rect();
    const CellRect within_reach = rect.grown(fitting::reach + 2);
    std::vector<Reachlet> links;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (receivers[index] < 0 || !within_reach.holds(nodes[index].x, nodes[index].y)) continue;
        links.push_back(reachlet_of(tile.level, above, nodes[index], nodes[receivers[index]]));
        links.back().receiver = receivers[index];
    }
    ValleyFitter fitter(tile);
    constexpr int rows_per_band = 64;
    for_each_band(tile.window.job(), {rect.height(), rows_per_band}, [&](Band band) {
        const CellRect rows{rect.left, rect.top + band.begin, rect.right, rect.top + band.end};
        const CellRect near = rows.grown(fitting::reach + 2);
        for (auto link = std::ranges::lower_bound(links, near.top, {}, &Reachlet::row);
             link != links.end() && link->row < near.bottom; ++link)
            fitter.stamp(*link, rows);
    });
    for (const RiverNode& node : nodes) {
        if (node.is_in_a_lake) keep_in_lake(node, tile);
    }
    fitter.fit();
}

} // namespace cratona
