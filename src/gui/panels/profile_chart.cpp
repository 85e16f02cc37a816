#include "gui/panels/profile_chart.hpp"

#include "gui/model/qt_text.hpp"
#include "gui/views/overlays.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace cratona::gui {
namespace {

/// These three are in pixels.
constexpr int profile_chart_height = 84;
constexpr int grade_strip_height = 6;
constexpr double profile_headroom = 5;
/// A chart spans at least so many metres of height, so that level ground looks level.
constexpr double least_charted_rise = 2;
/// The strip runs from green on the level to red at this grade, which is 30°.
constexpr double reddest_grade = 0.577;
constexpr double profile_key_step = 0.02; ///< In lengths of the line.

} // namespace

ProfileChart::ProfileChart() {
    setObjectName("profile_chart");
    setAccessibleName(tr("Profile"));
    setFixedHeight(profile_chart_height);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void ProfileChart::set_profile(std::optional<HeightProfile> profile) {
    profile_ = std::move(profile);
    if (!profile_) return pick(std::nullopt);
    heights_ = {qInf(), -qInf()};
    for (const HeightProfile::Station& station : profile_->stations)
        heights_ = heights_.united(
            {std::min(station.height, station.ground), std::max(station.height, station.ground)});
    pick(picked_);
}

const HeightProfile::Station* ProfileChart::picked() const {
    return profile_ && picked_ ? &profile_->station_near(*picked_ * profile_->length()) : nullptr;
}

void ProfileChart::pick(std::optional<double> share) {
    picked_ = share ? std::optional(std::clamp(*share, 0.0, 1.0)) : std::nullopt;
    update();
    emit pick_changed();
}

QPointF ProfileChart::point_at(double distance, double height) const {
    const double span = std::max(heights_.span(), least_charted_rise);
    const double room = profile_chart_height - grade_strip_height - 2 * profile_headroom;
    const double share = 0.5 - (height - (heights_.low + heights_.high) / 2) / span;
    return {distance / profile_->length() * width(), profile_headroom + share * room};
}

void ProfileChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!profile_ || profile_->length() <= 0) return;
    painter.setRenderHint(QPainter::Antialiasing);
    paint_heights(painter);
    paint_grades(painter);
    paint_labels(painter);
    if (const HeightProfile::Station* station = picked()) {
        const QPointF point = point_at(station->distance, station->height);
        painter.setPen(palette().text().color());
        painter.drawLine(QLineF(point.x(), 0, point.x(), height()));
        painter.setBrush(shape_colour);
        painter.drawEllipse(point, 3.5, 3.5);
    }
}

void ProfileChart::paint_heights(QPainter& painter) const {
    QPolygonF ground;
    QPolygonF line;
    for (const HeightProfile::Station& station : profile_->stations) {
        ground << point_at(station.distance, station.ground);
        line << point_at(station.distance, station.height);
    }
    QColor earth = palette().placeholderText().color();
    earth.setAlphaF(0.35F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(earth);
    painter.drawPolygon(ground << QPointF(width(), height()) << QPointF(0, height()));
    painter.setPen(QPen(palette().highlight(), 1.5));
    painter.drawPolyline(line);
    for (const auto& [kind, distances] : profile_->stretches) {
        QPolygonF part;
        for (const HeightProfile::Station& station : profile_->stations) {
            if (station.distance >= distances.low && station.distance <= distances.high)
                part << point_at(station.distance, station.height);
        }
        painter.setPen(
            QPen(kind == FeatureKind::bridge ? palette().text().color() : warning_colour, 3.5));
        painter.drawPolyline(part);
    }
}

void ProfileChart::paint_grades(QPainter& painter) const {
    std::vector<double> steepest(width());
    const auto column = [&](double distance) {
        return std::min(static_cast<int>(distance / profile_->length() * width()), width() - 1);
    };
    const auto& stations = profile_->stations;
    for (std::size_t i = 1; i < stations.size(); ++i) {
        for (int x = column(stations[i - 1].distance); x <= column(stations[i].distance); ++x)
            steepest[x] = std::max(steepest[x], std::abs(stations[i - 1].grade));
    }
    for (int x = 0; x < width(); ++x) {
        const double hue = (1 - std::min(steepest[x] / reddest_grade, 1.0)) / 3;
        painter.fillRect(x, height() - grade_strip_height, 1, grade_strip_height,
                         QColor::fromHsvF(static_cast<float>(hue), 0.75F, 0.85F));
    }
}

/// Each stands at its own height, at the end where the line is furthest from it.
void ProfileChart::paint_labels(QPainter& painter) const {
    QColor backing = palette().base().color();
    backing.setAlphaF(0.8F);
    painter.setBackground(backing);
    painter.setBackgroundMode(Qt::OpaqueMode);
    painter.setPen(palette().placeholderText().color());
    const double line = fontMetrics().height();
    const auto label = [&](double metres, double above, bool on_the_left) {
        const double top = std::clamp(point_at(0, metres).y() - above, 0.0,
                                      profile_chart_height - grade_strip_height - line);
        painter.drawText(QRectF(4, top, width() - 8, line),
                         on_the_left ? Qt::AlignLeft : Qt::AlignRight,
                         metres_text(metres, heights_.span() < 10 ? 1 : 0));
    };
    const bool rises = profile_->stations.back().height > profile_->stations.front().height;
    label(heights_.high, line, rises);
    label(heights_.low, 0, !rises);
}

void ProfileChart::mouseMoveEvent(QMouseEvent* event) {
    pick(event->position().x() / width());
}

void ProfileChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return QWidget::keyPressEvent(event);
    pick(picked_.value_or(0) + (event->key() == Qt::Key_Left ? -1 : 1) * profile_key_step);
}

void ProfileChart::leaveEvent(QEvent* /*event*/) {
    pick(std::nullopt);
}

void ProfileChart::focusOutEvent(QFocusEvent* /*event*/) {
    pick(std::nullopt);
}

} // namespace cratona::gui
