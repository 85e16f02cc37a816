#include "maps/derived.hpp"
#include "maps/map.hpp"
#include "sim/relief/slopes.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gdal_priv.h>
#include <gmock/gmock.h>
#include <ogrsf_frmts.h>
#include <pugixml.hpp>

#include <map>
#include <sstream>

namespace cratona::test {
namespace {

/// By GDAL.
std::map<std::string, std::vector<OGRGeometryUniquePtr>> geometries_in(const fs::path& file) {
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
    auto kinds = geometries_in(folder / "w.geojson");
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
    for (const auto& [kind, features] : geometries_in(folder / "w.geojson"))
        EXPECT_EQ(svg.select_nodes(("/svg/g[@id='" + kind + "s']/path").c_str()).size(),
                  features.size())
            << kind;
}

TEST_P(WaterFiles, HaveTheHeightOfTheWaterOnEveryPoint) {
    auto kinds = geometries_in(folder / "w.geojson");
    const GeoRaster heights = read_raster(folder / "height.tif");
    std::vector<double> misses;
    for (const auto& river : kinds["river"]) {
        double before = std::numeric_limits<double>::infinity();
        for (const OGRPoint& point : *river->toLineString()) {
            ASSERT_LE(point.getZ(), std::exchange(before, point.getZ()));
            ASSERT_GE(point.getZ(), 0);
            misses.push_back(std::abs(point.getZ() - sample_at(heights, point)));
        }
    }
    std::ranges::sort(misses);
    EXPECT_LT(misses[misses.size() / 2], 0.01 * std::ranges::max(heights.values));
    for (const auto& coast : kinds["coast"]) {
        ASSERT_TRUE(coast->Is3D());
        for (const OGRPoint& point : *coast->toLineString()) ASSERT_EQ(point.getZ(), 0);
    }
}

/// A bowl whose rim is 300 m high, across the middle of a survey.
std::vector<OGRGeometryUniquePtr> lakes_of_a_bowl(const std::array<double, 6>& place,
                                                  const std::string& system) {
    const Scratch folder;
    GeoRaster bowl{101, 101, {}, place, system};
    for (int i = 0; i < 101 * 101; ++i) {
        const std::div_t at = std::div(i, 101);
        const double reach = std::hypot(at.rem - 50, at.quot - 50);
        bowl.values.push_back(static_cast<float>(std::min(300.0, 400 - 10 * std::abs(reach - 30))));
    }
    write_raster(folder / "a.tif", bowl);
    Project(folder / "a.tif").write({.outputs = {folder / "a.geojson"}});
    return std::move(geometries_in(folder / "a.geojson")["lake"]);
}

TEST(Water, LakesAreLevelAndWithinTheDateLineOnAnyMap) {
    struct Survey {
        std::array<double, 6> place;
        const char* system;
        std::size_t parts;
        double west; ///< Of the whole lake, whose radius is 20 cells.
    };
    for (const Survey& survey :
         {Survey{{179.495, 0.01, 0, 0.505, 0, -0.01}, "+proj=longlat +datum=WGS84", 2, -180},
          {{349.495, 0.01, 0, 0.505, 0, -0.01}, "+proj=longlat +datum=WGS84", 1, -10.2},
          {{-0.505, 0.01, 0, 0.505, 0, -0.01}, "+proj=longlat +ellps=WGS84 +pm=paris", 1, 2.137},
          {{-50'500, 1000, 0, 50'500, 0, -1000}, "+proj=tmerc +lon_0=180 +R=1737400", 2, -180},
          {{-50'500, 1000, 0, 50'500, 0, -1000}, "+proj=stere +lat_0=-90 +datum=WGS84", 1, -180}}) {
        SCOPED_TRACE(survey.system);
        const auto lakes = lakes_of_a_bowl(survey.place, survey.system);
        ASSERT_EQ(lakes.size(), survey.parts);
        OGREnvelope3D all;
        for (const auto& lake : lakes) {
            EXPECT_TRUE(lake->IsValid());
            OGREnvelope3D box;
            lake->getEnvelope(&box);
            all.Merge(box);
        }
        EXPECT_NEAR(all.MinX, survey.west, 0.011);
        EXPECT_LE(all.MaxX, 180);
        EXPECT_EQ(all.MinZ, 300);
        EXPECT_EQ(all.MaxZ, 300);
    }
}

TEST(Water, APlanetsGeoJsonIsTheSameUnderAnyMeridian) {
    const Scratch folder;
    const Project planet = project_of("planet", {"world.size=200"});
    planet.write({.outputs = {folder / "a.geojson"}});
    planet.write({.outputs = {folder / "b.geojson", folder / "b.png"}, .meridian = 150});
    EXPECT_TRUE(read_file(folder / "a.geojson") == read_file(folder / "b.geojson"));
}

TEST(Water, AnSvgLiesOverThePictureInAnyProjection) {
    for (const char* layout : {"orthographic", "+proj=igh", "robinson"}) {
        SCOPED_TRACE(layout);
        const Scratch folder;
        project_of("planet", {"world.size=400", "world.rivers=0.8"})
            .write({.outputs = {folder / "a.svg", folder / "a.tif"},
                    .maps = {"water"},
                    .layout = layout,
                    .meridian = 40});
        const GeoRaster water = read_raster(folder / "a.tif");
        pugi::xml_document svg;
        ASSERT_TRUE(svg.load_file((folder / "a.svg").c_str()));
        EXPECT_EQ(svg.first_child().attribute("height").as_int(), water.height);
        int steps = 0;
        int wet = 0;
        for (const pugi::xpath_node& path : svg.select_nodes("/svg/g[@id='rivers']/path")) {
            std::istringstream numbers(path.node().attribute("d").value() + 1);
            std::array<double, 2> last{};
            numbers >> last[0] >> last[1];
            for (std::array<double, 2> next{}; numbers >> next[0] >> next[1];
                 last = next, ++steps) {
                ASSERT_LT(std::hypot(next[0] - last[0], next[1] - last[1]), 12);
                const int x = std::min(static_cast<int>(next[0]), water.width - 1);
                wet += static_cast<int>(
                    water.values[std::min(static_cast<int>(next[1]), water.height - 1) *
                                     water.width +
                                 x] > 0.01F);
            }
        }
        EXPECT_GT(steps, 300);
        EXPECT_GT(wet, 0.9 * steps);
    }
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
    auto kinds = geometries_in(folder / "w.geojson");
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
