#pragma once

#include "gui/model/preview.hpp"

#include <QToolButton>

namespace cratona::gui {

/// Shows the terrain, or one of the maps that are derived from it.
class MapChooser : public QToolButton {
    Q_OBJECT
public:
    MapChooser(const Editor& editor, Preview& preview);
};

} // namespace cratona::gui
