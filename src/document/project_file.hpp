// The `.cratona` file: a document as TOML. docs/project-format.md describes it.
#pragma once

#include "document/document.hpp"

#include <filesystem>

namespace cratona {

inline constexpr std::string_view project_extension = ".cratona";
inline constexpr std::int64_t current_format = 2;

/// `file` is where the text lies: errors name it with the line, and paths are relative to it.
[[nodiscard]] Document parse_project(std::string_view text, const std::filesystem::path& file,
                                     LayerTypes types);
[[nodiscard]] Document read_project(const std::filesystem::path& file, LayerTypes types);

/// With every parameter written out. `file` is where the text will lie.
[[nodiscard]] std::string format_project(const Document& document,
                                         const std::filesystem::path& file);

/// Replaces the file whole or not at all.
void write_project(const Document& document, const std::filesystem::path& file);

} // namespace cratona
