#include "gui/controls/obstacles.hpp"

#include "api/region_edits.hpp"

#include <QShortcut>
#include <QWidget>

namespace cratona::gui {
namespace {

constexpr const char* reason_property = "obstacle";

} // namespace

Obstacle no_land(const Editor& editor) {
    return {editor.session().cleared(),
            QObject::tr("There is no land yet. Click Generate, or draw a shape.")};
}

Obstacle no_picture(const Preview& preview) {
    return {!preview.frame(), QObject::tr("No land is showing yet.")};
}

Obstacle no_room_for_a_region(const Editor& editor) {
    return {!can_cut_a_region(editor.document()),
            QObject::tr("This land is too small, or too many regions deep, to have regions.")};
}

void enable_unless(QAction& action, const Obstacles& obstacles) {
    const auto first = std::ranges::find(obstacles, true, &Obstacle::holds);
    const QString reason = first == obstacles.end() ? QString() : first->reason;
    const QString earlier = obstacle_to(action);
    if (reason != earlier) {
        const QString help = action.toolTip().chopped(earlier.isEmpty() ? 0 : earlier.size() + 1);
        action.setToolTip(reason.isEmpty() ? help : help + '\n' + reason);
        action.setProperty(reason_property, reason);
    }
    action.setEnabled(reason.isEmpty());
}

QString obstacle_to(const QAction& action) {
    return action.property(reason_property).toString();
}

void explain_idle_keys(QWidget& window, const std::function<void(const QString&)>& tell) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->shortcut().isEmpty() || action->shortcutContext() != Qt::WindowShortcut)
            continue;
        // As a shortcut too, it leaves the keys to a field or a walk just as the action would.
        auto* stand_in = new QShortcut(&window);
        stand_in->setKeys(action->shortcuts());
        stand_in->setEnabled(!action->isEnabled());
        QObject::connect(action, &QAction::enabledChanged, stand_in,
                         [=](bool is_enabled) { stand_in->setEnabled(!is_enabled); });
        QObject::connect(stand_in, &QShortcut::activated, action, [=] {
            tell(QObject::tr("%1: %2").arg(action->text().remove('&').remove("…"),
                                           obstacle_to(*action)));
        });
    }
}

} // namespace cratona::gui
