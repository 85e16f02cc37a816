#pragma once

#include "export/engine.hpp"

#include <filesystem>

namespace cratona {

/// The name, with an engine's ending for tiles added if it has no `{x}` or `{y}`. Throws a
/// UsageError if it cannot tell so many maps, faces and tiles apart.
[[nodiscard]] std::string checked_pattern(std::string name, std::size_t maps, int faces, Size tiles,
                                          const Engine* engine);

/// For a file that a model names: the model's stem, with only what every format and URL can hold.
[[nodiscard]] std::string companion_name(const std::filesystem::path& model,
                                         std::string_view ending);

/// `land_{map}_{x}_{y}.raw` gives `land.unity.txt`.
[[nodiscard]] std::filesystem::path instructions_path(const std::filesystem::path& pattern,
                                                      const Engine& engine);

} // namespace cratona
