#include "gui/panels/shelf.hpp"

#include "gui/controls/icons.hpp"
#include "gui/model/frame.hpp"

#include <QPainter>
#include <QStandardItem>
#include <QStyledItemDelegate>

namespace cratona::gui {
namespace {

/// These are in pixels.
constexpr int picture_side = 88;
constexpr int picture_gap = 12;
constexpr int shelf_margin = 8;

QSize cell_size(const QFontMetrics& font) {
    return {picture_side + picture_gap, picture_side + font.height() + picture_gap + 4};
}

int heading_height(const QFontMetrics& font) {
    return 2 * font.height();
}

/// A heading has no text to be found by, or a search for a picture's name might end on it.
QString heading_of(const QModelIndex& index) {
    return index.data(Qt::AccessibleTextRole).toString();
}

/// A heading is as wide as the shelf, and so has a row to itself.
class ShelfDelegate : public QStyledItemDelegate {
public:
    ShelfDelegate(int columns, QObject* parent) : QStyledItemDelegate(parent), columns_(columns) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const QSize cell = cell_size(option.fontMetrics);
        if (heading_of(index).isEmpty()) return cell;
        return {columns_ * cell.width(), heading_height(option.fontMetrics)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (heading_of(index).isEmpty()) return QStyledItemDelegate::paint(painter, option, index);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->save();
        painter->setFont(bold);
        painter->setPen(option.palette.color(QPalette::Active, QPalette::Text));
        painter->drawText(option.rect.adjusted(picture_gap / 2, 0, 0, 0), Qt::AlignVCenter,
                          heading_of(index));
        painter->restore();
    }

private:
    int columns_;
};

} // namespace

Shelf::Shelf(int columns) : columns_(columns) {
    setProperty("shelf", true);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setEditTriggers(NoEditTriggers);
    setIconSize({picture_side, picture_side});
    setItemDelegate(new ShelfDelegate(columns, this));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Shelf::fit_items() {
    int rows = 0;
    int headings = 0;
    for (int item = 0, in_group = 0; item < model()->rowCount(); ++item) {
        if (!heading_of(model()->index(item, 0)).isEmpty()) {
            ++headings;
            in_group = 0;
        } else if (in_group++ % columns_ == 0) {
            ++rows;
        }
    }
    fit_rows(rows, headings);
}

void Shelf::fit_rows(int rows, int headings) {
    const QSize cell = cell_size(fontMetrics());
    setFixedSize(columns_ * cell.width() + shelf_margin,
                 rows * cell.height() + headings * heading_height(fontMetrics()) + shelf_margin);
}

QStandardItem* Shelf::make_item(const QString& text) {
    return new QStandardItem(picture_icon({}, picture_side), text);
}

QStandardItem* Shelf::make_heading(const QString& text) {
    auto* heading = new QStandardItem;
    heading->setAccessibleText(text);
    heading->setFlags(Qt::NoItemFlags);
    return heading;
}

QImage Shelf::picture_for(const Job& job, Evaluator& evaluator, const Document& document,
                          double ratio) {
    const World world = document.world();
    const int side = qRound(picture_side * ratio);
    // A globe shows half of the planet's width.
    const int samples = (world.is_planet() ? 4 : 2) * side;
    const Surface surface(evaluator.render(job, document, world.grid_within(samples)), world);
    return thumbnail_of(job, displayed_map(world).derive(job, surface), side);
}

void Shelf::show_picture(QStandardItem& item, const QImage& picture) {
    item.setIcon(picture_icon(picture, std::max(picture.width(), picture.height())));
}

} // namespace cratona::gui
