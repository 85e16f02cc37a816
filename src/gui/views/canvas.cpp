#include "gui/views/canvas.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/wrapping_bar.hpp"
#include "gui/scene/scene_pane.hpp"
#include "gui/views/explorer.hpp"
#include "gui/views/globe_view.hpp"
#include "gui/views/map_chooser.hpp"
#include "gui/views/map_view.hpp"
#include "gui/views/projection_button.hpp"
#include "gui/views/readout.hpp"
#include "gui/views/walkable_plate.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace cratona::gui {
namespace {

QAction* add_choice(QActionGroup& group, const char* name, const QString& text, const QString& keys,
                    const QString& help) {
    QAction* action = group.addAction(make_action(&group, name, text, keys, help));
    action->setCheckable(true);
    action->setChecked(group.actions().size() == 1);
    return action;
}

} // namespace

Canvas::Canvas(Editor& editor, Preview& preview, BrushBox& brushes)
    : editor_(editor),
      preview_(preview),
      tools_(new ToolBox({editor, preview, brushes, *this})),
      panes_(new QActionGroup(this)),
      layouts_(new QActionGroup(this)),
      contours_(make_action(this, "contours", tr("Co&ntours"), tr("Ctrl+L"),
                            tr("Lines of equal height"))),
      projection_(new ProjectionButton),
      maps_(new MapChooser(editor, preview)),
      walkable_(new WalkablePlate(preview)),
      splitter_(new QSplitter),
      stack_(new QStackedWidget),
      empty_(new QLabel),
      map_(new MapView),
      globe_(new GlobeView),
      scene_(new ScenePane(editor)),
      explorer_(new Explorer(editor, preview, views(), this)) {
    setObjectName("canvas");
    setAttribute(Qt::WA_StyledBackground);
    empty_->setObjectName("empty_canvas");
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    for (QWidget* page : std::array<QWidget*, 3>{empty_, map_, globe_}) stack_->addWidget(page);
    splitter_->addWidget(stack_);
    splitter_->addWidget(scene_);
    splitter_->setChildrenCollapsible(false);
    for (QWidget* pane : std::array<QWidget*, 2>{stack_, scene_}) pane->setMinimumWidth(120);
    splitter_->setSizes({10000, 10000});

    contours_->setCheckable(true);
    connect(contours_, &QAction::toggled, map_, &MapView::show_contours);
    connect(contours_, &QAction::toggled, &scene_->view(), &SceneView::show_contours);
    add_pane_actions();
    add_layout_actions();
    add_zoom_actions();
    connect_views();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(make_bar());
    auto* ground = new QGridLayout;
    layout->addLayout(ground, 1);
    ground->addWidget(splitter_, 0, 0);
    ground->addWidget(walkable_, 0, 0, Qt::AlignTop | Qt::AlignLeft);

    connect(&preview_, &Preview::frame_changed, this, &Canvas::show_frame);
    show_frame();
}

std::array<View*, 3> Canvas::views() const {
    return {map_, globe_, &scene_->view()};
}

void Canvas::connect_views() {
    // A tool works on the document, which an explored square is not.
    connect(tools_, &ToolBox::changed, explorer_, [this] {
        if (tools_->held().action()->objectName() != "move") explorer_->action()->setChecked(false);
    });
    // The next key is meant for the tool. In a field it would be typed, and Space presses a button.
    connect(tools_, &ToolBox::taken, this, [this](bool is_modal) {
        if (std::ranges::any_of(views(), &View::hasFocus)) return;
        for (View* view : views()) {
            if (view->isVisible())
                return view->setFocus(is_modal ? Qt::ShortcutFocusReason : Qt::OtherFocusReason);
        }
    });
    for (View* view : views()) {
        connect(view, &View::pointed, this, &Canvas::report_pointer);
        connect(&editor_, &Editor::replaced, view, &View::fit);
        connect(tools_, &ToolBox::touched, view, &View::follow_stroke);
        const auto hand_tool = [this, view] {
            view->set_tool(preview_.shows_this_ground() ? &tools_->held() : nullptr);
            view->set_marks(tools_->marks());
        };
        connect(tools_, &ToolBox::changed, view, hand_tool);
        connect(&preview_, &Preview::frame_changed, view, hand_tool);
        hand_tool();
    }
}

QList<QAction*> Canvas::pane_actions() const {
    return panes_->actions();
}

QList<QAction*> Canvas::layout_actions() const {
    return layouts_->actions();
}

QList<QAction*> Canvas::explore_actions() const {
    return {explorer_->action(), explorer_->keep_action()};
}

QAction* Canvas::walkable_action() const {
    return walkable_->action();
}

void Canvas::show_spot(const std::optional<Direction>& spot) {
    for (View* view : views()) view->set_spot(spot);
}

QMenu* Canvas::map_menu() const {
    return maps_->menu();
}

LayoutChoice Canvas::planet_layout() const {
    return layouts_->checkedAction()->objectName() == "cross" ? LayoutChoice{LayoutKind::cross}
                                                              : projection_->choice();
}

void Canvas::save_state(QSettings& settings) const {
    settings.setValue("canvas/panes", panes_->checkedAction()->objectName());
    settings.setValue("canvas/split", splitter_->saveState());
    settings.setValue("canvas/contours", contours_->isChecked());
}

void Canvas::restore_state(const QSettings& settings) {
    splitter_->restoreState(settings.value("canvas/split").toByteArray());
    contours_->setChecked(settings.value("canvas/contours").toBool());
    for (QAction* action : panes_->actions()) {
        if (action->objectName() == settings.value("canvas/panes")) action->trigger();
    }
}

