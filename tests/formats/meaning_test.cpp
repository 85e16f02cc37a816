// What the samples mean, and which of them are voids.
#include "formats/one_hill.hpp"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>

#include <bit>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Meaning : public OneHill {
protected:
    /// `number` is the colour as 0xRRGGBB.
    void store_colours(const std::string& name, const Heights& number,
                       Size size = {columns, rows}) const {
        const auto byte = [=](unsigned shift) {
            return [=](int x, int y) {
                return static_cast<unsigned>(std::lround(number(x, y))) >> shift & 255U;
            };
        };
        store(name, {.bands = {byte(16), byte(8), byte(0)},
                     .type = GDT_Byte,
                     .place = {},
                     .size = size,
                     .driver = "PNG"});
    }

    void store_exr(const std::string& name, const std::map<std::string, Heights>& channels) const {
        Imf::Header header(columns, rows);
        Imf::FrameBuffer buffer;
        std::map<std::string, std::vector<float>> values;
        for (const auto& [channel, height] : channels) {
            header.channels().insert(channel, Imf::Channel(Imf::FLOAT));
            values[channel] = sampled(height);
            buffer.insert(
                channel, Imf::Slice::Make(Imf::FLOAT, values[channel].data(), header.dataWindow()));
        }
        Imf::OutputFile file((folder / name).c_str(), header);
        file.setFrameBuffer(buffer);
        file.writePixels(rows);
    }

    /// A square of 40 samples.
    void store_raw(const std::string& name, const Heights& sample, int bytes,
                   bool is_big_endian) const {
        std::string all;
        for (const float value : sampled(sample, square)) {
            const auto bits = bytes == 4 ? std::bit_cast<std::uint32_t>(value)
                                         : static_cast<std::uint32_t>(std::lround(value));
            for (int i = 0; i < bytes; ++i)
                all += static_cast<char>(bits >> 8 * (is_big_endian ? bytes - 1 - i : i));
        }
        write_file(folder / name, all);
    }

    static Heights scaled(double factor, double offset = 0) {
        return [=](int x, int y) { return hill(x, y) * factor + offset; };
    }
    static Heights with_patch(double number) {
        return [=](int x, int y) { return x >= 40 && y < 4 ? number : hill(x, y); };
    }
    static constexpr Size square{rows, rows};
};

