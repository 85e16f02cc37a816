#pragma once

#include "formats/height_file.hpp"

namespace cratona {

/// The largest ElevationGrid in the text of a VRML or X3D file. `path` only names it in messages.
[[nodiscard]] HeightFile parse_scene(const Job& job, std::string_view text,
                                     const std::filesystem::path& path, const ReadOptions& options);

} // namespace cratona
