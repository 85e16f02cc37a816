#include "gui/views/canvas.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/views/globe_view.hpp"
#include "gui/views/map_view.hpp"
#include "gui/views/readout.hpp"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

namespace cratona::gui {

Canvas::Canvas(Editor& editor, Preview& preview)
    : editor_(editor),
      preview_(preview),
      views_(new QActionGroup(this)),
      stack_(new QStackedWidget),
      empty_(new QLabel),
      map_(new MapView),
      globe_(new GlobeView) {
    setObjectName("canvas");
    setAttribute(Qt::WA_StyledBackground);
    empty_->setObjectName("empty_canvas");
    empty_->setAlignment(Qt::AlignCenter);
    stack_->addWidget(empty_);
    for (View* view : {map_, globe_}) {
        stack_->addWidget(view);
        connect(view, &View::pointed, this, &Canvas::report_pointer);
        connect(&editor_, &Editor::replaced, view, &View::fit);
    }
    add_view_actions();
    add_zoom_actions();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(make_bar());
    layout->addWidget(stack_, 1);

    connect(&preview_, &Preview::frame_changed, this, &Canvas::show_frame);
    show_frame();
}

QList<QAction*> Canvas::view_actions() const {
    return views_->actions();
}

LayoutKind Canvas::planet_layout() const {
    return views_->checkedAction()->objectName() == "cross" ? LayoutKind::cross
                                                            : LayoutKind::equirect;
}

void Canvas::add_view_actions() {
    const auto add = [&](const char* name, const QString& text, const QString& help,
                         std::optional<LayoutKind> layout) {
        QAction* action = views_->addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setShortcut(QString("Ctrl+%1").arg(views_->actions().size()));
        explain(*action, help);
        connect(action, &QAction::triggered, this, [=, this] {
            map_->fit();
            preview_.set_planet_layout(layout);
        });
        return action;
    };
    add("map", tr("&Map"), tr("The equirectangular map"), LayoutKind::equirect)->setChecked(true);
    add("cross", tr("&Cross"), tr("The six faces of the cube map"), LayoutKind::cross);
    add("globe", tr("&Globe"), tr("A globe that turns when dragged"), std::nullopt);
}

void Canvas::add_zoom_actions() {
    const auto add = [&](const char* name, const QString& text, const QString& short_text,
                         const QList<QKeySequence>& keys, void (View::*zoom)()) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        action->setShortcuts(keys);
        explain(*action, action->iconText());
        action->setIconText(short_text);
        connect(action, &QAction::triggered, this, [=, this] { (current_view()->*zoom)(); });
        zoom_actions_.append(action);
    };
    add("zoom_out", tr("Zoom &Out"), "−", {QKeySequence::ZoomOut}, &View::zoom_out);
    add("fit", tr("&Fit in Window"), tr("Fit"), {tr("Ctrl+0")}, &View::fit);
    add("zoom_in", tr("Zoom &In"), "+", {QKeySequence::ZoomIn, tr("Ctrl+=")}, &View::zoom_in);
}

QWidget* Canvas::make_bar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(12, 8, 12, 0);
    view_switch_ = make_segments(views_->actions());
    layout->addWidget(view_switch_);
    layout->addStretch();
    layout->addWidget(make_segments(zoom_actions_));
    return bar;
}

void Canvas::show_frame() {
    const FramePtr& frame = preview_.frame();
    const bool is_planet = frame && frame->surface.grid().is_planet();
    views_->setEnabled(is_planet);
    view_switch_->setVisible(is_planet);
    for (QAction* action : zoom_actions_) action->setEnabled(frame != nullptr);

    const bool as_globe = frame && !frame->layout;
    map_->set_frame(as_globe ? nullptr : frame);
    globe_->set_frame(as_globe ? frame : nullptr);
    empty_->setText(editor_.cleared() ? tr("Click Generate for new land, or open a picture.") : "");
    if (frame) {
        stack_->setCurrentWidget(as_globe ? globe_ : map_);
    } else {
        stack_->setCurrentWidget(empty_);
    }
    report_pointer();
}

void Canvas::report_pointer() {
    const View& view = *current_view();
    const auto place = view.place_under_pointer();
    emit pointed(place ? describe_place(view.frame()->surface, *place) : QString());
}

View* Canvas::current_view() const {
    return stack_->currentWidget() == globe_ ? globe_ : map_;
}

} // namespace cratona::gui
