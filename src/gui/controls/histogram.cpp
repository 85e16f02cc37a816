#include "gui/controls/histogram.hpp"

#include "api/world_edits.hpp"
#include "gui/model/qt_text.hpp"

#include <QColorDialog>
#include <QMouseEvent>
#include <QPainter>

namespace cratona::gui {
namespace {

constexpr int bin_count = 96;
constexpr double marker_height = 15;
constexpr double marker_reach = 7;

} // namespace

Histogram::Histogram(Editor& editor, const Preview& preview) : editor_(editor) {
    const QString help =
        tr("Drag a marker to move its band. Double-click one for its colour, or "
           "between them for another; right-click to remove one. Or use Space to "
           "choose, the arrows to move, Enter, Insert and Delete.");
    setObjectName("histogram");
    setAccessibleName(tr("Histogram of heights"));
    setAccessibleDescription(help);
    setToolTip("<p>" + help);
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(fontMetrics().height() * 6);
    connect(&editor_, &Editor::changed, this, qOverload<>(&QWidget::update));
    connect(&preview, &Preview::frame_changed, this, [this, &preview] {
        shares_.clear();
        if (preview.frame()) count(preview.frame()->surface);
        update();
    });
}

/// From an even selection of the samples, which is as good for a picture this small.
void Histogram::count(const Surface& surface) {
    scale_ = surface.colour_scale();
    if (scale_.span() <= 0) return;
    shares_.assign(bin_count, 0);
    const Grid& grid = surface.grid();
    for (int row = 0; row < grid.rows(); row += 1 + grid.rows() / 300) {
        const auto heights = surface.terrain().heights->row(row);
        for (int x = 0; x < grid.width; x += 1 + grid.width / 300) {
            const double bin = (surface.shown(heights[x]) - scale_.low) / scale_.span() * bin_count;
            ++shares_[static_cast<int>(std::clamp(bin, 0.0, bin_count - 1.0))];
        }
    }
    const double fullest = std::ranges::max(shares_);
    for (double& share : shares_) share /= fullest;
}

QRectF Histogram::bars() const {
    return QRectF(rect()).adjusted(6, 2, -6, -marker_height - fontMetrics().height() - 2);
}

QPointF Histogram::marker_at(double height) const {
    return {bars().left() + (height - scale_.low) / scale_.span() * bars().width(),
            bars().bottom() + marker_height / 2};
}

double Histogram::height_at(double x) const {
    return scale_.low + (x - bars().left()) / bars().width() * scale_.span();
}

double Histogram::shore() const {
    return editor_.world().sea_level.value_or(scale_.low);
}

double Histogram::reach(bool is_sea) const {
    return (is_sea ? scale_.low : scale_.high) - shore();
}

ColourStops Histogram::stops(bool is_sea) const {
    const ColourBands bands = bands_of(editor_.world());
    return is_sea ? bands.sea : bands.land;
}

std::vector<Histogram::Marker> Histogram::markers() const {
    std::vector<Marker> all;
    if (shares_.empty()) return all;
    for (std::size_t i = reach(true) < 0 ? stops(true).size() : 0; i > 0; --i)
        all.push_back({true, i - 1});
    for (std::size_t i = 0; reach(false) > 0 && i < stops(false).size(); ++i)
        all.push_back({false, i});
    return all;
}

double Histogram::height_of(Marker marker) const {
    return shore() + stops(marker.is_sea)[marker.index].place * reach(marker.is_sea);
}

std::optional<Histogram::Marker> Histogram::marker_near(QPointF position) const {
    std::optional<Marker> nearest;
    double least = marker_reach;
    for (const Marker marker : markers()) {
        // The sea and the land both have one at the shore.
        const double x = marker_at(height_of(marker)).x() + (marker.is_sea ? -0.1 : 0.1);
        if (std::abs(x - position.x()) > least) continue;
        least = std::abs(x - position.x());
        nearest = marker;
    }
    return nearest;
}

Rgba Histogram::colour_at(double height) const {
    return Palette(bands_of(editor_.world()), scale_, editor_.world().sea_level)
        .colour_at(static_cast<float>(height));
}

void Histogram::paintEvent(QPaintEvent* /*event*/) {
    if (shares_.empty()) return;
    QPainter painter(this);
    paint_bars(painter);
    paint_markers(painter);

    painter.setPen(palette().placeholderText().color());
    const int decimals = scale_.span() < 10 ? 2 : 0;
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignBottom, metres_text(scale_.low, decimals));
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, metres_text(scale_.high, decimals));
    if (hasFocus() && std::ranges::count(markers(), chosen_) > 0) {
        painter.setPen(palette().text().color());
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         metres_text(height_of(chosen_), decimals));
    }
}

