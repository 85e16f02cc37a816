#include "base/text.hpp"
#include "tables.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <numeric>
#include <set>

namespace cratona::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Delivery : public testing::Test {
protected:
    /// The level, with few objects, which lean.
    Delivery() { add_cover(document, "scatter", {"spacing=60", "min_tilt=20", "max_tilt=20"}); }

    std::vector<std::string> deliver(const char* engine, ExportRequest request = {}) {
        request.outputs = {game / ""};
        request.engine = engine;
        return write_files(document, request);
    }
    double number(const std::string& setting) {
        const std::string page = read_file(game / "README.txt");
        return std::stod(page.substr(page.find(setting + ": ") + setting.size() + 2));
    }

    /// `ground(row)` gives the column and the row of the engine's heights under an object, and
    /// `height_at` their heights, which must agree with its column `up`.
    void expect_objects_on(const std::function<std::array<double, 2>(const Row&)>& ground,
                           const std::function<double(int, int)>& height_at, std::size_t up,
                           double tolerance) {
        const std::vector<Row> rows = read_table(game / "objects.csv");
        ASSERT_GT(rows.size(), 1500U);
        for (const Row& row : rows) {
            const auto [x, y] = ground(row);
            const auto column = static_cast<int>(x);
            const auto along = [&, share = x - column](int line) {
                return lerp(height_at(column, line), height_at(column + 1, line), share);
            };
            ASSERT_NEAR(
                row[up],
                lerp(along(static_cast<int>(y)), along(static_cast<int>(y) + 1), y - std::floor(y)),
                tolerance);
        }
    }

    /// The files of `--map weights`, in the order of the materials.
    std::vector<Picture> plain_weights(const char* size) {
        const Scratch plain;
        write_files(document,
                    {.outputs = {plain / "{material}.png"}, .maps = {"weights"}, .size = size});
        std::vector<Picture> weights;
        for (const Material& material : materials_of(document))
            weights.push_back(read_png(plain / (material.name + ".png")));
        return weights;
    }

    Scratch folder;
    fs::path game = folder / "my {x} game" / "{map}";
    Document document = document_of("level", {"world.size=129"});
};

TEST_F(Delivery, UnrealGetsGreyWeightsAndTablesInCentimetres) {
    EXPECT_THAT(deliver("unreal"), testing::IsEmpty());
    const Picture heights = read_png(game / "height.png");
    const double half = (heights.width - 1) / 2.0;
    const std::array scales{number("Scale X"), number("Scale Z"), number("Location Z")};
    expect_objects_on(
        [&](const Row& row) {
            return std::array{row[1] / scales[0] + half, row[2] / scales[0] + half};
        },
        [&](int x, int y) { return (heights.at(x, y) - 32768) / 128.0 * scales[1] + scales[2]; }, 3,
        3);
    std::vector<int> sums(heights.samples.size());
    for (const LookTraits& look : looks) {
        const Picture weight = read_png(game / fmt::format("weight_{}.png", look.name));
        ASSERT_EQ(weight.samples.size(), sums.size());
        std::ranges::transform(sums, weight.samples, sums.begin(), std::plus());
    }
    EXPECT_THAT(sums, testing::Each(255));

    std::set<std::string> kinds;
    for (const char* table : {"water.csv", "roads.csv"}) {
        for (const Row& row : read_table(game / table)) kinds.insert(row.fields[1]);
    }
    EXPECT_THAT(
        kinds, testing::IsSupersetOf({"sea", "lake", "river", "stream", "road", "bridge", "site"}));
    const std::vector<Row> roads = read_table(game / "roads.csv");
    const Row& start = *std::ranges::find(roads, "road", &Row::name);
    EXPECT_NEAR(start[3], 105000, 1500);
    EXPECT_NEAR(start[4], 103000, 1500);
    EXPECT_EQ(start[6], 700);
}

