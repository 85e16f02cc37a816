#pragma once

#include "gui/controls/form.hpp"
#include "gui/tools/brush_box.hpp"

class QAction;

namespace cratona::gui {

/// The size, strength and softness of the brush. It shows only while one is held.
class BrushPanel : public Form {
    Q_OBJECT

public:
    BrushPanel(const Editor& editor, BrushBox& brushes);

    /// Less and more of each.
    [[nodiscard]] const QList<QAction*>& dial_actions() const { return dial_actions_; }

private:
    void add_dial(BrushDial dial, const QString& name, const QString& label,
                  const QString& less_keys, const QString& more_keys);
    void follow_brush();

    const Editor& editor_;
    BrushBox& brushes_;
    QList<QAction*> dial_actions_;
};

} // namespace cratona::gui
