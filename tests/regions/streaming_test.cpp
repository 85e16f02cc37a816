#include "base/text.hpp"
#include "layers/layers.hpp"
#include "layers/region_tree.hpp"
#include "shading/map_catalogue.hpp"
#include "support/files.hpp"
#include "support/readers.hpp"
#include "support/terrains.hpp"

#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace cratona::test {
namespace {

using testing::HasSubstr;

class Streaming : public testing::Test {
protected:
    void SetUp() override {
        run(R"(cratona-cli render mountains --size 65 --set world.water=true --set world.coloring=natural -o land.cratona
               cratona-cli render land.cratona --region 4000,6000,1.6 --size 201 -o a.cratona)");
    }
    std::string run(const std::string& script) {
        const Outcome outcome = run_shell(folder.path(), "set -e\n" + script);
        EXPECT_EQ(outcome.status, 0) << script << "\n" << outcome.err << outcome.out;
        return outcome.out;
    }
    /// The most levels by which the lower right of 2 by 2 tiles differs from the whole picture.
    int mismatch(const std::string& whole_name, const std::string& tile_name) {
        const Picture whole = read_png(folder / whole_name);
        const Picture tile = read_png(folder / tile_name);
        int most = 0;
        for (int i = 0; i < std::ssize(tile.samples); ++i) {
            const int pixel = i / tile.channels;
            most = std::max(
                most, std::abs(tile.samples[i] -
                               whole.at(100 + pixel % 101, 100 + pixel / 101, i % tile.channels)));
        }
        return most;
    }

