#include "gui/views/map_chooser.hpp"

#include "gui/model/qt_text.hpp"

#include <QActionGroup>
#include <QMenu>

namespace cratona::gui {

MapChooser::MapChooser(const Editor& editor, Preview& preview)
    : editor_(editor),
      preview_(preview),
      group_(new QActionGroup(this)),
      display_(editor.world().display) {
    setObjectName("map_chooser");
    setAccessibleName(tr("Map to show"));
    setToolTip(tr("Shows the terrain, or its slopes, rivers, climate, masks and other maps"));
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(tr("&Show"), this));
    menu()->setToolTipsVisible(true);

    terrain_ = add_map("terrain", tr("The heights, in grey or in colour"), std::nullopt);
    terrain_->setText(tr("Terrain"));
    terrain_->setChecked(true);
    menu()->addSeparator();
    connect(&editor, &Editor::replaced, terrain_, [this] { terrain_->setChecked(true); });
    connect(&editor, &Editor::changed, this, &MapChooser::follow_document);
    connect(&preview, &Preview::frame_changed, this, &MapChooser::follow_preview);
    follow_document();
}

QAction* MapChooser::add_map(const QString& name, const QString& help,
                             const std::optional<MapName>& map) {
    QAction* action = group_->addAction(menu()->addAction(QString()));
    action->setObjectName("show_" + name);
    action->setToolTip(help);
    action->setCheckable(true);
    connect(&editor_, &Editor::map_wanted, action, [=](const QString& wanted) {
        if (wanted == name) action->setChecked(true);
    });
    connect(action, &QAction::toggled, this, [=, this](bool is_chosen) {
        if (!is_chosen) return;
        if (preview_.map() != map) preview_.set_map(map);
        follow_preview();
    });
    return action;
}

void MapChooser::follow_document() {
    constexpr int longest_label = 24; // Letters.
    const Document& document = editor_.document();
    for (const MapName& map : maps_of(document)) {
        if (std::ranges::count(maps_, map, &std::pair<MapName, QAction*>::first) == 0)
            maps_.emplace_back(map, add_map(to_qt(map.name()), shown_text(map->help), map));
    }
    for (const auto& [map, action] : maps_) {
        const bool applies = map.applies_to(document);
        if (action->isChecked() && !applies) terrain_->setChecked(true);
        action->setVisible(applies || map.layer.empty());
        if (action->isVisible())
            action->setText(item_text(map.label_in(document), fontMetrics(), longest_label));
    }
    // Choosing Grey or Colour asks for the terrain.
    if (std::exchange(display_, editor_.world().display) != editor_.world().display)
        terrain_->setChecked(true);
    follow_preview();
}

/// A map that an explored square lacks stays chosen, for the way back to the whole.
void MapChooser::follow_preview() {
    const QAction* shown = terrain_;
    for (const auto& [map, action] : maps_) {
        action->setEnabled(preview_.can_show(map));
        if (action->isChecked() && action->isEnabled()) shown = action;
    }
    setText(shown->text() + " ▾");
}

} // namespace cratona::gui
