#pragma once

#include "gui/model/editor.hpp"

#include <QMenu>

namespace cratona::gui {

/// Every type of layer. Choosing one adds it above the selected layer, or takes the tool that draws
/// it.
class AddLayerMenu : public QMenu {
    Q_OBJECT

public:
    AddLayerMenu(Editor& editor, QWidget* parent);

    /// It asks for a file first, if the type needs one.
    void choose(const LayerType& type);

private:
    void add_type(const LayerType& type);
    void add_layer(const LayerType& type, const QString& file);

    Editor& editor_;
};

} // namespace cratona::gui
