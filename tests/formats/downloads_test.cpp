// Tiles, archives, labels and pictures, as they are downloaded or saved.
#include "base/paths.hpp"
#include "formats/one_hill.hpp"

#include <fmt/format.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Downloads : public OneHill {
protected:
    Downloads() { fs::create_directory(folder / "tiles"); }

    /// The samples of the hill from that column and row on.
    static Stored tile_at(int left, int top, Size size = {columns / 2, rows / 2}) {
        return {.bands = {[=](int x, int y) { return hill(left + x, top + y); }},
                .place = {{utm_place[0] + 30 * left, 30, 0, utm_place[3] - 30 * top, 0, -30}},
                .size = size};
    }

    /// `path` is one of GDAL's, in an archive.
    static void pack(const std::string& path, const std::string& bytes) {
        VSILFILE* file = VSIFOpenL(path.c_str(), "wb");
        ASSERT_NE(file, nullptr);
        EXPECT_EQ(VSIFWriteL(bytes.data(), 1, bytes.size(), file), bytes.size());
        EXPECT_EQ(VSIFCloseL(file), 0);
    }

    /// Big-endian, as SRTM and PDS have them.
    static std::string words_of(const std::vector<float>& heights) {
        std::string bytes;
        for (const float height : heights)
            bytes += {static_cast<char>(static_cast<int>(height) >> 8),
                      static_cast<char>(static_cast<int>(height))};
        return bytes;
    }

    static std::string label_for(const std::string& file) {
        return "PDS_VERSION_ID = PDS3\nRECORD_TYPE = FIXED_LENGTH\nRECORD_BYTES = 96\n^IMAGE = \"" +
               file +
               "\"\nOBJECT = IMAGE\nLINES = 40\nLINE_SAMPLES = 48\nSAMPLE_TYPE = MSB_INTEGER\n"
               "SAMPLE_BITS = 16\nEND_OBJECT = IMAGE\nEND\n";
    }
};

TEST_F(Downloads, AFolderOfTilesIsOneTerrainWhateverEachIsLike) {
    store("tiles/a.tif", tile_at(0, 0, {columns / 2 + 1, rows / 2}));
    Stored text = tile_at(columns / 2, 0);
    text.driver = "AAIGrid";
    store("tiles/B.ASC", text);
    Stored packed = tile_at(0, rows / 2);
    packed.bands = {[](int x, int y) { return 2 * (hill(x, rows - 1 - y) - 100); }};
    packed.place = {{utm_place[0], 30, 0, utm_place[3] - 30 * rows, 0, 30}};
    packed.describe = [](GDALDataset& file) {
        file.GetRasterBand(1)->SetScale(0.5);
        file.GetRasterBand(1)->SetOffset(100);
    };
    store("tiles/c.tif", packed);
    write_file(folder / "tiles/readme.txt", "Heights of a hill");
    write_file(folder / "tiles/index.csv", "x,y,size\n0,0,1\n1,0,2\n0,1,3\n1,1,4\n");
    const HeightFile file = read("tiles");
    EXPECT_TRUE(holds(file));
    EXPECT_EQ(voids_in(file), columns * rows / 4);
    EXPECT_EQ(file.place.value().georeference.transform, utm_place);
}

