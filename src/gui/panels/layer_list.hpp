#pragma once

#include "gui/panels/thumbnails.hpp"

#include <QTreeWidget>

namespace cratona::gui {

/// The stack as a tree, with its top at the top. Layers are selected, hidden, renamed and dragged
/// here, into groups too.
class LayerList : public QTreeWidget {
    Q_OBJECT

public:
    LayerList(Editor& editor, const Preview& preview);

    [[nodiscard]] QSize sizeHint() const override;
    /// The editor's selected layer, and any others that are marked with it.
    [[nodiscard]] LayerIds marked() const;

    void dropEvent(QDropEvent* event) override;

private:
    void follow_document();
    void add_items(QTreeWidgetItem* parent, const std::string& group);
    void show_layer(const LayerTree::Node& node);
    void apply(const QTreeWidgetItem* edited);
    [[nodiscard]] Slot slot_at(QPoint point) const;

    Editor& editor_;
    Thumbnails* thumbnails_;
    /// Each layer's id and its group's, as the items stand.
    std::vector<std::pair<std::string, std::string>> structure_;
    std::map<std::string, QTreeWidgetItem*> items_;
    bool is_following_ = false;
};

} // namespace cratona::gui
