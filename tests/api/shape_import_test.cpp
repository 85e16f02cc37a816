#include "api/shape_import.hpp"

#include "document/project_file.hpp"
#include "export/export.hpp"
#include "grid/ground.hpp"
#include "layers/region_document.hpp"
#include "support/drawn_shapes.hpp"
#include "support/readers.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string json_feature(const std::string& properties, const char* type,
                         const std::string& coordinates) {
    return fmt::format(
        R"({{"type": "Feature", "properties": {{{}}}, "geometry": {{"type": "{}", "coordinates": {}}}}})",
        properties, type, coordinates);
}

std::string json_collection(const std::string& features, const std::string& crs = {}) {
    return fmt::format(
        R"({{"type": "FeatureCollection", {} "features": [{}]}})",
        crs.empty() ? "" : R"("crs": {"type": "name", "properties": {"name": ")" + crs + R"("}},)",
        features);
}

/// The furthest that a point of one line lies from the other, in metres.
double furthest_off(const Grid& grid, const Feature& one, const Feature& other) {
    double furthest = 0;
    for (const Direction& place : one.line) {
        double nearest = HUGE_VAL;
        for (std::size_t i = 0; i < other.line.size(); ++i) {
            const std::size_t next = other.is_closed ? (i + 1) % other.line.size()
                                                     : std::min(i + 1, other.line.size() - 1);
            const Direction step = other.line[next] - other.line[i];
            Direction away = place - other.line[i];
            if (grid.wrap)
                away = {std::remainder(away[0], grid.length_x()),
                        std::remainder(away[1], grid.length_y()), 0};
            const double share =
                std::clamp(dot(away, step) / std::max(dot(step, step), 1e-12), 0.0, 1.0);
            nearest = std::min(nearest, length_of(away - step * share));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

double metres_apart(const Grid& grid, const Feature& a, const Feature& b) {
    return std::max(furthest_off(grid, a, b), furthest_off(grid, b, a));
}

class ShapeImporting : public testing::Test {
protected:
    ImportedShapes take(Document& document, const std::string& text, const char* usual = nullptr) {
        const fs::path file = folder / (text.starts_with('<') ? "in.svg" : "in.geojson");
        write_file(file, text);
        return import_shapes(Job(), evaluator, document, read_shape_file(Job(), file),
                             usual != nullptr ? &shape_type_named(usual) : nullptr);
    }

    /// Exports the shapes, imports them into the bare world, and compares what they leave.
    void expect_round_trip(const Document& bare, const Document& drawn) {
        const Grid grid = bare.world().grid();
        const double span = bare.world().span();
        Export(drawn, ExportRequest{.outputs = {folder / "a.geojson", folder / "a.svg"}})
            .run(Job(), evaluator);
        const Features before = surface_of(drawn).terrain().features;
        for (const char* name : {"a.geojson", "a.svg"}) {
            SCOPED_TRACE(name);
            Document back = bare;
            EXPECT_THAT(take(back, read_file(folder / name)).notes, testing::IsEmpty());
            ASSERT_EQ(back.layers.size(), drawn.layers.size());
            const Features again = surface_of(back).terrain().features;
            for (const auto& after : again) {
                if (after->kind >= FeatureKind::bridge) continue;
                const auto first = std::ranges::find_if(before, [&](const auto& each) {
                    return each->id == after->id && each->kind == after->kind;
                });
                ASSERT_NE(first, before.end()) << after->id;
                // The points keep to the old line. Between them, a layer has a little freedom.
                Feature points{.is_closed = after->is_closed};
                for (const PathPoint& point : points_of(back.layer(after->id)))
                    points.line.push_back(place_of(grid, point));
                EXPECT_LT(metres_apart(grid, **first, points), span / 1500) << after->id;
                EXPECT_LT(metres_apart(grid, **first, *after), span / 150) << after->id;
                EXPECT_NEAR(after->width, (*first)->width, 1e-5 * after->width) << after->id;
            }
        }
    }

    Scratch folder;
    Evaluator evaluator{1 << 26};
};

TEST_F(ShapeImporting, GeoJsonGivesKindsParametersAndNamesInMetresFromTheSouthWest) {
    Document document = gentle_world();
    const ImportedShapes imported = take(
        document,
        json_collection(
            json_feature(
                R"("kind": "Road", "id": "High_Road", "WIDTH_M": 7, "grade": "0.08", "lanes": 2)",
                "LineString", "[[500, 500], [1500, 1000]]") +
            "," +
            json_feature(R"("kind": "peak", "id": "noise", "height": "0.9 km")", "Point",
                         "[3000, 3500]") +
            "," + json_feature(R"("kind": "bridge")", "Point", "[1, 1]") + "," +
            json_feature(R"("kind": "forest")", "Point", "[1, 1]")));
    EXPECT_THAT(imported.ids, ElementsAre("mountain", "high_road"));
    EXPECT_THAT(imported.notes, ElementsAre(HasSubstr("do not say their kind were left out: 1")));
    EXPECT_EQ(points_of(document.layer("high_road")), (Path{{-1500, 1500}, {-500, 1000}}));
    EXPECT_EQ(document.value("high_road.width"), Value(7.0));
    EXPECT_EQ(document.value("high_road.grade"), Value(0.08));
    EXPECT_EQ(document.value("mountain.height"), Value(900.0));
    EXPECT_EQ(document.layer("mountain").title(), "noise");
}

TEST_F(ShapeImporting, AnSvgIsStretchedOverTheWorldAndSaysKindsByItsLabels) {
    const std::string svg = R"(<svg viewBox="10 20 200 100"><g inkscape:label="Rivers">
        <path id="path7" d="M10 20 160 95"/><path id="lakeRoad2" d="M20 60h50"/></g>
        <circle id="Mountain_x5F_1" cx="110" cy="70" r="5"/><path d="M60 45h10v10"/></svg>)";
    Document flat = gentle_world();
    EXPECT_THAT(take(flat, svg, "Site").ids,
                ElementsAre("mountain_1", "site", "river", "lakeroad2"));
    EXPECT_EQ(points_of(flat.layer("river")), (Path{{-2000, -2000}, {1000, 1000}}));
    EXPECT_EQ(flat.layer("lakeroad2").type->name, "road");
    ASSERT_EQ(points_of(flat.layer("mountain_1")).size(), 1U);
    EXPECT_NEAR(std::get<double>(flat.value("mountain_1.width")), 308, 2);

    Document planet = gentle_world({"world.shape=planet"});
    take(planet, svg, "site");
    EXPECT_NEAR(points_of(planet.layer("site")).front().x, -90, 1e-4);
    EXPECT_NEAR(points_of(planet.layer("site")).front().y, 45, 1e-4);
}

TEST_F(ShapeImporting, ASurveyTakesDegreesOrANamedSystem) {
    // Its middle lies on the equator and on the middle meridian of its zone, 15 degrees east.
    write_raster(folder / "a.tif", {41,
                                    41,
                                    std::vector<float>(41 * 41, 50),
                                    {{497'950, 100, 0, 2050, 0, -100}},
                                    "+proj=utm +zone=33 +datum=WGS84"});
    const Document survey = document_of(folder / "a.tif");
    for (const auto& [crs, place] : {std::pair("", "[15.0089867, 0.0045237]"),
                                     {"urn:ogc:def:crs:OGC:1.3:CRS84", "[15.0089867, 0.0045237]"},
                                     {"urn:ogc:def:crs:EPSG::32633", "[501000, 500]"},
                                     {"EPSG:32733", "[501000, 10000500]"}}) {
        Document document = survey;
        take(document, json_collection(json_feature("", "Point", place), crs), "mountain");
        EXPECT_NEAR(points_of(document.layer("mountain")).at(0).x, 1000, 1.5) << crs;
        EXPECT_NEAR(points_of(document.layer("mountain")).at(0).y, -500, 1.5) << crs;
    }
}

TEST_F(ShapeImporting, EveryKindComesBackFromAnExport) {
    const Document bare = gentle_world({"world.size=257"});
    Document drawn = bare;
    draw(drawn, "coast", {{1200, 1200}, {1900, 1300}, {1700, 1900}, {1100, 1800}});
    drawn.set("coast.inside", "sea");
    draw(drawn, "mountain", {{-1400, -1400}, {-900, -1500}, {-500, -1300}});
    draw(drawn, "cliff", {{600, -1600}, {1500, -1200}});
    draw(drawn, "lake", {{-1500, 1000}, {-900, 1100}, {-1100, 1600}});
    draw(drawn, "site", {{900, -300}, {1200, -300}, {1200, 0}, {900, 0}});
    draw(drawn, "river", {{-1500, 0}, {0, 300}, {600, 900}});
    draw(drawn, "road", {{-400, -500}, {-300, 900}});
    draw(drawn, "freeze", {{1500, 300}, {1800, 300}, {1700, 600}});
    expect_round_trip(bare, drawn);
    Document back = bare;
    take(back, read_file(folder / "a.geojson"));
    EXPECT_EQ(format_value(back.value("coast.inside")), "sea");
    const Path& tops = points_of(back.layer("mountain"));
    EXPECT_EQ(tops.at((tops.size() - 1) / 2), (PathPoint{-900, -1500}));
    EXPECT_EQ(points_of(back.layer("site")).size(), 4U);
    const auto frozen = std::get<Nested>(back.value("freeze.recipe")).document;
    for (const Document* each : {&std::as_const(back), frozen.get()})
        EXPECT_TRUE(each->layer("mountain").visible() && each->layer("road").visible());
}

TEST_F(ShapeImporting, WhatATilesBorderHasCutIsJoinedAgain) {
    const Document bare = gentle_world({"world.wrap=true"});
    Document drawn = bare;
    draw(drawn, "site", {{1800, 1700}, {2300, 1750}, {2300, 2100}, {1800, 2200}});
    draw(drawn, "river", {{1000, 0}, {2600, 300}});
    expect_round_trip(bare, drawn);
}

TEST_F(ShapeImporting, WhatTheDateLineHasCutIsJoinedAgain) {
    const Document bare =
        gentle_world({"world.shape=planet", "world.radius=10000", "world.size=256"});
    Document drawn = bare;
    draw(drawn, "site", {{170, -5}, {-170, -5}, {-170, 5}, {170, 5}});
    draw(drawn, "site", {{10, 75}, {130, 70}, {-110, 72}});
    draw(drawn, "river", {{160, 30}, {-160, 35}});
    draw(drawn, "river", {{20, -80}, {-160, -80}});
    expect_round_trip(bare, drawn);

    Export(drawn, ExportRequest{.outputs = {folder / "a.svg"}, .meridian = 30})
        .run(Job(), evaluator);
    EXPECT_THAT(error_of([&] { take(drawn, read_file(folder / "a.svg")); }),
                HasSubstr("another meridian"));
}

TEST_F(ShapeImporting, ARegionsShapesComeBack) {
    Document bare =
        cut_region(gentle_world({"world.shape=planet", "world.radius=600000"}), {50, 179.9, 10});
    bare.set("world.size", "129");
    Document drawn = bare;
    draw(drawn, "site", {{-3000, -1000}, {3000, -1500}, {2000, 2000}});
    expect_round_trip(bare, drawn);
}

TEST_F(ShapeImporting, BadInputChangesNothing) {
    const std::string good = json_feature(R"("kind": "peak")", "Point", "[900, 900]");
    std::string zigzag = "[[0, 0]";
    for (int i = 1; i < 5000; ++i) zigzag += fmt::format(",[{}, {}]", i * 0.7, i % 2 * 900);
    std::string crowd = good;
    for (std::size_t i = 1; i < most_layers; ++i) crowd += "," + good;
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {json_collection(good + "," +
                              json_feature(R"("kind": "lake", "name": "Mere")", "Point", "[1, 1]")),
              R"(feature 2 ("Mere") has too few points for a lake)"},
             {json_collection(good + "," +
                              json_feature(R"("kind": "peak", "width": "1,5")", "Point", "[1, 1]")),
              "the width of feature 2 must be"},
             {json_feature("", "Point", "[900, 900]"), "--shapes-as"},
             {json_feature(R"("kind": "river")", "LineString", "[[8.5, 47.1], [8.6, 47.2]]"),
              "longitude and latitude"},
             {json_feature(R"("kind": "peak")", "Point", "[9000, 900]"), "outside this world"},
             {json_feature(R"("kind": "peak")", "Point", "[1e300, 900]"), "far from this world"},
             {json_collection(good, "EPSG:4326"), "no place on a map"},
             {json_collection(good, "EPSG:1"), "not known"},
             {json_feature(R"("kind": "river")", "LineString", zigzag + "]"),
              "more than 4096 points"},
             {json_collection(crowd), "2048 layers"}}) {
        Document document = gentle_world();
        EXPECT_THAT(error_of([&, its = text] { take(document, its); }),
                    testing::AllOf(HasSubstr("in.geojson"), HasSubstr(cause)));
        EXPECT_TRUE(document == gentle_world());
    }
}

TEST_F(ShapeImporting, TheCommandLineLaysThemOnTheFinalWorldInOrderWithOtherLayers) {
    write_file(folder / "a.svg", R"(<svg viewBox="0 0 4 4"><path id="A1" d="M1 1 3 2"/></svg>)");
    const Outcome outcome = run_cli(folder.path(), {"render",      "simplex",
                                                    "--add",       "terrace",
                                                    "--shapes",    "a.svg",
                                                    "--shapes-as", "road",
                                                    "--add",       "smooth",
                                                    "--set",       "world.extent=8000",
                                                    "--set",       "a1.width=9",
                                                    "--set",       "smooth.mask=shape",
                                                    "--set",       "smooth.masks.1.of=a1",
                                                    "-o",          "a.cratona"});
    ASSERT_EQ(outcome.err, "");
    const Document saved = read_project(folder / "a.cratona", layer_types());
    std::vector<std::string> ids;
    for (const Layer& layer : saved.layers) ids.push_back(layer.id);
    EXPECT_THAT(ids, ElementsAre("noise", "terrace", "a1", "smooth"));
    EXPECT_EQ(points_of(saved.layer("a1")), (Path{{-2000, -2000}, {2000, 0}}));
    EXPECT_EQ(saved.value("a1.width"), Value(9.0));
    EXPECT_EQ(run_cli(folder.path(), {"info", "simplex", "--shapes-as", "road"}).status, 2);
    EXPECT_THAT(
        run_cli(folder.path(), {"info", "simplex", "--shapes", "a.svg", "--shapes-as", "noise"})
            .err,
        HasSubstr("river"));
}

} // namespace
} // namespace cratona::test
