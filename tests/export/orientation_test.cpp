// Five by three samples with four different corners, through every format and another reader.
#include "formats/format.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

namespace cratona::test {
namespace {

const std::vector<float> corner_heights{0,  20,  40,  60,  85,  30,  50, 70,
                                        90, 110, 170, 190, 210, 230, 255};

class Corners : public testing::Test {
protected:
    /// Cells of 10 m from west to east, and 20 m from north to south.
    Corners() {
        write_raster(folder / "in.tif", {5, 3, corner_heights, {{0, 10, 0, 60, 0, -20}}});
        project = Project(folder / "in.tif");
    }

    fs::path write(const std::string& name, ExportRequest request = {}) {
        request.outputs = {folder / name};
        project.write(request);
        return folder / name;
    }

    /// Y is up and Z south.
    static void expect_on_the_grid(const Model& model) {
        EXPECT_EQ(model.triangles.size(), 16U);
        for (const auto& triangle : model.triangles) {
            const Direction normal = cross(triangle[1].position - triangle[0].position,
                                           triangle[2].position - triangle[0].position);
            EXPECT_GT(normal[1], 0);
            for (const Model::Corner& corner : triangle) {
                const Direction& at = corner.position;
                EXPECT_EQ(at[1],
                          corner_heights.at(std::lround(at[2] / 20) * 5 + std::lround(at[0] / 10)));
                if (model.texture) {
                    EXPECT_EQ(model.colour_at(corner), at[1]);
                }
            }
        }
    }

    Scratch folder;
    Project project;
};

TEST_F(Corners, EveryFormatHasThemWhereTheyBelong) {
    const auto in_metres = [](std::vector<float> values, float white) {
        for (float& value : values) value *= 255 / white;
        return values;
    };
    const auto of_png = [&](const Picture& png) {
        return in_metres({png.samples.begin(), png.samples.end()}, 65535);
    };
    const std::map<std::string_view, std::function<std::vector<float>(const fs::path&)>> readers{
        {"png", [&](const fs::path& file) { return of_png(read_png(file)); }},
        {"jpeg", [](const fs::path& file) { return read_raster(file).values; }},
        {"geotiff", [](const fs::path& file) { return read_raster(file).values; }},
        {"exr", [](const fs::path& file) { return read_grey_exr(file).values; }},
        {"r16",
         [&](const fs::path& file) { return in_metres(read_raw_file(file, 5, 3, false), 65535); }},
        {"raw",
         [&](const fs::path& file) { return in_metres(read_raw_file(file, 5, 3, false), 65535); }},
        {"r32", [](const fs::path& file) { return read_raw_file(file, 5, 3, true); }},
        {"wrl", [](const fs::path& file) { return read_vrml(file).heights; }},
        {"wrz", [](const fs::path& file) { return read_vrml(file).heights; }}};
    for (const Format& format : formats()) {
        if (format.kind == FormatKind::drawing || format.kind == FormatKind::table) continue;
        SCOPED_TRACE(format.name);
        const fs::path file =
            write("out " + std::string(format.extensions.front()), {.maps = {"height"}});
        if (readers.contains(format.name)) {
            EXPECT_THAT(readers.at(format.name)(file),
                        testing::Pointwise(testing::FloatNear(format.name == "jpeg" ? 12 : 0.001),
                                           corner_heights));
        } else if (format.name != "stl") {
            const Model model = read_model(file);
            EXPECT_EQ(model.texture.has_value(), format.kind == FormatKind::mesh);
            expect_on_the_grid(model);
        }
    }
}

TEST_F(Corners, AnStlIsAClosedSolidWithZUpAndYNorthAtItsPrintSize) {
    const Model model = read_model(write("a.stl", {.print_size = 80}));
    EXPECT_TRUE(model.is_closed());
    EXPECT_GT(model.volume(), 0);
    for (const auto& triangle : model.triangles) {
        const Direction& at = triangle[0].position;
        if (at[2] == 0) continue;
        EXPECT_NEAR(at[2],
                    2 * (0.8 + corner_heights.at((2 - std::lround(at[1] / 40)) * 5 +
                                                 std::lround(at[0] / 20))),
                    1e-3);
    }
}

TEST_F(Corners, AGridsTextureLiesTheRightWayRound) {
    const VrmlScene scene =
        read_vrml(write("it's \"#1\".wrl", {.maps = {"height"}, .texture = true}));
    const Picture texture = read_png(folder / scene.texture_url);
    for (int i = 0; i < 15; ++i) {
        // The grid's own coordinates are translated and then scaled, and run up the picture.
        const std::div_t at = std::div(i, 5);
        const double s = (at.rem / 4.0 + scene.texture_shift[0]) * scene.texture_scale[0];
        const double t = (at.quot / 2.0 + scene.texture_shift[1]) * scene.texture_scale[1];
        EXPECT_NEAR(s * 5, at.rem + 0.5, 1e-4);
        EXPECT_EQ(texture.at(static_cast<int>(s * 5), static_cast<int>((1 - t) * 3)),
                  corner_heights[i]);
    }
    const Model simplified =
        read_model(write("fewer.x3d", {.maps = {"height"}, .simplify = 1, .texture = true}));
    for (const auto& triangle : simplified.triangles)
        EXPECT_EQ(simplified.colour_at(triangle[0]), triangle[0].position[1]);
}

TEST_F(Corners, WhatCanBeOpenedAgainComesBackTheSame) {
    for (const char* name : {"a.png", "a.tif", "a.exr", "a.wrl", "a.wrz", "a.x3d"}) {
        const Heightmap map = Project(write(name)).render();
        EXPECT_LT(largest_difference(map.heights, corner_heights), 0.002) << name;
        EXPECT_NEAR(map.cell_x, 10, 1e-6) << name;
        EXPECT_NEAR(map.cell_y, 20, 1e-6) << name;
    }
}

TEST_F(Corners, UnitysRawStartsInTheSouth) {
    const auto levels =
        read_raw_file(write("a.raw", {.size = "5x3", .engine = "unity"}), 5, 3, false);
    EXPECT_EQ(levels.front(), 170 * 257);
    EXPECT_EQ(levels.back(), 85 * 257);
    run_cli(folder.path(), {"render", "a.raw", "--raw-size", "5x3", "--set",
                            "import.south_first=true", "-o", "back.tif"});
    EXPECT_EQ(read_raster(folder / "back.tif").values, corner_heights);
}

} // namespace
} // namespace cratona::test
