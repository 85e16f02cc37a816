#include "document/project_file.hpp"

#include "api/presets.hpp"
#include "base/text.hpp"
#include "layers/layers.hpp"
#include "layers/region_document.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sstream>

namespace cratona::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Document parsed(std::string_view text) {
    return parse_project(text, "test.cratona", layer_types());
}

TEST(ProjectFile, PresetsAreProjectsWithEveryParameterWrittenOut) {
    for (const Preset& preset : presets()) {
        EXPECT_EQ(format_project(preset.document(), "test.cratona"), preset.project);
    }
}

TEST(ProjectFile, ReadsTheSameHoweverAnEditorSavedIt) {
    const std::string clean = format_project(document_of("island"), "test.cratona");
    for (const std::string& text :
         {"\xef\xbb\xbf" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, " = ", "\t=  "),
          replaced(clean, "high = 500", "High = 500.0"), replaced(clean, "\"fbm\"", "'FBM'"),
          replaced(clean, "octaves = 12", "octaves = 12.0"), std::string(trimmed(clean))}) {
        EXPECT_TRUE(parsed(text) == document_of("island")) << text;
    }
}

TEST(ProjectFile, NamesTheLineOfAMistake) {
    const std::string start = "format = 1\n[[layer]]\ntype = \"plasma\"\n";
    for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
             {"roughnes = 1", "Unknown key \"roughnes\""},
             {"roughness = 7", "from 0 to 1"},
             {"roughness = 0,5", ""},
             {"roughness = [1]", "Expected a number"},
             {"id = \"world\"", "taken"}}) {
        const std::string text = start + line;
        EXPECT_THAT(error_of([&] { parsed(text); }),
                    AllOf(HasSubstr("test.cratona, line 4"), HasSubstr(cause)));
    }
}

TEST(ProjectFile, RefusesANewerFormat) {
    EXPECT_THAT(error_of([] { parsed("format = 99\nwonder = 1"); }), HasSubstr("has format 99"));
}

TEST(ProjectFile, EveryTruncationOpensOrGivesAMessage) {
    const std::string text = format_project(document_of("island"), "test.cratona");
    for (std::size_t length = 0; length < text.size(); ++length) {
        EXPECT_THAT(error_of([&] { parsed(text.substr(0, length)); }),
                    testing::AnyOf("", HasSubstr(", line ")));
    }
}

TEST(ProjectFile, UsersTextStaysText) {
    Document document = document_of("plasma", {"world.seed=a\"\n[world]\\ 'é' #"});
    document.description = "two\nlines \"\"\"";
    EXPECT_TRUE(parsed(format_project(document, "test.cratona")) == document);
}

TEST(ProjectFile, MovesWithItsImportedFiles) {
    const Scratch folder;
    fs::create_directories(folder / "old/maps");
    Project("plasma").write({.outputs = {folder / "old/maps/a.png"}});
    const Project project(folder / "old/maps/a.png");
    project.write({.outputs = {folder / "old/a.cratona"}});
    const auto heights = project.render().heights;
    fs::rename(folder / "old", folder / "new");
    EXPECT_THAT(read_file(folder / "new/a.cratona"), HasSubstr("file = \"maps/a.png\""));
    EXPECT_TRUE(Project(folder / "new/a.cratona").render().heights == heights);
}

TEST(ProjectFile, KeepsCommentsWithWhatTheyPrecedeOrFollow) {
    const std::string typed = R"(# My valley
format = 1
# About the world
[world] # beside its header
# Chosen with care
Seed = "#7" # not #8
# The base
[[layer]]
roughness = 0.6 # gentle
type = "plasma"
[[layer]]
type = "sculpt"
strokes = [
  # The north ridge
  { size = 10, path = [[0, 0]] }, # too small?
]
# To do: rivers)";
    Document document = parsed(typed);
    document.set("plasma.roughness", "0.7");
    std::swap(document.layers[0], document.layers[1]);
    const std::string saved = format_project(document, "test.cratona");
    for (const char* kept :
         {"# My valley\nformat = 2\n", "# About the world\n[world] # beside its header\n",
          "# Chosen with care\nseed = \"#7\" # not #8\n", "roughness = 0.7 # gentle\n",
          "# The base\n[[layer]]\ntype = \"plasma\"", "# The north ridge\n  { brush",
          "}, # too small?\n", "# To do: rivers\n"})
        EXPECT_THAT(saved, HasSubstr(kept));
    EXPECT_EQ(format_project(parsed(saved), "test.cratona"), saved);
    EXPECT_TRUE(parsed("\xef\xbb\xbf" + replaced(typed, "\n", "\r\n")) == parsed(typed));
}

