#include "export/manifest.hpp"

#include "base/text.hpp"
#include "export/file_names.hpp"
#include "formats/own_files.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <fstream>

namespace cratona {
namespace {

constexpr std::string_view manifest_title =
    "Cratona wrote these files, and replaces or removes one only while it has this checksum.";

/// Without carriage returns, which version control adds to text and takes from it.
std::string checksum_of(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(1 << 16, '\0');
    std::uint32_t checksum = 0;
    while (stream.read(bytes.data(), std::ssize(bytes)).gcount() > 0) {
        const auto end = std::remove(bytes.begin(), bytes.begin() + stream.gcount(), '\r');
        checksum = libdeflate_crc32(checksum, bytes.data(), end - bytes.begin());
    }
    return fmt::format("{:08x}", checksum);
}

} // namespace

std::filesystem::path manifest_path(const std::filesystem::path& folder) {
    return name_to_spare(folder / "cratona-files.txt", [](const std::filesystem::path& file) {
        return start_of(file).starts_with(manifest_title);
    });
}

std::string manifest_of(const std::vector<const StagedFile*>& files) {
    std::string text = fmt::format("{}\n", manifest_title);
    for (const StagedFile* file : files)
        text += fmt::format("{} {}\n", checksum_of(file->staging_path()),
                            file->target().filename().string());
    return text;
}

std::vector<std::filesystem::path> delivered_files(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::ifstream lines(manifest_path(folder));
    for (std::string line; std::getline(lines, line);) {
        const std::size_t space = std::min(line.find(' '), line.size());
        // A list from elsewhere could name any file, but this is one in the folder.
        const auto file =
            folder /
            std::filesystem::path(trimmed(std::string_view(line).substr(space))).filename();
        std::error_code absent;
        if (std::filesystem::is_regular_file(std::filesystem::symlink_status(file, absent)) &&
            checksum_of(file) == line.substr(0, space))
            files.push_back(file);
    }
    return files;
}

} // namespace cratona
