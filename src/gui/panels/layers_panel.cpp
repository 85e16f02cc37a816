#include "gui/panels/layers_panel.hpp"

#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/layer_edits.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/panels/layer_list.hpp"
#include "layers/layers.hpp"

#include <QBoxLayout>

namespace cratona::gui {

LayersPanel::LayersPanel(Editor& editor) : editor_(editor), menu_(new QMenu(tr("&Layer"), this)) {
    auto* list = new LayerList(editor_);
    QMenu* add = make_add_menu();
    menu_->addMenu(add);
    QAction* duplicate = add_command("duplicate_layer", tr("&Duplicate"), {}, tr("Ctrl+D"),
                                     [this] { duplicate_layer(editor_); });
    add_command("rename_layer", tr("Re&name"), {}, tr("F2"),
                [list] { list->editItem(list->currentItem()); });
    QAction* remove = add_command("remove_layer", tr("&Remove"), "−", tr("Del"),
                                  [this] { remove_layer(editor_); });
    QAction* up = add_command("layer_up", tr("Move &Up"), "↑", tr("Ctrl+Up"),
                              [this] { move_layer(editor_, selected_place() + 1); });
    QAction* down = add_command("layer_down", tr("Move Do&wn"), "↓", tr("Ctrl+Down"),
                                [this] { move_layer(editor_, selected_place() - 1); });
    // Elsewhere, Delete belongs to the control that has the focus.
    remove->setShortcutContext(Qt::WidgetShortcut);
    list->addActions(menu_->actions());
    list->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto follow = [=, this] {
        const bool has_layer = editor_.selected() != nullptr;
        for (QAction* action : menu_->actions().mid(1)) action->setEnabled(has_layer);
        // A region's layer holds its planet.
        if (has_layer && editor_.selected()->type->frame != nullptr) {
            for (QAction* action : {duplicate, remove}) action->setEnabled(false);
        }
        up->setEnabled(has_layer && selected_place() + 1 < editor_.document().layers.size());
        down->setEnabled(has_layer && selected_place() > 0);
    };
    connect(&editor_, &Editor::changed, this, follow);
    connect(&editor_, &Editor::selection_changed, this, follow);
    follow();

    auto* add_button = new QToolButton;
    add_button->setObjectName("add_layer_button");
    add_button->setText(tr("+ Add"));
    add_button->setAccessibleName(tr("Add a layer"));
    add_button->setToolTip(tr("Puts a new layer on top"));
    add_button->setFocusPolicy(Qt::TabFocus);
    connect(add_button, &QToolButton::clicked, add,
            [=] { add->popup(add_button->mapToGlobal(add_button->rect().bottomLeft())); });
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(add_button);
    buttons->addWidget(make_button(remove));
    buttons->addStretch();
    buttons->addWidget(make_segments({up, down}));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 10);
    layout->addWidget(list, 1);
    layout->addLayout(buttons);
}

QMenu* LayersPanel::make_add_menu() {
    auto* menu = new QMenu(tr("&Add"), this);
    menu->setObjectName("add_layer");
    menu->setToolTipsVisible(true);
    bool follows_a_generator = false;
    for (const LayerType& type : layer_types()) {
        if (type.frame != nullptr) continue;
        if (std::exchange(follows_a_generator, type.generates) && !type.generates)
            menu->addSeparator();
        const bool needs_file = type.name == "import";
        QAction* action = menu->addAction(shown_text(type.label) + (needs_file ? "…" : ""));
        action->setObjectName("add_" + to_qt(type.name));
        action->setToolTip(shown_text(type.help));
        if (type.only_on == Shape::planet)
            connect(&editor_, &Editor::changed, action,
                    [=, this] { action->setEnabled(!editor_.world().is_region); });
        connect(action, &QAction::triggered, this, [this, &type, needs_file] {
            if (!needs_file) return add_layer(editor_, type);
            choose_height_file(this, tr("Import Heights"), [this, &type](const QString& file) {
                add_layer(editor_, type, file);
                emit stamp_added();
            });
        });
    }
    return menu;
}

QAction* LayersPanel::add_command(const char* name, const QString& text, const QString& symbol,
                                  const QString& keys, const std::function<void()>& command) {
    QAction* action = make_action(this, name, text, keys, QString(text).remove('&'));
    if (!symbol.isEmpty()) action->setIconText(symbol);
    connect(action, &QAction::triggered, this, [=, this] {
        if (commit_fields(*window())) command();
    });
    menu_->addAction(action);
    return action;
}

std::size_t LayersPanel::selected_place() const {
    return editor_.selected() - editor_.document().layers.data();
}

} // namespace cratona::gui
