#include "formats/reading/shape_file.hpp"

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Xy = std::pair<double, double>;

ShapeFile shape_file_of(const std::string& name, std::string_view text) {
    const Scratch folder;
    write_file(folder / name, text);
    return read_shape_file(Job(), folder / name);
}

ShapeFile svg_with(const std::string& elements) {
    return shape_file_of("a.svg", R"(<svg viewBox="0 0 100 100">)" + elements + "</svg>");
}

/// To a millionth.
std::vector<Xy> corners_of(const FileShape& shape, std::size_t line = 0) {
    std::vector<Xy> corners;
    for (const DrawnPoint& point : shape.lines.at(line).points)
        corners.emplace_back(std::round(point[0] * 1e6) / 1e6, std::round(point[1] * 1e6) / 1e6);
    return corners;
}

std::vector<Xy> along_path(const std::string& data) {
    return corners_of(svg_with(R"(<path d=")" + data + R"("/>)").shapes.at(0));
}

TEST(SvgShapes, PathsHaveRelativeFormsRepeatsAndCompactNumbers) {
    EXPECT_THAT(along_path("m1,2 3,4-.5.5e1H+9v-1V3h1e0L0 0"),
                ElementsAre(Xy{1, 2}, Xy{4, 6}, Xy{3.5, 11}, Xy{9, 11}, Xy{9, 10}, Xy{9, 3},
                            Xy{10, 3}, Xy{0, 0}));
    const FileShape two = svg_with(R"(<path d="M10 10h5v5zm20 0l1 1"/>)").shapes.at(0);
    EXPECT_TRUE(two.lines.at(0).is_closed);
    EXPECT_THAT(corners_of(two, 1), ElementsAre(Xy{30, 10}, Xy{31, 11}));
}

TEST(SvgShapes, CurvesFollowTheirPolynomials) {
    for (const auto& [x, y] : along_path("M0 0Q5 0 10 10T20 40")) EXPECT_NEAR(y, x * x / 10, 1e-5);
    for (const auto& [x, y] : along_path("M-3-27c1 27 2 27 3 27s2 0 3 27"))
        EXPECT_NEAR(y, x * x * x, 1e-4);
}

TEST(SvgShapes, ArcsLieOnTheCircleAndTheSideThatTheirFlagsChoose) {
    struct Arc {
        const char* flags;
        Xy centre;
        Xy middle;
    };
    const double leg = 10 / std::sqrt(2.0);
    for (const Arc& arc : {Arc{"01", {0, 10}, {leg, 10 - leg}},
                           {"00", {10, 0}, {10 - leg, leg}},
                           {"11", {10, 0}, {10 + leg, -leg}},
                           {"10", {0, 10}, {-leg, 10 + leg}}}) {
        const auto points = along_path(fmt::format("M0 0a10 10 0 {}10 10", arc.flags));
        for (const auto& [x, y] : points)
            EXPECT_NEAR(std::hypot(x - arc.centre.first, y - arc.centre.second), 10, 1e-5);
        const auto [x, y] = points[points.size() / 2];
        EXPECT_LT(std::hypot(x - arc.middle.first, y - arc.middle.second), 0.5) << arc.flags;
    }
    // Radii that are too short grow in proportion.
    for (const auto& [x, y] : along_path("M0 0A2 1 90 0 1 0 20"))
        EXPECT_NEAR(std::hypot(x / 5, y / 10 - 1), 1, 1e-5);
}

TEST(SvgShapes, BasicShapesAndClonesLieUnderAllTheirTransforms) {
    const auto shapes = svg_with(R"svg(<defs><line id="l" x1="1" x2="2" y2="1"/></defs>
        <g transform="translate(10) scale(2,3)"><rect x="1" y="2" width="3" height="4%" transform="rotate(90 1 2)"/></g>
        <polygon points="0,0 4,0 4,4" transform="matrix(1 2 3 4 5 6)"/>
        <polyline points="0 0 0 4" transform="skewX(45)"/>
        <use xlink:href="#l" x="5" transform="scale(2)"/>
        <svg x="50" width="20" height="10" viewBox="0 0 1 1"><line x2="1" y2="1"/></svg>
        <ellipse cx="5" cy="6" rx="2" ry="3"/>)svg")
                            .shapes;
    ASSERT_EQ(shapes.size(), 6U);
    EXPECT_THAT(corners_of(shapes[0]), ElementsAre(Xy{12, 6}, Xy{12, 15}, Xy{4, 15}, Xy{4, 6}));
    EXPECT_THAT(corners_of(shapes[1]), ElementsAre(Xy{5, 6}, Xy{9, 14}, Xy{21, 30}));
    EXPECT_THAT(corners_of(shapes[2]), ElementsAre(Xy{0, 0}, Xy{4, 4}));
    EXPECT_THAT(corners_of(shapes[3]), ElementsAre(Xy{12, 0}, Xy{14, 2}));
    EXPECT_THAT(corners_of(shapes[4]), ElementsAre(Xy{55, 0}, Xy{65, 10}));
    for (const auto& [x, y] : corners_of(shapes[5]))
        EXPECT_NEAR(std::hypot((x - 5) / 2, (y - 6) / 3), 1, 1e-5);
}