TEST_F(Downloads, CoarserTilesAreInterpolatedAndUnlikeOnesRefused) {
    const auto ramp = [](double east) { return 100 + east / 10; };
    Stored fine = tile_at(0, 0);
    fine.bands = {[&](int x, int) { return ramp(30 * x + 15); }};
    store("tiles/a.tif", fine);
    Stored coarse{.bands = {[&](int x, int) { return ramp(720 + 60 * x + 30); }},
                  .place = {{500'720, 60, 0, 5'200'000, 0, -60}},
                  .size = {12, 10}};
    store("tiles/b.tif", coarse);
    EXPECT_NEAR(read("tiles").heights->at(0, 31, 7), ramp(30 * 31 + 15), 0.01);
    coarse.system = "EPSG:32633";
    store("tiles/b.tif", coarse);
    EXPECT_THAT(refusal_of("tiles"),
                HasSubstr("a.tif and b.tif have different coordinate systems"));
    store("tiles/b.tif", tile_at(1'000'000, 0));
    EXPECT_THAT(refusal_of("tiles"), HasSubstr("must be neighbours"));
    store("tiles/b.tif", tile_at(columns / 2, 0));
    fs::resize_file(folder / "tiles/b.tif", fs::file_size(folder / "tiles/b.tif") - 500);
    EXPECT_THAT(refusal_of("tiles"), HasSubstr("b.tif\": the file is truncated"));
}

TEST_F(Downloads, AnExportIntoTheFolderIsNoTileAndReplacesNone) {
    store("tiles/a.tif", tile_at(0, 0, {columns / 2, rows}));
    store("tiles/b.tif", tile_at(columns / 2, 0, {columns / 2, rows}));
    const Project project = project_of(folder / "tiles", {"world.invert=true"});
    for (int time = 0; time < 2; ++time) project.write({.outputs = {folder / "tiles/0.tif"}});
    EXPECT_TRUE(holds(read("tiles")));
    EXPECT_THAT(error_of([&] { project.write({.outputs = {folder / "tiles/b.tif"}}); }),
                HasSubstr("another name"));
}

TEST_F(Downloads, AProjectKeepsSeveralChosenTiles) {
    for (int i = 0; i < 3; ++i)
        store(fmt::format("tiles/{}.tif", i), tile_at(i * columns / 2, 0, {columns / 2, rows}));
    Project(value_of_paths({folder / "tiles/0.tif", folder / "tiles/1.tif"}))
        .write({.outputs = {folder / "a.cratona"}});
    EXPECT_THAT(read_file(folder / "a.cratona"),
                HasSubstr(R"(file = ["tiles/0.tif", "tiles/1.tif"])"));
    EXPECT_EQ(Project(folder / "a.cratona").render().heights, sampled(hill));
}

TEST_F(Downloads, ZippedSrtmTilesMeetAcrossTheDateLine) {
    const auto ground = [](int x, int y) { return 100 + (x + 2 * y) / 5; };
    const auto tile = [&](int left) {
        return words_of(sampled([&](int x, int y) { return ground(left + x, y); }, {1201, 1201}));
    };
    const std::string tiles = (folder / "tiles").string();
    pack("/vsigzip/" + tiles + "/S17E179.hgt.gz", tile(0));
    pack("/vsizip/" + tiles + "/S17W180.SRTMGL3.hgt.zip/S17W180.hgt", tile(1200));
    EXPECT_TRUE(holds(read("tiles/S17E179.hgt.gz"), ground, 0, {1201, 1201}));
    EXPECT_TRUE(holds(read("tiles"), ground, 0, {2401, 1201}));
    EXPECT_EQ(std::distance(fs::directory_iterator(tiles), {}), 2);
    fs::resize_file(folder / "tiles/S17E179.hgt.gz", 2000);
    EXPECT_THAT(refusal_of("tiles/S17E179.hgt.gz"),
                testing::AnyOf(HasSubstr("truncated"), HasSubstr("must be whole")));
}

TEST_F(Downloads, AZipGivesItsHeightsAndNotTheirCompanions) {
    store("a.tif", {});
    store("b.tif", {.bands = {[](int, int) { return 3; }}});
    const std::string zip = "/vsizip/" + (folder / "a.zip").string();
    pack(zip + "/N46/a_count.tif", read_file(folder / "b.tif"));
    pack(zip + "/N46/b_dem.tif", read_file(folder / "a.tif"));
    pack(zip + "/__MACOSX/._b_dem.tif", "Not a TIFF");
    EXPECT_EQ(values_of(*read("a.zip").heights), sampled(hill));
    EXPECT_THAT(read("a.zip"), warns_of("a_count.tif"));
}

TEST_F(Downloads, AZippedRawFileTakesItsSize) {
    pack("/vsizip/" + (folder / "a.zip").string() + "/a.raw", words_of(sampled(hill)));
    EXPECT_TRUE(holds(read("a.zip", {"import.raw_size=48x40", "import.raw_type=i16be"})));
}

TEST_F(Downloads, ALabelNamesAFileInItsOwnFolderAndNothingElse) {
    for (const char* name : {"tiles/HILL.IMG", "outside.img"})
        write_file(folder / name, words_of(sampled(hill)));
    write_file(folder / "tiles/hill.lbl", label_for("hill.img"));
    EXPECT_TRUE(holds(read("tiles/hill.lbl")));
    EXPECT_TRUE(holds(read("tiles/HILL.IMG")));
    fs::create_symlink("../outside.img", folder / "tiles/link.img");
    store("tiles/a.tif", {});
    for (const std::string& label :
         {label_for("../outside.img"), label_for("link.img"),
          label_for((folder / "outside.img").string()),
          replaced(label_for("hill.img"), "\nOBJECT = IMAGE",
                   "\nOBJECT = COMPRESSED_FILE\nFILE_NAME = \"a.tif\"\nEND_OBJECT = "
                   "COMPRESSED_FILE\nOBJECT = IMAGE")}) {
        write_file(folder / "tiles/other.lbl", label);
        EXPECT_THAT(refusal_of("tiles/other.lbl"), HasSubstr("folder")) << label;
    }
}

TEST_F(Downloads, NoMaskOrOverviewLeadsToAnotherFile) {
    store("outside.tif", {.bands = {[](int x, int) { return x < 9 ? 0 : 255; }}, .type = GDT_Byte});
    store("tiles/a.tif", {});
    write_file(
        folder / "tiles/a.tif.msk",
        R"(<VRTDataset rasterXSize="48" rasterYSize="40"><Metadata><MDI key="INTERNAL_MASK_FLAGS_1">2</MDI></Metadata>
        <VRTRasterBand band="1" dataType="Byte"><SimpleSource><SourceFilename relativeToVRT="1">../outside.tif</SourceFilename>
        </SimpleSource></VRTRasterBand></VRTDataset>)");
    // Opening a pipe that nobody writes to would never end.
    ASSERT_EQ(run_shell(folder.path(), "mkfifo pipe").status, 0);
    write_file(
        folder / "tiles/a.tif.aux.xml",
        R"(<PAMDataset><Metadata domain="OVERVIEWS"><MDI key="OVERVIEW_FILE">:::BASE:::../pipe</MDI></Metadata></PAMDataset>)");
    const Outcome outcome = run_shell(folder.path(), "timeout 60 cratona-cli info tiles/a.tif");
    EXPECT_THAT(outcome.out, HasSubstr("cells of 30 by 30 m\n")) << outcome.err;
}

TEST_F(Downloads, ABmpWithALongHeaderOpens) {
    std::string bytes = read_file(source_folder() / "tests/formats/samples/long_header.bmp");
    write_file(folder / "a.bmp", bytes);
    EXPECT_THAT(values_of(*read("a.bmp").heights), testing::ElementsAre(10, 20, 30, 40));
}

TEST_F(Downloads, OneThatWasCutShortIsRefusedInEveryFormat) {
    for (const auto& [name, driver, options] :
         {std::tuple{"a.nc", "netCDF", ""},
          {"b.nc", "netCDF", "FORMAT=NC2"},
          {"c.nc", "netCDF", "FORMAT=NC4"},
          {"a.dat", "ENVI", ""},
          {"a.gpkg", "GPKG", ""},
          {"a.map", "PCRaster", "PCRASTER_VALUESCALE=VS_SCALAR"},
          {"b.bil", "EHdr", ""},
          {"a.img", "HFA", ""},
          {"a.cub", "ISIS3", ""},
          {"a.grd", "GSBG", ""}}) {
        store(name, {.driver = driver, .options = options});
        ASSERT_TRUE(holds(read(name))) << name;
        const std::string whole = read_file(folder / name);
        for (const int percent : {30, 55, 80, 97}) {
            write_file(folder / name, whole.substr(0, whole.size() * percent / 100));
            // Some formats end in notes that the heights do not need.
            if (refusal_of(name).empty()) {
                EXPECT_TRUE(holds(read(name))) << name << percent;
            }
        }
    }
}

TEST_F(Downloads, NetCdfOfEitherKindOpensGzipped) {
    for (const char* options : {"FORMAT=NC", "FORMAT=NC4"}) {
        store("a.nc", {.driver = "netCDF", .options = options});
        pack("/vsigzip/" + (folder / "b.nc.gz").string(), read_file(folder / "a.nc"));
        EXPECT_TRUE(holds(read("b.nc.gz"))) << options;
    }
}

TEST_F(Downloads, ANetCdfFileNeedsAllItsRecordsAndASoundHeader) {
    const auto words = [](std::initializer_list<std::uint32_t> numbers) {
        std::string bytes;
        for (const std::uint32_t number : numbers) {
            for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
        }
        return bytes;
    };
    constexpr std::uint32_t x = 'x' << 24;
    constexpr std::uint32_t y = 'y' << 24;
    constexpr std::uint32_t z = 'z' << 24;
    // Two records along y of three shorts along x. A lone variable's records have no padding.
    const std::string whole = "CDF\1" + words({2, 10, 2, 1, y, 0, 1, x, 3, 0, 0}) +
                              words({11, 1, 1, z, 2, 0, 1, 0, 0, 3, 8, 96}) +
                              words({0x10002, 0x30004, 0x50006});
    write_file(folder / "a.nc", whole);
    EXPECT_TRUE(
        holds(read("a.nc"), [](int east, int south) { return 4 + east - 3 * south; }, 0, {3, 2}));
    write_file(folder / "a.nc", whole.substr(0, whole.size() - 1));
    EXPECT_THAT(refusal_of("a.nc"), HasSubstr("truncated"));
    for (std::size_t word = 1; word < 24; ++word) {
        for (const std::uint32_t number : {0U, 0x7f000001U, 0x80000001U}) {
            write_file(folder / "a.nc", std::string(whole).replace(4 * word, 4, words({number})));
            if (refusal_of("a.nc").empty()) {
                EXPECT_EQ(read("a.nc").size(), (Size{3, 2})) << word;
            }
        }
    }
}

TEST_F(Downloads, AJpegWithStrayBytesOpensUnlessItIsTruncatedToo) {
    Project("plasma").write({.outputs = {folder / "a.jpg"}});
    std::string bytes = read_file(folder / "a.jpg");
    write_file(folder / "b.jpg", bytes.insert(bytes.find("\xff\xdb"), "stray"));
    EXPECT_EQ(values_of(*read("b.jpg").heights), values_of(*read("a.jpg").heights));
    write_file(folder / "b.jpg", bytes.substr(0, bytes.size() / 2));
    EXPECT_THAT(refusal_of("b.jpg"), HasSubstr("truncated"));
}

TEST_F(Downloads, AKnownFormatThatIsNotReadIsNamed) {
    write_file(folder / "a.DDS", "DDS |");
    EXPECT_THAT(refusal_of("a.DDS"), HasSubstr("it is a DDS texture, which Cratona does not read"));
}

TEST_F(Downloads, TilesWithVoidsOpenInUnderTwiceTheMemoryOfTheirHeights) {
#ifdef CRATONA_SANITIZED
    GTEST_SKIP() << "The sanitizer's own memory would be measured.";
#endif
    const std::string bytes =
        words_of(sampled([](int x, int y) { return x == 7 ? -32768 : x + y; }, {1201, 1201}));
    for (int i = 0; i < 16; ++i)
        write_file(folder / fmt::format("tiles/N4{}E01{}.hgt", i / 4, i % 4), bytes);
    const auto peak_bytes = [&](const std::string& source) {
        return 1024 *
               std::stod(
                   run_shell(folder.path(),
                             "command time -f %M cratona-cli render --size 65 -o a.png " + source)
                       .err);
    };
    store("small.tif", {});
    EXPECT_LT(peak_bytes("tiles") - peak_bytes("small.tif"), 2.0 * 4801 * 4801 * sizeof(float));
}

TEST_F(Downloads, TheTrickyFilesThatShowOneHillAllShowIt) {
    if (!fs::exists(sample_file("tricky"))) GTEST_SKIP() << sample_file("tricky") << " is missing.";
    const auto heights = [](const char* name) {
        return Project(sample_file("tricky") / name).render().heights;
    };
    const std::vector<float> truth = read_raster(sample_file("tricky/mercator.tif")).values;
    for (const char* name :
         {"terrain_rgb.png", "terrarium.png", "layers.exr", "three_bands.tif", "feet.tif",
          "salt.nc", "turned.tif", "lon_lat.nc", "top_down.nc", "tiles"})
        EXPECT_LT(largest_difference(heights(name), truth), 1) << name;
    for (const char* name : {"rg16.png", "big_endian.raw", "eight_bit.raw", "overshoot.exr",
                             "ten_bits.pgm", "depth.nc", "lowland.nc", "v5.bmp"})
        EXPECT_GT(correlation(heights(name), truth), 0.9999) << name;
    for (const char* name : {"moon_radii.tif", "moon.tif", "nodes.nc", "mars.lbl"}) {
        const Heightmap globe =
            project_of(sample_file("tricky") / name, {"world.size=360"}, true).render();
        const auto peak = std::div(
            static_cast<int>(std::ranges::max_element(globe.heights) - globe.heights.begin()), 360);
        EXPECT_NEAR(peak.rem - 179.5, -134, 4) << name;
        EXPECT_NEAR(89.5 - peak.quot, 20, 4) << name;
    }
}

} // namespace
} // namespace cratona::test
