#include "gui/controls/wrapping_bar.hpp"

#include <QBoxLayout>
#include <QEvent>

namespace cratona::gui {
namespace {

constexpr int bar_margin = 8;
constexpr int bar_gap = 6;

} // namespace

WrappingBar::WrappingBar(const QList<QWidget*>& left, const QList<QWidget*>& right)
    : sides_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    sides_->setContentsMargins(bar_margin, bar_margin, bar_margin, bar_margin);
    sides_->setSpacing(bar_gap);
    sides_->setSizeConstraint(QLayout::SetNoConstraint);
    for (const QList<QWidget*>* widgets : {&left, &right}) {
        auto* side = new QHBoxLayout;
        side->setSpacing(bar_gap);
        for (QWidget* widget : *widgets) side->addWidget(widget);
        side->insertStretch(widgets == &left ? -1 : 0);
        sides_->addLayout(side);
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize WrappingBar::minimumSizeHint() const {
    return {std::max(width_of(0), width_of(1)) + 2 * bar_margin, sizeHint().height()};
}

bool WrappingBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const bool fits = width_of(0) + bar_gap + width_of(1) + 2 * bar_margin <= width();
        sides_->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    }
    // Left for the next request, that would show squeezed buttons for a moment.
    if (event->type() == QEvent::LayoutRequest && sides_->activate())
        parentWidget()->layout()->activate();
    return QWidget::event(event);
}

int WrappingBar::width_of(int side) const {
    return sides_->itemAt(side)->sizeHint().width();
}

} // namespace cratona::gui
