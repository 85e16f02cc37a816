#pragma once

#include "export/plan.hpp"

namespace cratona {

/// From `CxR`, or `N` for both. Throws a UsageError if it is neither.
[[nodiscard]] ExportRequest::Tiles parse_tiles(std::string_view text);

/// These throw a UsageError that names what is wrong.
void check_request(const ExportRequest& request);
void check_names(const std::vector<PlannedFile>& files);
void check_files(const std::vector<PlannedFile>& files, bool simplifies);

/// Options that no file has a use for, and files that their next program may not take.
[[nodiscard]] std::vector<std::string> warnings_about(const ExportRequest& request,
                                                      const ExportPlan& plan);

/// Empty unless a VRML or X3D file has more vertices than viewers can open.
[[nodiscard]] std::string large_scene_warning(const PlannedFile& file, std::size_t vertices);

/// Throws an Error if the files need a texture that cannot be read, or too many objects.
void check_cover(const Document& document, ExportPlan& plan);

/// From `K/N`. Throws a UsageError if it is anything else.
[[nodiscard]] ExportRequest::Part parse_part(std::string_view text);

} // namespace cratona