void Histogram::paint_bars(QPainter& painter) const {
    const World world = editor_.world();
    Batch heights{};
    Batch light;
    light.fill(1);
    for (int bin = 0; bin < bin_count; ++bin) {
        heights[bin] = static_cast<float>(scale_.low + (bin + 0.5) / bin_count * scale_.span());
    }
    std::array<Rgba, bin_count> colours{};
    Palette(bands_of(world), scale_, world.sea_level)
        .paint(heights, light, bin_count, colours.data());

    const QRectF area = bars();
    painter.fillRect(area, QColor(128, 134, 146, 60));
    const double width = area.width() / bin_count;
    for (int bin = 0; bin < bin_count; ++bin) {
        // The root keeps rare peaks in sight beside a wide sea floor.
        const double top = area.bottom() - 4 - std::sqrt(shares_[bin]) * (area.height() - 7);
        painter.fillRect(QRectF(QPointF(area.left() + bin * width, top),
                                QPointF(area.left() + (bin + 1) * width, area.bottom())),
                         QColor(colours[bin].red, colours[bin].green, colours[bin].blue));
    }
}

void Histogram::paint_markers(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Marker> all = markers();
    // The chosen one lies on top.
    std::stable_partition(all.begin(), all.end(), [&](Marker marker) { return marker != chosen_; });
    for (const Marker marker : all) {
        const bool is_chosen = marker == chosen_ && hasFocus();
        painter.setPen(is_chosen ? QPen(palette().highlight(), 2)
                                 : QPen(palette().placeholderText(), 1));
        painter.setBrush(QColor(stops(marker.is_sea)[marker.index].rgb));
        painter.drawPolygon(QPolygonF({{0, -7}, {4.5, -2}, {4.5, 6}, {-4.5, 6}, {-4.5, -2}})
                                .translated(marker_at(height_of(marker))));
    }
}

void Histogram::mousePressEvent(QMouseEvent* event) {
    const auto marker = marker_near(event->position());
    if (!marker) return;
    chosen_ = *marker;
    if (event->button() == Qt::RightButton) remove();
    dragging_ = event->button() == Qt::LeftButton;
    if (dragging_) editor_.begin_gesture();
    update();
}

void Histogram::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_ && std::ranges::count(markers(), chosen_) > 0)
        move_to(height_at(event->position().x()));
}

void Histogram::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragging_ = false;
    editor_.end_gesture();
}

void Histogram::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || shares_.empty()) return;
    if (const auto marker = marker_near(event->position())) {
        chosen_ = *marker;
        return recolour();
    }
    add(std::clamp(height_at(event->position().x()), scale_.low, scale_.high));
}

void Histogram::keyPressEvent(QKeyEvent* event) {
    const std::vector<Marker> all = markers();
    if (all.empty()) return QWidget::keyPressEvent(event);
    const std::size_t at = (std::ranges::find(all, chosen_) - all.begin()) % all.size();
    chosen_ = all[at];
    const double step = scale_.span() / 200;
    switch (event->key()) {
    case Qt::Key_Left:
        return move_to(height_of(chosen_) - step);
    case Qt::Key_Right:
        return move_to(height_of(chosen_) + step);
    case Qt::Key_Space:
        chosen_ = all[(at + 1) % all.size()];
        return update();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return recolour();
    case Qt::Key_Insert:
        return add(
            (height_of(chosen_) + (at + 1 < all.size() ? height_of(all[at + 1]) : scale_.high)) /
            2);
    case Qt::Key_Delete:
        return remove();
    default:
        QWidget::keyPressEvent(event);
    }
}

void Histogram::move_to(double height) {
    ColourStops edited = stops(chosen_.is_sea);
    const std::size_t i = chosen_.index;
    const double place = std::round((height - shore()) / reach(chosen_.is_sea) * 1000) / 1000;
    edited[i].place = std::clamp(place + 0.0, i > 0 ? edited[i - 1].place : 0,
                                 i + 1 < edited.size() ? edited[i + 1].place : 1);
    put(edited);
}

void Histogram::recolour() {
    auto* dialog = new QColorDialog(QColor(stops(chosen_.is_sea)[chosen_.index].rgb), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
        ColourStops edited = stops(chosen_.is_sea);
        edited.at(chosen_.index).rgb = colour.rgb() & RGB_MASK;
        put(edited);
    });
    dialog->open();
}

void Histogram::remove() {
    ColourStops edited = stops(chosen_.is_sea);
    if (edited.size() == 1) return;
    edited.erase(edited.begin() + chosen_.index);
    chosen_.index = std::min(chosen_.index, edited.size() - 1);
    put(edited);
}

void Histogram::add(double height) {
    const bool is_sea = height < shore();
    ColourStops edited = stops(is_sea);
    if (edited.size() >= most_control_points || reach(is_sea) == 0) return;
    const Rgba colour = colour_at(height);
    const ColourStop stop{
        std::clamp(std::round((height - shore()) / reach(is_sea) * 1000) / 1000, 0.0, 1.0),
        qRgb(colour.red, colour.green, colour.blue) & RGB_MASK};
    const auto added =
        edited.insert(std::ranges::upper_bound(edited, stop.place, {}, &ColourStop::place), stop);
    chosen_ = {is_sea, static_cast<std::size_t>(added - edited.begin())};
    put(edited);
}

void Histogram::put(const ColourStops& edited) {
    editor_.edit(tr("Colour Bands"),
                 [&](Document& document) { set_bands(document, chosen_.is_sea, edited); });
}

} // namespace cratona::gui
