// Holds the arrows of docs/architecture.md.
#include "support/files.hpp"

#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>
#include <sstream>

namespace cratona::test {
namespace {

/// What stands between the brackets or quotes of each #include under the folder, with its file.
std::vector<std::pair<fs::path, std::string>> includes_under(const fs::path& folder) {
    std::vector<std::pair<fs::path, std::string>> includes;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file()) continue;
        std::istringstream lines(read_file(entry));
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("#include "))
                includes.emplace_back(entry, line.substr(10, line.size() - 11));
        }
    }
    return includes;
}

TEST(Architecture, ModulesIncludeOnlyWhatLiesBelowThem) {
    const std::map<std::string, std::vector<std::string>> arrows{{"base", {}},
                                                                 {"grid", {"base"}},
                                                                 {"model", {"grid"}},
                                                                 {"mesh", {"grid"}},
                                                                 {"sim", {"model"}},
                                                                 {"document", {"model"}},
                                                                 {"formats", {"mesh", "model"}},
                                                                 {"maps", {"sim", "document"}},
                                                                 {"layers", {"maps", "formats"}},
                                                                 {"cover", {"maps", "formats"}},
                                                                 {"shading", {"cover"}},
                                                                 {"export", {"shading"}},
                                                                 {"api", {"export", "layers"}},
                                                                 {"cli", {"api"}},
                                                                 {"gui", {"api"}}};
    const std::function<bool(const std::string&, const std::string&)> reaches =
        [&](const std::string& from, const std::string& to) {
            return from == to || std::ranges::any_of(arrows.at(from), [&](const std::string& next) {
                       return reaches(next, to);
                   });
        };
    for (const auto& entry : fs::directory_iterator(source_folder() / "src")) {
        if (!entry.is_directory()) continue;
        const std::string module = entry.path().filename();
        ASSERT_TRUE(arrows.contains(module)) << module;
        for (const auto& [file, include] : includes_under(entry)) {
            const std::string used = include.substr(0, include.find('/'));
            EXPECT_TRUE(!arrows.contains(used) || reaches(module, used)) << file << ": " << include;
            EXPECT_TRUE(module == "gui" || !include.starts_with('Q')) << file << ": " << include;
        }
    }
}

/// Each line of the two programs that matches, with its file.
std::vector<std::string> program_lines_like(const char* pattern) {
    const std::regex expression(pattern);
    std::vector<std::string> found;
    for (const char* program : {"src/cli", "src/gui"}) {
        for (const auto& entry : fs::recursive_directory_iterator(source_folder() / program)) {
            std::istringstream lines(entry.is_regular_file() ? read_file(entry) : "");
            for (std::string line; std::getline(lines, line);) {
                if (std::regex_search(line, expression))
                    found.push_back(entry.path().filename().string() + ": " + line);
            }
        }
    }
    return found;
}

TEST(Architecture, TheProgramsIncludeOnlyTheApiAndPlainValues) {
    EXPECT_THAT(program_lines_like(R"re(#include "api/)re"), testing::Not(testing::IsEmpty()));
    EXPECT_THAT(program_lines_like(R"re(#include "(?!(api|base|grid|model|cli|gui)/))re"),
                testing::IsEmpty());
}

TEST(Architecture, TheProgramsLeaveEveryEditToTheApi) {
    // All that changes a document or its settings, on anything but the window's editor.
    EXPECT_THAT(
        program_lines_like(
            R"re((\w*(document|settings|layer|edited|term)\w*|\))(\.|->)(set|set_value|add_layer|change_all_layers)\()re"),
        testing::IsEmpty());
    EXPECT_THAT(
        program_lines_like(
            R"re(\.(layers|exports)\.(erase|insert|push_back|emplace_back|clear)|with_value\(|(^|[^t] )(Layer|Settings)& \w+ =)re"),
        testing::IsEmpty());
}

TEST(Architecture, TheProgramsKnowNoLayerByItsName) {
    EXPECT_THAT(program_lines_like(R"re(type(\.|->)name [!=]=|layer_type\(|\.shown\(")re"),
                testing::IsEmpty());
}

TEST(Architecture, EachProcessHasAFolderAndEachOfItsSourcesSaysItsMethod) {
    for (const auto& entry : fs::recursive_directory_iterator(source_folder() / "src/sim")) {
        if (!entry.is_regular_file()) continue;
        EXPECT_NE(entry.path().parent_path().filename(), "sim") << entry;
        EXPECT_TRUE(entry.path().extension() != ".cpp" || read_file(entry).starts_with("// "))
            << entry;
    }
}

TEST(Architecture, OneFileKnowsTheOperatingSystem) {
    const std::regex of_the_system(
        R"((sys|linux)/.*|(unistd|fcntl|pthread|dlfcn|windows)\.h|csignal)");
    std::set<std::string> knowers;
    for (const auto& [file, include] : includes_under(source_folder() / "src")) {
        if (std::regex_match(include, of_the_system)) knowers.insert(file.filename());
    }
    EXPECT_THAT(knowers, testing::ElementsAre("system_linux.cpp"));
}

TEST(Architecture, PublicHeadersNeedOnlyTheStandardLibrary) {
    const auto includes = includes_under(source_folder() / "include");
    EXPECT_FALSE(includes.empty());
    for (const auto& [file, include] : includes) {
        EXPECT_THAT(include, testing::MatchesRegex("[a-z_]+|cratona/.*")) << file;
    }
}

TEST(Architecture, EveryFileOfTheUsersIsWrittenThroughTheGuard) {
    const std::regex opens_a_file(
        R"(StagedFile [a-z_]+[({;]|<StagedFile>|ofstream|fopen|WriteOnly)");
    std::set<std::string> writers;
    for (const auto& entry : fs::recursive_directory_iterator(source_folder() / "src")) {
        if (entry.is_regular_file() && std::regex_search(read_file(entry), opens_a_file))
            writers.insert(entry.path().stem());
    }
    // The recovery copy's notes lie in a folder of Cratona's own, and a journal is a hidden file of
    // its own.
    EXPECT_THAT(writers, testing::ElementsAre("autosave", "staged_file", "tile_journal"));
}

} // namespace
} // namespace cratona::test