TEST_F(Delivery, UnityGetsSplatMapsThatMeetAcrossTiles) {
    deliver("unity");
    const std::vector<float> heights = read_raw_file(game / "height.raw", 129, 129, false);
    const Range range{number("Transform Position Y"), number("Terrain Size Y")};
    expect_objects_on(
        [](const Row& row) {
            return std::array{row[1] / 4000 * 128, row[3] / 4000 * 128};
        },
        [&](int x, int z) { return heights.at(z * 129 + x) / 65535 * range.high + range.low; }, 2,
        0.03);
    // The corners of a splat map are those of the land.
    const std::vector<Picture> weights = plain_weights("129");
    for (std::size_t index = 0; index < weights.size(); ++index) {
        const Picture splat = read_png(game / fmt::format("splat_{}.png", index / 4));
        EXPECT_NEAR(splat.at(127, 0, static_cast<int>(index % 4)), weights[index].at(128, 0), 1);
        EXPECT_NEAR(splat.at(0, 127, static_cast<int>(index % 4)), weights[index].at(0, 128), 1);
    }

    deliver("unity", {.tiles = {{2, 2}}});
    EXPECT_FALSE(fs::exists(game / "splat_0.png"));
    std::vector<int> sums(64 * 64);
    for (int map = 0; map < 3; ++map) {
        const Picture south = read_png(game / fmt::format("splat_{}_1_0.png", map));
        const Picture north = read_png(game / fmt::format("splat_{}_1_1.png", map));
        ASSERT_EQ(south.samples.size(), 4 * sums.size());
        EXPECT_TRUE(std::equal(south.samples.begin(), south.samples.begin() + 4 * 64,
                               north.samples.end() - 4 * 64));
        for (std::size_t i = 0; i < south.samples.size(); ++i) sums[i / 4] += south.samples[i];
    }
    EXPECT_THAT(sums, testing::Each(255));
}

TEST_F(Delivery, Terrain3dsControlMapDecodesToTheTwoStrongestMaterials) {
    // With 32, some texels are the bits of NaNs.
    for (int count = 0; count < 23; ++count)
        add_cover(
            document, "material",
            {fmt::format("masks=[{{by='noise', size=900, cover={}}}]", count < 21 ? 0.03 : 0.2)});
    deliver("godot", {.size = "128"});
    const GeoRaster heights = read_grey_exr(game / "height.exr");
    const double spacing = number("Vertex Spacing");
    expect_objects_on(
        [&](const Row& row) {
            return std::array{row[1] / spacing, row[3] / spacing};
        },
        [&](int x, int z) { return heights.values.at(z * 128 + x); }, 2, 0.02);

    const GeoRaster control = read_grey_exr(game / "control.exr");
    EXPECT_THAT(read_file(game / "control.exr"), HasSubstr(std::string("R\0\2\0\0\0", 6)));
    const std::vector<Picture> weights = plain_weights("128");
    ASSERT_EQ(control.values.size(), weights.front().samples.size());
    for (std::size_t i = 0; i < control.values.size(); ++i) {
        const auto bits = std::bit_cast<std::uint32_t>(control.values[i]);
        std::vector<int> levels;
        levels.reserve(weights.size());
        for (const Picture& weight : weights) levels.push_back(weight.samples[i]);
        const int base = levels.at(bits >> 27);
        const int overlay = bits >> 27 == (bits >> 22 & 31) ? 0 : levels.at(bits >> 22 & 31);
        std::ranges::sort(levels, std::greater());
        ASSERT_EQ(base, levels[0]);
        ASSERT_EQ(overlay, levels[1]);
        ASSERT_NEAR(bits >> 14 & 255, 255.0 * overlay / (base + overlay), 0.51);
        ASSERT_EQ(bits & 0x3fff, 0U);
    }
    EXPECT_TRUE(std::ranges::any_of(control.values, [](float value) { return std::isnan(value); }));
    EXPECT_EQ(read_png(game / "color.png").at(5, 5, 3), 128);
}

TEST_F(Delivery, AnObjectFacesAndLeansTheSameWayInEveryEngine) {
    write_files(document, {.outputs = {folder / "plain.csv"}});
    const double bearing = read_table(folder / "plain.csv").front()[4] * radians_per_degree;
    // East and north of the way that it faces, by each engine's own forward axis and sense of
    // turning.
    const auto facing = [&](const char* engine,
                            const std::function<std::array<double, 2>(double)>& forward,
                            double tilt) {
        write_files(document, {.outputs = {folder / "a.csv"}, .size = "129", .engine = engine});
        const Row row = read_table(folder / "a.csv").front();
        const auto [east, north] = forward(row[4] * radians_per_degree);
        EXPECT_NEAR(east, std::sin(bearing), 0.005) << engine;
        EXPECT_NEAR(north, std::cos(bearing), 0.005) << engine;
        EXPECT_EQ(row[6], tilt) << engine;
    };
    facing(
        "unreal",
        [](double yaw) {
            return std::array{std::cos(yaw), -std::sin(yaw)};
        },
        -20);
    facing(
        "unity",
        [](double yaw) {
            return std::array{std::sin(yaw), std::cos(yaw)};
        },
        20);
    for (const char* engine : {"godot", "blender"})
        facing(
            engine,
            [](double yaw) {
                return std::array{-std::sin(yaw), std::cos(yaw)};
            },
            -20);
}

