#include "base/portable_math.hpp"
#include "export/export.hpp"
#include "formats/own_files.hpp"
#include "support/drawn_shapes.hpp"
#include "support/readers.hpp"

#include <gdal_priv.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <ogrsf_frmts.h>
#include <pugixml.hpp>

#include <random>

namespace cratona::test {
namespace {

class DrawnFeatures : public testing::Test {
protected:
    void write(const Document& document) const {
        Evaluator evaluator(0);
        Export(document, ExportRequest{.outputs = {folder / "a.geojson", folder / "a.svg"}})
            .run(Job(), evaluator);
    }

    /// By GDAL. Each is checked against RFC 7946 and the rules of simple features.
    [[nodiscard]] std::vector<OGRFeatureUniquePtr> written(const Document& document,
                                                           const std::string& kind) const {
        write(document);
        GDALAllRegister();
        const GDALDatasetUniquePtr dataset(
            GDALDataset::Open((folder / "a.geojson").c_str(), GDAL_OF_VECTOR));
        std::vector<OGRFeatureUniquePtr> features;
        for (const auto& feature : dataset->GetLayer(0)) {
            if (feature->GetFieldAsString("kind") != kind ||
                feature->IsFieldSet(feature->GetFieldIndex("id")) == 0)
                continue;
            const OGRGeometry& geometry = *feature->GetGeometryRef();
            EXPECT_TRUE(geometry.IsValid() && geometry.Is3D());
            if (wkbFlatten(geometry.getGeometryType()) == wkbPolygon) {
                EXPECT_FALSE(geometry.toPolygon()->getExteriorRing()->isClockwise());
            }
            features.emplace_back(feature->Clone());
        }
        return features;
    }

