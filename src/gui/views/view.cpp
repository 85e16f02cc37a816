#include "gui/views/view.hpp"

#include "gui/views/legend_plate.hpp"
#include "gui/views/overlays.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace cratona::gui {

View::View() {
    setMouseTracking(true);
    setTabletTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleDescription(
        tr("Drag or press the arrow keys to move. Scroll to zoom. Enter "
           "uses the tool at the centre."));
}

void View::set_frame(FramePtr frame) {
    frame_ = std::move(frame);
    update();
}

void View::set_tool(Tool* tool) {
    if (tool == tool_) return;
    release();
    if (tool_ != nullptr) disconnect(tool_, &Tool::outlines_changed, this, nullptr);
    tool_ = tool;
    connect(tool_, &Tool::outlines_changed, this, qOverload<>(&QWidget::update));
    update();
}

void View::set_marks(std::vector<Outline> marks) {
    marks_ = std::move(marks);
    update();
}

std::optional<Direction> View::place_under_pointer() const {
    return frame_ && pointer_ ? place_at(*pointer_) : std::nullopt;
}

std::optional<Direction> View::tool_place() const {
    if (!frame_ || !pointer_ || tool_ == nullptr || hold_ == Hold::view) return std::nullopt;
    const auto place = tool_place_at(*pointer_);
    return place ? std::optional(on_the_ground(frame_->surface.grid(), *place)) : std::nullopt;
}

void View::paintEvent(QPaintEvent* /*event*/) {
    if (!frame_) return;
    QPainter painter(this);
    painter.save();
    paint(painter);
    painter.restore();
    paint_legend(painter, rect(), frame_->map);
    if (hasFocus() && has_keyboard_) paint_keyboard_marks(painter, *this);
    if (frame_->surface.grid().is_planet()) {
        for (const Outline& mark : marks_) paint_outline(painter, *this, mark);
    }
    if (tool_ == nullptr) return;
    for (const Outline& outline : tool_->outlines(tool_place()))
        paint_outline(painter, *this, outline);
}

void View::press(const QSinglePointEvent& event, double pressure) {
    if (is_held()) return;
    setFocus();
    has_keyboard_ = false;
    pointer_ = event.position();
    held_button_ = event.button();
    const auto place = held_button_ == Qt::LeftButton ? tool_place() : std::nullopt;
    if (place && tool_->press({*place, pressure, event.modifiers()})) {
        hold_ = Hold::tool;
        return;
    }
    hold_ = Hold::view;
    motion_ = held_button_ == Qt::RightButton ? Motion::orbit : Motion::usual;
    if (held_button_ == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier)) {
        motion_ = Motion::pan;
    }
    setCursor(Qt::ClosedHandCursor);
}

void View::move(const QSinglePointEvent& event, double pressure) {
    if (hold_ == Hold::view && pointer_) drag(event.position() - *pointer_, motion_);
    pointer_ = event.position();
    const auto place = hold_ == Hold::tool ? tool_place() : std::nullopt;
    if (place) tool_->drag({*place, pressure, event.modifiers()});
    update();
    emit pointed();
}

void View::release() {
    if (std::exchange(hold_, Hold::none) == Hold::tool) tool_->release();
    setCursor(Qt::CrossCursor);
    update();
}

void View::mousePressEvent(QMouseEvent* event) {
    press(*event, 1);
}

void View::mouseMoveEvent(QMouseEvent* event) {
    move(*event, 1);
}

void View::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == held_button_) release();
}

void View::mouseDoubleClickEvent(QMouseEvent* event) {
    press(*event, 1);
    if (hold_ == Hold::view) fit();
    emit pointed();
}

void View::tabletEvent(QTabletEvent* event) {
    event->accept();
    if (event->type() == QEvent::TabletPress) press(*event, event->pressure());
    if (event->type() == QEvent::TabletMove) move(*event, event->pressure());
    if (event->type() == QEvent::TabletRelease && event->button() == held_button_) release();
}

void View::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    zoom_at(event->position(), std::pow(zoom_step, notches));
    emit pointed();
}

void View::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 40;
    const Motion motion =
        event->modifiers().testFlag(Qt::ShiftModifier) ? Motion::orbit : Motion::pan;
    switch (event->key()) {
    case Qt::Key_Left:
        drag({step, 0}, motion);
        break;
    case Qt::Key_Right:
        drag({-step, 0}, motion);
        break;
    case Qt::Key_Up:
        drag({0, step}, motion);
        break;
    case Qt::Key_Down:
        drag({0, -step}, motion);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (is_held()) break;
        pointer_ = centre();
        if (const auto place = tool_place();
            place && tool_->press({*place, 1, event->modifiers()})) {
            tool_->release();
        }
        break;
    case Qt::Key_Escape:
        if (tool_ != nullptr) tool_->cancel();
        release();
        break;
    default:
        return QWidget::keyPressEvent(event);
    }
    emit pointed();
}

void View::focusInEvent(QFocusEvent* event) {
    has_keyboard_ = event->reason() == Qt::TabFocusReason ||
                    event->reason() == Qt::BacktabFocusReason ||
                    event->reason() == Qt::ShortcutFocusReason;
    QWidget::focusInEvent(event);
}

void View::leaveEvent(QEvent* /*event*/) {
    if (is_held()) return;
    pointer_.reset();
    update();
    emit pointed();
}

/// A hidden widget never hears that the button was let go.
void View::hideEvent(QHideEvent* /*event*/) {
    release();
}

} // namespace cratona::gui
