#include "api/layer_edits.hpp"
#include "api/my_map.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "layers/sketch_file.hpp"
#include "places.hpp"
#include "sim/climate/koppen.hpp"
#include "sim/sketch/sketch_frame.hpp"
#include "support/drawn_map.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class DrawnMap : public testing::Test {
protected:
    DrawnMap() { write_drawn_map(file, 900, 620, true); }

    MyMap read() { return read_my_map(Job(), cache, file.string()); }

    Document world(MapUse use, const Assignments& more = {}) {
        Document document = world_from(read(), use);
        document.set("world.size", use == MapUse::flat ? "257x177" : "512");
        if (use == MapUse::part)
            assign(document, {"sketch.span=150", "sketch.latitude=20", "sketch.longitude=170"});
        assign(document, more);
        return document;
    }

    /// The place of a point of the picture, by the manual's rules.
    static Direction place_in(MapUse use, const Grid& grid, double x, double y) {
        if (use == MapUse::flat)
            return {(x - 0.5) * grid.length_x(), (y - 0.5) * grid.length_y(), 0};
        if (use == MapUse::planet) return lying_at(90 - 180 * y, 360 * x - 180);
        const double width = 150 * radians_per_degree * grid.radius;
        return Footprint(20, 170, grid.radius)
            .in_parent({(x - 0.5) * width, (y - 0.5) * width * 620 / 900, 0});
    }

    /// Hands `work` what is drawn at each of many points, and the height there.
    template <class Work>
    static void compare(MapUse use, const Field& heights, const Work& work) {
        for (int i = 0; i < 200 * 150; ++i) {
            const double x = (i % 200 + 0.5) / 200;
            const int row = i / 200;
            const double y = (row + 0.5) / 150;
            work(drawn_at(x, y), x, value_at(heights, place_in(use, heights.grid(), x, y)));
        }
    }

    static double overlap(MapUse use, const Field& heights) {
        double both = 0;
        double either = 0;
        compare(use, heights, [&](Painted drawn, double, float height) {
            both += drawn != Painted::sea && height > 0 ? 1 : 0;
            either += drawn != Painted::sea || height > 0 ? 1 : 0;
        });
        return both / either;
    }

    std::string refusal(const Assignments& more = {}) {
        return error_of([&] {
            Document document = document_of("planet", {"world.size=32"});
            document.add_layer(layer_type("sketch"));
            document.set("sketch.file", file.string());
            assign(document, more);
            notes = surface_of(document).terrain().notes;
        });
    }

    Scratch folder;
    fs::path file = folder / "map.ppm";
    Cache cache{1 << 26};
    std::vector<std::string> notes;
};

TEST_F(DrawnMap, ItsColoursAreFoundAndGuessedThroughInkAndGrain) {
    const SketchKey key = read().key;
    for (std::size_t kind = 0; kind < drawn_colours.size(); ++kind) {
        const auto found = std::ranges::find(key, static_cast<Painted>(kind), &KeyColour::meaning);
        ASSERT_NE(found, key.end()) << kind;
        for (const int shift : {0, 8, 16})
            EXPECT_NEAR(found->rgb >> shift & 255, drawn_colours[kind] >> shift & 255, 3) << kind;
    }
    const auto reading = SketchFile(Job(), cache, file.string()).read_by(key);
    int wrong = 0;
    for (int at = 0; at < 900 * 620; ++at) {
        const int row = at / 900;
        wrong += reading->scan.map.pixels[at] != drawn_at((at % 900 + 0.5) / 900, (row + 0.5) / 620)
                     ? 1
                     : 0;
    }
    EXPECT_LT(wrong, 900 * 620 / 100);
    EXPECT_EQ(reading->scan.lakes.size(), 1U);
}

TEST_F(DrawnMap, CoastsStayAndRangesRiseWherePaintedAndNowhereElse) {
    for (const MapUse use : {MapUse::planet, MapUse::part, MapUse::flat}) {
        SCOPED_TRACE(static_cast<int>(use));
        const FieldPtr heights = surface_of(world(use)).terrain().heights;
        EXPECT_GT(overlap(use, *heights), 0.95);
        double range = 0;
        double high = 0;
        float highest_plain = 0;
        compare(use, *heights, [&](Painted drawn, double x, float height) {
            range += drawn == Painted::mountains ? 1 : 0;
            high += drawn == Painted::mountains && height > 1500 ? 1 : 0;
            if (drawn == Painted::land && std::abs(x - 0.5) > 0.06)
                highest_plain = std::max(highest_plain, height);
        });
        EXPECT_GT(high / range, 0.8);
        EXPECT_LT(highest_plain, 1300);
        if (use != MapUse::flat) {
            EXPECT_LT(heights->range().low, -5000);
        }
    }
}

TEST_F(DrawnMap, OneControlTakesTheCoastFromThePenToBays) {
    const auto overlap_at = [&](const std::string& ragged) {
        return overlap(
            MapUse::flat,
            *surface_of(world(MapUse::flat, {"sketch.ragged=" + ragged})).terrain().heights);
    };
    EXPECT_GT(overlap_at("0"), 0.99);
    EXPECT_THAT(overlap_at("1"), testing::AllOf(testing::Gt(0.88), testing::Lt(0.96)));
}

TEST_F(DrawnMap, DesertsForestsIceAndLakesAreWhereTheyArePainted) {
    for (const MapUse use : {MapUse::planet, MapUse::flat}) {
        const Surface surface = surface_of(world(use));
        const auto at = [&](const char* map, double x, double y) {
            return number_at(derived_map(surface, map), place_in(use, surface.grid(), x, y));
        };
        const auto code = [&](double x, double y) {
            return koppen_classes()[static_cast<int>(at("koppen", x, y))].code;
        };
        EXPECT_TRUE(code(0.4, 0.5).starts_with("BW")) << "On the equator, too.";
        EXPECT_GT(at("rain", 0.38, 0.34), 1200);
        EXPECT_EQ(code(0.6, 0.42), "EF");
        EXPECT_EQ(at("water", 0.59, 0.6), 1);
        EXPECT_GT(at("surface", 0.59, 0.6), std::max(at("height", 0.59, 0.6), 0.0F));
    }
}

