#pragma once

#include "gui/model/editor.hpp"

#include <QMenu>

namespace cratona::gui {

/// The list of layers over the buttons that change it.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayersPanel(Editor& editor);

    /// The same commands, for the menu bar.
    [[nodiscard]] QMenu* menu() const { return menu_; }

signals:
    void stamp_added();

private:
    [[nodiscard]] QMenu* make_add_menu();
    QAction* add_command(const char* name, const QString& text, const QString& symbol,
                         const QString& keys, const std::function<void()>& command);
    [[nodiscard]] std::size_t selected_place() const;

    Editor& editor_;
    QMenu* menu_;
};

} // namespace cratona::gui