    Scratch folder;
};

TEST_F(Streaming, EveryMapThatCanBeStreamedGivesTheTilesOfTheWholePicture) {
    const Document region = document_of(folder / "a.cratona");
    std::vector<std::string> names;
    for (const MapName& map : maps_of(region)) {
        // The greys of sediment follow its deepest, which is measured on the overview.
        if (!map->reaches_far && map->name != "weights" && map->name != "sediment")
            names.emplace_back(map->name);
    }
    ASSERT_GT(names.size(), 15U);
    const std::string maps = fmt::format("--map {} --range -100:4000", fmt::join(names, ","));
    run("cratona-cli render a.cratona " + maps +
        " -o '{map}.png'\n"
        "cratona-cli render a.cratona " +
        maps + " --tiles 2 --part 1/1 -o '{map}_{x}_{y}.png'");
    for (const std::string& name : names)
        EXPECT_LE(mismatch(name + ".png", name + "_1_1.png"), name == "height" ? 0 : 1) << name;
}

TEST_F(Streaming, EveryLayerOfBoundedReachGivesThemTooAndAnyOtherIsNamed) {
    const std::string strokes =
        "--set \"sculpt.strokes=[{brush='ridge',size=300,amount=90,path=[[-500,-100],[400,300]]},"
        "{brush='smooth',size=100,amount=1,path=[[-200,0],[200,50]]}]\"";
    int bounded = 0;
    for (const LayerType& type : layer_types()) {
        if (type.reach == nullptr || type.frame != nullptr) continue;
        ++bounded;
        const std::string command = fmt::format(
            "cratona-cli render a.cratona --range -100:4000 --add {0} {1} --set \"{0}.masks=["
            "{{by='slope',from=10,soft=20}},{{by='noise',size=300,cover=0.8}},{{by='height'}}]\" ",
            type.name, type.name == "sculpt" ? strokes : "");
        run(command + "-o whole.png");
        run(command + "--tiles 2 --part 4/4 -o '{x}_{y}.png'");
        EXPECT_LE(mismatch("whole.png", "1_1.png"), type.name == "smooth" ? 8 : 1) << type.name;
    }
    EXPECT_GE(bounded, 6);
    EXPECT_THAT(run_cli(folder.path(), {"render", "a.cratona", "--add", "thermal", "--tiles", "2",
                                        "--part", "1/2", "-o", "{x}_{y}.png"})
                    .err,
                HasSubstr("the layer \"thermal\" needs the whole land"));
}

TEST_F(Streaming, TablesOfObjectsAndGeoTiffsLieWhereTheWholeHasThem) {
    run(R"(cratona-cli render a.cratona -o all.csv -o all.tif
           cratona-cli render a.cratona --tiles 2 --part 1/1 -o 't{x}{y}.csv' -o 't{x}{y}.tif')");
    const int all = std::stoi(run("wc -l < all.csv"));
    EXPECT_GT(all, 1000);
    EXPECT_LT(std::stoi(run("comm -3 <(cut -d, -f1-3 all.csv | sort) <(cat t??.csv | cut -d, -f1-3 "
                            "| sort) | wc -l")),
              all / 200);
    const auto whole = read_raster(folder / "all.tif").transform.value();
    const auto tile = read_raster(folder / "t11.tif").transform.value();
    EXPECT_NEAR(tile[0], whole[0] + 800, 1e-6);
    EXPECT_NEAR(tile[3], whole[3] - 800, 1e-6);
}

TEST_F(Streaming, UnitysSplatMapsAreThoseOfItsFolder) {
    run(R"(cratona-cli render a.cratona --size 257 -o a.cratona
           cratona-cli render a.cratona --for unity --tiles 2 -o level/
           cratona-cli render a.cratona --for unity --tiles 2 --part 1/1 --map weights -o 'w{material}_{x}_{y}.png')");
    for (const std::string tile : {"0_0_0", "1_1_0"}) {
        const Picture streamed = read_png(folder / ("w" + tile + ".png"));
        const Picture whole = read_png(folder / ("level/splat_" + tile + ".png"));
        ASSERT_EQ(streamed.samples.size(), whole.samples.size());
        const auto is_near = [](int a, int b) { return std::abs(a - b) <= 1; };
        EXPECT_TRUE(std::ranges::equal(streamed.samples, whole.samples, is_near)) << tile;
    }
}

TEST_F(Streaming, PartsUnderGnuParallelGiveTheBytesOfOneRun) {
    const std::string page = read_file(source_folder() / "docs/regions.md");
    const auto start = page.find("\nparallel ") + 1;
    const std::string command = page.substr(start, page.find("\n\n", start) - start);
    ASSERT_THAT(command, HasSubstr("--size 32769 --tiles 16"));
    const std::string small = replaced(command, "--size 32769 --tiles 16", "--size 253 --tiles 4");
    const std::string single =
        small.substr(small.find("cratona-cli"), small.find("--part") - small.find("cratona-cli"));
    run("export HOME=$PWD; cp a.cratona world.cratona; mkdir tiles\n" + small +
        "\nmv tiles parts; mkdir tiles\n" + single + "\ndiff -r tiles parts");
    EXPECT_GE(std::stoi(run("ls -A parts | wc -l")), 16);
}

TEST_F(Streaming, AnInterruptedExportGoesOnAndKeepsNoTileOfAnotherOne) {
    // A folder in a tile's place stops it there.
    const std::string command = "cratona-cli render a.cratona --tiles 2 -o '{x}_{y}.png' ";
    const std::string stopped =
        "rm -f 1_1.png; mkdir 1_1.png; if " + command + "; then exit 1; fi; rmdir 1_1.png\n";
    const std::string inodes = "stat -c %i 0_0.png 1_0.png";
    const std::string before = run(stopped + inodes);
    EXPECT_EQ(run(command + "\n" + inodes), before);
    const std::string resumed = run("cat ?_?.png | cksum");
    EXPECT_EQ(run("rm ?_?.png\n" + command + "\ncat ?_?.png | cksum"), resumed);
    EXPECT_THAT(folder.names(), testing::Each(testing::Not(testing::StartsWith("."))));

    const std::string other = command + "--set region.detail=2\ncat ?_?.png | cksum";
    const std::string after_stop = run(stopped + other);
    EXPECT_EQ(run("rm ?_?.png\n" + other), after_stop);
}

TEST_F(Streaming, WrongPartsAndExportsPastTheDiskAreRefusedAtOnce) {
    const std::vector before = folder.names();
    for (const auto& [options, cause] : std::vector<std::pair<std::string, std::string>>{
             {"--tiles 2 --part 0/4", "no part 0/4"},
             {"--tiles 2 --part 5/4", "no part 5/4"},
             {"--tiles 2 --part 2", "K/N"},
             {"--part 1/2", "no --tiles"},
             {"--tiles 2 --part 1/2 --map flow", "the map flow needs the whole land"},
             {"--tiles 2 --part 1/2 --parent", "region.method=tiled"},
             {"--tiles 256 --size 1048578", "1048577"},
             {"--tiles 2 --size 1048577", "Each of these tiles needs"},
             {"--tiles 256 --size 1048577 --set world.extent=1e6 --region 0,0,900", "GB free"}}) {
        const Outcome outcome =
            run_shell(folder.path(), "cratona-cli render a.cratona -o '{x}_{y}.r32' " + options);
        EXPECT_NE(outcome.status, 0);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    EXPECT_EQ(folder.names(), before);
}

} // namespace
} // namespace cratona::test
