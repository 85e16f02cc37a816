#include "gui/window/main_window.hpp"

#include "base/system.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/obstacles.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/export/export_dialog.hpp"
#include "gui/panels/brush_panel.hpp"
#include "gui/panels/gallery.hpp"
#include "gui/panels/heights_panel.hpp"
#include "gui/panels/layers_panel.hpp"
#include "gui/panels/preset_chooser.hpp"
#include "gui/panels/profile_panel.hpp"
#include "gui/panels/properties_panel.hpp"
#include "gui/panels/tool_panel.hpp"
#include "gui/scene/scene_pane.hpp"
#include "gui/views/canvas.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/disk_watch.hpp"
#include "gui/window/file_commands.hpp"
#include "gui/window/project_commands.hpp"
#include "gui/window/status_bar.hpp"
#include "gui/window/theme.hpp"
#include "gui/window/tool_bar.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace cratona::gui {
namespace {

/// As the value of a file parameter. Empty unless all are files of this machine.
QString dropped_file(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) files << url.toLocalFile();
    return files.contains(QString()) ? QString() : as_one_value(files);
}

} // namespace

MainWindow::MainWindow()
    : themes_(install_themes(this)),
      banner_(new Banner),
      canvas_(new Canvas(editor_, preview_, brushes_)) {
    setWindowIcon(QIcon(":/icons/cratona.png"));
    setAcceptDrops(true);
    qApp->installEventFilter(this);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(&editor_, &Editor::changed, banner_, [this] {
        // If it went during a drag, the ground would jump under the pointer.
        editor_.session().is_in_a_gesture() ? banner_->outdate() : banner_->hide();
    });
    connect(&editor_, &Editor::gesture_ended, banner_, &Banner::hide_if_outdated);
    connect(&editor_, &Editor::refused, banner_, &Banner::show_error);
    connect(&editor_, &Editor::advised, banner_, &Banner::show_notice);
    connect(&preview_, &Preview::noted, banner_, &Banner::add_notice);
    connect(&preview_, &Preview::note_withdrawn, banner_, &Banner::withdraw);
    connect(&preview_.worker(), &Worker::failed, banner_, &Banner::show_error);
    connect(&canvas_->scene(), &ScenePane::save_failed, banner_, &Banner::show_error);

    auto* status = new StatusBar(preview_);
    setStatusBar(status);
    connect(canvas_, &Canvas::pointed, status, &StatusBar::show_pointed);
    connect(&canvas_->scene(), &ScenePane::saved, status,
            [=](const QString& file) { status->announce(tr("Saved %1").arg(file)); });
    connect(&canvas_->tools(), &ToolBox::hinted, status, &StatusBar::show_hint);
    connect(&canvas_->tools(), &ToolBox::idled, status, &StatusBar::object);

    watch_ = new DiskWatch(editor_, *banner_, *status);
    watch_->setParent(this);
    project_ = new ProjectCommands(editor_, *watch_, *this, *banner_, *status);
    project_->setParent(this);
    files_ = new FileCommands(editor_, *project_, *banner_, *status);
    files_->setParent(this);

    const QList<QAction*> export_actions = make_export_actions();
    QAction* gallery_action = make_gallery_action();
    presets_.setParent(this);
    auto* chooser = new PresetChooser(editor_, presets_);
    auto* tools =
        new ToolBar(editor_, chooser, gallery_action, canvas_->tools().actions_on(ToolShelf::world),
                    export_actions.front());
    addToolBar(tools);
    connect(chooser, &PresetChooser::chosen, project_, &ProjectCommands::load);
    connect(tools, &ToolBar::generate_wanted, project_, &ProjectCommands::generate);
    auto* layers = new LayersPanel(editor_, preview_);
    auto* brush = new BrushPanel(editor_, brushes_);
    keyboard_.add_part(tools);
    add_dock("layers_dock", tr("Layers"), layers, Qt::LeftDockWidgetArea, layers->tabs());
    add_dock("brushes_dock", tr("Tools"), make_tool_panel(canvas_->tools()),
             Qt::LeftDockWidgetArea);

    auto* middle = new QVBoxLayout(new QWidget);
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(banner_);
    middle->addWidget(canvas_, 1);
    setCentralWidget(middle->parentWidget());
    keyboard_.add_part(centralWidget());
    add_dock("properties_dock", tr("Properties"), make_properties(brush), Qt::RightDockWidgetArea);
    add_dock("heights_dock", tr("Heights"), make_heights_panel(editor_, preview_),
             Qt::RightDockWidgetArea);

    add_file_menu(export_actions);
    add_edit_menu(*tools, gallery_action);
    menuBar()->addMenu(layers->menu());
    add_tool_menu(*brush);
    add_view_menu(*tools);
    add_help_menu();
    keyboard_.add_part(status);
    explain_idle_keys(*this, [=](const QString& reason) { status->object(reason); });

    connect(&editor_, &Editor::changed, this, &MainWindow::show_title);
    connect(&editor_, &Editor::saved, this, &MainWindow::show_title);
    connect(&editor_, &Editor::export_remembered, this, &MainWindow::show_title);
    show_title();
    restore_layout();
    project_->offer_recovery();
    // A tool bar's widgets cannot take the focus until it is laid out.
    QTimer::singleShot(0, tools->findChild<QWidget*>("generate_button"),
                       qOverload<>(&QWidget::setFocus));
}

