#pragma once

#include "export/options.hpp"

#include <filesystem>
#include <functional>

namespace cratona {

inline constexpr int most_tiles_along = 256;

/// The name, with an engine's ending for tiles added if it has no `{x}` or `{y}`. Throws a
/// UsageError if it cannot tell so many maps, materials, faces and tiles apart.
[[nodiscard]] std::string checked_pattern(std::string name, const std::vector<FileKind>& kinds,
                                          int faces, Size tiles, const Engine* engine);

/// Zeros in front give each number at least so many digits.
[[nodiscard]] std::string tile_name(const std::string& pattern, int x, int y, int digits);

/// For a file that a model names: the model's stem, with only what every format and URL can hold.
[[nodiscard]] std::string companion_name(const std::filesystem::path& model,
                                         std::string_view ending);

/// `land_{map}_{x}_{y}.raw` gives `land.unity.txt`.
[[nodiscard]] std::filesystem::path instructions_path(const std::filesystem::path& pattern,
                                                      const Engine& engine);

/// For a file that the user did not name: the path itself, unless something that is not Cratona's
/// own lies there. Then `land.mtl` gives `land-2.mtl`, and so on.
[[nodiscard]] std::filesystem::path name_to_spare(
    const std::filesystem::path& path,
    const std::function<bool(const std::filesystem::path&)>& is_own);

/// With `{map}` and `{material}` filled in. With no `{material}`, the material follows the map.
[[nodiscard]] std::string named_for(const std::string& pattern, const FileKind& kind);

/// Whether an output ends in a slash, or is a folder already.
[[nodiscard]] bool names_a_folder(const std::filesystem::path& output);

} // namespace cratona
