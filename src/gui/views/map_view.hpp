#pragma once

#include "gui/views/view.hpp"

namespace cratona::gui {

/// Flat land from above, or a planet's map or cross.
class MapView : public View {
    Q_OBJECT
public:
    MapView();

    [[nodiscard]] std::optional<Direction> place_at(QPointF point) const override;
    void fit() override;

    /// Where the whole world lies in the widget. It needs a frame.
    [[nodiscard]] QRectF world_rect() const;

protected:
    void drag(QPointF by) override;
    void zoom_at(QPointF point, double factor) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool has_picture() const { return frame() && !frame()->pictures.empty(); }
    [[nodiscard]] QRectF picture_rect() const;

    double zoom_ = 1;         ///< 1 fits the widget.
    QPointF focus_{0.5, 0.5}; ///< The share of the world's width and height at the widget's centre.
};

} // namespace cratona::gui