MainWindow::~MainWindow() {
    // These use the editor, which as a member goes before the children do.
    editor_.disconnect();
    preview_.disconnect();
    for (TypedField* field : findChildren<TypedField*>()) field->setModified(false);
    delete files_;
    delete project_;
    delete watch_;
    delete findChild<Gallery*>();
    qDeleteAll(findChildren<QDockWidget*>());
    delete canvas_;
}

void MainWindow::open(const QString& source, bool as_planet) {
    files_->open(source, as_planet);
}

void MainWindow::end_on(const Job& signalled) {
    // A signal handler may not call Qt, so the job is looked at now and then.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this, signalled] {
        if (!signalled.cancelled()) return;
        files_->exporter().cancel();
        if (!files_->exporter().busy() && !project_->is_autosaving()) end_if_signalled();
    });
    timer->start(200);
}

QList<QAction*> MainWindow::make_export_actions() {
    auto* dialog = new ExportDialog(editor_, this);
    connect(dialog, &ExportDialog::confirmed, files_, &FileCommands::run);
    connect(files_, &FileCommands::written, dialog, &ExportDialog::note_written);

    QAction* action = make_action(this, "export", tr("&Export…"), tr("Ctrl+E"),
                                  tr("Write what is shown to a file"));
    action->setIconText(tr("Export…"));
    connect(action, &QAction::triggered, this, [=, this] {
        if (commit_fields(*this)) dialog->open_for(canvas_->planet_layout());
    });
    QAction* again = make_action(this, "export_again", tr("Export A&gain"), tr("Ctrl+Shift+E"),
                                 tr("Write all the project's export targets once more"));
    connect(again, &QAction::triggered, this, [=, this] {
        if (commit_fields(*this)) dialog->export_again(canvas_->planet_layout());
    });
    const auto follow = [=, this] {
        for (QAction* each : {action, again})
            enable_unless(*each, {no_land(editor_),
                                  {files_->exporter().busy(), tr("An export is still running.")}});
    };
    connect(&editor_, &Editor::changed, action, follow);
    connect(&files_->exporter(), &Worker::busy_changed, action, follow);
    return {action, again};
}

QAction* MainWindow::make_gallery_action() {
    auto* gallery = new Gallery(editor_, presets_, this);
    connect(gallery, &Gallery::preset_chosen, project_, &ProjectCommands::load);
    QAction* action = make_action(this, "gallery", tr("Ga&llery…"), tr("Ctrl+Shift+G"),
                                  tr("Choose from pictures of the presets and of other seeds"));
    action->setIconText(tr("Gallery…"));
    connect(action, &QAction::triggered, this, [=, this] {
        if (commit_fields(*this)) gallery->open();
    });
    return action;
}

QWidget* MainWindow::make_properties(QWidget* brush_panel) {
    // Here, panels that come and go neither move the ground under the pointer nor squeeze the list.
    auto* profile = new ProfilePanel(editor_, preview_, canvas_->tools());
    connect(profile, &ProfilePanel::spotted, canvas_, &Canvas::show_spot);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new PropertiesPanel(editor_, preview_), 1);
    column->addWidget(profile);
    column->addWidget(brush_panel);
    return column->parentWidget();
}

void MainWindow::add_dock(const char* name, const QString& title, QWidget* panel,
                          Qt::DockWidgetArea area, QWidget* heading) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea);
    if (heading == nullptr) {
        heading = new QLabel(title);
        heading->setObjectName("dock_title");
    }
    dock->setTitleBarWidget(heading);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    keyboard_.add_part(dock);
}

void MainWindow::show_title() {
    // Doubling keeps Qt from taking a part of the name for its own mark.
    const QString name = QFileInfo(editor_.source()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Cratona").arg(name));
    setWindowModified(editor_.session().modified());
}

void MainWindow::restore_layout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray())) {
        resize(QSize(1440, 880).boundedTo(screen()->availableSize() - QSize(16, 56)));
    }
    restoreState(settings.value("window/panels").toByteArray());
    canvas_->restore_state(settings);
}

void MainWindow::save_layout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/panels", saveState());
    canvas_->save_state(settings);
}

/// Some window managers give the keyboard to a window that a dialog blocks, and Qt then still sends
/// its shortcuts.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::Shortcut && QApplication::activeWindow() == this &&
           QApplication::activeModalWidget() != nullptr;
}

bool MainWindow::focusNextPrevChild(bool next) {
    keyboard_.order_tabs();
    return QMainWindow::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (may_close_) return save_layout();
    event->ignore();
    if (files_->exporter().busy() &&
        QMessageBox::question(
            this, tr("Quit"), tr("An export is still running. Cancel it and quit?"),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes) {
        return;
    }
    std::ignore = commit_fields(*this);
    if (!editor_.session().modified()) {
        save_layout();
        return event->accept();
    }
    project_->confirm_discarding([this] {
        may_close_ = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (dropped_file(*event).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A move would tell the file manager to delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_->ask_and_open(dropped_file(*event), false);
}

} // namespace cratona::gui
