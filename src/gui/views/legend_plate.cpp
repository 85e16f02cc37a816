#include "gui/views/legend_plate.hpp"

#include "gui/model/qt_text.hpp"
#include "gui/views/readout.hpp"

#include <QLocale>

#include <cmath>

namespace cratona::gui {
namespace {

constexpr double plate_inset = 12;
constexpr double plate_padding = 7;
constexpr double swatch_width = 13;

QStringList legend_lines(const Legend& legend, std::string_view unit) {
    // A length changes its unit along the ramp. A long unit stands once.
    const bool is_short = unit.find_first_of(" /") == std::string_view::npos;
    QStringList lines;
    for (const Legend::Entry& entry : legend.entries) {
        if (legend.has_classes) {
            lines << class_text(entry);
        } else {
            lines << quantity_text(rounded(entry.value, 3),
                                   is_short || &entry == &legend.entries.back() ? unit : "");
        }
    }

    return lines;
}

} // namespace

void paint_legend(QPainter& painter, QRect view, const Map& map) {
    const Legend& legend = map.legend;
    if (legend.entries.empty()) return;
    const QStringList lines = legend_lines(legend, map.unit);
    painter.save();
    // Many classes would hide the map.
    if (lines.size() > 12) {
        QFont small = painter.font();
        small.setPointSizeF(0.8 * small.pointSizeF());
        painter.setFont(small);
    }
    const QFontMetricsF font(painter.font());
    double widest = 0;
    for (const QString& line : lines) widest = std::max(widest, font.horizontalAdvance(line));
    const QSizeF cell(swatch_width + widest + 2 * plate_padding, font.height() + 1);
    const auto count = static_cast<int>(lines.size());
    const int across =
        std::max(1, static_cast<int>((view.width() - 3 * plate_inset) / cell.width()));
    const int rows = count > 12 ? std::max(4, (count + across - 1) / across) : count;
    const int columns = (count + rows - 1) / rows;
    QRectF plate(0, plate_inset, columns * cell.width() + plate_padding,
                 rows * cell.height() + 2 * plate_padding);
    plate.moveRight(view.width() - plate_inset);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 190));
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(Qt::white);
    const QPointF corner = plate.topLeft() + QPointF(plate_padding, plate_padding);
    QLinearGradient ramp(corner + QPointF(0, (rows - 0.5) * cell.height()),
                         corner + QPointF(0, cell.height() / 2));
    for (int index = 0; index < count; ++index) {
        const QColor colour(legend.entries[index].rgb);
        const int row = legend.has_classes ? index % rows : rows - 1 - index;
        const int column = index / rows;
        const QRectF place(corner + QPointF(column * cell.width(), row * cell.height()), cell);
        painter.drawText(place.adjusted(swatch_width + 5, 0, 0, 0), Qt::AlignVCenter, lines[index]);
        ramp.setColorAt(index / std::max(1.0, count - 1.0), colour);
        if (!legend.has_classes) continue;
        // The rim keeps dark colours apart from the plate.
        const QRectF swatch(place.topLeft() + QPointF(0, 2),
                            QSizeF(swatch_width, cell.height() - 4));
        painter.fillRect(swatch, QColor(255, 255, 255, 170));
        painter.fillRect(swatch.adjusted(1, 1, -1, -1), colour);
    }
    if (!legend.has_classes)
        painter.fillRect(QRectF(corner, QSizeF(swatch_width, rows * cell.height())), ramp);
    painter.restore();
}

} // namespace cratona::gui