TEST(SvgShapes, WhatDoesNotShowIsLeftOut) {
    const ShapeFile file = shape_file_of("A.SVG", "\xEF\xBB\xBF" + replaced(R"(<?xml version="1.0"?>
<!DOCTYPE svg [ <!ENTITY ns_svg "urn:svg"> ]>
<svg:svg xmlns:svg="&ns_svg;" width="1in" height="72pt">
  <svg:style><![CDATA[ .st0{fill:none;} .st1, .st2 { display: none } ]]></svg:style>
  <svg:rect width="96" height="96" fill="white"/>
  <svg:g style="fill:red; display : none"><svg:path d="M0 0h1"/></svg:g>
  <svg:path class="st0 st2" d="M0 0h2"/><svg:path visibility="hidden" d="M0 0h3"/>
  <svg:clipPath><svg:path d="M0 0h4"/></svg:clipPath>
  <svg:switch><svg:foreignObject/><svg:g inkscape:label="Lakes" data-depth="4">
    <svg:path id="path12" class="st0" style="fill-opacity:0" d="M0 0h9v9h-9zM2 2h1v1z"/>
  </svg:g></svg:switch>
</svg:svg>)",
                                                                            "\n", "\r\n"));
    EXPECT_THAT(file.view.value(), ElementsAre(96, 96));
    ASSERT_EQ(file.shapes.size(), 1U);
    const FileShape& lake = file.shapes[0];
    EXPECT_EQ(lake.id, "");
    EXPECT_THAT(lake.labels, testing::Contains("Lakes"));
    EXPECT_THAT(lake.properties, ElementsAre(testing::Pair("depth", "4")));
    EXPECT_EQ(lake.lines.size(), 1U);
    EXPECT_EQ(lake.holes, 1U);
}

TEST(ShapeFiles, GeoJsonMayHaveAnyGeometryAndCapitals) {
    const ShapeFile file = shape_file_of("a.GeoJSON",
                                         "\xEF\xBB\xBF"
                                         R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": null, "geometry": null},
        {"type": "Feature", "id": 7, "properties": {"KIND": "Lake", "Name": "Ör", "level": 2.5, "depth": null},
         "geometry": {"type": "GeometryCollection", "geometries": [
            {"type": "MultiPolygon", "coordinates": [[[[0, 0], [4, 0], [4, 4], [0, 0]], [[3, 1], [3, 2], [2, 1], [3, 1]]]]},
            {"type": "MultiPoint", "coordinates": [[1, 2, 3], [4, 5]]}]}}]})");
    ASSERT_EQ(file.shapes.size(), 1U);
    const FileShape& shape = file.shapes[0];
    EXPECT_EQ(shape.title, R"(feature 2 ("Ör"))");
    EXPECT_THAT(shape.labels, ElementsAre("Lake"));
    EXPECT_THAT(shape.properties, testing::Contains(testing::Pair("level", "2.5")));
    EXPECT_THAT(corners_of(shape), ElementsAre(Xy{0, 0}, Xy{4, 0}, Xy{4, 4}));
    EXPECT_THAT(corners_of(shape, 2), ElementsAre(Xy{4, 5}));
    EXPECT_EQ(shape.holes, 1U);
}

TEST(ShapeFiles, ARefusalNamesTheFileAndTheCause) {
    const auto svg = [](const std::string& inner) {
        return R"(<svg viewBox="0 0 9 9">)" + inner + "</svg>";
    };
    std::string clones = R"(<g id="0"/>)";
    for (int i = 1; i < 30; ++i)
        clones += fmt::format(R"(<g id="{0}"><use href="#{1}"/><use href="#{1}"/></g>)", i, i - 1);
    for (const auto& [name, text, cause] : std::vector<std::array<std::string, 3>>{
             {"a.shp", "", ".geojson"},
             {"a.json", "{\n\"type\": ", "line 2"},
             {"a.json", std::string(100'000, '[') + std::string(100'000, ']'), "no features"},
             {"a.json", R"({"type": "Point", "coordinates": ["1,5", 2]})",
              "not two or three numbers"},
             {"a.json", R"({"type": "Polygon", "coordinates": [1, 2]})",
              "coordinates of feature 1"},
             {"a.json", R"({"type": "Circle", "coordinates": [1, 2]})", "Circle"},
             {"a.json", R"({"crs": {"type": "link", "properties": {"href": "a.prj"}}})",
              "EPSG:32633"},
             {"a.svg", "<svg>", "not XML"},
             {"a.svg", "<svg/>", "viewBox"},
             {"a.svg", svg("<text>Lake</text>"), "no point, line or outline"},
             {"a.svg", svg(R"(<path id="bay" d="M1 1L2"/>)"), R"("bay", its numbers end too soon)"},
             {"a.svg", svg(R"(<path d="M1 1L2 nan"/>)"), "nan"},
             {"a.svg", svg(R"(<g id="a"><use href="#a"/></g>)"), "100 deep"},
             {"a.svg", svg(clones), "elements"}}) {
        EXPECT_THAT(
            error_of([its = std::pair(name, text)] { shape_file_of(its.first, its.second); }),
            testing::AllOf(HasSubstr(name), HasSubstr(cause)));
    }
    const Scratch folder;
    write_file(folder / "a.svg", "");
    fs::resize_file(folder / "a.svg", 65'000'000);
    EXPECT_THAT(error_of([&] { std::ignore = read_shape_file(Job(), folder / "a.svg"); }),
                HasSubstr("at most 64"));
}

} // namespace
} // namespace cratona::test
