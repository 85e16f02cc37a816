#pragma once

#include "gui/controls/obstacles.hpp"
#include "gui/panels/layer_list.hpp"

#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace cratona::gui {

/// The list of layers, materials or scatters, over the buttons that change it.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    LayersPanel(Editor& editor, const Preview& preview);

    /// The same commands, for the menu bar.
    [[nodiscard]] QMenu* menu() const { return menu_; }
    /// Chooses among the three, and goes above the panel.
    [[nodiscard]] QTabBar* tabs() const { return tabs_; }

signals:
    void kind_changed();

private:
    /// What keeps a command from working on the selected layer.
    using Need = std::function<Obstacle(const Layer&)>;

    void set_up_tabs();
    [[nodiscard]] QToolButton* make_editable_button();
    /// With no `need`, it works without a selected layer.
    QAction* add_command(const char* name, const QString& text, const QString& keys,
                         const Need& need, const std::function<void()>& command);
    void add_clipboard_commands();
    /// Returns whether the layers are on the clipboard.
    bool copy();
    void remove();
    QAction* add_step(const char* name, const QString& text, const QString& keys, bool upwards);

    Editor& editor_;
    LayerList* list_;
    QMenu* menu_;
    QTabBar* tabs_;
};

} // namespace cratona::gui