TEST_F(Meaning, PackedColoursAreUnpackedOnGentleAndOnRoughGround) {
    for (const double zoom : {0.2, 1.0, 4.0}) {
        SCOPED_TRACE(zoom);
        const Size size{static_cast<int>(columns / std::min(zoom, 1.0)),
                        static_cast<int>(rows / std::min(zoom, 1.0))};
        const Heights ground = [=](int x, int y) {
            return hill(x * zoom, y * zoom) + 0.4 * std::sin(x + 2 * y);
        };
        store_colours(
            "a.png", [&](int x, int y) { return (ground(x, y) + 10'000) * 10; }, size);
        EXPECT_TRUE(holds(read("a.png"), ground, 0.06, size));
        store_colours(
            "b.png", [&](int x, int y) { return (ground(x, y) + 32'768) * 256; }, size);
        EXPECT_TRUE(holds(read("b.png"), ground, 0.01, size));
        store_colours(
            "c.png", [&](int x, int y) { return std::round(ground(x, y) * 30) * 256; }, size);
        EXPECT_TRUE(holds(
            read("c.png"), [&](int x, int y) { return ground(x, y) * 30 / 257; }, 0.01, size));
    }
    EXPECT_LT(read("a.png", {"import.encoding=brightness"}).heights->range().high, 255);

    store_colours("margin.png",
                  [](int x, int y) { return x < 4 ? 0 : (hill(x, y) + 32'768) * 256; });
    EXPECT_TRUE(holds(read("margin.png")));
    EXPECT_EQ(voids_in(read("margin.png")), 4 * rows);
    store_colours("polder.png", [](int x, int) { return 100'000 + x; });
    EXPECT_TRUE(holds(read("polder.png"), [](int x, int) { return x / 10.0; }));
}

TEST_F(Meaning, OtherColoursAreBrightnessWithAWarningAndGreyHasNone) {
    const auto level = [](int x, int y) { return std::floor(hill(x, y) / 8); };
    for (const Heights& colour : std::vector<Heights>{
             [&](int x, int y) { return level(x, y) * 65536 + (255 - level(x, y)) * 256 + 60; },
             [&](int x, int y) { return 65536 + level(x, y) * 256 + 200; },
             [](int x, int y) { return x > y ? 0x3060c0 : 0x30b060; }}) {
        store_colours("a.png", colour);
        EXPECT_THAT(read("a.png"), warns_of("import.encoding"));
        EXPECT_THAT(read("a.png").summary(), HasSubstr("black at 0 m and white at 255 m"));
    }
    EXPECT_EQ(run_cli(folder.path(), {"info", "a.png", "--set", "import.encoding=brightness"}).err,
              "");
    store("grey.jpg",
          {.bands = {level, level, level}, .type = GDT_Byte, .place = {}, .driver = "JPEG"});
    EXPECT_TRUE(holds(read("grey.jpg"), level, 6));
    store("one.png", {.bands = {level}, .type = GDT_Byte, .place = {}, .driver = "PNG"});
    EXPECT_THAT(refusal_of("one.png", {"import.encoding=terrarium"}), HasSubstr("has none"));
}

TEST_F(Meaning, RawSamplesShowTheirType) {
    for (const bool is_big_endian : {false, true}) {
        SCOPED_TRACE(is_big_endian);
        for (const double factor : {30.0, 1.0, 0.14}) {
            store_raw("a.raw", scaled(factor), 2, is_big_endian);
            EXPECT_TRUE(holds(read("a.raw"), scaled(factor / 257), 0.003, square)) << factor;
        }
        store_raw("signed.raw", scaled(1, -1000), 2, is_big_endian);
        EXPECT_TRUE(holds(read("signed.raw"), scaled(1, -1000), 0, square));
    }
    // Eight bits in the high byte, and black beside white, look smooth in another type too.
    const Heights coarse = [](int x, int y) { return std::floor(hill(x, y) / 8) * 256; };
    const Heights mask = [](int x, int y) { return x > y ? 65535 : 0; };
    for (const Heights& sample : {coarse, mask}) {
        store_raw("a.raw", sample, 2, false);
        EXPECT_TRUE(holds(
            read("a.raw"), [&](int x, int y) { return sample(x, y) / 257; }, 1e-4, square));
    }
    store_raw("bytes.raw", scaled(0.125), 1, false);
    EXPECT_TRUE(holds(read("bytes.raw"), scaled(0.125), 0.5, square));
    store_raw("floats.raw", hill, 4, false);
    EXPECT_TRUE(holds(read("floats.raw"), hill, 0, square));
    store_raw("a.raw", hill, 2, true);
    EXPECT_TRUE(holds(read("a.raw", {"import.raw_type=i16be"}), hill, 0, square));
}

TEST_F(Meaning, AnExrGivesTheChannelOfHeightsAndNeverAlpha) {
    const Heights one = [](int, int) { return 1; };
    store_exr("a.exr", {{"ViewLayer.Combined.A", one},
                        {"ViewLayer.Combined.B", hill},
                        {"ViewLayer.Combined.R", hill}});
    EXPECT_TRUE(holds(read("a.exr")));
    store_exr("a.exr", {{"R", one}, {"height.R", hill}, {"mask.R", scaled(2)}});
    EXPECT_TRUE(holds(read("a.exr")));
    EXPECT_TRUE(holds(read("a.exr", {"import.variable=mask"}), scaled(2)));
    store_exr("a.exr", {{"one.R", hill}, {"two.R", one}});
    EXPECT_THAT(read("a.exr"), warns_of("one.R, two.R"));
}

TEST_F(Meaning, FloatsFromAboutZeroToOneAreAPicturesUnlessSomethingSaysMetres) {
    store_exr("a.exr", {{"Y", scaled(1 / 1900.0)}});
    EXPECT_TRUE(holds(read("a.exr"), scaled(255 / 1900.0)));
    EXPECT_TRUE(holds(read("a.exr", {"import.unit=metres"}), scaled(1 / 1900.0), 1e-6));
    // Whoever gives a range gives it for the lowest and the highest sample.
    const auto stretched =
        project_of(folder / "a.exr", {"import.low=10", "import.high=20"}).render().heights;
    EXPECT_EQ(std::ranges::min(stretched), 10);
    EXPECT_EQ(std::ranges::max(stretched), 20);

    project_of("plasma", {"plasma.high=1"}).write({.outputs = {folder / "own.exr"}});
    EXPECT_EQ(read("own.exr").heights->range().high, 1);
    EXPECT_TRUE(read("own.exr").notes.empty());
}

TEST_F(Meaning, APictureIsWhiteAtItsOwnLargestSample) {
    std::string text = "P2\n# Made by hand\n48 40 2040\n";
    std::string bytes = "P5 48 40 2040\n";
    for (const float height : sampled(hill)) {
        const auto level = static_cast<int>(height);
        text += std::to_string(level) + (level % 7 == 0 ? "\r\n" : " ");
        bytes += {static_cast<char>(level >> 8), static_cast<char>(level)};
    }
    for (const std::string& content : {text, replaced(text, "# Made by hand\n", ""), bytes}) {
        write_file(folder / "a.pgm", content);
        EXPECT_TRUE(holds(read("a.pgm"), scaled(0.125)));
    }
    store("a.tif", {.type = GDT_UInt16, .place = {}, .options = "PHOTOMETRIC=MINISWHITE"});
    EXPECT_TRUE(holds(read("a.tif"), scaled(-1 / 257.0, 255), 1e-4));
}

TEST_F(Meaning, APlaceAScaleOrAUnitMakesATiffAnElevationFile) {
    store("a.tif", {.bands = {hill, scaled(0), scaled(2)}, .type = GDT_UInt16});
    EXPECT_TRUE(holds(read("a.tif")));
    EXPECT_TRUE(holds(read("a.tif", {"import.variable=3"}), scaled(2)));
    store("b.tif", {.type = GDT_UInt16, .place = {}, .describe = [](GDALDataset& file) {
                        file.GetRasterBand(1)->SetScale(0.5);
                    }});
    EXPECT_TRUE(holds(read("b.tif"), scaled(0.5)));
    store("c.tif", {.type = GDT_UInt16, .place = {}, .describe = [](GDALDataset& file) {
                        file.GetRasterBand(1)->SetUnitType("ft");
                    }});
    EXPECT_TRUE(holds(read("c.tif"), scaled(0.3048)));
}

TEST_F(Meaning, HeightsTakeTheUnitAndTheDirectionOfTheirSystem) {
    constexpr std::array<double, 6> place{600'000, 10, 0, 1'400'000, 0, -10};
    store("feet.tif", {.place = place, .system = "EPSG:2260"});
    EXPECT_TRUE(holds(read("feet.tif"), scaled(1200.0 / 3937), 1e-4));
    EXPECT_TRUE(holds(read("feet.tif", {"import.unit=metres"})));
    store("metres.tif", {.place = place, .system = "EPSG:2260+5703"});
    EXPECT_TRUE(holds(read("metres.tif")));
    store("depth.tif", {.system = "EPSG:32632+5715"});
    EXPECT_TRUE(holds(read("depth.tif"), scaled(-1)));
    EXPECT_TRUE(
        holds(read("depth.tif", {"import.measure=height", "import.unit=feet"}), scaled(0.3048)));
    store("odd.tif",
          {.describe = [](GDALDataset& file) { file.GetRasterBand(1)->SetUnitType("cubits"); }});
    EXPECT_THAT(read("odd.tif"), warns_of("import.unit"));
}

TEST_F(Meaning, DistancesFromAPlanetsCentreBecomeHeights) {
    const Stored moon{.place = {{-180, 7.5, 0, 90, 0, -4.5}}, .system = "+proj=longlat +R=1737400"};
    for (const double unit : {1.0, 1000.0}) {
        Stored radii = moon;
        radii.bands = {scaled(1 / unit, 1'737'400 / unit)};
        store("a.tif", radii);
        EXPECT_TRUE(holds(read("a.tif"), hill, 0.2));
    }
    store("a.tif", moon);
    EXPECT_TRUE(holds(read("a.tif")));
}

TEST_F(Meaning, ACustomaryNumberFarFromTheRestIsAVoid) {
    for (const double number : {-9999.0, -32768.0, -999.0, 32767.0, -3.4e38, 3.4e38}) {
        store("a.tif", {.bands = {with_patch(number)}});
        EXPECT_TRUE(holds(read("a.tif")));
        EXPECT_EQ(voids_in(read("a.tif")), 32) << number;
    }
    store("a.tif", {.bands = {with_patch(-9999)}});
    EXPECT_TRUE(holds(read("a.tif", {"import.no_data=1"}), with_patch(-9999)));
    const Heights trench = [](int x, int y) { return -9999 + 10 * (x - 5) + y; };
    store("a.tif", {.bands = {trench}});
    EXPECT_TRUE(holds(read("a.tif"), trench));
    EXPECT_EQ(voids_in(read("a.tif")), 0);
}

TEST_F(Meaning, AnyOtherNumberThatTheLandDropsToGetsAWarning) {
    for (const int number : {0, -500}) {
        store("a.tif", {.bands = {with_patch(number)}});
        const std::string mend = "import.no_data=" + std::to_string(number);
        EXPECT_THAT(read("a.tif"), warns_of(mend.c_str()));
        EXPECT_EQ(voids_in(read("a.tif")), 0);
        EXPECT_TRUE(holds(read("a.tif", {mend})));
    }
    const Heights coast = [](int x, int y) { return std::max(0.0, hill(x, y) - 900); };
    store("a.tif", {.bands = {coast}});
    EXPECT_TRUE(holds(read("a.tif"), coast));
}

TEST_F(Meaning, AlphaAndMasksMarkVoids) {
    const Heights alpha = [](int x, int y) { return with_patch(0)(x, y) == 0 ? 0 : 255; };
    store("alpha.tif", {.bands = {with_patch(0), alpha}, .options = "ALPHA=YES"});
    for (const char* inside : {"YES", "NO"}) {
        const CPLConfigOptionSetter where("GDAL_TIFF_INTERNAL_MASK", inside, false);
        translate_raster(folder / "alpha.tif", folder / (inside + std::string(".tif")),
                         "-b 1 -mask 2");
    }
    for (const char* name : {"alpha.tif", "YES.tif", "NO.tif"}) {
        EXPECT_TRUE(holds(read(name)));
        EXPECT_EQ(voids_in(read(name)), 32) << name;
    }
}

TEST_F(Meaning, InfoSaysHowTheFileWasUnderstood) {
    store("a.tif", {.bands = {with_patch(-9999)}, .system = "EPSG:32632+5715"});
    EXPECT_THAT(run_cli(folder.path(), {"info", "a.tif"}).out,
                HasSubstr("read    GeoTIFF, depths in metres, -9999 taken as no data, cells of 30 "
                          "by 30 m, 32 voids\n"));
}

} // namespace
} // namespace cratona::test
