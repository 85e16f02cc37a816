#include "gui/views/view.hpp"

#include <QKeyEvent>
#include <QMouseEvent>

#include <cmath>

namespace cratona::gui {

View::View() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleDescription(tr("Drag or press the arrow keys to move. Scroll to zoom."));
}

void View::set_frame(FramePtr frame) {
    frame_ = std::move(frame);
    update();
}

std::optional<Direction> View::place_under_pointer() const {
    return frame_ && pointer_ ? place_at(*pointer_) : std::nullopt;
}

void View::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    dragging_ = true;
    setCursor(Qt::ClosedHandCursor);
}

void View::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ && pointer_) drag(event->position() - *pointer_);
    pointer_ = event->position();
    emit pointed();
}

void View::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    setCursor(Qt::CrossCursor);
}

void View::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    fit();
    emit pointed();
}

void View::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    zoom_at(event->position(), std::pow(zoom_step, notches));
    emit pointed();
}

void View::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 40;
    switch (event->key()) {
    case Qt::Key_Left:
        drag({step, 0});
        break;
    case Qt::Key_Right:
        drag({-step, 0});
        break;
    case Qt::Key_Up:
        drag({0, step});
        break;
    case Qt::Key_Down:
        drag({0, -step});
        break;
    default:
        return QWidget::keyPressEvent(event);
    }
    emit pointed();
}

void View::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    emit pointed();
}

} // namespace cratona::gui
