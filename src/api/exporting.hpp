#pragma once

// What a program may know of exports: formats, engines, options and plans, and whole commands.

#include "api/source_options.hpp"
#include "export/export.hpp"
#include "export/file_names.hpp"
#include "export/layout_choice.hpp"
#include "export/print.hpp"
#include "export/request_checks.hpp"
#include "formats/format.hpp"
#include "formats/own_files.hpp"

namespace cratona {

/// The document and its exports are settled, and nothing is written yet. Call it once, to write all
/// the files or none.
using ReadyExport = std::function<ExportReport(const Job&)>;

/// With a `target`, the projects among the outputs keep the other output under that name.
[[nodiscard]] ReadyExport prepare_render(const Job& job, SourceOptions options,
                                         ExportRequest request,
                                         const std::optional<std::string>& target,
                                         const Warn& warn);

/// The targets of these names that the project or its chosen region has, or all if there are none.
/// Unless `replaces_any_file`, it refuses to replace another program's file outside the project's
/// folder.
[[nodiscard]] ReadyExport prepare_targets(const Job& job, const SourceOptions& options,
                                          const std::vector<std::string>& names,
                                          bool replaces_any_file,
                                          std::optional<ExportRequest::Part> part,
                                          const Warn& warn);

} // namespace cratona
