#include "gui/controls/curve_editor.hpp"

#include "gui/model/qt_text.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace cratona::gui {
namespace {

constexpr double grab_pixels = 10;
constexpr double least_gap = 0.01;
constexpr QColor sea_tint(70, 144, 196, 50);

double to_thousandths(double share) {
    return std::round(std::clamp(share, 0.0, 1.0) * 1000) / 1000;
}

} // namespace

CurveEditor::CurveEditor(Editor& editor, std::string address)
    : editor_(editor), address_(std::move(address)) {
    const QString help =
        tr("Old heights run to the right and new ones up. Drag a point, click to add "
           "one, and right-click to remove one. Or use Space to choose, the arrows "
           "to move, Insert and Delete.");
    setObjectName(to_qt(address_));
    setAccessibleName(shown_text(editor_.document().param(address_).label));
    setAccessibleDescription(help);
    setToolTip("<p>" + help);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() * 11);
    connect(&editor_, &Editor::changed, this, qOverload<>(&QWidget::update));
}

CurvePoints CurveEditor::points() const {
    return std::get<CurvePoints>(editor_.document().value(address_));
}

QRectF CurveEditor::plot() const {
    return QRectF(rect()).adjusted(8, 8, -8, -8);
}

QPointF CurveEditor::position_of(CurvePoint point) const {
    return {plot().left() + point.x * plot().width(), plot().bottom() - point.y * plot().height()};
}

CurvePoint CurveEditor::point_at(QPointF position) const {
    return {to_thousandths((position.x() - plot().left()) / plot().width()),
            to_thousandths((plot().bottom() - position.y()) / plot().height())};
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor faint = palette().placeholderText().color();
    faint.setAlpha(60);
    const QColor accent = palette().highlight().color();
    painter.setPen(hasFocus() ? accent : faint);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(faint);
    for (const double share : {0.25, 0.5, 0.75}) {
        painter.drawLine(position_of({share, 0}), position_of({share, 1}));
        painter.drawLine(position_of({0, share}), position_of({1, share}));
    }
    painter.drawLine(position_of({0, 0}), position_of({1, 1}));

    const Layer* layer = editor_.selected();
    const auto shore = editor_.world().sea_level && layer != nullptr
                           ? layer->settings.number_unless_automatic("shore")
                           : std::nullopt;
    if (shore) {
        const QRectF sea(position_of({0, *shore}), position_of({1, 0}));
        painter.fillRect(sea, sea_tint);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(sea.adjusted(0, 2, -4, 0), Qt::AlignRight | Qt::AlignTop, tr("Sea"));
    }

    const Curve curve(points());
    QPolygonF line;
    constexpr int pieces = 200;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double x = static_cast<double>(piece) / pieces;
        line << position_of({x, std::clamp(curve(x), 0.0, 1.0)});
    }
    painter.setPen(QPen(accent, 2));
    painter.drawPolyline(line);
    for (std::size_t i = 0; i < points().size(); ++i) {
        painter.setBrush(i == chosen() && hasFocus() ? accent : palette().base().color());
        painter.drawEllipse(position_of(points()[i]), 4.5, 4.5);
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&](const CurvePoint& point) {
        return QLineF(position_of(point), event->position()).length();
    };
    const CurvePoints all = points();
    const auto nearest = std::ranges::min_element(all, {}, distance);
    const bool is_on_a_point = distance(*nearest) <= grab_pixels;
    if (is_on_a_point) chosen_ = nearest - all.begin();
    if (event->button() == Qt::RightButton && is_on_a_point) remove_chosen();
    if (event->button() == Qt::LeftButton) {
        editor_.begin_gesture();
        dragging_ = is_on_a_point || add(point_at(event->position()));
    }
    update();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) move_chosen(point_at(event->position()));
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    editor_.end_gesture();
}

void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const CurvePoint point = points()[chosen()];
    const auto nudge = [&](int right, int up) {
        move_chosen({to_thousandths(point.x + right * least_gap),
                     to_thousandths(point.y + up * least_gap)});
    };
    const CurvePoint next = points()[chosen() + 1 < points().size() ? chosen() + 1 : chosen() - 1];
    switch (event->key()) {
    case Qt::Key_Left:
        return nudge(-1, 0);
    case Qt::Key_Right:
        return nudge(1, 0);
    case Qt::Key_Up:
        return nudge(0, 1);
    case Qt::Key_Down:
        return nudge(0, -1);
    case Qt::Key_Space:
        chosen_ = (chosen() + 1) % points().size();
        return update();
    case Qt::Key_Insert:
        add({to_thousandths((point.x + next.x) / 2), to_thousandths((point.y + next.y) / 2)});
        return;
    case Qt::Key_Delete:
        return remove_chosen();
    default:
        QWidget::keyPressEvent(event);
    }
}

bool CurveEditor::add(CurvePoint point) {
    CurvePoints more = points();
    const auto is_close = [&](const CurvePoint& other) {
        return std::abs(other.x - point.x) < least_gap;
    };
    if (more.size() >= most_control_points || std::ranges::any_of(more, is_close)) return false;
    const auto added =
        more.insert(std::ranges::upper_bound(more, point.x, {}, &CurvePoint::x), point);
    chosen_ = added - more.begin();
    editor_.set_value(address_, more);
    return true;
}

void CurveEditor::move_chosen(CurvePoint to) {
    CurvePoints moved = points();
    const std::size_t i = chosen();
    const double least = i > 0 ? to_thousandths(moved[i - 1].x + least_gap) : 0;
    const double most = i + 1 < moved.size() ? to_thousandths(moved[i + 1].x - least_gap) : 1;
    moved[i] = {least < most ? std::clamp(to.x, least, most) : moved[i].x, to.y};
    editor_.set_value(address_, moved);
}

void CurveEditor::remove_chosen() {
    CurvePoints fewer = points();
    if (fewer.size() <= 2) return;
    fewer.erase(fewer.begin() + chosen());
    editor_.set_value(address_, fewer);
}

} // namespace cratona::gui
