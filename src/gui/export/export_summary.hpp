#pragma once

#include "api/exporting.hpp"

#include <QStringList>

namespace cratona::gui {

/// One line for all the tiles or faces of a map, and one for each warning.
[[nodiscard]] QStringList summary_of(const ExportPlan& plan);

} // namespace cratona::gui
