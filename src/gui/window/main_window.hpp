#pragma once

#include "gui/model/preview.hpp"
#include "gui/panels/preset_pictures.hpp"
#include "gui/tools/brush_box.hpp"
#include "gui/window/keyboard_order.hpp"

#include <QMainWindow>

namespace cratona::gui {

class Banner;
class BrushPanel;
class Canvas;
class DiskWatch;
class FileCommands;
class ProjectCommands;
class ToolBar;

/// Puts the parts of the window together. Each part talks to the editor, not to this.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// `source` is a preset, a project or a height file. It asks no question.
    void open(const QString& source, bool as_planet = false);
    /// Once a signal has cancelled the job, it stops any export and then ends the program. Unsaved
    /// work is kept for recovery.
    void end_on(const Job& signalled);

    [[nodiscard]] const Editor& editor() const { return editor_; }
    [[nodiscard]] Preview& preview() { return preview_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Export, and Export Again.
    [[nodiscard]] QList<QAction*> make_export_actions();
    [[nodiscard]] QAction* make_gallery_action();
    [[nodiscard]] QWidget* make_properties(QWidget* brush_panel);
    void add_dock(const char* name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                  QWidget* heading = nullptr);
    void add_file_menu(const QList<QAction*>& export_actions);
    void add_edit_menu(const ToolBar& tools, QAction* gallery_action);
    void add_tool_menu(const BrushPanel& brush);
    void add_view_menu(const ToolBar& tools);
    void add_help_menu();
    void show_title();
    void restore_layout();
    void save_layout() const;

    QMenu* themes_; ///< First, so that every widget is made in the theme.
    Editor editor_;
    Preview preview_{editor_};
    BrushBox brushes_{editor_};
    PresetPictures presets_{editor_};
    KeyboardOrder keyboard_;
    Banner* banner_;
    Canvas* canvas_;
    DiskWatch* watch_;
    ProjectCommands* project_;
    FileCommands* files_;
    bool may_close_ = false;
};

} // namespace cratona::gui
