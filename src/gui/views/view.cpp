#include "gui/views/view.hpp"

#include "gui/views/legend_plate.hpp"
#include "gui/views/overlays.hpp"

#include <QCoreApplication>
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
        tr("Drag or press the arrow keys to move. Scroll to zoom. Enter or "
           "Space uses the tool at the centre."));
}

void View::set_frame(FramePtr frame) {
    frame_ = std::move(frame);
    update();
}

void View::set_tool(Tool* tool) {
    if (tool == tool_) return;
    interrupt();
    if (tool_ != nullptr) disconnect(tool_, &Tool::outlines_changed, this, nullptr);
    tool_ = tool;
    if (tool_ != nullptr)
        connect(tool_, &Tool::outlines_changed, this, qOverload<>(&QWidget::update));
    update();
}

void View::set_marks(std::vector<Outline> marks) {
    marks_ = std::move(marks);
    update();
}

void View::set_spot(const std::optional<Direction>& spot) {
    spot_ = spot;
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
    if (!frame_->explored) {
        for (const Outline& mark : marks_) paint_outline(painter, *this, mark);
    }
    if (tool_ != nullptr) {
        for (const Outline& outline : tool_->outlines(tool_place()))
            paint_outline(painter, *this, outline);
    }
    paint_warnings(painter, *this);
    if (spot_) paint_outline(painter, *this, {{*spot_}, false, Outline::Ink::picked_handle});
}

void View::press(const QSinglePointEvent& event, double pressure) {
    if (is_held()) return;
    setFocus();
    has_keyboard_ = false;
    pointer_ = event.position();
    held_button_ = event.button();
    const bool is_double = event.type() == QEvent::MouseButtonDblClick;
    if (held_button_ == Qt::LeftButton && press_tool(pressure, event.modifiers(), is_double))
        return;
    hold_ = Hold::view;
    motion_ = held_button_ == Qt::RightButton ? Motion::orbit : Motion::usual;
    if (held_button_ == Qt::MiddleButton || event.modifiers().testFlag(Qt::ShiftModifier)) {
        motion_ = Motion::pan;
    }
    setCursor(Qt::ClosedHandCursor);
}

bool View::press_tool(double pressure, Qt::KeyboardModifiers modifiers, bool is_double) {
    // An interrupted drag, in any view, ends before the next begins.
    if (tool_ != nullptr) QCoreApplication::sendPostedEvents(tool_, QEvent::MetaCall);
    const auto place = tool_place();
    if (!place) return false;
    // Held first, since the press itself may interrupt it.
    hold_ = Hold::tool;
    if (tool_->press({*place, pressure, modifiers, *pointer_, this, is_double})) return true;
    hold_ = Hold::none;
    return false;
}

void View::use_tool_at_centre(Qt::KeyboardModifiers modifiers) {
    if (is_held()) return;
    pointer_ = centre();
    if (press_tool(1, modifiers)) release();
}

void View::move(const QSinglePointEvent& event, double pressure) {
    if (hold_ == Hold::view && pointer_) drag(event.position() - *pointer_, motion_);
    pointer_ = event.position();
    if (const auto place = tool_place()) {
        const Touch touch{*place, pressure, event.modifiers(), *pointer_, this};
        is_held() ? tool_->drag(touch) : tool_->hover(touch);
    }
    update();
    emit pointed();
}

void View::release() {
    if (std::exchange(hold_, Hold::none) == Hold::tool) tool_->release();
    setCursor(Qt::CrossCursor);
    update();
}

/// Views are hidden and tools are swapped from within signals of the editor and the preview, which
/// the tool itself may have caused. An edit cannot be made in there, so the tool hears of it later.
void View::interrupt() {
    if (std::exchange(hold_, Hold::none) == Hold::tool)
        QMetaObject::invokeMethod(tool_, &Tool::release, Qt::QueuedConnection);
    setCursor(Qt::CrossCursor);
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
    if (hold_ == Hold::view) {
        if (const auto place = place_under_pointer()) emit double_clicked(*place);
        follow_double_click();
    }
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
    // Whoever steers by the arrows needs to see the centre, at which the tool works.
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) has_keyboard_ = true;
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
        if (is_held() || (tool_ != nullptr && tool_->conclude())) break;
        [[fallthrough]];
    case Qt::Key_Space:
        use_tool_at_centre(event->modifiers());
        break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace:
        if (tool_ != nullptr && !is_held()) tool_->erase();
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
    interrupt();
}

} // namespace cratona::gui
