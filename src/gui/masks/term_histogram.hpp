#pragma once

#include "api/term_chart.hpp"
#include "gui/model/preview.hpp"

#include <QWidget>

namespace cratona::gui {

/// How much ground has each value of a term's map, under the curve of what the term takes. Its
/// bounds and their fade are dragged by handles.
class TermHistogram : public QWidget {
    Q_OBJECT

public:
    TermHistogram(Editor& editor, Preview& preview, std::string layer, std::size_t index);

    /// None until the map has been measured.
    [[nodiscard]] const std::optional<TermChart>& chart() const { return chart_; }
    void set_chart(std::optional<TermChart> chart);
    /// Where a handle is, if the term has it.
    [[nodiscard]] std::optional<QPointF> handle_at(TermHandle handle) const;
    [[nodiscard]] double x_of(double value) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Settings& term() const;
    [[nodiscard]] QRectF bars() const;
    void paint_bars(QPainter& painter, const TermChart& chart) const;
    void paint_handles(QPainter& painter) const;
    void move_to(double x);

    Editor& editor_;
    Preview& preview_;
    std::string layer_;
    std::size_t index_;
    std::optional<TermChart> chart_;
    TermHandle chosen_ = TermHandle::from;
    /// The chart as it was when a handle was gripped, so that its axis holds still.
    std::optional<TermChart> gripped_;
};

} // namespace cratona::gui