void Canvas::add_pane_actions() {
    add_choice(*panes_, "map", tr("&Map"), tr("Ctrl+1"), tr("The land from above"));
    add_choice(*panes_, "scene", tr("&3D"), tr("Ctrl+2"),
               tr("The land in perspective, under a sun"));
    add_choice(*panes_, "both", tr("&Both"), tr("Ctrl+3"),
               tr("The map and the 3D view side by side"));
    connect(panes_, &QActionGroup::triggered, this, [this](const QAction* chosen) {
        preview_.set_in_3d(chosen->objectName() != "map");
        if (!preview_.is_in_3d()) scene_->view().set_walking(false);
        show_frame();
    });
    connect(scene_, &ScenePane::wanted, this, [this] {
        if (!preview_.is_in_3d()) panes_->actions().at(1)->trigger();
    });
    connect(&scene_->view(), &SceneView::walked, map_, &View::set_spot);
    connect(map_, &View::double_clicked, &scene_->view(), &SceneView::walk_to);
}

void Canvas::add_layout_actions() {
    QAction* flat = add_choice(*layouts_, "projected", tr("F&lat"), tr("Ctrl+4"),
                               tr("The whole planet in a projection"));
    add_choice(*layouts_, "cross", tr("&Cross"), tr("Ctrl+5"), tr("The six faces of the cube map"));
    add_choice(*layouts_, "globe", tr("&Globe"), tr("Ctrl+6"),
               tr("A globe that turns when dragged"));
    connect(layouts_, &QActionGroup::triggered, this, &Canvas::follow_layout);
    connect(projection_, &ProjectionButton::chosen, flat, &QAction::trigger);
}

void Canvas::follow_layout() {
    map_->fit();
    const bool is_globe = layouts_->checkedAction()->objectName() == "globe";
    preview_.set_planet_layout(is_globe ? std::nullopt : std::optional(planet_layout()));
}

void Canvas::add_zoom_actions() {
    const auto add = [&](const char* name, const QString& text, const QString& short_text,
                         const QList<QKeySequence>& keys, void (View::*zoom)()) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        explain(*action, action->iconText());
        action->setIconText(short_text);
        connect(action, &QAction::triggered, this, [=, this] {
            for (View* view : views()) {
                if (view->isVisible()) (view->*zoom)();
            }
        });
        zoom_actions_.append(action);
    };
    add("zoom_out", tr("Zoom &Out"), "−", {QKeySequence::ZoomOut}, &View::zoom_out);
    add("fit", tr("&Fit in Window"), tr("Fit"), {tr("Ctrl+0")}, &View::fit);
    connect(zoom_actions_.last(), &QAction::triggered, explorer_, &Explorer::show_whole);
    add("zoom_in", tr("Zoom &In"), "+", {QKeySequence::ZoomIn, tr("Ctrl+=")}, &View::zoom_in);
}

QWidget* Canvas::make_bar() {
    layout_switch_ = make_segments(layouts_->actions());
    const QList<QAction*> measuring = tools_->actions_on(ToolShelf::measuring)
                                      << walkable_action() << contours_;
    QToolButton* keep = make_button(explorer_->keep_action());
    connect(explorer_->keep_action(), &QAction::enabledChanged, keep, &QWidget::setVisible);
    keep->hide();
    return new WrappingBar({make_segments(panes_->actions()), make_button(explorer_->action()),
                            keep, layout_switch_, projection_},
                           {maps_, make_segments(measuring), make_segments(zoom_actions_)});
}

void Canvas::show_frame() {
    const FramePtr& frame = preview_.frame();
    const QString panes = panes_->checkedAction()->objectName();
    const bool shows_map = panes != "scene" || !frame;
    const bool shows_scene = panes != "map" && frame;
    const bool as_globe = frame && !frame->layout;
    const bool has_layouts = shows_map && frame && frame->surface.grid().is_planet();
    layout_switch_->setVisible(has_layouts);
    projection_->setVisible(has_layouts);
    enable_commands(shows_map, shows_scene);

    map_->set_frame(shows_map && !as_globe ? frame : nullptr);
    globe_->set_frame(shows_map && as_globe ? frame : nullptr);
    scene_->set_frame(shows_scene ? frame : nullptr);
    scene_->set_explored(frame && frame->explored);
    empty_->setText(
        editor_.session().cleared()
            ? tr("Click Generate for new land, open a picture, or take a shape from Tools to draw "
                 "on level ground. Undo brings the last land back.")
            : "");
    if (frame) {
        stack_->setCurrentWidget(as_globe ? globe_ : map_);
    } else {
        stack_->setCurrentWidget(empty_);
    }
    stack_->setVisible(shows_map);
    scene_->setVisible(shows_scene);
    explorer_->follow_frame();
    report_pointer();
}

void Canvas::enable_commands(bool shows_map, bool shows_scene) {
    const FramePtr& frame = preview_.frame();
    const Obstacle empty = no_picture(preview_);
    const Obstacles to_layouts{
        empty,
        {!editor_.world().is_planet(), tr("Only a planet has these views.")},
        {frame && !frame->surface.grid().is_planet(),
         tr("Explore shows a flat part of the planet. Fit goes back to the whole.")},
        {!shows_map, tr("It is a view of the map. Choose Map or Both first.")}};
    for (QAction* action : layouts_->actions()) enable_unless(*action, to_layouts);
    enable_unless(*contours_, {empty,
                               {frame && !frame->layout && !shows_scene,
                                tr("The globe has none. Choose Flat, Cross or 3D.")}});
    for (QAction* action : zoom_actions_) enable_unless(*action, {empty});
}

void Canvas::report_pointer() {
    for (const View* view : views()) {
        if (const auto place = view->place_under_pointer()) {
            emit pointed(describe_place(view->frame()->surface, *place) +
                         describe_value(view->frame()->map, *place));
            return;
        }
    }
    emit pointed({});
}

} // namespace cratona::gui
