#pragma once

#include "gui/model/preview.hpp"

#include <QToolButton>

class QActionGroup;

namespace cratona::gui {

/// Shows the terrain, or any map of the document.
class MapChooser : public QToolButton {
    Q_OBJECT

public:
    MapChooser(const Editor& editor, Preview& preview);

private:
    QAction* add_map(const QString& name, const QString& help, const std::optional<MapName>& map);
    void follow_document();
    void follow_preview();

    const Editor& editor_;
    Preview& preview_;
    QActionGroup* group_;
    QAction* terrain_ = nullptr;
    std::vector<std::pair<MapName, QAction*>> maps_;
    Display display_;
};

} // namespace cratona::gui