TEST_F(Delivery, BlenderGetsTheGroundWatersAndInstances) {
    EXPECT_THAT(deliver("blender"), testing::IsEmpty());
    const std::string glb = read_file(game / "level.glb");
    const auto gltf = nlohmann::json::parse(glb.substr(20, glb.find(std::string("BIN\0", 4)) - 24));
    const auto& ground = gltf["materials"][0];
    EXPECT_EQ((std::set<int>{ground["normalTexture"]["index"],
                             ground["pbrMetallicRoughness"]["baseColorTexture"]["index"],
                             ground["pbrMetallicRoughness"]["metallicRoughnessTexture"]["index"]})
                  .size(),
              3U);
    const auto bounds = [&](const std::string& name, const char* end) {
        for (const auto& mesh : gltf["meshes"]) {
            if (mesh["name"] == name)
                return gltf["accessors"][mesh["primitives"][0]["attributes"]["POSITION"].get<int>()]
                           [end]
                               .get<Direction>();
        }
        throw std::runtime_error("No mesh " + name);
    };
    EXPECT_NEAR(bounds("Terrain", "min")[0], -2000, 0.01);
    EXPECT_NEAR(bounds("Terrain", "max")[2], 2000, 0.01);
    EXPECT_EQ(bounds("Sea", "max")[1], 0);
    EXPECT_GT(bounds("Lakes and rivers", "max")[1], 20);
    EXPECT_NEAR(bounds("scatter (conifer)", "max")[1], 12, 0.5);

    const std::vector<Row> rows = read_table(game / "objects.csv");
    const auto group = std::find_if(gltf["nodes"].begin(), gltf["nodes"].end(),
                                    [](const auto& node) { return node["name"] == "scatter"; });
    ASSERT_EQ((*group)["children"].size(), rows.size());
    EXPECT_LE(gltf["meshes"].size(), 6U);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto& node = gltf["nodes"][(*group)["children"][index].get<int>()];
        const Row& row = rows[index];
        ASSERT_LT(
            length_of(node["translation"].get<Direction>() - Direction{row[1], row[3], -row[2]}),
            4000.0 / 128 / 40);
        // Where the quaternion takes the upright: 20 degrees over, towards the way that it faces.
        const auto [x, y, z, w] = node["rotation"].get<std::array<double, 4>>();
        const double yaw = row[4] * radians_per_degree;
        const double over = std::sin(20 * radians_per_degree);
        ASSERT_NEAR(2 * (x * y - z * w), -over * std::sin(yaw), 0.002);
        ASSERT_NEAR(2 * (y * z + x * w), -over * std::cos(yaw), 0.002);
    }
}

TEST_F(Delivery, ANameNeverBecomesAFormulaAColumnOrAFolder) {
    document = document_of("plasma", {"world.size=33"});
    const std::vector<std::string> names{"=1+1", "a,b", "../x", "say \"hi\"", "{x};@"};
    for (const std::string& name : names) {
        add_cover(document, "material", {"name=" + name});
        add_cover(document, "scatter", {"name=" + name, "spacing=20", "density=0.02"});
    }
    deliver("unreal");
    EXPECT_TRUE(fs::exists(game / "weight____x.png"));
    for (const auto& entry : fs::recursive_directory_iterator(folder.path()))
        EXPECT_TRUE(entry.is_directory() || entry.path().parent_path() == game) << entry.path();
    std::set<std::string> read;
    for (const Row& row : read_table(game / "objects.csv")) {
        read.insert(row.name());
        ASSERT_LE(std::abs(row[6]), 3);
    }
    EXPECT_THAT(read, testing::UnorderedElementsAre("_1_1", "a_b", "___x", "say__hi_", "_x___"));
    write_files(document, {.outputs = {folder / "plain.csv"}});
    read.clear();
    for (const Row& row : read_table(folder / "plain.csv")) read.insert(row.name());
    EXPECT_THAT(read, testing::UnorderedElementsAre("'=1+1", "a,b", "../x", "say \"hi\"", "{x};@"));
}

TEST(FileSafeNames, AreAlikeWhereAFileSystemWouldConfuseThem) {
    EXPECT_EQ(file_safe_name(" Red Мох "), "red_мох");
    EXPECT_EQ(file_safe_name("E\u0301be\u0300ne"), "\u00e9b\u00e8ne");
    EXPECT_THROW(std::ignore = file_safe_name("H\xf6he"), UsageError);
}

