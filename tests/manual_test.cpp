// Holds the README, the docs, the manual page and the completion to what the program does.
#include "base/text.hpp"
#include "support/drawn_map.hpp"
#include "support/files.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace cratona::test {
namespace {

using testing::HasSubstr;

std::vector<fs::path> manual_pages() {
    std::vector<fs::path> pages{source_folder() / "README.md", source_folder() / "CHANGELOG.md"};
    for (const auto& entry : fs::directory_iterator(source_folder() / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry);
    }
    std::ranges::sort(pages);
    return pages;
}

/// Each piece of text that starts with `start`, up to one of the `ends`.
std::vector<std::string> pieces_of(const std::string& text, std::string_view start,
                                   const char* ends) {
    std::vector<std::string> pieces;
    for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at + 1))
        pieces.push_back(text.substr(at, text.find_first_of(ends, at) - at));
    return pieces;
}

class ManualPage : public testing::TestWithParam<fs::path> {};

INSTANTIATE_TEST_SUITE_P(Docs, ManualPage, testing::ValuesIn(manual_pages()),
                         [](const testing::TestParamInfo<fs::path>& its) {
                             return replaced(its.param.stem().string(), "-", "_");
                         });

TEST_P(ManualPage, ItsCommandsRunWithoutAWarningAndItsLinksLeadSomewhere) {
    const std::string page = read_file(GetParam());
    for (const std::string& link : pieces_of(page, "](", ")#")) {
        if (link.find(' ') != std::string::npos) continue; // A lambda's parameters.
        EXPECT_TRUE(fs::exists(GetParam().parent_path() / link.substr(2))) << link;
    }

    // Stand-ins for the reader's own files.
    const Scratch folder;
    project_of("planet", {"world.size=256"}).write({.outputs = {folder / "earth.tif"}});
    write_drawn_map(folder / "map.ppm", 400, 200, false);
    translate_raster(folder / "map.ppm", folder / "map.png", "");
    project_of("island").write({.outputs = {folder / "isle.cratona"}});
    write_file(folder / "N44W072.hgt", std::string(std::size_t{2} * 1201 * 1201, '\1'));
    write_file(folder / "plan.svg",
               R"(<svg viewBox="0 0 9 9"><path id="Thames" d="M4 4 6 5 9 5"/></svg>)");
    const std::string commands =
        replaced(replaced(page, "./dev run ", "cratona-cli "), "cratona-cli ARGUMENTS", "");
    for (const std::string& command : pieces_of(commands, "cratona-cli ", "`\n#>")) {
        const bool is_a_pattern = command.find_first_of("|[") != std::string::npos ||
                                  command.find("SOURCE") != std::string::npos ||
                                  trimmed(command) == "cratona-cli";
        // Those for GNU parallel take many minutes. tests/regions runs one at a small size.
        if (is_a_pattern || command.find("--size 32769") != std::string::npos) continue;
        const Outcome outcome = run_shell(folder.path(), command);
        EXPECT_EQ(outcome.status, 0) << command << "\n" << outcome.err;
        EXPECT_THAT(outcome.err, testing::Not(HasSubstr("warning"))) << command;
    }
}

TEST(Manual, HasTheLayerReferenceThatTheSchemasGive) {
    EXPECT_TRUE(run_cli(source_folder(), {"list", "reference"}).out ==
                read_file(source_folder() / "docs/layers.md"))
        << "Run: cratona-cli list reference > docs/layers.md";
}

TEST(Manual, NamesEveryOptionInTheDocsAndTheManPage) {
    const std::string docs = read_file(source_folder() / "docs/command-line.md");
    const std::string page =
        replaced(read_file(source_folder() / "resources/desktop/cratona-cli.1"), "\\-", "-");
    for (const std::string& option :
         pieces_of(run_cli(source_folder(), {"render", "--help"}).out, "--", " ;\n")) {
        if (option == "--help") continue;
        EXPECT_THAT(page, HasSubstr(option));
        EXPECT_THAT(docs, HasSubstr(option == "--output" ? "-o FILE" : option));
    }
}

TEST(Completion, OffersCommandsPresetsOptionsAndTheirValues) {
    const auto completed = [](const std::string& typed) {
        return run_shell(source_folder() / "resources/desktop",
                         ". ./completion.bash; COMP_WORDS=(cratona-cli " + typed + R"()
                         COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                         _cratona_cli cratona-cli "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
                         echo -n "${COMPREPLY[*]}")")
            .out;
    };
    EXPECT_EQ(completed("r"), "render");
    EXPECT_EQ(completed("e"), "export");
    EXPECT_EQ(completed("export pla"), "");
    EXPECT_EQ(completed("render pla"), "plasma planet");
    EXPECT_EQ(completed("render plasma --reg"), "--region");
    EXPECT_EQ(completed("render a.cratona --rem"), "--remove-region");
    EXPECT_EQ(completed("render plasma --map ko"), "koppen");
    EXPECT_EQ(completed("render plasma --set noise.oc"), "noise.octaves=");
}

} // namespace
} // namespace cratona::test
