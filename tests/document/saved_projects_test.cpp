// The guard of the promise that a saved project renders the same world for ever. Add projects to
// tests/projects, but never change one. A hash changes only where a wrong result is mended, with a
// line in CHANGELOG.md.
#include "base/text.hpp"
#include "document/project_file.hpp"
#include "layers/layers.hpp"
#include "layers/mask/term.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <set>

namespace cratona::test {
namespace {

std::vector<fs::path> saved_projects() {
    std::vector<fs::path> files;
    for (const auto& entry : fs::directory_iterator(source_folder() / "tests/projects")) {
        if (entry.path().extension() == project_extension) files.push_back(entry);
    }
    return files;
}

TEST(SavedProjects, RenderToTheHeightsThatTheyWereSavedWith) {
    const std::string hashes = read_file(source_folder() / "tests/projects/hashes.txt");
    for (const fs::path& file : saved_projects()) {
        const std::string line =
            hash_of_heights(read_project(file, layer_types())) + " " + file.filename().string();
        EXPECT_NE(hashes.find(line), std::string::npos) << "Not in hashes.txt: " << line;
    }
    EXPECT_EQ(std::ranges::count(hashes, '\n'), std::ssize(saved_projects()));
}

std::set<std::string> all_that_is_saved() {
    std::set<std::string> held;
    for (const fs::path& file : saved_projects()) {
        const Document document = read_project(file, layer_types());
        const std::string shape = document.world_settings.text("shape");
        for (const Layer& layer : document.layers) {
            held.emplace(layer.type->name);
            if (layer.type->shapes_land()) held.insert(layer.settings.text("blend"));
            for (const Settings& term : layer.settings.records("masks"))
                held.insert(shape + " " + term.text("by"));
            if (layer.type->name != "sculpt") continue;
            for (const Stroke* stroke : layer.settings.list<Strokes>("strokes").in_order())
                held.insert(shape + " " + std::to_string(static_cast<int>(stroke->brush)));
        }
    }
    return held;
}

TEST(SavedProjects, HoldEveryLayerMaskBlendAndBrush) {
    const std::set<std::string> held = all_that_is_saved();
    const Schema& schema = layer_types().front().schema;
    for (const LayerType& type : layer_types()) EXPECT_THAT(held, testing::Contains(type.name));
    for (const Choice& blend : find_named(schema, "blend", "parameter").choices)
        EXPECT_THAT(held, testing::Contains(blend.name));
    for (const std::string shape : {"flat ", "planet "}) {
        for (const Choice& mask : term_record().schema.front().choices) {
            if (shape == "flat " && (mask.name == "plates" || mask.name == "clouds")) continue;
            EXPECT_THAT(held, testing::Contains(shape + std::string(mask.name)));
        }
        for (int brush = 0; brush <= static_cast<int>(Brush::wet); ++brush)
            EXPECT_THAT(held, testing::Contains(shape + std::to_string(brush)));
    }
}

TEST(SavedProjects, ReadTheSameWithAByteOrderMarkCrlfAndOtherSpelling) {
    const fs::path file = source_folder() / "tests/projects/sculpted-land.cratona";
    std::string text = "\xef\xbb\xbf" + replaced(read_file(file), "\n", " \r\n");
    text = replaced(replaced(text, "brush = \"raise\"", "Brush=\t'RAISE'"), "softness = 1,",
                    "softness = 1.0,");
    EXPECT_TRUE(parse_project(replaced(text, "land_colors", "land-colours"), file, layer_types()) ==
                read_project(file, layer_types()));
}

TEST(SavedProjects, AWrongItemOfAListIsReportedWithItsOwnLine) {
    const auto error_in = [](const std::string& type, const std::string& list) {
        const std::string text = "format = 1\n[[layer]]\ntype = '" + type + "'\n" + list;
        return error_of([&] { std::ignore = parse_project(text, "a.cratona", layer_types()); });
    };
    const auto says = [](const char* cause) {
        return testing::AllOf(testing::HasSubstr("line 6"), testing::HasSubstr(cause));
    };
    const std::string good = "strokes = [\n{size = 1, path = [[0, 0]]},\n";
    EXPECT_THAT(error_in("sculpt", good + "{size = 1, path = [[0, 0]], colour = 2}]"),
                says("colour"));
    EXPECT_THAT(error_in("sculpt", good + "{size = -1, path = [[0, 0]]}]"), says("size"));
    EXPECT_THAT(error_in("sculpt", good + "{size = 1, path = [[0, nan]]}]"), says("point's y"));
    EXPECT_THAT(error_in("sculpt", good + "{size = 1, on = 'planet', path = [[0, 91]]}]"),
                says("latitude"));
    EXPECT_THAT(error_in("sculpt", good + "{size = 1, brush = 'melt', path = [[0, 0]]}]"),
                says("melt"));
    EXPECT_THAT(error_in("sculpt", good + "{size = 1}]"), says("path"));
    EXPECT_THAT(error_in("curve", "points = [\n[0.5, 0],\n[0.2, 1]]"), says("to the right"));
}

TEST(SavedProjects, KeepAnExportsRangeAsLargeAsAPlanetsArea) {
    Document document = document_of("planet");
    keep_target(document.exports,
                {{.outputs = {"/flow.png"}, .maps = {"flow"}, .range = {{0, 5e14}}}, "flow"});
    const Document read = parse_project(format_project(document, "/a"), "/a", layer_types());
    EXPECT_EQ(targets_in(read.exports).at(0).request.range.value_or(ExportRequest::Heights()).high,
              5e14);
}

TEST(SavedProjects, ALayersNameStaysText) {
    for (const char* name :
         {"007", "true", R"(a "b" \ # c)", "x\"\n[[layer]]\ntype = \"noise", "Île 島"}) {
        Document document = document_of("plasma");
        document.set("plasma.name", name);
        EXPECT_EQ(
            parse_project(format_project(document, "a"), "a", layer_types()).layers.at(0).title(),
            name);
    }
}

} // namespace
} // namespace cratona::test
