// What is doubtful about an export that can still be made.
#pragma once

#include "export/plan.hpp"

namespace cratona {

/// Objects that are missing, options that no file has a use for, and files that their next program
/// may not take.
[[nodiscard]] std::vector<std::string> warnings_about(const Document& document,
                                                      const ExportRequest& request,
                                                      const ExportPlan& plan);

/// Empty unless a VRML or X3D file has more vertices than viewers can open.
[[nodiscard]] std::string large_scene_warning(const PlannedFile& file, std::size_t vertices);

} // namespace cratona
