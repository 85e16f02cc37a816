#pragma once

#include "gui/model/frame.hpp"
#include "gui/tools/tool.hpp"

#include <QSinglePointEvent>
#include <QWidget>

namespace cratona::gui {

/// What a view looks at.
struct Focus {
    Direction place;
    double width; ///< The metres of ground across the view's longer side.
};

/// A picture of the frame that is dragged and zoomed with the mouse or the keyboard, and on which
/// a tool works.
class View : public QWidget, public Sight {
    Q_OBJECT
public:
    View();

    /// It may be null.
    virtual void set_frame(FramePtr frame);
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    /// A live frame has changed there.
    virtual void follow_stroke(const std::vector<Disc>& ground) = 0;

    /// It may be null.
    void set_tool(Tool* tool);
    /// Lines that are drawn whatever the tool.
    void set_marks(std::vector<Outline> marks);
    /// A place that is pointed at elsewhere, such as in a profile.
    void set_spot(const std::optional<Direction>& spot);

    /// The ground at a point of the widget, as a position in the sense of `Points`.
    [[nodiscard]] virtual std::optional<Direction> place_at(QPointF point) const = 0;
    [[nodiscard]] std::optional<Direction> place_under_pointer() const;
    [[nodiscard]] std::optional<Direction> place_at_height(QPointF point,
                                                           double /*height*/) const override {
        return tool_place_at(point);
    }

    void zoom_in() { zoom_at(centre(), zoom_step); }
    void zoom_out() { zoom_at(centre(), 1 / zoom_step); }
    /// Shows the whole world.
    virtual void fit() = 0;

    /// These two need a frame. The focus is none if the view looks past the world.
    [[nodiscard]] virtual std::optional<Focus> focus() const = 0;
    virtual void look_at(const Focus& focus) = 0;

signals:
    /// The user has moved or zoomed it.
    void moved();
    /// The pointer, or the ground below it, has moved.
    void pointed();
    void double_clicked(const cratona::Direction& place);

protected:
    /// What a drag is to do, in a view that can do both.
    enum class Motion { usual, orbit, pan };

    virtual void paint(QPainter& painter) = 0;
    virtual void drag(QPointF by, Motion motion) = 0;
    virtual void zoom_at(QPointF point, double factor) = 0;
    /// Like `place_at`, but also beyond the world's edge, from where a brush can reach over it.
    [[nodiscard]] virtual std::optional<Direction> tool_place_at(QPointF point) const {
        return place_at(point);
    }

    /// For a double click that no tool has taken.
    virtual void follow_double_click() { fit(); }

    [[nodiscard]] QPointF centre() const { return QRectF(rect()).center(); }
    [[nodiscard]] bool is_held() const { return hold_ != Hold::none; }
    /// What a planet is to face when it is fitted.
    [[nodiscard]] std::optional<Direction> marked_place() const {
        return marks_.empty() ? std::nullopt : std::optional(marks_.front().places.front());
    }

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    static constexpr double zoom_step = 1.25;
    enum class Hold { none, tool, view };

    void press(const QSinglePointEvent& event, double pressure);
    void move(const QSinglePointEvent& event, double pressure);
    /// Whether the tool takes a press at the pointer.
    bool press_tool(double pressure, Qt::KeyboardModifiers modifiers, bool is_double = false);
    void use_tool_at_centre(Qt::KeyboardModifiers modifiers);
    void release();
    /// Ends the hold though the button is still down.
    void interrupt();
    [[nodiscard]] std::optional<Direction> tool_place() const;

    FramePtr frame_;
    Tool* tool_ = nullptr;
    std::vector<Outline> marks_;
    std::optional<Direction> spot_;
    std::optional<QPointF> pointer_;
    Hold hold_ = Hold::none;
    Qt::MouseButton held_button_ = Qt::NoButton;
    Motion motion_ = Motion::usual;
    bool has_keyboard_ = false; ///< Whether the focus came by a key.
};

} // namespace cratona::gui
