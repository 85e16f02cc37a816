#include "maps/derived.hpp"
#include "maps/map.hpp"
#include "sim/slopes.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gdal_priv.h>
#include <gmock/gmock.h>
#include <ogrsf_frmts.h>
#include <pugixml.hpp>

#include <map>

namespace cratona::test {
namespace {

/// By GDAL.
std::map<std::string, std::vector<OGRGeometryUniquePtr>> features_of(const fs::path& file) {
    GDALAllRegister();
    const GDALDatasetUniquePtr dataset(GDALDataset::Open(file.c_str(), GDAL_OF_VECTOR));
    std::map<std::string, std::vector<OGRGeometryUniquePtr>> kinds;
    for (const auto& feature : dataset->GetLayer(0))
        kinds[feature->GetFieldAsString("kind")].emplace_back(feature->StealGeometry());
    return kinds;
}

float sample_at(const GeoRaster& raster, const OGRPoint& point) {
    const auto& t = raster.transform.value();
    const int x = std::clamp(static_cast<int>((point.getX() - t[0]) / t[1]), 0, raster.width - 1);
    const int y = std::clamp(static_cast<int>((point.getY() - t[3]) / t[5]), 0, raster.height - 1);
    return raster.values[y * raster.width + x];
}

class WaterFiles : public testing::TestWithParam<const char*> {
protected:
    WaterFiles() {
        project_of(GetParam(), {"world.size=400", "world.rivers=0.8"})
            .write({.outputs = {folder / "{map}.tif", folder / "w.geojson", folder / "w.svg"},
                    .maps = {"height", "water", "flow", "basin", "sediment"}});
    }
    Scratch folder;
};

INSTANTIATE_TEST_SUITE_P(Water, WaterFiles, testing::Values("island", "planet"));

TEST_P(WaterFiles, LieOnTheRastersOfTheSameWorld) {
    auto kinds = features_of(folder / "w.geojson");
    const GeoRaster water = read_raster(folder / "water.tif");
    const GeoRaster heights = read_raster(folder / "height.tif");
    int points = 0;
    int wet = 0;
    for (const auto& river : kinds["river"]) {
        OGREnvelope box;
        river->getEnvelope(&box);
        EXPECT_LT(box.MaxX - box.MinX, water.width * (*water.transform)[1] / 2)
            << "It is not cut at the date line.";
        for (const OGRPoint& point : *river->toLineString()) {
            ++points;
            wet += static_cast<int>(sample_at(water, point) > 0.03F);
        }
    }
    EXPECT_GT(points, 300);
    EXPECT_GT(wet, 0.98 * points);

    ASSERT_FALSE(kinds["lake"].empty());
    for (const auto& lake : kinds["lake"]) {
        const OGRLinearRing& shore = *lake->toPolygon()->getExteriorRing();
        EXPECT_FALSE(shore.isClockwise());
        float wettest = 0;
        for (const OGRPoint& point : shore) wettest = std::max(wettest, sample_at(water, point));
        EXPECT_GT(wettest, 0);
    }
    std::vector<float> at_coast;
    for (const auto& coast : kinds["coast"]) {
        for (const OGRPoint& point : *coast->toLineString())
            at_coast.push_back(std::abs(sample_at(heights, point)));
    }
    ASSERT_GT(at_coast.size(), 500U);
    std::ranges::sort(at_coast);
    EXPECT_LT(at_coast[at_coast.size() / 2], 0.01 * std::ranges::max(heights.values));
}

TEST_P(WaterFiles, HaveTheSameFeaturesInTheSvg) {
    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_file((folder / "w.svg").c_str()));
    for (const auto& [kind, features] : features_of(folder / "w.geojson"))
        EXPECT_EQ(svg.select_nodes(("/svg/g[@id='" + kind + "s']/path").c_str()).size(),
                  features.size())
            << kind;
}

TEST_P(WaterFiles, NumberTheBasinsByTheirArea) {
    const auto basins = read_raster(folder / "basin.tif").values;
    EXPECT_TRUE(
        std::ranges::all_of(basins, [](float number) { return number == std::round(number); }));
    EXPECT_GT(std::ranges::count(basins, 1), std::ranges::count(basins, 20));
    EXPECT_GT(std::ranges::count(basins, 0), std::ranges::count(basins, 1));
    EXPECT_GT(std::ranges::max(read_raster(folder / "sediment.tif").values), 0);
}

TEST(Water, ThereAreMoreRiversAsTheSliderRises) {
    std::size_t before = 0;
    for (const char* rivers : {"world.rivers=0", "world.rivers=0.5", "world.rivers=1"}) {
        const auto waters =
            waters_of(Job(), surface_of(document_of("mountains", {"world.size=257", rivers})));
        EXPECT_GT(waters->reaches.size(), 2 * before);
        before = waters->reaches.size();
    }
}

TEST(Water, NaturalColoursAreRockOnCliffsGreenByRiversAndSnowOnHighGentleGround) {
    const Scratch folder;
    project_of("mountains", {"world.size=513", "world.shading=false", "world.water=false",
                             "world.wetness=0.7", "noise.high=3800"})
        .write({.outputs = {folder / "{map}.png"}, .maps = {"color"}});
    const Picture picture = read_png(folder / "color.png");
    const Surface surface =
        surface_of(document_of("mountains", {"world.size=513", "noise.high=3800"}));
    const auto heights = values_of(*surface.terrain().heights);
    const auto slopes = values_of(slopes_of(Job(), *surface.terrain().heights));
    const auto rivers = values_of(waters_of(Job(), surface)->cover);
    const auto mean_colour = [&](const auto& holds) {
        Direction sum{};
        int count = 0;
        for (std::size_t i = 0; i < heights.size(); ++i) {
            if (!holds(i)) continue;
            for (int channel = 0; channel < 3; ++channel)
                sum[channel] += picture.samples[3 * i + channel];
            ++count;
        }
        return sum * (1.0 / count);
    };
    const Direction cliffs =
        mean_colour([&](std::size_t i) { return slopes[i] > 1 && heights[i] < 2000; });
    const Direction banks =
        mean_colour([&](std::size_t i) { return rivers[i] > 0.3F && heights[i] < 1300; });
    const Direction tops =
        mean_colour([&](std::size_t i) { return slopes[i] < 0.4F && heights[i] > 3200; });
    EXPECT_NEAR(cliffs[0], cliffs[1], 12);
    EXPECT_GT(banks[1], banks[0] + 15);
    EXPECT_GT(tops[2], 220);
}

TEST(Water, ALevelsLinesHoldItsLakesAndNoPuddles) {
    const Scratch folder;
    Project level = project_of("simplex", {"world.size=1025", "world.extent=4000"});
    level.write({.outputs = {folder / "w.geojson"}});
    auto kinds = features_of(folder / "w.geojson");
    ASSERT_FALSE(kinds["lake"].empty());
    // A cell has 15 m².
    for (const auto& lake : kinds["lake"]) EXPECT_GT(lake->toPolygon()->get_Area(), 500);
}

TEST(Water, ARiverKeepsItsWidthDownToTheOpenSea) {
    // A valley runs east. Its bed, one sample wide, sinks below the sea far from the coast.
    const Grid grid = Grid::plane({401, 401}, 400, 400);
    const auto ground = [](const Direction& place) {
        const double banks = (150 - place[0]) / 50 + std::abs(place[1]) / 100;
        return std::abs(place[1]) < 0.5 ? banks - 2 : banks;
    };
    Document world = document_of("island", {"world.size=401", "world.extent=400"});
    const auto waters = waters_of(Job(), Surface({share(field_of(grid, ground))}, world.world()));
    const auto width_at = [&](int east) {
        double width = 0;
        for (int y = 194; y <= 206; ++y) width += waters->cover.at(0, 200 + east, y);
        return width;
    };
    ASSERT_GT(width_at(30), 0.5);
    for (int east = 60; east < 140; east += 10) EXPECT_GE(width_at(east), 0.95 * width_at(30));
}

} // namespace
} // namespace cratona::test
