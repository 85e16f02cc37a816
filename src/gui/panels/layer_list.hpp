#pragma once

#include "gui/panels/thumbnails.hpp"

#include <QTreeWidget>

namespace cratona::gui {

/// The stack as a tree, with its top at the top. Layers are selected, hidden, renamed and dragged
/// here, into groups too. It lists those of one kind: the land's, the materials or the scatters.
class LayerList : public QTreeWidget {
    Q_OBJECT

public:
    LayerList(Editor& editor, const Preview& preview);

    [[nodiscard]] QSize sizeHint() const override;
    /// The editor's selected layer, and any others that are marked with it.
    [[nodiscard]] LayerIds marked() const;

    [[nodiscard]] LayerKind kind() const { return kind_; }
    void show_kind(LayerKind kind);

    void resizeEvent(QResizeEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void follow_document();
    void add_items(QTreeWidgetItem* parent, const std::string& group);
    void add_standard_items();
    void show_layer(const LayerTree::Node& node);
    void apply(const QTreeWidgetItem* edited);
    [[nodiscard]] Slot slot_at(QPoint point) const;

    Editor& editor_;
    Thumbnails* thumbnails_;
    /// Each layer's id and its group's, as the items stand.
    std::vector<std::pair<std::string, std::string>> structure_;
    std::map<std::string, QTreeWidgetItem*> items_;
    LayerKind kind_ = LayerKind::land;
    bool is_following_ = false;
};

} // namespace cratona::gui
