#pragma once

#include "gui/model/editor.hpp"

#include <QWidget>

namespace cratona::gui {

/// A curve parameter as a graph whose points are dragged, added and removed.
class CurveEditor : public QWidget {
    Q_OBJECT
public:
    CurveEditor(Editor& editor, std::string address);

    [[nodiscard]] QPointF position_of(CurvePoint point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] CurvePoints points() const;
    [[nodiscard]] std::size_t chosen() const { return std::min(chosen_, points().size() - 1); }
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] CurvePoint point_at(QPointF position) const;
    bool add(CurvePoint point);
    void move_chosen(CurvePoint to);
    void remove_chosen();

    Editor& editor_;
    std::string address_;
    std::size_t chosen_ = 0;
    bool dragging_ = false;
};

} // namespace cratona::gui
