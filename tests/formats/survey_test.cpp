// RAW, OpenEXR, and what a GIS needs kept.
#include "base/hash.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

using testing::HasSubstr;

TEST(Raw, AllLevelsSurviveARoundTripThroughPng) {
    const Scratch folder;
    std::string levels;
    for (int level = 0; level < 65536; ++level)
        levels += {static_cast<char>(level), static_cast<char>(level >> 8)};
    write_file(folder / "a.R16", levels);
    Project(folder / "a.R16").write({.outputs = {folder / "b.png"}});
    Project(folder / "b.png").write({.outputs = {folder / "c.raw"}});
    EXPECT_EQ(read_png(folder / "b.png").at(7, 200), 200 * 256 + 7);
    EXPECT_TRUE(read_file(folder / "c.raw") == levels);
}

TEST(Raw, AnOblongOneAsksForItsSizeAndAProjectKeepsIt) {
    const Scratch folder;
    project_of("plasma", {"world.size=7x5"}).write({.outputs = {folder / "a.r32"}});
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.r32"}).err,
                HasSubstr("such as 7x5. Use --raw-size"));
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.r32", "--raw-size", "6x6"}).err,
                HasSubstr("take 144 bytes"));
    EXPECT_EQ(run_cli(folder.path(), {"info", "a.r32", "--size", "7x5"}).status, 0);
    run_cli(folder.path(), {"render", "a.r32", "--raw-size", "7x5", "-o", "a.cratona"});
    EXPECT_EQ(Project(folder / "a.cratona").render().heights,
              read_raw_file(folder / "a.r32", 7, 5, true));
}

TEST(Raw, AnyLengthAndAnyBytesGiveHeightsOrTheirCause) {
    const Scratch folder;
    for (const char* name : {"a.raw", "a.r32"}) {
        std::string bytes;
        for (int length = 1; length < 300; ++length) {
            write_file(folder / name, bytes += static_cast<char>(hash_of(length) | 0x40));
            const std::string error = error_of([&] {
                for (const float height : Project(folder / name).render().heights)
                    EXPECT_TRUE(std::isfinite(height));
            });
            const double side = std::sqrt(length / (name[3] == '3' ? 4.0 : 2.0));
            const bool is_square = side >= 2 && side == std::floor(side);
            EXPECT_THAT(error, testing::MatchesRegex(
                                   is_square ? "|.*no data."
                                             : ".*(no whole number|no rectangle|not square).*"))
                << length;
        }
    }
    Project("plasma").write({.outputs = {folder / "a.png"}});
    fs::rename(folder / "a.png", folder / "a.r16");
    EXPECT_THAT(error_of([&] { Project(folder / "a.r16"); }), HasSubstr("it is a PNG"));
}

TEST(Exr, ABrokenOrOversizedOneIsNamed) {
    const Scratch folder;
    Project("plasma").write({.outputs = {folder / "a.exr"}});
    std::string bytes = read_file(folder / "a.exr");
    EXPECT_EQ(read_grey_exr(folder / "a.exr").values, Project("plasma").render().heights);
    for (const std::string& broken :
         {bytes.substr(0, 100), bytes.substr(0, bytes.size() - 100), std::string("text")}) {
        write_file(folder / "a.exr", broken);
        EXPECT_THAT(error_of([&] { Project(folder / "a.exr"); }), HasSubstr("truncated"));
    }
    write_file(folder / "a.exr",
               bytes.replace(bytes.find("dataWindow") + 29, 8, "\x9f\x86\x01\0\x9f\x86\x01\0", 8));
    EXPECT_THAT(error_of([&] { Project(folder / "a.exr"); }), HasSubstr("100000x100000"));
}

TEST(Exr, ColoursAreLinearAndNormalsAreAsTheyWere) {
    const Scratch folder;
    project_of("island", {"world.size=65"})
        .write(
            {.outputs = {folder / "{map}.exr", folder / "{map}.png"}, .maps = {"color", "normal"}});
    for (const std::string map : {"color", "normal"}) {
        const Picture levels = read_png(folder / (map + ".png"));
        std::vector<float> green(levels.samples.size() / 3);
        Imf::InputFile file((folder / (map + ".exr")).c_str());
        Imf::FrameBuffer buffer;
        buffer.insert("G", Imf::Slice::Make(Imf::FLOAT, green.data(), file.header().dataWindow()));
        file.setFrameBuffer(buffer);
        file.readPixels(0, 64);
        for (std::size_t i = 0; i < green.size(); ++i) {
            const double encoded =
                map == "color" ? 1.055 * std::pow(green[i], 1 / 2.4) - 0.055 : green[i];
            ASSERT_NEAR(255 * encoded, levels.samples[3 * i + 1], 0.01) << map;
        }
    }
}

TEST(Exr, KeepsVoidsAsNanButGivesAnEngineGround) {
    const Scratch folder;
    write_raster(folder / "a.tif", hilly_survey(64));
    const auto voids_for = [&](const char* engine) {
        Project(folder / "a.tif").write({.outputs = {folder / "a.exr"}, .engine = engine});
        return std::ranges::count_if(read_grey_exr(folder / "a.exr").values,
                                     [](float height) { return std::isnan(height); });
    };
    EXPECT_EQ(voids_for(""), 16 * 16);
    EXPECT_EQ(voids_for("godot"), 0);
}

