#include "gui/views/overlays.hpp"

#include "gui/model/qt_text.hpp"

#include <QPainter>
#include <QPainterPath>

namespace cratona::gui {
namespace {

/// These are in pixels.
constexpr double corner_inset = 22;
constexpr double handle_radius = 4;
constexpr double picked_handle_radius = 5.5;
constexpr double arrow_length = 9;
constexpr double warning_width = 3.5;

QPainterPath path_of(const View& view, const Outline& outline) {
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
    return path;
}

void add_arrowhead(QPainterPath& path) {
    // Off the middle, where a handle often is.
    constexpr double along = 0.6;
    constexpr double barb_degrees = 150;
    if (path.isEmpty()) return;
    const QPointF tip = path.pointAtPercent(along);
    const double angle = path.angleAtPercent(along);
    path.moveTo(tip + QLineF::fromPolar(arrow_length, angle - barb_degrees).p2());
    path.lineTo(tip);
    path.lineTo(tip + QLineF::fromPolar(arrow_length, angle + barb_degrees).p2());
}

void paint_handles(QPainter& painter, const View& view, const Outline& outline) {
    const bool is_picked = outline.ink == Outline::Ink::picked_handle;
    const double radius = is_picked ? picked_handle_radius : handle_radius;
    painter.setPen(QPen(QColor(0, 0, 0, 200), 1.2));
    painter.setBrush(is_picked ? shape_colour : QColor(Qt::white));
    for (const Direction& place : outline.places) {
        if (const auto point = view.point_of(place)) painter.drawEllipse(*point, radius, radius);
    }
}

/// Paints a dark plate in the lower left corner, leaves the pen white, and returns the plate.
QRectF paint_corner_plate(QPainter& painter, const View& view, QSizeF size) {
    const QRectF plate(QPointF(corner_inset, view.height() - corner_inset - size.height()), size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 170));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(QPen(Qt::white, 1.5));
    return plate;
}

} // namespace

void paint_outline(QPainter& painter, const View& view, const Outline& outline) {
    using Ink = Outline::Ink;
    painter.setRenderHint(QPainter::Antialiasing);
    if (outline.ink == Ink::handles || outline.ink == Ink::picked_handle)
        return paint_handles(painter, view, outline);
    QPainterPath path = path_of(view, outline);
    if (outline.ink == Ink::arrow) add_arrowhead(path);
    QPen pen(QColor(255, 255, 255, outline.is_faint ? 140 : 255), 1.2);
    if (outline.ink == Ink::final_line) pen.setColor(shape_colour);
    if (outline.ink == Ink::warning) pen = QPen(warning_colour, warning_width);
    painter.strokePath(path,
                       QPen(QColor(0, 0, 0, outline.is_faint ? 60 : 140), pen.widthF() + 1.8));
    painter.strokePath(path, pen);
    const auto start =
        outline.label.isEmpty() ? std::nullopt : view.point_of(outline.places.front());
    if (!start) return;
    QPainterPath letters;
    letters.addText(*start - QPointF(0, 5), view.font(), outline.label);
    painter.strokePath(letters,
                       QPen(QColor(0, 0, 0, 170), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, Qt::white);
}

void paint_warnings(QPainter& painter, const View& view) {
    for (const auto& feature : view.frame()->surface.features()) {
        if (feature->kind == FeatureKind::too_steep)
            paint_outline(painter, view, {feature->line, false, Outline::Ink::warning});
    }
}

void paint_note(QPainter& painter, const View& view, const QString& note) {
    constexpr QMarginsF padding(9, 4, 9, 4);
    constexpr int style = Qt::AlignLeft | Qt::TextWordWrap;
    const QRectF room = QRectF(view.rect()).adjusted(corner_inset, 0, -corner_inset, 0) - padding;
    const QSizeF size = painter.boundingRect(room, style, note).size().grownBy(padding);
    painter.drawText(paint_corner_plate(painter, view, size) - padding, style | Qt::TextDontClip,
                     note);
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
    const QRectF plate = paint_corner_plate(
        painter, view, {length + font.horizontalAdvance(text) + 28, font.height() + 8});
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
