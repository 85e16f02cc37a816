// Cratona lists folders and archives itself, so that no file decides which others are read.
#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

namespace cratona {

struct InputFile;

inline constexpr std::array<std::string_view, 4> archive_extensions{".zip", ".gz", ".tar", ".tgz"};
inline constexpr std::size_t most_tiles = 4096;

/// By its name.
[[nodiscard]] bool is_an_archive(const std::filesystem::path& path);

/// The files themselves, and those in folders and archives that could hold heights. There is at
/// least one. It needs a GdalScope.
[[nodiscard]] std::vector<InputFile> files_in(const std::vector<std::filesystem::path>& paths);

/// Whether reading the folder would take this file for a tile.
[[nodiscard]] bool is_tile_of(const std::filesystem::path& folder,
                              const std::filesystem::path& file);

} // namespace cratona
