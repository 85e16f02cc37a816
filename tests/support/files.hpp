#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cratona::test {

namespace fs = std::filesystem;

/// A fresh folder that goes with the object. Its name has a space and letters outside ASCII.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] fs::path operator/(const fs::path& name) const { return path_ / name; }
    /// Of everything in it, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    fs::path path_;
};

[[nodiscard]] std::string read_file(const fs::path& file);
void write_file(const fs::path& file, std::string_view bytes);

[[nodiscard]] fs::path source_folder();
/// A file written by other people, kept in ../shared/data outside the project. It may be missing.
[[nodiscard]] fs::path sample_file(const fs::path& name);

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// Runs cratona-cli in the folder.
Outcome run_cli(const fs::path& folder, const std::vector<std::string>& arguments);
/// Runs a Bash script there, with cratona-cli on its path.
Outcome run_shell(const fs::path& folder, const std::string& script);

} // namespace cratona::test
