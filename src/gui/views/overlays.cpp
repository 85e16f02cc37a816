#include "gui/views/overlays.hpp"

#include "gui/model/qt_text.hpp"

#include <QPainter>
#include <QPainterPath>

namespace cratona::gui {

void paint_outline(QPainter& painter, const View& view, const Outline& outline) {
    std::vector<std::optional<QPointF>> points;
    points.reserve(outline.places.size());
    for (const Direction& place : outline.places) points.push_back(view.point_of(place));

    QPainterPath path;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!points[i - 1] || !points[i]) continue;
        const QLineF side(*points[i - 1], *points[i]);
        // Where a map is cut, the middle of a side shows beside one of its ends.
        const auto middle = view.point_of((outline.places[i - 1] + outline.places[i]) * 0.5);
        if (!middle || QLineF(*middle, side.center()).length() > 8 + side.length() / 4) continue;
        if (path.isEmpty() || path.currentPosition() != side.p1()) path.moveTo(side.p1());
        path.lineTo(side.p2());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(0, 0, 0, outline.is_faint ? 60 : 140), 3));
    painter.strokePath(path, QPen(QColor(255, 255, 255, outline.is_faint ? 140 : 255), 1.2));
}

void paint_keyboard_marks(QPainter& painter, const View& view) {
    const QRectF whole(view.rect());
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(view.palette().highlight(), 2));
    painter.drawRect(whole.adjusted(1, 1, -1, -1));
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 140), 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        for (const QPointF arm : {QPointF(8, 0), QPointF(0, 8)})
            painter.drawLine(whole.center() - arm, whole.center() + arm);
    }
}

void paint_scale_bar(QPainter& painter, const View& view, const QString& note) {
    constexpr double longest = 130;
    constexpr double inset = 22;
    const QPointF middle = QRectF(view.rect()).center();
    const auto from = view.place_at(middle);
    if (!from) return;
    auto to = view.place_at(middle + QPointF(1, 0));
    if (!to) to = view.place_at(middle - QPointF(1, 0));
    const Grid& grid = view.frame()->surface.grid();
    const double per_pixel = to ? ground_distance(grid, *from, *to) : 0;
    if (per_pixel <= 0) return;

    const double metres = round_step(longest * per_pixel);
    const double length = metres / per_pixel;
    QString text = length_text(metres);
    if (grid.is_planet()) text = View::tr("%1 at the centre").arg(text);
    if (!note.isEmpty()) text += "    " + note;

    const QFontMetricsF font(painter.font());
    const QSizeF size(length + font.horizontalAdvance(text) + 28, font.height() + 8);
    const QRectF plate(QPointF(inset, view.height() - inset - size.height()), size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 170));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QPen(Qt::white, 1.5));
    const QPointF start(plate.left() + 9, plate.center().y() + 3);
    painter.drawPolyline(QPolygonF(
        {start - QPointF(0, 6), start, start + QPointF(length, 0), start + QPointF(length, -6)}));
    painter.drawText(plate.adjusted(length + 18, 0, 0, 0), Qt::AlignVCenter, text);
}

double round_step(double most) {
    const double power = std::pow(10, std::floor(std::log10(most)));
    for (const double digit : {5, 2}) {
        if (digit * power <= most) return digit * power;
    }
    return power;
}

} // namespace cratona::gui
