#include "support/files.hpp"

#include "base/text.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace cratona::test {
namespace {

std::string for_shell(const std::string& word) {
    return std::string(" '").append(replaced(word, "'", R"('\'')")).append("'");
}

} // namespace

Scratch::Scratch() {
    std::string name = fs::temp_directory_path() / "cratona Höhen XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category());
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(path_))
        names.push_back(entry.path().filename());
    std::ranges::sort(names);
    return names;
}

std::string read_file(const fs::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) throw std::runtime_error("No file " + file.string());
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    return bytes.str();
}

void write_file(const fs::path& file, std::string_view bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
}

fs::path source_folder() {
    return CRATONA_SOURCE_DIR;
}

fs::path sample_file(const fs::path& name) {
    return source_folder().parent_path() / "shared/data" / name;
}

Outcome run_cli(const fs::path& folder, const std::vector<std::string>& arguments) {
    std::string script = "cratona-cli";
    for (const std::string& argument : arguments) script += for_shell(argument);
    return run_shell(folder, script);
}

Outcome run_shell(const fs::path& folder, const std::string& script) {
    const Scratch streams;
    std::string command = "cd" + for_shell(folder) +
                          " && PATH=" + for_shell(fs::path(CRATONA_CLI).parent_path()).substr(1) +
                          ":$PATH bash -c" + for_shell(script);
    command += " >" + for_shell(streams / "out") + " 2>" + for_shell(streams / "err");
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), read_file(streams / "out"), read_file(streams / "err")};
}

} // namespace cratona::test
