#pragma once

#include "gui/controls/form.hpp"
#include "gui/tools/brush_box.hpp"
#include "gui/tools/tool_box.hpp"

namespace cratona::gui {

/// The tools, the shapes and, once a brush is held, its size, strength and softness.
class ToolPanel : public Form {
    Q_OBJECT

public:
    ToolPanel(const Editor& editor, const ToolBox& tools, BrushBox& brushes);

    [[nodiscard]] const QList<QAction*>& dial_actions() const { return dial_actions_; }

private:
    void add_buttons(const QList<QAction*>& actions, int columns, Qt::ToolButtonStyle style);
    void add_dial(BrushDial dial, const QString& name, const QString& label,
                  const QString& less_keys, const QString& more_keys);

    const Editor& editor_;
    BrushBox& brushes_;
    QList<QAction*> dial_actions_;
};

} // namespace cratona::gui