TEST_F(Delivery, MasksHoldWhenTheLandIsResampledForTheEngine) {
    for (const char* term : {"{by = 'height', from = 280}", "{by = 'slope', from = 35}",
                             "{by = 'noise'}", "{by = 'flow'}"}) {
        SCOPED_TRACE(term);
        document = document_of("simplex", {"world.size=129", "world.extent=1500"});
        const std::string masks = fmt::format("masks=[{}]", term);
        add_cover(document, "material", {"name=own", masks});
        add_cover(document, "scatter", {"spacing=20", masks});
        const auto mean_of = [](const Picture& png) {
            return std::accumulate(png.samples.begin(), png.samples.end(), 0.0) /
                   static_cast<double>(png.samples.size());
        };
        const double weight = mean_of(plain_weights("129").back());
        write_files(document, {.outputs = {folder / "plain.csv"}});
        const auto count = static_cast<double>(read_table(folder / "plain.csv").size());
        ASSERT_TRUE(weight > 10 && weight < 245 && count > 100) << weight;

        deliver("unreal", {.maps = {"material.mask"}});
        const Picture delivered = read_png(game / "weight_own.png");
        ASSERT_NE(delivered.width, 129);
        EXPECT_NEAR(mean_of(delivered), weight, 2);
        EXPECT_NEAR(mean_of(read_png(game / "material.mask.png")), weight, 2);
        EXPECT_NEAR(static_cast<double>(read_table(game / "objects.csv").size()), count,
                    count / 20);
    }
}

TEST_F(Delivery, ObjectsStandOnHeightsThatARangeHasClipped) {
    deliver("unity", {.range = {{50, 150}}});
    for (const Row& row : read_table(game / "objects.csv")) ASSERT_NEAR(row[2], 100, 50);
}

TEST_F(Delivery, TheScriptReadsTheNewTableIfTheOldOneIsSpared) {
    document = document_of("plasma", {"world.size=33", "world.extent=200"});
    deliver("godot");
    write_file(game / "objects.csv", "mine");
    deliver("godot");
    EXPECT_THAT(read_file(game / "place_objects.gd"), HasSubstr("\"objects-2.csv\""));
    EXPECT_TRUE(fs::exists(game / "objects-2.csv.import"));
}

TEST_F(Delivery, ReplacesAndRemovesOnlyItsOwnUnchangedFiles) {
    document = document_of("plasma", {"world.size=33", "world.extent=200"});
    add_cover(document, "material", {"name=old"});
    add_cover(document, "material", {"name=touched"});
    fs::create_directories(game);
    write_file(game / "README.txt", "mine");
    write_file(folder / "outside.txt", "");
    EXPECT_THAT(deliver("unreal"), Contains(HasSubstr("README-2.txt takes its place")));
    write_file(game / "texture_touched.png", "mine");
    write_file(game / "place_objects.py", "mine");
    write_file(game / "cratona-files.txt",
               read_file(game / "cratona-files.txt") + "00000000 ../../outside.txt\n");
    assign(document, {"material.name=new", "material2.name=other"});
    deliver("unreal");
    for (const char* name : {"README.txt", "texture_touched.png", "place_objects.py"})
        EXPECT_EQ(read_file(game / name), "mine");
    for (const char* name :
         {"weight_old.png", "weight_touched.png", "README-3.txt", "height-2.png"})
        EXPECT_FALSE(fs::exists(game / name)) << name;
    EXPECT_TRUE(fs::exists(game / "weight_new.png"));
    EXPECT_TRUE(fs::exists(folder / "outside.txt"));
}

TEST_F(Delivery, IsKeptAsATargetAndLeavesNoFolderWhenCancelled) {
    const Outcome outcome = run_shell(folder.path(), R"(
        cratona-cli render plasma --set world.size=33 --set world.extent=200 --for unity -o out/ -o a.cratona --target game &&
        rm -r out && cratona-cli export a.cratona && cratona-cli export a.cratona)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("needs no new numbers"),
                                            testing::Not(HasSubstr("warning"))));
    EXPECT_TRUE(fs::exists(folder / "out/splat_2.png"));

    const Job job;
    job.cancel();
    Evaluator evaluator(0);
    EXPECT_THROW(Export(document, {.outputs = {game / ""}, .engine = "godot"}).run(job, evaluator),
                 Cancelled);
    EXPECT_FALSE(fs::exists(game.parent_path()));
}

} // namespace
} // namespace cratona::test
