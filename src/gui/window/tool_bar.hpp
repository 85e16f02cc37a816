#pragma once

#include "gui/model/editor.hpp"

#include <QToolBar>

namespace cratona::gui {

/// The first row of the window: all that it takes to generate, invert and export.
class ToolBar : public QToolBar {
    Q_OBJECT
public:
    ToolBar(Editor& editor, QWidget* preset_chooser, QAction* gallery_action,
            const QList<QAction*>& world_actions, QAction* export_action);

    /// Generate, Clear and Invert.
    [[nodiscard]] const QList<QAction*>& terrain_actions() const { return terrain_actions_; }
    /// Grey and Colour.
    [[nodiscard]] const QList<QAction*>& display_actions() const { return display_actions_; }

signals:
    void generate_wanted();

private:
    void add_fields();
    void add_terrain_actions();
    void add_display_actions();
    void add_labelled(const QString& label, QWidget* control);

    Editor& editor_;
    QList<QAction*> terrain_actions_;
    QList<QAction*> display_actions_;
};

} // namespace cratona::gui
