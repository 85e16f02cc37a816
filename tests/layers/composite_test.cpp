// What blending does to all that is not height.
#include "layers/composite.hpp"

#include "layers/layers.hpp"
#include "layers/region_document.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

constexpr ChannelType moss{"moss", "", ChannelKind::coverage};
constexpr ChannelType snow{"snow", "m", ChannelKind::thickness};
constexpr ChannelType realm{"realm", "", ChannelKind::classes};

Terrain level_terrain(float height, float of_moss, float of_snow, float of_realm) {
    const auto level = [](float value) { return share(Field(Grid::plane({4, 4}, 3, 3), value)); };
    Terrain terrain{level(height)};
    terrain.set_channel(moss, level(of_moss));
    terrain.set_channel(snow, level(of_snow));
    terrain.set_channel(realm, level(of_realm));
    return terrain;
}

/// Its height, moss, snow and realm. A channel that it lacks counts as 0.
std::vector<float> sample_of(const Terrain& terrain) {
    std::vector sample{terrain.heights->at(0, 1, 1)};
    for (const ChannelType* type : {&moss, &snow, &realm})
        sample.push_back(terrain.channel(*type) ? terrain.channel(*type)->at(0, 1, 1) : 0);
    return sample;
}

TEST(Channels, AreMixedByTheWeightButOfClassesTheHeavierWins) {
    const auto blended = [](float strength) {
        return sample_of(composite(Job(), level_terrain(100, 1, 8, 3), level_terrain(200, 0, 4, 7),
                                   {.strength = strength, .generates = true}));
    };
    EXPECT_THAT(blended(0.25F), testing::ElementsAre(125, 0.75, 7, 3));
    EXPECT_THAT(blended(0.75F), testing::ElementsAre(175, 0.25, 5, 7));
}

TEST(Channels, AThicknessIsThinnedWhereTheGroundIsLoweredAndLostWhereItIsTurnedOver) {
    for (const auto& [height, left] : {std::pair(120.0F, 8), {97.0F, 5}, {50.0F, 0}}) {
        Terrain terrain = level_terrain(100, 1, 8, 3);
        terrain.heights = share(Field(terrain.grid(), height));
        strip_lowered_ground(Job(), terrain);
        EXPECT_THAT(sample_of(terrain), testing::ElementsAre(height, 1, left, 3));
    }
    Terrain terrain = level_terrain(100, 1, 8, 3);
    turn_over(Job(), 30, terrain);
    EXPECT_THAT(sample_of(terrain), testing::ElementsAre(-70, 1, 0, 3));
}

TEST(Channels, ClassesAreMovedWithoutANewOneBetweenThem) {
    const Grid grid = Grid::plane({9, 9}, 8, 8);
    Terrain terrain{share(Field(grid, 0))};
    terrain.set_channel(
        realm, share(field_of(grid, [](const Direction& place) { return place[0] < 0 ? 2 : 9; })));
    const auto from_the_east = [](Points points) {
        for (int i = 0; i < points.count; ++i) points.x[i] += 0.7F;
        return points;
    };
    displace(Job(), from_the_east, terrain);
    EXPECT_THAT(terrain.channel(realm)->row(4), testing::ElementsAre(2, 2, 2, 9, 9, 9, 9, 9, 9));
}

TEST(Channels, LandThatACurveHasFlattenedKeepsNoSediment) {
    Document document = document_of("mountains", {"world.size=129"});
    const auto thickest = [&] {
        return surface_of(document).terrain().channel(sediment_channel)->range().high;
    };
    ASSERT_GT(thickest(), 20);
    document.add_layer(layer_type("curve"));
    for (const char* level : {"[[0, 0], [1, 0]]", "[[0, 1], [1, 1]]"}) {
        document.set("curve.points", level);
        EXPECT_EQ(thickest(), 0) << level;
    }
}

TEST(Blending, KeepsASurveysSystemAndItsVoids) {
    const Scratch folder;
    const GeoRaster survey = hilly_survey(48);
    write_raster(folder / "dem.tif", survey);
    for (const std::string options :
         {"--set import.strength=0.999", "--set import.blend=add", "--set import.mask=noise",
          "--add warp --set warp.strength=0", "--add noise", "--add plasma --set plasma.blend=add",
          "--add smooth --set smooth.strength=0.5", "--add curve --add terrace"}) {
        SCOPED_TRACE(options);
        run_shell(folder.path(), "rm -f out.tif; cratona-cli render dem.tif -o out.tif " + options);
        const GeoRaster written = read_raster(folder / "out.tif");
        EXPECT_EQ(written.proj, survey.proj);
        EXPECT_THAT(written.transform.value(),
                    testing::Pointwise(testing::DoubleNear(1e-6), survey.transform.value()));
        for (std::size_t i = 0; i < survey.values.size(); ++i) {
            // Where a mask hides the survey, level ground shows.
            if (options.ends_with("mask=noise") && written.values[i] == 0) continue;
            ASSERT_EQ(std::isnan(written.values[i]), survey.values[i] == -9999) << i;
        }
    }
}

TEST(Blending, KeepsARegionsSystemAndSurroundings) {
    Document region = cut_region(document_of("planet"), {10, 10, 2000});
    assign(region, {"world.size=65", "region.planet_size=256"});
    const Terrain whole = surface_of(region).terrain();
    for (const char* assignment : {"region.strength=0.999", "region.blend=add"}) {
        assign(region, {assignment});
        const Terrain blended = surface_of(region).terrain();
        EXPECT_EQ(blended.place.value().georeference.transform,
                  whole.place.value().georeference.transform);
        EXPECT_TRUE(blended.surroundings);
    }
}

} // namespace
} // namespace cratona::test
