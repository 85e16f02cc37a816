#pragma once

#include "gui/tools/tool_box.hpp"

namespace cratona::gui {

/// The buttons of the tools, the shapes and the weather.
[[nodiscard]] QWidget* make_tool_panel(const ToolBox& tools);

} // namespace cratona::gui
