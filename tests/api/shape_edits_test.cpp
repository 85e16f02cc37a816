#include "api/shape_edits.hpp"

#include "api/placing.hpp"
#include "api/session.hpp"
#include "api/viewing.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class ShapeEdits : public testing::Test {
protected:
    std::string draw(const char* type, const Path& points) {
        GroundLine places;
        for (const PathPoint& point : points)
            places.push_back(place_of(document.world().grid(), point));
        return add_shape(Job(), evaluator, document, layer_type(type), places);
    }
    const Path& points(const std::string& id) { return own_points(document.layer(id)); }
    GroundLine places() { return placed_shapes(document).at(0).points; }
    void expect_at(const GroundLine& expected) {
        ASSERT_EQ(places().size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            EXPECT_LT(length_of(places()[i] - expected[i]), 1e-4 * document.world().span()) << i;
    }

    Evaluator evaluator{0};
    Document document = document_of("plasma", {"world.size=65"});
};

TEST_F(ShapeEdits, PointsAreInsertedBetweenOthersOrBeyondTheEnd) {
    draw("river", {{0, 0}, {100, 40}});
    insert_point(document, "river", 0);
    insert_point(document, "river", 2);
    EXPECT_EQ(points("river"), (Path{{0, 0}, {50, 20}, {100, 40}, {125, 50}}));
    draw("site", {{0, 0}, {100, 0}, {100, 80}});
    insert_point(document, "site", 2);
    EXPECT_EQ(points("site").back(), (PathPoint{50, 40}));
}

TEST_F(ShapeEdits, RefusalsNameTheShape) {
    draw("lake", {{0, 0}, {100, 0}, {100, 80}});
    assign(document, {"lake.name=Tarn"});
    const Document before = document;
    EXPECT_EQ(error_of([&] { remove_point(document, "lake", 1); }),
              "Tarn needs at least 3 points.");
    for (const char* text : {"east", "1e30"})
        EXPECT_THAT(error_of([&] { type_coordinate(document, "lake", 0, &PathPoint::x, text); }),
                    HasSubstr("Tarn"));
    EXPECT_TRUE(document == before);
    type_coordinate(document, "lake", 0, &PathPoint::y, "-0.25 km");
    EXPECT_EQ(points("lake").front(), (PathPoint{0, -250}));
}

TEST_F(ShapeEdits, AShapeSlidesOverAPoleAndKeepsItsSize) {
    document = document_of("planet", {"world.size=64"});
    const Grid grid = document.world().grid();
    draw("mountain", {{0, 60}, {0, 70}});
    slide_shape(document, "mountain", place_of(grid, {0, 60}), place_of(grid, {0, 85}));
    expect_at({place_of(grid, {0, 85}), place_of(grid, {180, 85})});
    EXPECT_THAT(error_of([&] { type_coordinate(document, "mountain", 0, &PathPoint::y, "91"); }),
                HasSubstr("-90 to 90"));
}

TEST_F(ShapeEdits, AShapeCountsInItsGroupsRingAndIsEditedInTheWorldsPlaces) {
    draw("mountain", {{100, 200}, {300, 200}});
    assign(document, {"mountain.width=120"});
    const std::string group = group_layers(document, {"mountain"});
    const Disc ring = ring_of(document, group).value().disc;
    EXPECT_EQ(ring.centre, (Direction{200, 200, 0}));
    EXPECT_DOUBLE_EQ(ring.radius, 160);

    twist_ring(document, group, {360, 200}, {200, 520});
    expect_at({{200, 0}, {200, 400}});
    move_point(document, "mountain", 1, {-50, 300});
    slide_shape(document, "mountain", {0, 0}, {10, 0});
    expect_at({{210, 0}, {-40, 300}});
}

TEST_F(ShapeEdits, AShapeStaysInPlaceOnItsWayOutOfAMovedGroupAndBackIn) {
    draw("mountain", {{100, 200}, {300, 200}});
    assign(document, {"mountain.width=120"});
    const std::string group = group_layers(document, {"mountain"});
    assign(document, {"group.x=70", "group.rotation=40", "group.scale=2"});
    const GroundLine before = places();
    move_layers(document, {"mountain"}, slot_above(document, ""));
    expect_at(before);
    EXPECT_NEAR(document.layer("mountain").settings.number("width"), 240, 1e-6);
    move_layers(document, {"mountain"}, {group, 0});
    expect_at(before);
    EXPECT_NEAR(document.layer("mountain").settings.number("width"), 120, 1e-6);
}

TEST(ShapeSession, AnEditOfAShapeAndNoOtherMakesTheRoadsRememberTheirRoutes) {
    Session session;
    session.edit("", [](Document& edited) { edited = document_of("level", {"world.size=65"}); });
    const Document first = session.document();
    session.note_features(session.evaluator().render(Job(), first, first.world().grid()).features);
    const auto route = [&] {
        return session.document().layer("road").settings.list<Path>("route");
    };
    session.set_value("erosion.amount", 0.2, {});
    session.set_value("lake.name", std::string("Mere"), {});
    EXPECT_TRUE(route().empty());
    session.set_value("mountain.height", 590.0, {});
    EXPECT_GT(route().size(), 30U);
    session.undo();
    EXPECT_TRUE(route().empty());
}

TEST_F(ShapeEdits, ADraftLeavesOutOnlyTheNaturalProcessesAndRoadsAboveTheDraggedShape) {
    document.add_layer(layer_type("erosion"));
    document.add_layer(layer_type("site"));
    const std::string upper = document.add_layer(layer_type("erosion")).id;
    document.add_layer(layer_type("smooth"));
    document.add_layer(layer_type("road"));
    Document expected = document;
    assign(expected, {upper + ".visible=false", "road.visible=false", "world.water=false"});
    EXPECT_TRUE(draft_of(document, "site") == expected);
    EXPECT_TRUE(draft_of(document, "plasma") == document);
    EXPECT_TRUE(draft_of(document, "road") == document);
}

} // namespace
} // namespace cratona::test
