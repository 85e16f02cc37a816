#include "api/layer_edits.hpp"
#include "layers/layers.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace cratona::test {
namespace {

std::vector<float> rendered(Document document, const Assignments& assignments = {}) {
    assign(document, assignments);
    return values_of(*surface_of(document).terrain().heights);
}

/// Plasma from 10 to 110 m over noise from 0 to 255 m.
class TwoLayers : public testing::Test {
protected:
    TwoLayers() {
        document.add_layer(layer_type("plasma"));
        assign(document, {"plasma.low=10", "plasma.high=110"});
        own = rendered(document);
    }

    /// How far each sample has gone from the land below towards a layer at 1000 m.
    std::vector<float> weights(Assignments assignments) {
        assignments.insert(assignments.end(), {"plasma.low=1000", "plasma.high=1000"});
        std::vector<float> heights = rendered(document, assignments);
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] = (heights[i] - below[i]) / (1000 - below[i]);
        return heights;
    }

    Document document = document_of(
        "simplex", {"world.size=129", "world.extent=1280", "noise.low=0", "noise.high=255"});
    std::vector<float> below = rendered(document);
    std::vector<float> own;
};

TEST_F(TwoLayers, EachBlendAndTheStrengthFollowTheirFormulas) {
    const std::map<std::string, std::function<double(double, double)>> formulas{
        {"replace", [](double, double b) { return b; }},
        {"add", [](double a, double b) { return a + b; }},
        {"multiply", [](double a, double b) { return a * (b - 10) / 100; }},
        {"min", [](double a, double b) { return std::min(a, b); }},
        {"max", [](double a, double b) { return std::max(a, b); }}};
    for (const auto& [name, formula] : formulas) {
        const auto heights = rendered(document, {"plasma.blend=" + name, "plasma.strength=0.25"});
        for (std::size_t i = 0; i < heights.size(); ++i) {
            ASSERT_NEAR(heights[i], 0.75 * below[i] + 0.25 * formula(below[i], own[i]), 1e-3)
                << name;
        }
    }
}

TEST_F(TwoLayers, AnOverlayRaisesAndLowersTheLandByItsHeightAndLeavesTheCoast) {
    const auto dry = rendered(document, {"plasma.blend=overlay", "plasma.overlay_height=40"});
    const auto wet = rendered(document, {"plasma.blend=overlay", "plasma.overlay_height=400",
                                         "world.sea=true", "world.sea_level=120"});
    for (std::size_t i = 0; i < dry.size(); ++i) {
        ASSERT_NEAR(dry[i], below[i] + 0.4 * (own[i] - 60), 1e-3);
        ASSERT_EQ(wet[i] > 120, below[i] > 120);
    }
    EXPECT_GT(largest_difference(wet, below), 20);
}

TEST_F(TwoLayers, AHiddenLayerAndAStrengthOfZeroLeaveTheLandExactly) {
    EXPECT_TRUE(rendered(document, {"plasma.visible=false"}) == below);
    EXPECT_TRUE(rendered(document, {"plasma.strength=0"}) == below);
}

TEST_F(TwoLayers, InvertTurnsALayerOverWithinItsRangeOrAboutTheSea) {
    const auto turned = rendered(document, {"plasma.invert=true"});
    const auto sunk =
        rendered(document, {"plasma.invert=true", "world.sea=true", "world.sea_level=20"});
    for (std::size_t i = 0; i < own.size(); ++i) {
        ASSERT_NEAR(turned[i], 120 - own[i], 1e-3);
        ASSERT_NEAR(sunk[i], 40 - own[i], 1e-3);
    }
}

TEST_F(TwoLayers, ACopyHasTheSameRandomNumbersUntilItsSeedIsChanged) {
    duplicate_layers(document, {"plasma"});
    EXPECT_TRUE(rendered(document) == own);
    EXPECT_FALSE(rendered(document, {"plasma2.seed=other"}) == own);
}

