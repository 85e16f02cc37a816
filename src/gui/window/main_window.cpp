#include "gui/window/main_window.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/views/canvas.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/export_dialog.hpp"
#include "gui/window/file_commands.hpp"
#include "gui/window/properties_panel.hpp"
#include "gui/window/status_bar.hpp"
#include "gui/window/theme.hpp"
#include "gui/window/tool_bar.hpp"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTimer>

namespace cratona::gui {

MainWindow::MainWindow() : themes_(install_themes(this)), canvas_(new Canvas(editor_, preview_)) {
    setWindowIcon(QIcon(":/icons/cratona.png"));
    auto* banner = new Banner;
    connect(&editor_, &Editor::changed, banner, &QWidget::hide);
    connect(&editor_, &Editor::refused, banner, &Banner::show_error);
    connect(&preview_.worker(), &Worker::failed, banner, &Banner::show_error);

    auto* status = new StatusBar(preview_);
    connect(canvas_, &Canvas::pointed, status, &StatusBar::show_pointed);
    files_ = new FileCommands(editor_, *banner, *status);
    files_->setParent(this);

    QAction* export_action = make_export_action();
    auto* tools = new ToolBar(editor_, export_action);
    addToolBar(tools);
    auto* middle = new QVBoxLayout(new QWidget);
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(banner);
    middle->addWidget(canvas_, 1);
    setCentralWidget(middle->parentWidget());
    add_properties();
    setStatusBar(status);
    add_menus(*tools, export_action);

    connect(&editor_, &Editor::replaced, this, &MainWindow::show_title);
    show_title();
    resize(QSize(1360, 860).boundedTo(screen()->availableSize() - QSize(16, 56)));
    // A tool bar's widgets cannot take the focus until it is laid out.
    QTimer::singleShot(0, tools->findChild<QWidget*>("generate_button"),
                       qOverload<>(&QWidget::setFocus));
}

MainWindow::~MainWindow() {
    // These use the editor, which as a member goes before the children do.
    delete files_;
    editor_.disconnect();
    for (ValueField* field : findChildren<ValueField*>()) field->setModified(false);
}

void MainWindow::open(const QString& source, bool as_planet) {
    files_->open(source, as_planet);
}

QAction* MainWindow::make_export_action() {
    auto* dialog = new ExportDialog(editor_, this);
    connect(dialog, &ExportDialog::confirmed, files_, &FileCommands::run);

    auto* action = new QAction(tr("&Export…"), this);
    action->setObjectName("export");
    action->setIconText(tr("Export…"));
    action->setShortcut(tr("Ctrl+E"));
    explain(*action, tr("Write what is shown to a file"));
    connect(action, &QAction::triggered, this, [=, this] {
        if (commit_fields(*this)) dialog->open_for(canvas_->planet_layout());
    });
    const auto follow = [=, this] {
        action->setEnabled(!editor_.cleared() && !files_->exporter().busy());
    };
    connect(&editor_, &Editor::changed, action, follow);
    connect(&files_->exporter(), &Worker::busy_changed, action, follow);
    return action;
}

void MainWindow::add_properties() {
    auto* dock = new QDockWidget(tr("Properties"));
    dock->setObjectName("properties");
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setTitleBarWidget(new QWidget);
    dock->setWidget(new PropertiesPanel(editor_));
    addDockWidget(Qt::RightDockWidgetArea, dock);
    setContextMenuPolicy(Qt::NoContextMenu);
}

void MainWindow::add_menus(const ToolBar& tools, QAction* export_action) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, this,
                    [this] { files_->choose_and_open(this, false); });
    file->addAction(tr("Open as a &Planet…"), this,
                    [this] { files_->choose_and_open(this, true); });
    file->addSeparator();
    file->addAction(export_action);
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    menuBar()->addMenu(tr("&Edit"))->addActions(tools.terrain_actions());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const auto& group :
         {tools.display_actions(), canvas_->view_actions(), canvas_->zoom_actions()}) {
        view->addActions(group);
        view->addSeparator();
    }
    view->addMenu(themes_);

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Cratona"), this, [this] {
        QMessageBox::about(this, tr("About Cratona"),
                           tr("<b>Cratona %1</b><p>An editor for terrains and whole planets, under "
                              "the MIT licence.")
                               .arg(CRATONA_VERSION));
    });
}

void MainWindow::show_title() {
    setWindowTitle(tr("%1 – Cratona").arg(QFileInfo(editor_.source()).fileName()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(!files_->exporter().busy() ||
                       QMessageBox::question(this, tr("Quit"),
                                             tr("An export is still running. Cancel it and quit?"),
                                             QMessageBox::Yes | QMessageBox::No,
                                             QMessageBox::No) == QMessageBox::Yes);
}

} // namespace cratona::gui
