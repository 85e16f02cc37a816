#pragma once

#include "gui/model/preview.hpp"

#include <QMainWindow>

namespace cratona::gui {

class Canvas;
class FileCommands;
class ToolBar;

/// Puts the parts of the window together. Each part talks to the editor, not to this.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// `source` is a preset, a project or a height file.
    void open(const QString& source, bool as_planet = false);

    [[nodiscard]] const Editor& editor() const { return editor_; }
    [[nodiscard]] const Preview& preview() const { return preview_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    [[nodiscard]] QAction* make_export_action();
    void add_properties();
    void add_menus(const ToolBar& tools, QAction* export_action);
    void show_title();

    QMenu* themes_; ///< First, so that every widget is made in the theme.
    Editor editor_;
    Preview preview_{editor_};
    Canvas* canvas_;
    FileCommands* files_;
};

} // namespace cratona::gui
