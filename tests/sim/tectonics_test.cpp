#include "base/portable_math.hpp"
#include "document/evaluator.hpp"
#include "grid/cells.hpp"
#include "sim/filter/blur.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace cratona::test {
namespace {

Terrain planet_with(Assignments assignments) {
    assignments.insert(assignments.begin(),
                       {"world.size=512", "erosion.visible=false", "shores.visible=false"});
    return surface_of(document_of("earthlike", assignments)).terrain();
}

/// By area.
double share_where(const Field& heights,
                   const std::function<bool(float, const Direction&)>& holds) {
    const Cells cells(heights.grid());
    double area = 0;
    for (int row = 0; row < cells.rows(); ++row) {
        for (int x = 0; x < cells.columns(); ++x)
            area += holds(heights.row(row)[x], cells.position(cells.place_in_row(row, x)))
                        ? cells.areas(row)[x]
                        : 0;
    }
    return area / (4 * pi * std::pow(heights.grid().radius, 2));
}

double share_between(const Field& heights, float low, float high) {
    return share_where(
        heights, [=](float height, const Direction&) { return height >= low && height < high; });
}

TEST(Tectonics, HasEarthsTwoLevels) {
    for (const char* seed : {"world.seed=1", "world.seed=2", "world.seed=3"}) {
        const FieldPtr heights = planet_with({seed}).heights;
        EXPECT_NEAR(share_between(*heights, 0, 1e4), 0.29, 0.01);
        EXPECT_NEAR(share_between(*heights, -6000, -3000), 0.52, 0.1);
        EXPECT_LT(share_between(*heights, -3000, -200), 0.2);
        EXPECT_NEAR(share_between(*heights, 2000, 1e4), 0.035, 0.025);
    }
}

TEST(Tectonics, PutsEachLandformAtItsKindOfBoundary) {
    const Terrain planet = planet_with({"world.size=1024"});
    const auto mean_height = [&](BoundaryKind kind, double kilometres_across) {
        double sum = 0;
        int count = 0;
        for (const BoundaryPoint& point : planet.plates->boundaries) {
            if (point.kind != kind || std::abs(point.convergence) < 25) continue;
            sum +=
                value_at(*planet.heights, point.place + point.normal * (kilometres_across / 6371));
            ++count;
        }
        return sum / count;
    };
    EXPECT_LT(mean_height(BoundaryKind::trench, 0), mean_height(BoundaryKind::trench, -400) - 1000);
    EXPECT_GT(mean_height(BoundaryKind::trench, 220),
              mean_height(BoundaryKind::trench, -400) + 1500);
    EXPECT_GT(mean_height(BoundaryKind::collision, 100), 1800);
    EXPECT_GT(mean_height(BoundaryKind::ridge, 0), mean_height(BoundaryKind::ridge, 700) + 500);
}

TEST(Tectonics, FollowsItsControls) {
    EXPECT_NEAR(share_between(*planet_with({"tectonics.land=0.6"}).heights, 0, 1e4), 0.6, 0.015);
    EXPECT_LT(planet_with({"tectonics.mountain_height=0"}).heights->range().high, 4000);
    const auto numbers = values_of(planet_with({"tectonics.plates=7"}).plates->owners);
    EXPECT_EQ(std::set(numbers.begin(), numbers.end()).size(), 7U);
    const auto near_side = [](const Terrain& planet) {
        return share_where(*planet.heights, [](float height, const Direction& place) {
            return height > 0 && place[2] > 0;
        });
    };
    EXPECT_GT(near_side(planet_with({"tectonics.age=0"})),
              near_side(planet_with({"tectonics.age=300"})) + 0.04);
}

TEST(Tectonics, GivesTheSameContinentsAtEverySize) {
    const FieldPtr small = planet_with({"erosion.visible=true", "world.size=300"}).heights;
    const FieldPtr large = planet_with({"erosion.visible=true", "world.size=1500"}).heights;
    EXPECT_GT(correlation(values_of(*small),
                          values_of(regridded(Job(), blurred(Job(), *large, 4e4), small->grid()))),
              0.995);
}

TEST(Tectonics, OddWorldsAreFiniteAndSensible) {
    const auto range_with = [](const Assignments& assignments) {
        Assignments all{"erosion.visible=true", "world.size=128"};
        all.insert(all.end(), assignments.begin(), assignments.end());
        const FieldPtr heights = planet_with(all).heights;
        EXPECT_THAT(values_of(*heights),
                    testing::Each(testing::AllOf(testing::Ge(-11000), testing::Le(9000))));
        return heights->range();
    };
    EXPECT_LT(range_with({"tectonics.land=0"}).high, 0);
    EXPECT_GT(range_with({"tectonics.land=1"}).low, 0);
    EXPECT_GT(range_with({"tectonics.plates=1", "world.tilt=90"}).high, 500);
    EXPECT_THAT(error_of([] { std::ignore = planet_with({"world.shape=flat"}); }),
                testing::HasSubstr("needs a planet"));
}

TEST(Tectonics, AnEditChangesItsPlateAndLeavesTheFarWorldAlone) {
    const Terrain before = planet_with({});
    const Direction place = direction_of(LatLon{0, pi});
    const int plate = before.plates->plate_at(place);
    Field on_plate = before.plates->owners.copy();
    transform(Job(), on_plate,
              [=](float number) { return number == static_cast<float>(plate + 1) ? 1.0F : 0.0F; });
    on_plate.finish();
    const Field nearness = blurred(Job(), on_plate, 1100);

    for (const std::string edit : {"heading = 90, speed = 150", "crust = 'land'"}) {
        const Terrain after = planet_with({"tectonics.edits=[{at = [180, 0], " + edit + "}]"});
        const auto changed_by = [&](float metres, bool far) {
            return share_where(*after.heights, [&](float height, const Direction& there) {
                return std::abs(height - value_at(*before.heights, there)) > metres &&
                       (value_at(nearness, there) < 0.002F) == far;
            });
        };
        EXPECT_GT(changed_by(500, false), 0.004) << edit;
        EXPECT_LT(changed_by(5, true), 1e-4) << edit;
        EXPECT_GT(share_where(*after.heights,
                              [&](float, const Direction& there) {
                                  return value_at(nearness, there) < 0.002F;
                              }),
                  0.3);
        if (edit.starts_with("heading")) {
            EXPECT_NEAR(length_of(after.plates->velocity_at(place) - Direction{-150, 0, 0}), 0,
                        1e-6);
        } else {
            EXPECT_GT(share_where(*after.heights,
                                  [&](float height, const Direction& there) {
                                      return height > 0 && value_at(on_plate, there) > 0.5F;
                                  }),
                      0.55 * share_where(*after.heights, [&](float, const Direction& there) {
                          return value_at(on_plate, there) > 0.5F;
                      }));
        }
    }
}

TEST(Tectonics, FormsAroundASketchFromAPictureOrFromTheLayersBelow) {
    const Scratch folder;
    GeoRaster picture{.width = 360, .height = 180, .values = std::vector<float>(360 * 180)};
    for (int y = 50; y < 120; ++y) std::fill_n(&picture.values[y * 360 + 100], 90, 255);
    write_raster(folder / "sketch.png", picture, "Byte");
    Document painted =
        document_of("earthlike", {"world.size=512", "erosion.visible=false", "shores.visible=false",
                                  "tectonics.outline=below"});
    painted.layers.insert(painted.layers.begin(),
                          document_of(folder / "sketch.png").layers.front());

    for (const Terrain& planet :
         {planet_with(
              {"tectonics.outline=file", "tectonics.sketch=" + (folder / "sketch.png").string()}),
          surface_of(painted).terrain()}) {
        const double wrong = share_where(*planet.heights, [](float height, const Direction& place) {
            const LatLon at = lat_lon_of(place);
            const bool is_drawn = std::abs(at.longitude / radians_per_degree + 35) < 45 &&
                                  std::abs(at.latitude / radians_per_degree - 5) < 35;
            return (height > 0) != is_drawn;
        });
        EXPECT_LT(wrong, 0.005);
        EXPECT_GT(planet.heights->range().high, 2500);
        EXPECT_LT(planet.heights->range().low, -6000);
    }
}

TEST(Tectonics, IsNotRunAgainForTheClimateOrALayerAbove) {
    Evaluator evaluator(std::size_t{1} << 28);
    Document document = document_of("earthlike", {"world.size=128"});
    const Terrain first = evaluator.render(Job(), document, document.world().grid());
    assign(document, {"world.wetness=0.3", "world.tilt=40", "erosion.amount=0.5"});
    const Terrain second = evaluator.render(Job(), document, document.world().grid());
    EXPECT_EQ(first.plates, second.plates);
    EXPECT_NE(values_of(*first.heights), values_of(*second.heights));
}

} // namespace
} // namespace cratona::test
