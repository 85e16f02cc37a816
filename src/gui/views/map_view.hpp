#pragma once

#include "gui/views/contours.hpp"
#include "gui/views/view.hpp"

namespace cratona::gui {

/// Flat land from above, or a planet's map or cross.
class MapView : public View {
    Q_OBJECT
public:
    MapView();

    void set_frame(FramePtr frame) override;
    void follow_stroke(const std::vector<Disc>& ground) override;
    [[nodiscard]] std::optional<Direction> place_at(QPointF point) const override;
    [[nodiscard]] std::optional<QPointF> point_of(const Direction& place) const override;
    void show_contours(bool shown);
    void fit() override;
    [[nodiscard]] std::optional<Focus> focus() const override;
    void look_at(const Focus& focus) override;

    /// Where the whole world lies in the widget. It needs a frame.
    [[nodiscard]] QRectF world_rect() const;

protected:
    void drag(QPointF by, Motion motion) override;
    void zoom_at(QPointF point, double factor) override;
    void paint(QPainter& painter) override;
    [[nodiscard]] std::optional<Direction> tool_place_at(QPointF point) const override;

private:
    [[nodiscard]] bool has_picture() const { return frame() && !frame()->pictures.empty(); }
    /// The metres from the left of the world to its right.
    [[nodiscard]] double world_width() const;
    [[nodiscard]] QRectF picture_rect() const;
    void paint_contours(QPainter& painter);
    [[nodiscard]] PixelPlaces pixel_places() const;

    double zoom_ = 1;         ///< 1 fits the widget.
    QPointF focus_{0.5, 0.5}; ///< The share of the world's width and height at the widget's centre.

    bool shows_contours_ = false;
    QImage contours_;        ///< In the screen's pixels.
    QRectF contoured_world_; ///< Where the world lay when they were drawn.
    QRect stale_contours_;   ///< In the widget's pixels.
};

} // namespace cratona::gui
