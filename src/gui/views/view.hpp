#pragma once

#include "gui/model/frame.hpp"

#include <QWidget>

namespace cratona::gui {

/// A picture of the frame that is dragged and zoomed with the mouse or the keyboard.
class View : public QWidget {
    Q_OBJECT
public:
    View();

    /// It may be null.
    virtual void set_frame(FramePtr frame);
    [[nodiscard]] const FramePtr& frame() const { return frame_; }

    /// The ground at a point of the widget, as a position in the sense of `Points`.
    [[nodiscard]] virtual std::optional<Direction> place_at(QPointF point) const = 0;
    [[nodiscard]] std::optional<Direction> place_under_pointer() const;

    void zoom_in() { zoom_at(centre(), zoom_step); }
    void zoom_out() { zoom_at(centre(), 1 / zoom_step); }
    /// Shows the whole world.
    virtual void fit() = 0;

signals:
    /// The pointer, or the ground below it, has moved.
    void pointed();

protected:
    virtual void drag(QPointF by) = 0;
    virtual void zoom_at(QPointF point, double factor) = 0;

    [[nodiscard]] QPointF centre() const { return QRectF(rect()).center(); }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    static constexpr double zoom_step = 1.25;

    FramePtr frame_;
    std::optional<QPointF> pointer_;
    bool dragging_ = false;
};

} // namespace cratona::gui
