// The two encodings of a scene. These throw an Error whose text completes "Cannot read the file: ".
#pragma once

#include "base/job.hpp"
#include "formats/reading/scene_grids.hpp"

namespace cratona {

[[nodiscard]] SceneGrids grids_in_vrml(const Job& job, std::string_view text);
[[nodiscard]] SceneGrids grids_in_x3d(const Job& job, std::string_view text);

} // namespace cratona
