// Paths as users mean them. A link keeps its own name: its extension says how to read it, and it
// may lead elsewhere tomorrow.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace cratona {

/// Where a file of this name lies or would be written. A path that cannot be followed stays as it
/// is, for whoever opens it to report.
[[nodiscard]] std::filesystem::path with_links_followed(const std::filesystem::path& path);

/// Absolute, and without `.` or `..`. Only the links that a `..` steps out of are followed.
[[nodiscard]] std::filesystem::path plain_path(const std::filesystem::path& path);

/// The folder that holds the file itself, if `file` is a link to it.
[[nodiscard]] std::filesystem::path folder_holding(const std::filesystem::path& file);

/// The way from a folder to a plain path that climbs least, and keeps the links on its way down.
[[nodiscard]] std::filesystem::path path_from(const std::filesystem::path& folder,
                                              const std::filesystem::path& path);

/// A file parameter may name several tiles. Its value then has their absolute paths, one to a line.
[[nodiscard]] std::vector<std::filesystem::path> paths_in(std::string_view value);
[[nodiscard]] std::string value_of_paths(const std::vector<std::filesystem::path>& paths);

} // namespace cratona
