#include "grid/ground.hpp"
#include "maps/derived.hpp"
#include "regions/small_planet.hpp"
#include "sim/tiles/tile_pyramid.hpp"

#include <map>

namespace cratona::test {
namespace {

TEST(TileLattice, UnfoldingKeepsEveryCellBesideItsNeighboursAndPlacesComeBack) {
    const TileLattice lattice(Grid::cube(4, 1000), 1);
    for (int number = 0; number < 6 * 8; ++number) {
        const int face = number / 8;
        const int along = number % 8;
        for (const FaceCell beyond :
             {FaceCell{face, -1, along}, {face, 8, along}, {face, along, -1}, {face, along, 8}}) {
            const FaceCell own = lattice.owner_of(beyond);
            const FaceCell expected = cell_beyond(beyond, 8).value();
            EXPECT_EQ(std::tie(own.face, own.x, own.y),
                      std::tie(expected.face, expected.x, expected.y));
            const LatticePlace seen = lattice.seen_from(face, {own.face, own.x + 0.5, own.y + 0.5});
            EXPECT_EQ(std::pair(seen.x, seen.y), std::pair(beyond.x + 0.5, beyond.y + 0.5));
        }
        const LatticePlace back = lattice.place_of(lattice.position_of({face, along + 0.25, 3.5}));
        EXPECT_EQ(back.face, face);
        EXPECT_NEAR(back.x, along + 0.25, 1e-9);
    }
}

std::shared_ptr<const Patch> patch_of(const TilePyramid& pyramid, const TileLattice& lattice,
                                      int face, const CellRect& rect) {
    FaceRects rects{};
    rects.at(face) = rect;
    return pyramid.patches(Job(), lattice, rects).at(face);
}

/// A planet so small that all of a level can be looked at.
class WholePyramid : public testing::Test {
protected:
    static ParentLand land_of(const Surface& surface) {
        return {surface.terrain(),
                surface.world().sea_level,
                climate_of(Job(), surface),
                drainage_of(Job(), surface),
                drained_areas_of(Job(), surface),
                std::make_shared<Field>(drainage_of(Job(), surface)->depths.copy())};
    }

    Surface globe = surface_of(document_of(
        "planet", {"world.size=128", "world.radius=40000", "noise.low=-600", "noise.high=1500",
                   "noise.feature_size=30000", "noise.sea_share=0.15"}));
    TileRoot root{Job(), land_of(globe)};
    Cache cache{std::size_t{1} << 28};
    TilePyramid pyramid{root, {.seed = 3}, cache, 0};
};

TEST_F(WholePyramid, NoRiverBreaksRisesOrShrinksAtAnyEdgeOrCornerAndMouthsAreWet) {
    const TileLattice lattice(globe.grid(), 4);
    std::map<std::uint64_t, std::pair<int, RiverNode>> nodes;
    int mouths = 0;
    int dry_mouths = 0;
    for (int face = 0; face < 6; ++face) {
        const auto patch = patch_of(pyramid, lattice, face, lattice.face());
        for (const RiverNode& node : patch->rivers) {
            EXPECT_TRUE(nodes.emplace(node.id, std::pair(face, node)).second);
            if (node.receiver != 0) continue;
            const int cell =
                patch->rect.index_of(static_cast<int>(node.x), static_cast<int>(node.y));
            ++mouths;
            dry_mouths += static_cast<int>(patch->height[cell] >= 0 && patch->shore[cell] <= 0);
        }
    }
    std::array<int, 4> crossing_broken_rising_shrinking{};
    auto& [crossing, broken, rising, shrinking] = crossing_broken_rising_shrinking;
    for (const auto& [id, from] : nodes) {
        const auto to = nodes.find(from.second.receiver);
        broken += static_cast<int>(from.second.receiver != 0 && to == nodes.end());
        if (to == nodes.end()) continue;
        crossing += static_cast<int>(to->second.first != from.first);
        rising += static_cast<int>(to->second.second.bed > from.second.bed + 1e-3);
        shrinking += static_cast<int>(to->second.second.area < 0.999 * from.second.area);
    }
    EXPECT_GT(crossing, 200);
    EXPECT_EQ(broken, 0);
    EXPECT_EQ(rising, 0);
    EXPECT_EQ(shrinking, 0);
    EXPECT_GT(mouths, 100);
    EXPECT_EQ(dry_mouths, 0);
}

TEST_F(WholePyramid, TheGroundIsNoRougherAcrossAnEdgeThanBesideIt) {
    const TileLattice lattice(globe.grid(), 5);
    const int side = lattice.face().right;
    // Along a whole edge, and on its last cells before a corner.
    std::array<std::array<double, 2>, 2> bends{};
    for (const int face : {0, 2, 5}) {
        const auto patch = patch_of(pyramid, lattice, face, {side - 16, 0, side + 4, side});
        for (int y = 0; y < side; ++y) {
            for (const int beside : {0, 1}) {
                const float* at = &patch->height[patch->rect.index_of(side - 10 * beside, y)];
                const double bend = std::abs(at[-2] - at[-1] - at[0] + at[1]);
                bends[0][beside] += bend;
                bends[1][beside] += std::min(y, side - y) < 40 ? bend : 0;
            }
        }
    }
    EXPECT_LT(bends[0][0] / bends[0][1], 1.15);
    EXPECT_LT(bends[1][0] / bends[1][1], 1.4);
}

TEST_F(WholePyramid, ACellHasTheSameBitsInEveryPatchWhateverWasMadeFirst) {
    Cache none(0);
    const TilePyramid cold(root, {.seed = 3}, none, 0);
    const TileLattice lattice(globe.grid(), 9);
    const CellRect shared{5000, 40, 5090, 130};
    const auto first = patch_of(pyramid, lattice, 4, {4400, 0, 5100, 140});
    const auto second = patch_of(cold, lattice, 4, {4990, 33, 5200, 200});
    std::array cuts{Patch(4, shared), Patch(4, shared)};
    cuts[0].copy_cells(*first, shared);
    cuts[1].copy_cells(*second, shared);
    for (const PatchField field : patch_fields) EXPECT_TRUE(cuts[0].*field == cuts[1].*field);
}

} // namespace
} // namespace cratona::test