TEST_F(TwoLayers, AHeightMaskKeepsToItsHeights) {
    const Assignments mask{"plasma.mask=height", "plasma.mask_low=100", "plasma.mask_high=150",
                           "plasma.mask_softness=0"};
    const auto plain = weights(mask);
    assign(document, {"plasma.mask_invert=true"});
    const auto inverted = weights(mask);
    for (std::size_t i = 0; i < below.size(); ++i) {
        ASSERT_EQ(plain[i], below[i] > 100 && below[i] < 150 ? 1 : 0);
        ASSERT_EQ(inverted[i], 1 - plain[i]);
    }
}

TEST_F(TwoLayers, ASlopeMaskKeepsToItsSlopes) {
    const auto mask =
        weights({"plasma.mask=slope", "plasma.mask_slope_low=20", "plasma.mask_softness=0"});
    std::array<int, 2> checked{};
    for (std::size_t i = 130; i < below.size() - 130; ++i) {
        const double slope =
            std::hypot(below[i + 1] - below[i - 1], below[i + 129] - below[i - 129]) / 20;
        if ((i + 1) % 129 < 2 || std::abs(slope - 0.364) < 0.04) continue;
        ASSERT_EQ(mask[i], slope > 0.364 ? 1 : 0) << slope;
        ++checked[slope > 0.364 ? 1 : 0];
    }
    EXPECT_THAT(checked, testing::Each(testing::Gt(1000)));
}

TEST_F(TwoLayers, ANoiseMaskCoversAboutItsShare) {
    for (const double cover : {0.0, 0.2, 0.5, 0.8, 1.0}) {
        const auto mask = weights({"plasma.mask=noise", "plasma.mask_size=100",
                                   "plasma.mask_cover=" + format_value(cover)});
        EXPECT_NEAR(std::reduce(mask.begin(), mask.end()) / mask.size(), cover, 0.05);
    }
}

TEST_F(TwoLayers, APaintedMaskIsOneWhereItIsPaintedAndZeroElsewhere) {
    const auto mask = weights(
        {"plasma.mask=paint",
         R"(plasma.mask_paint=[{brush="flatten", level=1, amount=1, size=200, path=[[-300, 0], [300, 0]]}])"});
    EXPECT_NEAR(mask[64 * 129 + 64], 1, 0.01);
    EXPECT_EQ(mask[80 * 129 + 64], 0);
}

TEST(Stamp, IsPlacedTurnedAndScaledOnFlatLandAndOnAPlanet) {
    const Scratch folder;
    // Twice as wide as high, and rising from 0 in the west to 100 in the east.
    write_raster(folder / "ramp.tif", {3, 2, {0, 50, 100, 0, 50, 100}});
    Document document;
    document.add_layer(layer_type("import"));
    assign(document,
           {"world.size=401", "world.extent=400", "import.file=" + (folder / "ramp.tif").string(),
            "import.placement=stamp", "import.x=50", "import.y=-20", "import.width=100",
            "import.rotation=90", "import.feather=0"});
    const FieldPtr flat = surface_of(document).terrain().heights;
    for (int south = -45; south <= 45; south += 15) {
        EXPECT_NEAR(flat->at(0, 250 + 22, 180 + south), 50 + south, 0.01);
        EXPECT_EQ(flat->at(0, 250 + 26, 180 + south), 0);
    }

    assign(document,
           {"world.shape=planet", "world.size=1600", "world.radius=1000", "import.latitude=0",
            "import.longitude=180", "import.rotation=0", "import.width=400"});
    const FieldPtr planet = surface_of(document).terrain().heights;
    EXPECT_NEAR(value_at(*planet, direction_of(LatLon{0, 0.1 - std::numbers::pi})), 75, 0.2);
    EXPECT_EQ(value_at(*planet, direction_of(LatLon{0.12, std::numbers::pi})), 0);
    EXPECT_EQ(value_at(*planet, direction_of(LatLon{0, 0})), 0);
}

} // namespace
} // namespace cratona::test
