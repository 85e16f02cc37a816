#include "window_test.hpp"

namespace cratona::test {
namespace {

using GroundLayers = WindowTest;

TEST_F(GroundLayers, AreAddedAndSetInTheWindowAndEndAsTheirExport) {
    choose("preset", "Simplex");
    type("world.size", "257");
    Project same = project_of("simplex", {"world.size=257"});
    for (const char* layer : {"strata", "erosion", "glacier", "weathering", "dunes"}) {
        const Picture before = shown_picture(3);
        add_layer(layer);
        same.add_layer(layer);
        EXPECT_FALSE(shown_picture(3) == before) << layer;
    }
    type("dunes.wind", "45");
    same.set("dunes.wind", "45");
    EXPECT_EQ(document().layer("erosion").settings.text("method"), "ground");
    EXPECT_TRUE(heights_of(document()) == same.render().heights);
}

} // namespace
} // namespace cratona::test
