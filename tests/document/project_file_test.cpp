#include "document/project_file.hpp"

#include "api/presets.hpp"
#include "base/text.hpp"
#include "layers/layers.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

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
          replaced(clean, "high = 500", "High = 500.0"),
          replaced(clean, "\"fbm\"", "'FBM' # a note"),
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
    EXPECT_THAT(error_of([] { parsed("format = 2\nwonder = 1"); }), HasSubstr("has format 2"));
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

} // namespace
} // namespace cratona::test
