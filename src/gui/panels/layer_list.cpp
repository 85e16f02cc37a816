#include "gui/panels/layer_list.hpp"

#include "gui/controls/icons.hpp"
#include "gui/model/qt_text.hpp"

#include <QDropEvent>
#include <QScopedValueRollback>

#include <set>

namespace cratona::gui {
namespace {

std::string id_of(const QTreeWidgetItem* item) {
    return item->data(0, Qt::UserRole).toString().toStdString();
}

} // namespace

LayerList::LayerList(Editor& editor, const Preview& preview) : editor_(editor) {
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setHeaderHidden(true);
    setIndentation(fontMetrics().height());
    setSelectionMode(QAbstractItemView::ExtendedSelection);
    setDragDropMode(QAbstractItemView::InternalMove);
    setIconSize(QSize(2, 2) * fontMetrics().height());
    setEditTriggers(QAbstractItemView::DoubleClicked);
    setExpandsOnDoubleClick(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    thumbnails_ = new Thumbnails(editor, preview, qRound(iconSize().width() * devicePixelRatioF()));
    thumbnails_->setParent(this);

    connect(thumbnails_, &Thumbnails::drawn, this, [this](const std::string& id) {
        // The layer may have gone while its picture was on the way.
        if (items_.contains(id)) show_layer(LayerTree(editor_.document())[id]);
    });
    connect(&editor_, &Editor::changed, this, &LayerList::follow_document);
    connect(&editor_, &Editor::selection_changed, this, &LayerList::follow_document);
    connect(this, &QTreeWidget::itemChanged, this, &LayerList::apply);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!is_following_ && item != nullptr && !id_of(item).empty()) editor_.select(id_of(item));
    });
    follow_document();
}

QSize LayerList::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 30, fontMetrics().height() * 16};
}

void LayerList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (event->size().height() < event->oldSize().height()) scrollToItem(currentItem());
}

LayerIds LayerList::marked() const {
    LayerIds ids;
    for (const QTreeWidgetItem* item : selectedItems()) ids.push_back(id_of(item));
    if (ids.empty()) ids.push_back(editor_.selected_id());
    return ids;
}

/// Items are kept while they can be, since one of them may be in the middle of reporting an edit.
void LayerList::follow_document() {
    const QScopedValueRollback following(is_following_, true);
    std::vector<std::pair<std::string, std::string>> structure;
    bool has_groups = false;
    for (const Layer& layer : editor_.document().layers) {
        if (layer.type->kind != kind_) continue;
        structure.emplace_back(layer.id,
                               layer.type->is_group ? "/" + layer.group() : layer.group());
        has_groups = has_groups || layer.type->is_group;
    }
    const bool has_standard = has_standard_set(editor_.document(), kind_);
    structure.emplace_back("", has_standard ? std::to_string(static_cast<int>(kind_)) : "");
    if (std::exchange(structure_, structure) != structure) {
        std::set<std::string> folded;
        for (const auto& [id, item] : std::exchange(items_, {})) {
            if (item->childCount() > 0 && !item->isExpanded()) folded.insert(id);
        }
        clear();
        setRootIsDecorated(has_groups);
        if (has_standard) add_standard_items();
        add_items(invisibleRootItem(), {});
        for (const auto& [id, item] : items_) item->setExpanded(!folded.contains(id));
    }
    const LayerTree tree(editor_.document());
    for (const LayerTree::Node& node : tree.nodes()) {
        if (node.layer->type->kind == kind_) show_layer(node);
    }
    if (const auto selected = items_.find(editor_.selected_id());
        selected != items_.end() && currentItem() != selected->second)
        setCurrentItem(selected->second, 0, QItemSelectionModel::ClearAndSelect);
}

void LayerList::show_kind(LayerKind kind) {
    kind_ = kind;
    follow_document();
}

