#include "gui/masks/term_histogram.hpp"

#include "api/record_edits.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/views/readout.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace cratona::gui {
namespace {

constexpr std::array all_handles{TermHandle::from, TermHandle::to, TermHandle::soft};
constexpr double handle_height = 13; ///< In pixels, as is the next.
constexpr double handle_margin = 7;

/// Names the first and the last class that a term takes.
QString classes_text(const TermChart& chart) {
    const auto name = [&](TermHandle handle, bool is_full) {
        const auto number = static_cast<float>(chart.value_of(handle).value_or(0));
        const auto entry = std::ranges::find(chart.legend.entries, number, &Legend::Entry::value);
        if (entry == chart.legend.entries.end()) return QString::number(number);
        return is_full ? class_text(*entry) : to_qt(entry->code);
    };
    if (chart.value_of(TermHandle::from) == chart.value_of(TermHandle::to))
        return name(TermHandle::from, true);
    return TermHistogram::tr("%1 to %2")
        .arg(name(TermHandle::from, false), name(TermHandle::to, false));
}

} // namespace

TermHistogram::TermHistogram(Editor& editor, Preview& preview, std::string layer, std::size_t index)
    : editor_(editor), preview_(preview), layer_(std::move(layer)), index_(index) {
    const QString help =
        tr("Drag the handles below to set what the term takes, and the diamond to soften it. Or "
           "use Space to choose, and the arrows to move.");
    setObjectName(to_qt(record_address(layer_ + ".masks", index_)) + ".histogram");
    setAccessibleName(tr("Histogram of the term's map"));
    setAccessibleDescription(help);
    setToolTip("<p>" + help);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() * 9 / 2);
    connect(&editor_, &Editor::changed, this, [this] { set_chart(chart_); });
}

void TermHistogram::set_chart(std::optional<TermChart> chart) {
    chart_ = std::move(chart);
    if (chart_) chart_->follow(term());
    update();
}

const Settings& TermHistogram::term() const {
    return editor_.document().layer(layer_).settings.records("masks").at(index_);
}

QRectF TermHistogram::bars() const {
    return QRectF(rect()).adjusted(handle_margin, handle_margin - 1, -handle_margin,
                                   -handle_height);
}

double TermHistogram::x_of(double value) const {
    return bars().left() + chart_.value().place_of(value) * bars().width();
}

std::optional<QPointF> TermHistogram::handle_at(TermHandle handle) const {
    const auto value = chart_ ? chart_->value_of(handle) : std::nullopt;
    if (!value) return std::nullopt;
    return QPointF(x_of(*value),
                   handle == TermHandle::soft ? bars().top() : bars().bottom() + handle_height / 2);
}

void TermHistogram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(bars(), QColor(128, 134, 146, 45));
    if (!chart_) return;
    paint_bars(painter, *chart_);
    painter.setPen(palette().text().color());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const QRectF labels = bars().adjusted(4, 4, -4, 0);
    if (chart_->band.kind == MapKind::classes) {
        const bool is_on_the_left = handle_at(TermHandle::from).value().x() < labels.center().x();
        painter.drawText(labels, is_on_the_left ? Qt::AlignRight : Qt::AlignLeft,
                         classes_text(*chart_));
    } else {
        painter.drawText(labels, Qt::AlignLeft, quantity_text(chart_->axis.low, chart_->unit));
        painter.drawText(labels, Qt::AlignRight, quantity_text(chart_->axis.high, chart_->unit));
    }
    paint_handles(painter);
}

void TermHistogram::paint_bars(QPainter& painter, const TermChart& chart) const {
    const QRectF area = bars();
    const double step = area.width() / TermChart::bin_count;
    const std::vector<float> weights = chart.weights();
    const bool inverts = term().toggle("invert");
    const Rgba left_out = rgba_of(0x9aa1ae);
    QPolygonF curve;
    for (int bin = 0; bin < TermChart::bin_count; ++bin) {
        const float weight = inverts ? 1 - weights[bin] : weights[bin];
        // The root keeps rare values in sight beside common ones. The labels stand above the bars.
        const double top =
            area.bottom() - std::sqrt(chart.shares[bin]) * (area.height() - fontMetrics().height());
        painter.fillRect(QRectF(QPointF(area.left() + bin * step, top),
                                QPointF(area.left() + (bin + 1) * step, area.bottom())),
                         QColor(rgb_of(mixed(left_out, mask_tint, weight))));
        curve << QPointF(area.left() + (bin + 0.5) * step, area.bottom() - weight * area.height());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().placeholderText(), 1.2));
    painter.drawPolyline(curve);
}

void TermHistogram::paint_handles(QPainter& painter) const {
    for (const TermHandle handle : all_handles) {
        const auto place = handle_at(handle);
        if (!place) continue;
        const bool is_chosen = handle == chosen_ && hasFocus();
        painter.setPen(is_chosen ? QPen(palette().highlight(), 2) : QPen(palette().text(), 1));
        painter.setBrush(palette().button());
        const QPolygonF shape = handle == TermHandle::soft
                                    ? QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}})
                                    : QPolygonF({{0, -7}, {5, -2}, {5, 5}, {-5, 5}, {-5, -2}});
        painter.drawPolygon(shape.translated(*place));
    }
}

/// A press near the diamond grips the fade, and any other the nearer bound.
void TermHistogram::mousePressEvent(QMouseEvent* event) {
    const auto from = handle_at(TermHandle::from);
    const auto to = handle_at(TermHandle::to);
    if (event->button() != Qt::LeftButton || !from || !to) return;
    const QPointF point = event->position();
    const double to_from = std::abs(point.x() - from->x());
    const double to_to = std::abs(point.x() - to->x());
    chosen_ = to_from < to_to || (to_from == to_to && point.x() < from->x()) ? TermHandle::from
                                                                             : TermHandle::to;
    if (const auto soft = handle_at(TermHandle::soft);
        soft && QLineF(*soft, point).length() < 2 * handle_margin)
        chosen_ = TermHandle::soft;
    gripped_ = chart_;
    editor_.begin_gesture();
    preview_.set_tinted(true);
    update();
}

void TermHistogram::mouseMoveEvent(QMouseEvent* event) {
    if (gripped_) move_to(event->position().x());
}

void TermHistogram::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(gripped_, std::nullopt)) editor_.end_gesture();
}

void TermHistogram::keyPressEvent(QKeyEvent* event) {
    const double step = bars().width() / TermChart::bin_count;
    if (event->key() == Qt::Key_Space) {
        chosen_ = all_handles.at((static_cast<std::size_t>(chosen_) + 1) %
                                 (handle_at(TermHandle::soft) ? 3 : 2));
        return update();
    }
    const auto place = handle_at(chosen_);
    if (!place || !chart_ || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const double least =
        chart_->band.kind == MapKind::classes ? bars().width() / chart_->axis.span() : 0;
    preview_.set_tinted(true);
    move_to(place->x() + (event->key() == Qt::Key_Left ? -1 : 1) * std::max(step, least));
}

void TermHistogram::move_to(double x) {
    const TermChart chart = gripped_ ? *gripped_ : chart_.value();
    editor_.edit(tr("Mask"), [&](Document& document) {
        place_handle(document, record_address(layer_ + ".masks", index_), chart, chosen_,
                     (x - bars().left()) / bars().width());
    });
}

} // namespace cratona::gui