TEST(Surveys, KeepTheirPlaceAndSystemThroughLayersSizesAndTiles) {
    const Scratch folder;
    // Its rows run from the south.
    write_raster(folder / "a.tif", {3,
                                    3,
                                    {1, 2, 3, 4, 5, 6, 7, 8, 9},
                                    {{500000, 30, 0, 4000000, 0, 30}},
                                    "+proj=utm +zone=17 +datum=WGS84"});
    Project survey(folder / "a.tif");
    survey.add_layer("smooth");
    survey.write({.outputs = {folder / "same.tif"}});
    survey.write({.outputs = {folder / "{x}{y}.tif"}, .size = "5", .tiles = {{2, 2}}});
    EXPECT_THAT(read_raster(folder / "same.tif").proj, HasSubstr("+zone=17"));
    EXPECT_THAT(*read_raster(folder / "same.tif").transform,
                testing::ElementsAre(500000, 30, 0, 4000090, 0, -30));
    EXPECT_THAT(*read_raster(folder / "11.tif").transform,
                testing::ElementsAre(500037.5, 15, 0, 4000052.5, 0, -15));

    survey.set("world.extent", "1000");
    survey.write({.outputs = {folder / "stretched.tif"}});
    EXPECT_EQ(read_raster(folder / "stretched.tif").proj, "");
}

TEST(Surveys, AreNeitherReplacedByTheirOwnExportNorTakenForAPlanet) {
    const Scratch folder;
    write_raster(folder / "a.tif", {4,
                                    2,
                                    {1, 2, 3, 4, 5, 6, 7, -9},
                                    {{10, 0.1, 0, 50, 0, -0.1}},
                                    "+proj=longlat +datum=WGS84",
                                    -9});
    const Project survey(folder / "a.tif");
    EXPECT_THAT(error_of([&] { survey.write({.outputs = {folder / "." / "a.tif"}}); }),
                HasSubstr("another name"));
    EXPECT_THAT(error_of([&] { Project(folder / "a.tif", true); }),
                HasSubstr("only a part of a globe"));

    survey.write({.outputs = {folder / "{map}.tif"}, .maps = {"color", "shade"}});
    EXPECT_TRUE(std::isnan(read_raster(folder / "shade.tif").values.back()));
    translate_raster(folder / "color.tif", folder / "alpha.tif", "-b 4");
    EXPECT_THAT(read_raster(folder / "alpha.tif").values,
                testing::ElementsAre(255, 255, 255, 255, 255, 255, 255, 0));
}

TEST(Surveys, OtherKindsOpenWithTheirScaleAndUnit) {
    const Scratch folder;
    const GeoRaster survey{3,
                           2,
                           {100, 200, 300, 400, 500, 650},
                           {{500000, 30, 0, 4000000, 0, -30}},
                           "+proj=utm +zone=17 +datum=WGS84"};
    write_raster(folder / "a.tif", survey);
    for (const auto& [name, options] : std::vector<std::pair<std::string, std::string>>{
             {"a.nc", "-of netCDF"},
             {"a.hf2", "-of HF2"},
             {"a.img", "-of HFA"},
             {"a.bil", "-of EHdr"},
             {"a.grd", "-of GSBG"},
             {"a.xyz", "-of XYZ"},
             {"a.ter", "-of Terragen -co MINUSERPIXELVALUE=100 -co MAXUSERPIXELVALUE=650"},
             {"packed.nc", "-of netCDF -ot Int16 -scale 0 1 -100 -98 -a_scale 0.5 -a_offset 50"}}) {
        translate_raster(folder / "a.tif", folder / name, options);
        const Heightmap map = Project(folder / name).render();
        EXPECT_THAT(map.heights, testing::Pointwise(testing::FloatNear(0.05), survey.values))
            << name;
        EXPECT_NEAR(map.cell_x, 30, 0.01) << name;
    }
}

TEST(Surveys, RealOnesComeBackWithTheirOwnSamplesPlaceAndVoids) {
    if (!fs::exists(sample_file(""))) GTEST_SKIP() << sample_file("") << " is missing.";
    const Scratch folder;
    for (const char* name : {"dem/N44W072.hgt", "dem/jacksboro.tif", "dem/front_range_srtm.asc",
                             "dem/hugo_site.asc", "planet/etopo20.tif", "planet/koppen.tif"}) {
        SCOPED_TRACE(name);
        Project(sample_file(name)).write({.outputs = {folder / "a.tif"}});
        GeoRaster given = read_raster(sample_file(name));
        const GeoRaster written = read_raster(folder / "a.tif");
        std::ranges::replace_if(
            given.values, [&](double value) { return value == given.no_data; }, NAN);
        EXPECT_TRUE(std::ranges::equal(written.values, given.values, [](float a, float b) {
            return a == b || (std::isnan(a) && std::isnan(b));
        }));
        EXPECT_EQ(written.proj, given.proj);
        EXPECT_THAT(*written.transform,
                    testing::Pointwise(testing::DoubleNear(1e-9), *given.transform));
    }
    Project(sample_file("heightmap/panda3d_heightfield_16bit.png"))
        .write({.outputs = {folder / "a.r16"}});
    const auto levels = read_raw_file(folder / "a.r16", 1024, 1024, false);
    EXPECT_EQ(std::ranges::min(levels), 6312);
    EXPECT_EQ(std::ranges::max(levels), 63555);
}

} // namespace
} // namespace cratona::test
