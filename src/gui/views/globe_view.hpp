#pragma once

#include "gui/model/worker.hpp"
#include "gui/views/view.hpp"

namespace cratona::gui {

/// A planet as a globe, drawn by the sampler of the exports and so without OpenGL.
class GlobeView : public View {
    Q_OBJECT
public:
    GlobeView();

    void set_frame(FramePtr frame) override;
    [[nodiscard]] std::optional<Direction> place_at(QPointF point) const override;
    [[nodiscard]] std::optional<QPointF> point_of(const Direction& place) const override;
    void follow_stroke(const std::vector<Disc>& ground) override;
    void fit() override;
    [[nodiscard]] std::optional<Focus> focus() const override;
    void look_at(const Focus& focus) override;

protected:
    void drag(QPointF by, Motion motion) override;
    void zoom_at(QPointF point, double factor) override;
    void paint(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] double radius() const;
    void redraw();
    [[nodiscard]] QSizeF size_to_draw() const;

    static constexpr LatLon first_facing{0.3, 0};
    LatLon facing_ = first_facing;
    double zoom_ = 1;

    QImage picture_;
    double picture_radius_ = 1;
    QSizeF picture_size_; ///< In the widget's pixels, as the radius is.
    bool lags_behind_stroke_ = false;
    Worker worker_;
};

} // namespace cratona::gui