TEST(ProjectFile, LosesNoCommentOnAnyLine) {
    Document region = cut_region(document_of("volcano", {"world.shape=planet", "world.radius=1e6"}),
                                 {10, 10, 500});
    region.exports.emplace_back().settings.set("map", "height");
    std::istringstream lines(format_project(region, "test.cratona"));
    std::string typed;
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count)
        typed += fmt::format("# above {0}.\n{1} # beside {0}.\n", count, line);
    const std::string saved = format_project(parsed(typed), "test.cratona");
    for (int line = 0; line < count; ++line) {
        for (const char* where : {"above", "beside"})
            ASSERT_THAT(saved, HasSubstr(fmt::format("# {} {}.", where, line)));
    }
    EXPECT_EQ(parsed(saved).key(), region.key());
}

TEST(ProjectFile, RefusesDeepNestingOfAnyKindAtOnce) {
    const auto repeated = [](std::string_view piece) {
        std::string text;
        while (text.size() < 100'000) text += piece;
        return text;
    };
    for (const std::string& text :
         {repeated("a.") + "a = 1", "[" + repeated("a . ") + "a]", repeated("'a'.") + "a = 1",
          "a = " + repeated("["), "a = " + repeated("{a.a = ")}) {
        EXPECT_THAT(error_of([&] { parsed("format = 1\n" + text); }),
                    AllOf(HasSubstr("line 2"), HasSubstr("at most 32 deep")));
        EXPECT_THAT(error_of([&] { document_of("volcano").set("sculpt.strokes", "[]\n" + text); }),
                    HasSubstr("at most 32 deep"));
    }
    EXPECT_EQ(parsed("format = 1\ndescription = '" + repeated("a.[") + "'").description.size(),
              100'002U);
}

TEST(ProjectFile, RefusesToSaveTextThatIsNotUtf8AsOtherText) {
    const Scratch folder;
    Project("plasma").write({.outputs = {folder / "h\xf6he.png"}});
    for (const Document& document :
         {document_of("plasma", {"world.seed=H\xf6he"}),
          document_of("plasma", {"plasma.name=\xff"}), document_of(folder / "h\xf6he.png")}) {
        EXPECT_THAT(error_of([&] { write_project(document, folder / "a.cratona"); }),
                    HasSubstr("only UTF-8"));
        EXPECT_EQ(folder.names().size(), 1U);
    }
}

TEST(ProjectFile, NamesALinkAndNotItsTarget) {
    const Scratch folder;
    fs::create_directory(folder / "store");
    Project("plasma").write({.outputs = {folder / "land.r16"}});
    fs::rename(folder / "land.r16", folder / "store/3fa9c1");
    fs::create_symlink("store/3fa9c1", folder / "land.r16");
    const Project source(folder / "land.r16");
    source.write({.outputs = {folder / "a.cratona"}});
    EXPECT_THAT(read_file(folder / "a.cratona"), HasSubstr("file = \"land.r16\""));
    EXPECT_TRUE(Project(folder / "a.cratona").render().heights == source.render().heights);

    // The project goes into the store too, and its link stays beside the source's.
    fs::rename(folder / "a.cratona", folder / "store/77b0e2");
    fs::create_symlink("store/77b0e2", folder / "a.cratona");
    EXPECT_TRUE(Project(folder / "a.cratona").render().heights == source.render().heights);
}

TEST(ProjectFile, KeepsItsImportsWhenOpenedOrSavedThroughALink) {
    const Scratch folder;
    fs::create_directories(folder / "work/levels");
    fs::create_directory(folder / "desk");
    Project("plasma").write({.outputs = {folder / "work/a.png"}});
    const Project source(folder / "work/a.png");
    fs::create_symlink("../work/levels/a.cratona", folder / "desk/link.cratona");
    source.write({.outputs = {folder / "desk/link.cratona"}});
    fs::create_directory_symlink("work/levels", folder / "shortcut");
    const std::array ways{"work/levels/a.cratona", "desk/link.cratona", "shortcut/a.cratona"};
    for (const char* saved_as : ways) {
        Project(folder / saved_as).write({.outputs = {folder / saved_as}});
        EXPECT_THAT(read_file(folder / ways[0]), HasSubstr("file = \"../a.png\""));
        for (const char* opened_as : ways)
            EXPECT_TRUE(Project(folder / opened_as).render().heights == source.render().heights);
    }
    EXPECT_TRUE(fs::is_symlink(folder / "desk/link.cratona"));
}

} // namespace
} // namespace cratona::test
