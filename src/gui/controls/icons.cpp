#include "gui/controls/icons.hpp"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace cratona::gui {
namespace {

class LineIcon : public QIconEngine {
public:
    explicit LineIcon(IconLines lines) : lines_(std::move(lines)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new LineIcon(lines_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        constexpr double side = 16;
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / side, rect.height() / side);
        painter->setPen(QPen(QApplication::palette().color(group, QPalette::ButtonText), 1.3,
                             Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const auto& line : lines_) painter->drawPolyline(QPolygonF(line));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap drawn(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paint(&painter, drawn.rect(), mode, state);
        return drawn;
    }

private:
    IconLines lines_;
};

} // namespace

QIcon line_icon(const IconLines& lines) {
    return QIcon(new LineIcon(lines));
}

QIcon picture_icon(const QImage& picture, int side, double opacity) {
    QPixmap square(side, side);
    square.fill(picture.isNull() ? QColor(128, 134, 146, 45) : Qt::transparent);
    QPainter painter(&square);
    painter.setOpacity(opacity);
    painter.drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    painter.end();
    QIcon icon(square);
    icon.addPixmap(square, QIcon::Selected);
    return icon;
}

} // namespace cratona::gui
