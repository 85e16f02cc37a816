// What makes an export be refused before any file is touched.
#pragma once

#include "export/plan.hpp"

namespace cratona {

/// From `CxR`, or `N` for both. Throws a UsageError if it is neither.
[[nodiscard]] ExportRequest::Tiles parse_tiles(std::string_view text);
/// From `K/N`. Throws a UsageError if it is anything else.
[[nodiscard]] ExportRequest::Part parse_part(std::string_view text);

/// These throw a UsageError that names what is wrong.
void check_request(const ExportRequest& request);
void check_names(const std::vector<PlannedFile>& files);
void check_files(const std::vector<PlannedFile>& files, bool simplifies);

/// Throws an Error if the files need a texture that cannot be read, or too many objects.
void check_cover(const Document& document, const std::vector<PlannedFile>& files);

} // namespace cratona
