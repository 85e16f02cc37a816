#include "gui/panels/layer_list.hpp"

#include "gui/model/layer_edits.hpp"
#include "gui/model/qt_text.hpp"

#include <QDropEvent>
#include <QScopedValueRollback>

namespace cratona::gui {

LayerList::LayerList(Editor& editor) : editor_(editor) {
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setDragDropMode(QAbstractItemView::InternalMove);
    setIconSize({fontMetrics().height(), fontMetrics().height()});
    setEditTriggers(QAbstractItemView::DoubleClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(&editor_, &Editor::changed, this, &LayerList::follow_document);
    connect(&editor_, &Editor::selection_changed, this, &LayerList::follow_document);
    connect(this, &QListWidget::itemChanged, this, &LayerList::apply);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!is_following_ && row >= 0) editor_.select(layer_in(row).id);
    });
    follow_document();
}

QSize LayerList::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 27, fontMetrics().height() * 16};
}

const Layer& LayerList::layer_in(int row) const {
    return editor_.document().layers.rbegin()[row];
}

/// Items are reused, since one of them may be in the middle of reporting an edit.
void LayerList::follow_document() {
    const QScopedValueRollback following(is_following_, true);
    const auto layers = static_cast<int>(editor_.document().layers.size());
    while (count() > layers) delete takeItem(count() - 1);
    while (count() < layers) {
        auto* added = new QListWidgetItem(this);
        added->setFlags(added->flags() | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
    }
    for (int row = 0; row < layers; ++row) {
        const Layer& layer = layer_in(row);
        const bool is_missing = layer.missing_file() != nullptr;
        item(row)->setText(to_qt(layer.title()));
        item(row)->setCheckState(layer.visible() ? Qt::Checked : Qt::Unchecked);
        item(row)->setIcon(is_missing ? style()->standardIcon(QStyle::SP_MessageBoxWarning)
                                      : QIcon());
        item(row)->setToolTip(is_missing ? tr("Its file is missing.")
                                         : shown_text(layer.type->help));
        if (&layer == editor_.selected()) setCurrentRow(row);
    }
}

void LayerList::apply(const QListWidgetItem* edited) {
    if (is_following_) return;
    const Layer layer = layer_in(row(edited));
    const bool is_checked = edited->checkState() == Qt::Checked;
    if (is_checked != layer.visible()) {
        editor_.edit(is_checked ? tr("Show Layer") : tr("Hide Layer"), [&](Document& document) {
            document.set_value(layer.address("visible"), is_checked);
        });
    } else {
        editor_.edit(tr("Rename Layer"), [&](Document& document) {
            document.set(layer.address("name"), edited->text().toStdString());
        });
    }
}

/// The document moves the layer. The list must then not remove the item that was dragged.
void LayerList::dropEvent(QDropEvent* event) {
    const QModelIndex under = indexAt(event->position().toPoint());
    const bool is_below = event->position().y() > visualRect(under).center().y();
    const int gap = under.isValid() ? under.row() + static_cast<int>(is_below) : count();
    const int row = gap > currentRow() ? gap - 1 : gap;
    event->setDropAction(Qt::IgnoreAction);
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (editor_.selected() != nullptr) move_layer(editor_, count() - 1 - row);
}

} // namespace cratona::gui
