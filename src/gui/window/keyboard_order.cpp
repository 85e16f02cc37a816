#include "gui/window/keyboard_order.hpp"

#include "gui/views/view.hpp"

#include <QApplication>
#include <QDockWidget>
#include <QLayout>

namespace cratona::gui {
namespace {

void list_laid_out(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        if (item->widget() != nullptr) widgets << item->widget();
        if (item->layout() != nullptr) list_laid_out(*item->layout(), widgets);
    }
}

/// Those that Tab stops at now.
QList<QWidget*> stops_in(QWidget& widget) {
    if (!widget.isVisible() || !widget.isEnabled() || widget.isWindow()) return {};
    QList<QWidget*> stops;
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr)
        stops << &widget;
    QList<QWidget*> children;
    if (widget.layout() != nullptr) {
        list_laid_out(*widget.layout(), children);
    } else {
        children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    }
    // A dock's layout lists its title last.
    if (const auto* dock = qobject_cast<QDockWidget*>(&widget))
        children = {dock->titleBarWidget(), dock->widget()};
    for (QWidget* child : children) stops << stops_in(*child);
    return stops;
}

} // namespace

void KeyboardOrder::order_tabs() const {
    QList<QWidget*> stops;
    for (QWidget* part : parts_) stops << stops_in(*part);
    for (qsizetype next = 1; next < stops.size(); ++next)
        QWidget::setTabOrder(stops[next - 1], stops[next]);
}

void KeyboardOrder::go_to_next_part(bool forwards) const {
    QList<QWidget*> parts = parts_;
    if (!forwards) std::ranges::reverse(parts);
    const auto present = std::ranges::find_if(
        parts, [](const QWidget* part) { return part->isAncestorOf(QApplication::focusWidget()); });
    if (present != parts.end()) std::rotate(parts.begin(), present + 1, parts.end());
    for (QWidget* part : parts) {
        const QList<QWidget*> stops = stops_in(*part);
        if (stops.isEmpty()) continue;
        const auto view = std::ranges::find_if(
            stops, [](const QWidget* stop) { return qobject_cast<const View*>(stop) != nullptr; });
        return (view != stops.end() ? *view : stops.front())->setFocus(Qt::ShortcutFocusReason);
    }
}

} // namespace cratona::gui
