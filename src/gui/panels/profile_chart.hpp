#pragma once

#include "api/measuring.hpp"

#include <QWidget>

namespace cratona::gui {

/// Heights along a line over a strip of their grades. The pointer and the arrow keys pick a
/// station.
class ProfileChart : public QWidget {
    Q_OBJECT
public:
    ProfileChart();

    void set_profile(std::optional<HeightProfile> profile);
    [[nodiscard]] const std::optional<HeightProfile>& profile() const { return profile_; }
    /// It may be null.
    [[nodiscard]] const HeightProfile::Station* picked() const;

signals:
    void pick_changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void pick(std::optional<double> share);
    [[nodiscard]] QPointF point_at(double distance, double height) const;
    void paint_heights(QPainter& painter) const;
    void paint_grades(QPainter& painter) const;
    void paint_labels(QPainter& painter) const;

    std::optional<HeightProfile> profile_;
    Range heights_;                ///< The lowest and the highest that are drawn.
    std::optional<double> picked_; ///< As a share of the length.
};

} // namespace cratona::gui
