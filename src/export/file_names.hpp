#pragma once

#include "export/engine.hpp"

#include <filesystem>
#include <functional>

namespace cratona {

inline constexpr int most_tiles_along = 64;

/// The name, with an engine's ending for tiles added if it has no `{x}` or `{y}`. Throws a
/// UsageError if it cannot tell so many maps, faces and tiles apart.
[[nodiscard]] std::string checked_pattern(std::string name, std::size_t maps, int faces, Size tiles,
                                          const Engine* engine);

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

/// A layer's id may hold what a file name would take for a folder or a placeholder.
[[nodiscard]] std::string as_part_of_a_name(std::string text);

} // namespace cratona
