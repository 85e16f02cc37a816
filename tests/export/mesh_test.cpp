#include "mesh/simplify.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace cratona::test {
namespace {

/// How far along the ray it meets the triangle, if it does.
std::optional<double> meeting(const std::array<Direction, 3>& corners, const Direction& start,
                              const Direction& ray) {
    const Direction normal = cross(corners[1] - corners[0], corners[2] - corners[0]);
    const double along = dot(corners[0] - start, normal) / dot(ray, normal);
    for (int i = 0; i < 3; ++i) {
        const Direction inward = cross(normal, corners[(i + 1) % 3] - corners[i]);
        if (dot(start + ray * along - corners[i], inward) < -1e-5 * dot(normal, normal))
            return std::nullopt;
    }
    return along;
}

RC_GTEST_PROP(Simplify, CoversThePatchOnceAndMissesNoSampleByMoreThanItMay, ()) {
    const Size size{*rc::gen::inRange(2, 24), *rc::gen::inRange(2, 24)};
    // Few levels make many samples that lie exactly on edges and circles.
    HeightPatch patch{size,
                      {},
                      {*rc::gen::element(0.01, 0.6, 1.5)},
                      *rc::gen::arbitrary<bool>(),
                      *rc::gen::arbitrary<bool>()};
    for (std::size_t i = 0; i < size.area(); ++i)
        patch.values.push_back(*rc::gen::weightedElement<int>({{8, 0}, {2, 1}, {1, 3}}));
    const auto at = [&](std::uint32_t sample) {
        const std::div_t place = std::div(static_cast<int>(sample), size.width);
        return Direction{1.0 * place.rem, -1.0 * place.quot, patch.values[sample]};
    };
    double area = 0;
    for (const SampleTriangle& triangle : few_triangles(Job(), patch)) {
        const std::array corners{at(triangle[0]), at(triangle[1]), at(triangle[2])};
        const double twice = cross(corners[1] - corners[0], corners[2] - corners[0])[2];
        RC_ASSERT(twice > 0.0);
        area += twice / 2;
        for (std::uint32_t sample = 0; sample < size.area(); ++sample) {
            RC_ASSERT(std::abs(meeting(corners, at(sample), {0, 0, 1}).value_or(0)) <=
                      patch.tolerances[0] * 1.00001);
        }
    }
    RC_ASSERT(area == (size.width - 1.0) * (size.height - 1));
}

TEST(Meshes, ASimplifiedPrintIsClosedAndMuchSmaller) {
    const Scratch folder;
    const Project island = project_of("island", {"world.size=150x130"});
    island.write({.outputs = {folder / "all.stl"}});
    island.write({.outputs = {folder / "few.stl"}, .simplify = 10});
    const Model all = read_model(folder / "all.stl");
    const Model few = read_model(folder / "few.stl");
    EXPECT_TRUE(few.is_closed());
    EXPECT_LT(few.triangles.size() * 5, all.triangles.size());
    EXPECT_NEAR(few.volume() / all.volume(), 1, 0.01);
}

TEST(Meshes, APlanetIsAClosedGlobeWithItsHeightsAndItsTexture) {
    const Scratch folder;
    const Assignments small{"world.size=96", "world.radius=100000", "noise.feature_size=200000",
                            "noise.octaves=3", "world.display=gray"};
    const Surface surface = surface_of(document_of("planet", small));
    for (const char* name : {"a.glb", "a b.obj", "a.x3d"}) {
        SCOPED_TRACE(name);
        project_of("planet", small)
            .write({.outputs = {folder / name},
                    .maps = {"height"},
                    .layout = "globe",
                    .exaggerate = 2,
                    .texture = true});
        const Model globe = read_model(folder / name);
        EXPECT_TRUE(globe.is_closed());
        EXPECT_GT(globe.volume(), 0);
        for (const auto& triangle : globe.triangles) {
            const double height = value_at(*surface.terrain().heights, triangle[0].position);
            ASSERT_NEAR(length_of(triangle[0].position), 100000 + 2 * height, 0.5);
            ASSERT_NEAR(globe.colour_at(triangle[0]),
                        (height - surface.scale().low) / surface.scale().span() * 255, 0.6);
        }
    }
    project_of("planet", small)
        .write({.outputs = {folder / "a.wrl", folder / "a.stl"}, .layout = "globe"});
    EXPECT_EQ(read_vrml(folder / "a.wrl").faces, 6 * 24 * 24 * 2);
    EXPECT_TRUE(read_model(folder / "a.stl").is_closed());
}

TEST(Meshes, ASimplifiedGlobeIsClosedAndWithinItsError) {
    const Scratch folder;
    for (const char* high : {"noise.high=3000", "noise.high=0"}) {
        const Project planet =
            project_of("planet", {"world.size=84", "world.radius=100000",
                                  "noise.feature_size=200000", "noise.low=0", high});
        planet.write({.outputs = {folder / "all.glb"}});
        planet.write({.outputs = {folder / "few.glb"}, .simplify = 600});
        const Model all = read_model(folder / "all.glb");
        const Model few = read_model(folder / "few.glb");
        EXPECT_TRUE(few.is_closed());
        EXPECT_LT(few.triangles.size() * 2, all.triangles.size());
        for (std::size_t i = 0; i < all.triangles.size(); i += 2) {
            const Direction& sample = all.triangles[i][0].position;
            for (const auto& triangle : few.triangles) {
                if (dot(sample, triangle[0].position) < 0) continue;
                const auto miss =
                    meeting({triangle[0].position, triangle[1].position, triangle[2].position},
                            sample, normalised(sample));
                ASSERT_LE(std::abs(miss.value_or(0)), 600);
            }
        }
    }
}

TEST(Meshes, AVrmlThatViewersCannotOpenGetsAWarning) {
    const Scratch folder;
    EXPECT_THAT(project_of("plasma", {"world.size=1100"}).write({.outputs = {folder / "a.wrl"}}),
                testing::ElementsAre(testing::HasSubstr("viewers")));
}

TEST(Meshes, APrintFitsAPrinterAndItsSizeIsSaid) {
    const Scratch folder;
    for (const char* preset : {"plasma", "planet"}) {
        const Outcome outcome =
            run_cli(folder.path(), {"render", preset, "--size", "128", "-o", "a.stl"});
        EXPECT_THAT(outcome.err, testing::ContainsRegex("a.stl prints 1[45].* x .* x .* mm"));
        Direction low{HUGE_VAL, HUGE_VAL, HUGE_VAL};
        Direction high = low * -1;
        const Model print = read_model(folder / "a.stl");
        for (const auto& triangle : print.triangles) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], triangle[0].position[axis]);
                high[axis] = std::max(high[axis], triangle[0].position[axis]);
            }
        }
        EXPECT_NEAR(std::ranges::max(high - low), 150, 0.01);
        if (preset == std::string("plasma")) continue;
        // A finger can feel the planet's mountains.
        std::vector<double> radii;
        for (const auto& triangle : print.triangles)
            radii.push_back(length_of(triangle[0].position - (low + high) * 0.5));
        EXPECT_NEAR(std::ranges::max(radii) - std::ranges::min(radii), 4, 1.5);
    }
}

TEST(Meshes, APrintOfWideLandIsRaisedUntilItCanBeFeltUnlessItIsAScaleModel) {
    const Scratch folder;
    const auto report = [&](const std::string& options) {
        return run_shell(folder.path(), "cratona-cli render plasma --size 33 -o a.stl " + options)
            .err;
    };
    EXPECT_THAT(report(""), testing::HasSubstr("times 1."));
    EXPECT_THAT(report("--set world.extent=255000"),
                testing::HasSubstr("x 6 mm, with heights times 20."));
    EXPECT_THAT(report("--set world.extent=255000 --print-size 200"),
                testing::HasSubstr("times 1."));
}

} // namespace
} // namespace cratona::test
