#pragma once

#include "gui/controls/form.hpp"
#include "gui/tools/brush_box.hpp"

namespace cratona::gui {

/// The brushes and, once one is chosen, its size, strength and softness.
class BrushPanel : public Form {
    Q_OBJECT
public:
    BrushPanel(const Editor& editor, BrushBox& brushes);

    [[nodiscard]] const QList<QAction*>& brush_actions() const { return brush_actions_; }
    [[nodiscard]] const QList<QAction*>& dial_actions() const { return dial_actions_; }

    void put_brush_away();

private:
    void add_brushes();
    void enable_brushes();
    void add_dial(BrushDial dial, const char* name, const QString& label, const QString& less_keys,
                  const QString& more_keys);
    [[nodiscard]] QString reading_of(BrushDial dial) const;

    const Editor& editor_;
    BrushBox& brushes_;
    QList<QAction*> brush_actions_;
    QList<QAction*> dial_actions_;
};

} // namespace cratona::gui
