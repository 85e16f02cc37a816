#include "gui/panels/layers_panel.hpp"

#include "api/clipboard.hpp"
#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/panels/add_layer_menu.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace cratona::gui {
namespace {

Obstacle any_layer(const Layer& /*layer*/) {
    return {};
}

Obstacle loose_layer(const Layer& layer) {
    return {!is_loose(layer),
            LayersPanel::tr("This layer is the region itself. The Regions menu can remove it.")};
}

Obstacle land_layer(const Layer& layer) {
    if (layer.type->shapes_land()) return loose_layer(layer);
    return {true, LayersPanel::tr("Materials and objects have no groups.")};
}

Obstacle group_layer(const Layer& layer) {
    return {!layer.type->is_group, LayersPanel::tr("Select a group first.")};
}

} // namespace

LayersPanel::LayersPanel(Editor& editor, const Preview& preview)
    : editor_(editor),
      list_(new LayerList(editor, preview)),
      menu_(new QMenu(tr("&Layer"), this)),
      tabs_(new QTabBar) {
    set_up_tabs();
    auto* add = new AddLayerMenu(editor, this);
    menu_->addMenu(add);
    add_command("duplicate_layer", tr("&Duplicate"), tr("Ctrl+D"), loose_layer, [this] {
        editor_.edit_and_select(tr("Duplicate Layer"), [&](Document& document) {
            return duplicate_layers(document, list_->marked()).back();
        });
    });
    add_command("rename_layer", tr("Re&name"), tr("F2"), any_layer,
                [this] { list_->editItem(list_->currentItem()); });
    QAction* removing =
        add_command("remove_layer", tr("&Remove"), tr("Del"), loose_layer, [this] { remove(); });
    removing->setIconText("−");
    menu_->addSeparator();
    add_clipboard_commands();
    menu_->addSeparator();
    QAction* group = add_command("group_layers", tr("&Group"), tr("Ctrl+K"), land_layer, [this] {
        editor_.edit_and_select(tr("Group"), [&](Document& document) {
            return group_layers(document, list_->marked());
        });
    });
    explain(*group, tr("Puts the selected layers into a group, which is masked and moved as one"));
    QAction* ungrouping =
        add_command("ungroup", tr("Ungr&oup"), tr("Ctrl+Shift+K"), group_layer, [this] {
            editor_.edit_and_select(tr("Ungroup"), [&](Document& document) {
                return ungroup(document, editor_.selected_id());
            });
        });
    explain(*ungrouping, tr("Keeps the group's layers where they are, without its blend and mask"));
    QAction* up = add_step("layer_up", tr("Move &Up"), tr("Ctrl+Up"), true);
    QAction* down = add_step("layer_down", tr("Move Do&wn"), tr("Ctrl+Down"), false);
    menu_->setToolTipsVisible(true);
    // Elsewhere, Delete belongs to the control that has the focus.
    removing->setShortcutContext(Qt::WidgetShortcut);
    list_->addActions(menu_->actions());
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    QToolButton* add_button = make_plain_button("add_layer_button", tr("+ Add"),
                                                tr("Puts a new layer above the selected one"));
    add_button->setAccessibleName(tr("Add a layer"));
    connect(add_button, &QToolButton::clicked, add, [=, this] {
        if (list_->kind() == LayerKind::land) return pop_up_under(*add_button, *add);
        if (commit_fields(*window()))
            add->choose(*std::ranges::find(layer_types(), list_->kind(), &LayerType::kind));
    });
    QToolButton* group_button = make_button(group);
    // The panel keeps its width on every tab.
    QSizePolicy policy = group_button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    group_button->setSizePolicy(policy);
    connect(this, &LayersPanel::kind_changed, group_button,
            [=, this] { group_button->setVisible(list_->kind() == LayerKind::land); });

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(add_button);
    buttons->addWidget(make_button(removing));
    buttons->addWidget(group_button);
    buttons->addStretch();
    buttons->addWidget(make_segments({up, down}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 12, 10);
    layout->addWidget(list_, 1);
    layout->addWidget(make_editable_button());
    layout->addLayout(buttons);
}

void LayersPanel::set_up_tabs() {
    tabs_->setObjectName("layer_kinds");
    tabs_->setAccessibleName(tr("Layers, materials or objects"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setTabToolTip(tabs_->addTab(tr("Layers")), tr("What shapes the land"));
    tabs_->setTabToolTip(tabs_->addTab(tr("Materials")), tr("What covers the ground"));
    tabs_->setTabToolTip(tabs_->addTab(tr("Objects")),
                         tr("Trees, boulders and whatever else is scattered on it"));
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        const auto kind = static_cast<LayerKind>(index);
        list_->show_kind(kind);
        const std::vector<const Layer*> layers = editor_.document().members_of({}, kind);
        const Layer* selected = editor_.selected();
        if (!layers.empty() && (selected == nullptr || selected->type->kind != kind))
            editor_.select(layers.back()->id);
        emit kind_changed();
    });
    const auto follow = [this] {
        if (const Layer* selected = editor_.selected())
            tabs_->setCurrentIndex(static_cast<int>(selected->type->kind));
    };
    connect(&editor_, &Editor::selection_changed, tabs_, follow);
    connect(&editor_, &Editor::replaced, tabs_, follow);
}

QToolButton* LayersPanel::make_editable_button() {
    QToolButton* button =
        make_plain_button("make_editable", tr("Make Editable"),
                          tr("Lists the standard set as your own, to change, paint or remove"));
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    button->hide();
    const auto follow = [=, this] {
        button->setVisible(has_standard_set(editor_.document(), list_->kind()));
    };
    connect(&editor_, &Editor::changed, button, follow);
    connect(this, &LayersPanel::kind_changed, button, follow);
    connect(button, &QToolButton::clicked, this, [this] {
        editor_.edit_and_select(tr("Make Editable"), [&](Document& document) {
            show_natural_colours(document);
            return make_standard_set_editable(document, list_->kind());
        });
    });
    return button;
}

void LayersPanel::add_clipboard_commands() {
    add_command("cut_layers", tr("Cu&t"), tr("Ctrl+X"), loose_layer, [this] {
        if (copy()) remove();
    });
    add_command("copy_layers", tr("&Copy"), tr("Ctrl+C"), loose_layer, [this] { copy(); });
    add_command("paste_layers", tr("&Paste"), tr("Ctrl+V"), nullptr, [this] {
        PastedLayers pasted;
        editor_.edit_and_select(tr("Paste"), [&](Document& document) {
            pasted = paste_layers(document, QGuiApplication::clipboard()->text().toStdString(),
                                  editor_.selected_id());
            return pasted.ids.back();
        });
        if (pasted.terms_cut_loose > 0)
            emit editor_.advised(
                tr("Terms that go by a mask or a shape that is not here have been switched off."));
    });
}

bool LayersPanel::copy() {
    try {
        QGuiApplication::clipboard()->setText(
            to_qt(copy_layers(editor_.document(), list_->marked())));
        return true;
    } catch (const Error& error) {
        emit editor_.refused(to_qt(error.what()));
        return false;
    }
}

void LayersPanel::remove() {
    editor_.edit_and_select(tr("Remove Layer"), [&](Document& document) {
        return remove_layers(document, list_->marked());
    });
}

QAction* LayersPanel::add_step(const char* name, const QString& text, const QString& keys,
                               bool upwards) {
    const auto next = [=, this] {
        return next_slot(editor_.document(), editor_.selected_id(), upwards);
    };
    const auto has_room = [=](const Layer&) {
        return Obstacle{!next(), tr("The selected layer can go no further.")};
    };
    QAction* action = add_command(name, text, keys, has_room, [=, this] {
        editor_.edit(tr("Move Layer"), [&](Document& document) {
            move_layers(document, {editor_.selected_id()}, next().value());
        });
    });
    action->setIconText(upwards ? "↑" : "↓");
    return action;
}

QAction* LayersPanel::add_command(const char* name, const QString& text, const QString& keys,
                                  const Need& need, const std::function<void()>& command) {
    QAction* action = make_action(this, name, text, keys, QString(text).remove('&'));
    connect(action, &QAction::triggered, this, [=, this] {
        if (commit_fields(*window())) command();
    });
    menu_->addAction(action);
    if (!need) return action;
    const auto follow = [=, this] {
        const Layer* layer = editor_.selected();
        const bool is_listed = layer != nullptr && layer->type->kind == list_->kind();
        enable_unless(
            *action,
            {is_listed ? need(*layer) : Obstacle{true, tr("Nothing in the list is selected.")}});
    };
    connect(&editor_, &Editor::changed, action, follow);
    connect(&editor_, &Editor::selection_changed, action, follow);
    connect(this, &LayersPanel::kind_changed, action, follow);
    follow();
    return action;
}

} // namespace cratona::gui