/// They are only there to be read.
void LayerList::add_standard_items() {
    const auto add = [&](std::string_view label, std::uint32_t colour) {
        QPixmap swatch(iconSize().width(), iconSize().height() / 2);
        swatch.fill(QColor(colour));
        QIcon icon(swatch);
        icon.addPixmap(swatch, QIcon::Disabled);
        auto* item = new QTreeWidgetItem({shown_text(label)});
        item->setIcon(0, icon);
        item->setFlags(Qt::NoItemFlags);
        item->setForeground(0, palette().placeholderText());
        item->setSizeHint(0, {0, fontMetrics().height() + 4});
        item->setToolTip(0, tr("Of the standard set. Click Make Editable to change it."));
        insertTopLevelItem(0, item);
    };
    if (kind_ == LayerKind::material) {
        for (const LookTraits& look : looks) add(look.label, look.colour);
        return;
    }
    for (const ObjectKind& kind : object_kinds_of(editor_.document()))
        add(standard_scatters.at(kind.standard.value_or(0)).label, usual_colour_of(kind.shape));
}

void LayerList::add_items(QTreeWidgetItem* parent, const std::string& group) {
    for (const Layer* layer : editor_.document().members_of(group, kind_)) {
        auto* item = items_[layer->id] = new QTreeWidgetItem;
        item->setData(0, Qt::UserRole, to_qt(layer->id));
        item->setFlags((item->flags() | Qt::ItemIsEditable)
                           .setFlag(Qt::ItemIsDropEnabled, layer->type->is_group));
        QFont bold = font();
        bold.setBold(layer->type->is_group);
        item->setFont(0, bold);
        parent->insertChild(0, item);
        if (layer->type->is_group) add_items(item, layer->id);
    }
}

void LayerList::show_layer(const LayerTree::Node& node) {
    const QScopedValueRollback following(is_following_, true);
    const Layer& layer = *node.layer;
    QTreeWidgetItem* item = items_.at(layer.id);
    // Any change of an item would put its name back into an editor that is open on it.
    if (isPersistentEditorOpen(item) && item->text(0) == to_qt(layer.title())) return;
    const bool is_missing = layer.missing_file().has_value();
    item->setText(0, to_qt(layer.title()));
    item->setCheckState(0, layer.visible() ? Qt::Checked : Qt::Unchecked);
    item->setIcon(0, is_missing ? style()->standardIcon(QStyle::SP_MessageBoxWarning)
                                : picture_icon(thumbnails_->of(layer.id),
                                               qRound(iconSize().width() * devicePixelRatioF()),
                                               node.shows ? 1 : 0.3));
    item->setToolTip(0, is_missing ? tr("Its file is missing.") : shown_text(layer.type->help));
}

void LayerList::apply(const QTreeWidgetItem* edited) {
    if (is_following_) return;
    const Layer layer = editor_.document().layer(id_of(edited));
    const bool is_checked = edited->checkState(0) == Qt::Checked;
    if (is_checked != layer.visible())
        return editor_.set_value(layer.address("visible"), is_checked);
    editor_.set(layer.address("name"), edited->text(0));
}

/// The middle of a group, or the gap under an open one, leads into it.
Slot LayerList::slot_at(QPoint point) const {
    const QTreeWidgetItem* under = itemAt(point);
    if (under == nullptr || id_of(under).empty()) return {.kind = kind_};
    const Document& document = editor_.document();
    const std::string id = id_of(under);
    const QRect row = visualItemRect(under);
    const double down = (point.y() - row.top()) / static_cast<double>(row.height());
    const bool is_open = under->isExpanded() && under->childCount() > 0;
    if (document.layer(id).type->is_group && down > 0.25 && (down < 0.75 || is_open))
        return {id, document.members_of(id).size()};
    return down < 0.5 ? slot_above(document, id) : slot_below(document, id);
}

/// The document moves the layers. The list must then not remove the items that were dragged.
void LayerList::dropEvent(QDropEvent* event) {
    const Slot slot = slot_at(event->position().toPoint());
    const LayerIds ids = marked();
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (std::ranges::count(ids, slot.group) == 0)
        editor_.edit(tr("Move Layer"),
                     [&](Document& document) { move_layers(document, ids, slot); });
}

} // namespace cratona::gui
