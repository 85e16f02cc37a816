#pragma once

#include "document/settings.hpp"

#include <cratona/export_request.hpp>

namespace cratona {

/// The `[export]` of a project: the last export from the window, so that it can be run again.
[[nodiscard]] const Schema& export_schema();

/// The request has one output, and is one that can be met.
[[nodiscard]] Settings settings_of(const ExportRequest& request);
/// None if nothing has been exported.
[[nodiscard]] std::optional<ExportRequest> request_of(const Settings& settings);

} // namespace cratona