TEST_F(DrawnMap, TheOutlineOfTectonicsReadsItTheSameWay) {
    const Document plates =
        document_of("earthlike", {"world.size=256", "erosion.visible=false", "shores.visible=false",
                                  "tectonics.outline=file", "tectonics.sketch=" + file.string()});
    EXPECT_GT(overlap(MapUse::planet, *surface_of(plates).terrain().heights), 0.95);
}

TEST_F(DrawnMap, AKeyIsTypedAndSavedAsPairs) {
    const std::string pairs = R"([["#3060c0", "land"], ["#80b060", "sea"]])";
    const Document document = world(MapUse::flat, {"sketch.key=" + pairs});
    EXPECT_THAT(format_project(document, folder / "a.cratona"), HasSubstr("key = " + pairs));
    EXPECT_GT(value_at(*surface_of(document).terrain().heights, {-240e3, 0, 0}), 0);
    EXPECT_THAT(error_of([&] {
                    std::ignore = world(MapUse::flat, {R"(sketch.key=[["#3060c0", "swamp"]])"});
                }),
                HasSubstr("swamp"));
}

TEST_F(DrawnMap, WhatIsTransparentIsSea) {
    GeoRaster layer{.width = 64, .height = 32, .values = std::vector<float>(64 * 32)};
    for (int y = 8; y < 24; ++y) std::fill_n(&layer.values[y * 64 + 16], 24, 255);
    write_raster(folder / "shape.png", layer, "Byte");
    translate_raster(folder / "shape.png", folder / "clear.png",
                     "-b 1 -b 1 -b 1 -b 1 -colorinterp_4 alpha");
    const auto reading = SketchFile(Job(), cache, (folder / "clear.png").string()).read_by({});
    EXPECT_EQ(std::ranges::count(reading->scan.map.pixels, Painted::land), 16 * 24);
}

TEST_F(DrawnMap, BadInputNamesItsCause) {
    EXPECT_THAT(refusal({R"(sketch.key=[["#ff00ff", "sea"], ["#ff0000", "land"]])"}),
                HasSubstr("matches nothing in map.ppm, whose main colours are #3"));
    EXPECT_THAT(refusal({R"(sketch.key=[["#3060c0", "sea"]])"}), HasSubstr("all of one kind"));
    EXPECT_EQ(
        refusal({R"(sketch.key=[["#3060c0", "sea"], ["#80b060", "land"], ["#ff00ff", "ice"]])"}),
        "");
    EXPECT_THAT(notes, testing::Contains(HasSubstr("#ff00ff matches nothing")));

    write_drawing(file, 300, 200, [](double x, double y) {
        return std::abs(std::hypot(x - 0.5, y - 0.5) - 0.3) < 0.004 ? 0U : 0xf0e8d8U;
    });
    EXPECT_THAT(refusal(), HasSubstr("only one colour"));
    write_drawing(file, 301, 200, [](double x, double y) {
        const auto level = [&](double phase) {
            return static_cast<unsigned>(128 +
                                         100 * std::sin(9 * x + phase) * std::cos(7 * y - phase));
        };
        return level(0) << 16 | level(1) << 8 | level(2);
    });
    EXPECT_THAT(refusal(), HasSubstr("looks like a photograph"));
    write_raster(file = folder / "survey.tif", hilly_survey(48));
    EXPECT_THAT(refusal(), HasSubstr("holds heights"));
}

TEST_F(DrawnMap, APhotographOfEarthIsNoDrawing) {
    file = sample_file("planet/blue_marble.jpg");
    if (!fs::exists(file)) GTEST_SKIP() << "The sample files are missing.";
    EXPECT_THAT(refusal(), HasSubstr("looks like a photograph"));
}

TEST(PaintedContinents, StartFromThePresentOnes) {
    Document document = document_of(
        "earthlike", {"world.size=256", "erosion.visible=false", "shores.visible=false"});
    const FieldPtr before = surface_of(document).terrain().heights;
    const std::string paint = sketch_continents(document, "tectonics");
    EXPECT_EQ(heights_of(document), values_of(*before));

    const auto first_where = [&](const auto& holds) {
        int longitude = -180;
        while (!holds(value_at(*before, lying_at(0, longitude)))) longitude += 2;
        return longitude;
    };
    const int sea = first_where([](float height) { return height < -4000; });
    const int land = first_where([](float height) { return height > 400; });
    document.set(paint + ".strokes",
                 fmt::format("[{{size = 2e6, amount = 3000, path = [[{}, 0]]}}, "
                             "{{size = 1e6, amount = -3000, path = [[{}, 0]]}}]",
                             sea, land));
    const FieldPtr after = surface_of(document).terrain().heights;
    EXPECT_GT(value_at(*after, lying_at(0, sea)), 0);
    EXPECT_LT(value_at(*after, lying_at(0, land)), 0);
    const auto is_far = [&](const Direction& place) {
        return std::max(dot(place, lying_at(0, sea)), dot(place, lying_at(0, land))) < 0.7;
    };
    EXPECT_LT(mean_where(is_far,
                         [&](const Direction& place) {
                             return (value_at(*before, place) > 0) != (value_at(*after, place) > 0)
                                        ? 1
                                        : 0;
                         }),
              0.002);
}

} // namespace
} // namespace cratona::test
