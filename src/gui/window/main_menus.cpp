#include "gui/controls/obstacles.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/panels/brush_panel.hpp"
#include "gui/scene/scene_pane.hpp"
#include "gui/views/canvas.hpp"
#include "gui/window/file_commands.hpp"
#include "gui/window/main_window.hpp"
#include "gui/window/project_commands.hpp"
#include "gui/window/recent_files.hpp"
#include "gui/window/tool_bar.hpp"

#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>

namespace cratona::gui {

void MainWindow::add_file_menu(const QList<QAction*>& export_actions) {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, this,
                    [this] { files_->ask_and_open(to_qt(presets().front().name), false); });
    menu->addAction(tr("New from My &Map…"), this, [this] { files_->choose_my_map(this); })
        ->setObjectName("new_from_my_map");
    menu->addAction(tr("&Open…"), QKeySequence::Open, this,
                    [this] { files_->choose_and_open(this, false); });
    menu->addAction(tr("Open as a &Planet…"), this,
                    [this] { files_->choose_and_open(this, true); });
    menu->addAction(tr("Open a Folder of &Tiles…"), this,
                    [this] { files_->choose_and_open_folder(this); });
    auto* recent = new RecentFiles(this);
    connect(recent, &RecentFiles::chosen, this,
            [this](const QString& file) { files_->ask_and_open(file, false); });
    menu->addMenu(recent);
    menu->addAction(project_->recover_action());
    menu->addSeparator();
    menu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { project_->save(); });
    menu->addAction(tr("Save &As…"), tr("Ctrl+Shift+S"), this, [this] { project_->save_as(); });
    menu->addSeparator();
    menu->addAction(tr("&Import Shapes…"), this, [this] { files_->shapes().choose_file(); })
        ->setObjectName("import_shapes");
    menu->addActions(export_actions);
    menu->addAction(canvas_->scene().save_action());
    menu->addSeparator();
    menu->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::add_edit_menu(const ToolBar& tools, QAction* gallery_action) {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = menu->addAction({}, QKeySequence::Undo, &editor_, &Editor::undo);
    undo->setToolTip(tr("Takes the last step back"));
    QAction* redo = menu->addAction({}, &editor_, &Editor::redo);
    redo->setToolTip(tr("Takes that step again"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    const auto follow = [=, this] {
        enable_unless(*undo,
                      {{editor_.session().undo_label().empty(), tr("There is no earlier step.")}});
        undo->setText(tr("&Undo %1").arg(to_qt(editor_.session().undo_label())).trimmed());
        enable_unless(*redo,
                      {{editor_.session().redo_label().empty(), tr("There is no later step.")}});
        redo->setText(tr("&Redo %1").arg(to_qt(editor_.session().redo_label())).trimmed());
    };
    connect(&editor_, &Editor::changed, menu, follow);
    follow();
    menu->addSeparator();
    menu->addActions(tools.terrain_actions());
    menu->addAction(gallery_action);
    menu->addSeparator();
    menu->addActions(canvas_->tools().actions_on(ToolShelf::world));
}

void MainWindow::add_tool_menu(const BrushPanel& brush) {
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    for (const ToolShelf shelf :
         {ToolShelf::panel, ToolShelf::shapes, ToolShelf::weather, ToolShelf::measuring}) {
        menu->addActions(canvas_->tools().actions_on(shelf));
        menu->addSeparator();
    }
    menu->addMenu(tr("&Brush"))->addActions(brush.dial_actions());
}

void MainWindow::add_view_menu(const ToolBar& tools) {
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addMenu(canvas_->map_menu());
    for (const auto& group :
         {QList(tools.display_actions())
              << canvas_->contours_action() << canvas_->walkable_action(),
          canvas_->pane_actions(), canvas_->explore_actions(), canvas_->scene().view_actions(),
          canvas_->layout_actions(), canvas_->zoom_actions()}) {
        menu->addActions(group);
        menu->addSeparator();
    }
    QMenu* panels = menu->addMenu(tr("&Panels"));
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        panels->addAction(dock->toggleViewAction());
    panels->addSeparator();
    panels->addAction(tr("Go to the &Next"), tr("F6"), this,
                      [this] { keyboard_.go_to_next_part(true); });
    panels->addAction(tr("Go to the &Previous"), tr("Shift+F6"), this,
                      [this] { keyboard_.go_to_next_part(false); });
    menu->addMenu(themes_);
}

void MainWindow::add_help_menu() {
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Cratona"), this, [this] {
        QMessageBox::about(this, tr("About Cratona"),
                           tr("<b>Cratona %1</b><p>An editor for terrains and whole planets, under "
                              "the MIT licence.")
                               .arg(CRATONA_VERSION));
    });
}

} // namespace cratona::gui
