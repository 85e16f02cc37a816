#include "gui/panels/layers_panel.hpp"

#include "api/clipboard.hpp"
#include "api/new_layer.hpp"
#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace cratona::gui {

LayersPanel::LayersPanel(Editor& editor, const Preview& preview)
    : editor_(editor),
      list_(new LayerList(editor, preview)),
      menu_(new QMenu(tr("&Layer"), this)),
      tabs_(new QTabBar) {
    set_up_tabs();
    QMenu* add = make_add_menu();
    menu_->addMenu(add);
    enable_while(add_command("duplicate_layer", tr("&Duplicate"), {}, tr("Ctrl+D"),
                             [this] {
                                 editor_.edit_and_select(
                                     tr("Duplicate Layer"), [&](Document& document) {
                                         return duplicate_layers(document, list_->marked()).back();
                                     });
                             }),
                 is_loose);
    enable_while(add_command("rename_layer", tr("Re&name"), {}, tr("F2"),
                             [this] { list_->editItem(list_->currentItem()); }),
                 [](const Layer&) { return true; });
    QAction* removing = enable_while(
        add_command("remove_layer", tr("&Remove"), "−", tr("Del"), [this] { remove(); }), is_loose);
    menu_->addSeparator();
    add_clipboard_commands();
    menu_->addSeparator();
    QAction* group = enable_while(
        add_command("group_layers", tr("&Group"), {}, tr("Ctrl+K"),
                    [this] {
                        editor_.edit_and_select(tr("Group"), [&](Document& document) {
                            return group_layers(document, list_->marked());
                        });
                    }),
        [](const Layer& layer) { return is_loose(layer) && layer.type->shapes_land(); });
    explain(*group, tr("Puts the selected layers into a group, which is masked and moved as one"));
    QAction* ungrouping = enable_while(
        add_command("ungroup", tr("Ungr&oup"), {}, tr("Ctrl+Shift+K"),
                    [this] {
                        editor_.edit_and_select(tr("Ungroup"), [&](Document& document) {
                            return ungroup(document, editor_.selected_id());
                        });
                    }),
        [](const Layer& layer) { return layer.type->is_group; });
    explain(*ungrouping, tr("Keeps the group's layers where they are, without its blend and mask"));
    QAction* up = add_step("layer_up", tr("Move &Up"), "↑", tr("Ctrl+Up"), true);
    QAction* down = add_step("layer_down", tr("Move Do&wn"), "↓", tr("Ctrl+Down"), false);
    menu_->setToolTipsVisible(true);
    // Elsewhere, Delete belongs to the control that has the focus.
    removing->setShortcutContext(Qt::WidgetShortcut);
    list_->addActions(menu_->actions());
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);

    QToolButton* add_button = make_plain_button("add_layer_button", tr("+ Add"),
                                                tr("Puts a new layer above the selected one"));
    add_button->setAccessibleName(tr("Add a layer"));
    connect(add_button, &QToolButton::clicked, add, [=, this] {
        if (list_->kind() == LayerKind::land)
            return add->popup(add_button->mapToGlobal(add_button->rect().bottomLeft()));
        if (commit_fields(*window()))
            add_layer(*std::ranges::find(layer_types(), list_->kind(), &LayerType::kind), {});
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

QMenu* LayersPanel::make_add_menu() {
    auto* menu = new QMenu(tr("&Add"), this);
    menu->setObjectName("add_layer");
    menu->setToolTipsVisible(true);
    bool follows_a_generator = false;
    bool follows_a_shape = false;
    for (const LayerType& type : layer_types()) {
        if (type.frame != nullptr) continue;
        if (std::exchange(follows_a_generator, type.generates) && !type.generates)
            menu->addSeparator();
        if (!std::exchange(follows_a_shape, type.drawn.has_value()) && type.drawn)
            menu->addSeparator();
        if (type.kind == LayerKind::material) menu->addSeparator();
        const bool needs_file = needed_file(type) != nullptr;
        QAction* action = menu->addAction(shown_text(type.label) + (needs_file ? "…" : ""));
        action->setObjectName("add_" + to_qt(type.name));
        action->setToolTip(shown_text(type.help));
        const auto follow = [=, this, &type] {
            action->setEnabled(can_add(type, editor_.document()));
        };
        connect(&editor_, &Editor::changed, action, follow);
        follow();
        connect(action, &QAction::triggered, this, [this, &type, needs_file] {
            if (type.drawn) {
                emit editor_.tool_wanted(shape_tool_name(type));
                emit editor_.advised(tr("%1: click its points on the land and press Enter, or draw "
                                        "it in one drag.")
                                         .arg(shown_text(type.label)));
                return;
            }
            if (!needs_file) return add_layer(type, {});
            choose_height_file(this,
                               type.makes_a_world ? tr("Choose a Drawn Map") : tr("Import Heights"),
                               [this, &type](const QString& file) {
                                   add_layer(type, file);
                                   emit editor_.tool_wanted("move");
                               });
        });
    }
    return menu;
}

void LayersPanel::add_layer(const LayerType& type, const QString& file) {
    const bool is_added =
        editor_.edit_and_select(tr("Add %1").arg(shown_text(type.label)), [&](Document& document) {
            return add_shown_layer(Job(), editor_.evaluator(), document, type,
                                   editor_.selected_id(), to_path(file));
        });
    if (!is_added || type.shapes_land()) return;
    emit editor_.tool_wanted("paint");
    emit editor_.advised(tr("Paint it onto the land, or give it a rule with Add to Mask."));
}

void LayersPanel::add_clipboard_commands() {
    enable_while(add_command("cut_layers", tr("Cu&t"), {}, tr("Ctrl+X"),
                             [this] {
                                 if (copy()) remove();
                             }),
                 is_loose);
    enable_while(add_command("copy_layers", tr("&Copy"), {}, tr("Ctrl+C"), [this] { copy(); }),
                 is_loose);
    add_command("paste_layers", tr("&Paste"), {}, tr("Ctrl+V"), [this] {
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

QAction* LayersPanel::add_step(const char* name, const QString& text, const QString& symbol,
                               const QString& keys, bool upwards) {
    const auto next = [=, this] {
        return next_slot(editor_.document(), editor_.selected_id(), upwards);
    };
    return enable_while(add_command(name, text, symbol, keys,
                                    [=, this] {
                                        editor_.edit(tr("Move Layer"), [&](Document& document) {
                                            move_layers(document, {editor_.selected_id()},
                                                        next().value());
                                        });
                                    }),
                        [=](const Layer&) { return next().has_value(); });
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

QAction* LayersPanel::enable_while(QAction* action,
                                   const std::function<bool(const Layer&)>& holds) {
    const auto follow = [=, this] {
        const Layer* layer = editor_.selected();
        action->setEnabled(layer != nullptr && layer->type->kind == list_->kind() && holds(*layer));
    };
    connect(&editor_, &Editor::changed, action, follow);
    connect(&editor_, &Editor::selection_changed, action, follow);
    connect(this, &LayersPanel::kind_changed, action, follow);
    follow();
    return action;
}

} // namespace cratona::gui
