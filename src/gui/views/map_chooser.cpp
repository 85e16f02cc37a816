#include "gui/views/map_chooser.hpp"

#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QMenu>

namespace cratona::gui {

MapChooser::MapChooser(const Editor& editor, Preview& preview) {
    setObjectName("map_chooser");
    setAccessibleName(tr("Map to show"));
    setToolTip(tr("Shows the terrain, or its rivers, climate and other maps"));
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(tr("&Show"), this));
    menu()->setToolTipsVisible(true);

    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& label, const QString& help,
                         const MapType* type) {
        QAction* action = group->addAction(menu()->addAction(label));
        action->setObjectName("show_" + name);
        action->setToolTip(help);
        action->setCheckable(true);
        connect(&editor, &Editor::map_wanted, action, [=](const QString& wanted) {
            if (wanted == name) action->setChecked(true);
        });
        connect(action, &QAction::toggled, this, [=, this, &preview](bool is_chosen) {
            if (!is_chosen) return;
            setText(label + " ▾");
            if (preview.map() != type) preview.set_map(type);
        });
        return action;
    };
    QAction* terrain =
        add("terrain", tr("Terrain"), tr("The heights, in gray or in colour"), nullptr);
    terrain->setChecked(true);
    menu()->addSeparator();
    for (const MapType& type : map_types()) {
        if (type.name != "height" && type.name != "color" && !type.fills_alpha)
            add(to_qt(type.name), shown_text(type.label), shown_text(type.help), &type);
    }
    auto* plates = menu()->findChild<QAction*>("show_plates");
    const auto follow_layers = [=, &editor] {
        plates->setEnabled(editor.document().shows("tectonics"));
        if (plates->isChecked() && !plates->isEnabled()) terrain->setChecked(true);
    };
    connect(&editor, &Editor::changed, plates, follow_layers);
    follow_layers();
    connect(&editor, &Editor::replaced, terrain, [terrain] { terrain->setChecked(true); });
    // Choosing Gray or Colour asks for the terrain.
    connect(&editor, &Editor::changed, terrain,
            [terrain, &editor, display = editor.world().display]() mutable {
                if (std::exchange(display, editor.world().display) != editor.world().display)
                    terrain->setChecked(true);
            });
}

} // namespace cratona::gui