    Scratch folder;
};

OGREnvelope3D box_around(const std::vector<OGRFeatureUniquePtr>& features) {
    OGREnvelope3D all;
    for (const auto& feature : features) {
        OGREnvelope3D box;
        feature->GetGeometryRef()->getEnvelope(&box);
        all.Merge(box);
    }
    return all;
}

double area_within(const std::vector<OGRFeatureUniquePtr>& features) {
    double area = 0;
    for (const auto& feature : features)
        area += OGR_G_Area(OGRGeometry::ToHandle(feature->GetGeometryRef()));
    return area;
}

bool any_holds(const std::vector<OGRFeatureUniquePtr>& features, double x, double y) {
    const OGRPoint point(x, y);
    return std::ranges::any_of(features, [&](const auto& feature) {
        return feature->GetGeometryRef()->Contains(&point) != 0;
    });
}

TEST_F(DrawnFeatures, HaveTheirIdKindMeasuresAndHeightsInTheMetresOfTheGeoTiff) {
    Document document = gentle_world();
    draw(document, "mountain", {{1000, -1000}});
    draw(document, "river", {{-1500, 1500}, {1500, 1500}});
    draw(document, "site", {{-900, -500}, {-500, -500}, {-500, -200}, {-900, -200}});
    assign(document,
           {"mountain.height=700", "mountain.width=900", "river.width=25", "site.level=117.5"});

    const auto peak = written(document, "mountain");
    ASSERT_EQ(peak.size(), 1U);
    const OGRPoint& summit = *peak[0]->GetGeometryRef()->toPoint();
    EXPECT_NEAR(summit.getX(), 3000, 0.01);
    EXPECT_NEAR(summit.getY(), 3000, 0.01);
    EXPECT_NEAR(summit.getZ(), 700, 14);

    const auto river = written(document, "river");
    ASSERT_EQ(river.size(), 1U);
    EXPECT_STREQ(river[0]->GetFieldAsString("id"), "river");
    EXPECT_EQ(river[0]->GetFieldAsDouble("width_m"), 25);
    EXPECT_GT(river[0]->GetFieldAsDouble("depth_m"), 0);
    EXPECT_NEAR(river[0]->GetGeometryRef()->toLineString()->getX(0), 500, 1);

    const auto site = written(document, "site");
    EXPECT_NEAR(area_within(site), 400 * 300, 1);
    EXPECT_NEAR(box_around(site).MinY, 2200, 0.01);
    EXPECT_EQ(box_around(site).MinZ, 117.5);
    EXPECT_TRUE(is_written_by_cratona(folder / "a.geojson"));
    EXPECT_TRUE(is_written_by_cratona(folder / "a.svg"));
}

TEST_F(DrawnFeatures, AnIdStaysText) {
    for (const std::string id : {"[1]", "12", R"({"a": "<é&>"})"}) {
        Document document = gentle_world();
        document.layer(draw(document, "mountain", {{0, 0}})).id = id;
        write(document);
        EXPECT_EQ(nlohmann::json::parse(
                      read_file(folder / "a.geojson"))["features"][0]["properties"]["id"],
                  id);
        pugi::xml_document svg;
        ASSERT_TRUE(svg.load_file((folder / "a.svg").c_str()));
        const pugi::xml_node dot = svg.select_node("/svg/g[@id='shapes']/circle").node();
        EXPECT_EQ(dot.attribute("data-id").value(), id);
        EXPECT_EQ(dot.attribute("cx").as_double(), 64.5);
    }
}

int turns_around(const Path& ring, double x, double y) {
    double angle = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const PathPoint& next = ring[(i + 1) % ring.size()];
        angle += std::remainder(
            std::atan2(next.y - y, next.x - x) - std::atan2(ring[i].y - y, ring[i].x - x), 2 * pi);
    }
    return static_cast<int>(std::lround(angle / (2 * pi)));
}

TEST_F(DrawnFeatures, AScribbleIsOneValidFeatureOfAllTheGroundThatItRunsRound) {
    std::mt19937 random(1);
    const auto any_metres = [&] { return static_cast<double>(random() % 3'000'000) / 1000 - 1500; };
    for (int round = 0; round < 12; ++round) {
        Path scribble(5 + round);
        for (PathPoint& point : scribble) point = {any_metres(), any_metres()};
        Document document = gentle_world({"world.size=33"});
        draw(document, "site", scribble);
        const auto site = written(document, "site");
        ASSERT_EQ(site.size(), 1U);
        for (int probe = 0; probe < 200; ++probe) {
            const double x = any_metres();
            const double y = any_metres();
            ASSERT_EQ(any_holds(site, 2000 + x, 2000 - y), turns_around(scribble, x, y) != 0)
                << round;
        }
    }
}

TEST_F(DrawnFeatures, AKinkInAnOutlineMakesNoPolygonOfItsOwn) {
    Document document = gentle_world();
    draw(document, "site", {{0, 0}, {903, 0}, {900, -3}, {900, 900}, {0, 900}});
    EXPECT_EQ(written(document, "site").at(0)->GetGeometryRef()->getGeometryType(), wkbPolygon25D);
}

TEST_F(DrawnFeatures, AreCutAtTheBordersOfATileButNotAtThoseOfOtherLand) {
    for (const bool tiles : {true, false}) {
        Document document = gentle_world({tiles ? "world.wrap=true" : "world.wrap=false"});
        draw(document, "site", {{1800, 1700}, {2300, 1700}, {2300, 2100}, {1800, 2100}});
        draw(document, "cliff", {{1500, 0}, {2500, 0}});
        const auto site = written(document, "site");
        EXPECT_EQ(site.size(), tiles ? 4U : 1U);
        EXPECT_NEAR(area_within(site), 500 * 400, 1);
        EXPECT_NEAR(box_around(site).MaxX, tiles ? 4000 : 4300, 0.01);
        const auto cliff = written(document, "cliff");
        EXPECT_EQ(cliff.size(), tiles ? 2U : 1U);
        EXPECT_EQ(box_around(cliff).MinX == 0, tiles);
    }
}

TEST_F(DrawnFeatures, AreCutAtTheDateLine) {
    Document document = gentle_world({"world.shape=planet"});
    draw(document, "site", {{170, -5}, {-170, -5}, {-170, 5}, {170, 5}});
    draw(document, "cliff", {{175, 30}, {-175, 30}});
    for (const char* kind : {"site", "cliff"}) {
        const auto parts = written(document, kind);
        EXPECT_EQ(parts.size(), 2U);
        EXPECT_EQ(box_around(parts).MinX, -180);
        EXPECT_EQ(box_around(parts).MaxX, 180);
    }
    EXPECT_NEAR(area_within(written(document, "site")), 200, 4);
}

TEST_F(DrawnFeatures, AnOutlineAroundAPoleHoldsItAlsoIfItWindsBack) {
    for (const double north : {1, -1}) {
        Document document = gentle_world({"world.shape=planet"});
        Path outline{{20, 50},  {90, 55}, {180, 60}, {-90, 60},
                     {-20, 70}, {40, 78}, {45, 68},  {0, 62}};
        for (PathPoint& point : outline) point.y *= north;
        draw(document, "site", outline);
        const auto site = written(document, "site");
        for (const double longitude : {-179.0, -60.0, 20.0, 179.0}) {
            EXPECT_TRUE(any_holds(site, longitude, 89 * north));
            EXPECT_FALSE(any_holds(site, longitude, 40 * north));
        }
        EXPECT_TRUE(any_holds(site, 20, 60 * north));
        EXPECT_FALSE(any_holds(site, 20, 72 * north));
    }
}

TEST_F(DrawnFeatures, OnASurveyAcrossTheDateLineAShapeIsOneFeatureInDegrees) {
    write_raster(folder / "a.tif", {41,
                                    41,
                                    std::vector<float>(41 * 41, 50),
                                    {{179.795, 0.01, 0, 0.205, 0, -0.01}},
                                    "+proj=longlat +datum=WGS84"});
    Document document = document_of(folder / "a.tif");
    const double tenth = 11131.95; // Of a degree, in metres.
    draw(document, "site", {{-tenth, 0}, {tenth, 0}, {tenth, 5000}, {-tenth, 5000}});
    const auto site = written(document, "site");
    ASSERT_EQ(site.size(), 1U);
    EXPECT_TRUE(any_holds(site, 179.901, -0.01) && any_holds(site, -179.901, -0.01));
    EXPECT_FALSE(any_holds(site, 179.899, -0.01) || any_holds(site, 179.95, 0.001));
}

} // namespace
} // namespace cratona::test
