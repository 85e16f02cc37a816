#include "gui/panels/add_layer_menu.hpp"

#include "api/new_layer.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/obstacles.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

namespace cratona::gui {

AddLayerMenu::AddLayerMenu(Editor& editor, QWidget* parent)
    : QMenu(tr("&Add"), parent), editor_(editor) {
    setObjectName("add_layer");
    setToolTipsVisible(true);
    bool follows_a_generator = false;
    bool follows_a_shape = false;
    for (const LayerType& type : layer_types()) {
        if (type.frame != nullptr) continue;
        if (std::exchange(follows_a_generator, type.generates) && !type.generates) addSeparator();
        if (!std::exchange(follows_a_shape, type.drawn.has_value()) && type.drawn) addSeparator();
        if (type.kind == LayerKind::material) addSeparator();
        add_type(type);
    }
}

void AddLayerMenu::add_type(const LayerType& type) {
    QAction* action = addAction(shown_text(type.label) + (needed_file(type) != nullptr ? "…" : ""));
    action->setObjectName("add_" + to_qt(type.name));
    action->setToolTip(shown_text(type.help));
    const auto follow = [=, this, &type] {
        enable_unless(*action, {{!can_add(type, editor_.document()), tr("It needs a planet.")}});
    };
    connect(&editor_, &Editor::changed, action, follow);
    follow();
    connect(action, &QAction::triggered, this, [this, &type] { choose(type); });
}

void AddLayerMenu::choose(const LayerType& type) {
    if (type.drawn) {
        emit editor_.tool_wanted(shape_tool_name(type));
        emit editor_.advised(
            tr("%1: click its points on the land and press Enter, or draw it in one drag.")
                .arg(shown_text(type.label)));
        return;
    }
    if (needed_file(type) == nullptr) return add_layer(type, {});
    choose_height_file(parentWidget(),
                       type.makes_a_world ? tr("Choose a Drawn Map") : tr("Import Heights"),
                       [this, &type](const QString& file) {
                           add_layer(type, file);
                           emit editor_.tool_wanted("move");
                       });
}

void AddLayerMenu::add_layer(const LayerType& type, const QString& file) {
    const bool is_added =
        editor_.edit_and_select(tr("Add %1").arg(shown_text(type.label)), [&](Document& document) {
            return add_shown_layer(Job(), editor_.evaluator(), document, type,
                                   editor_.selected_id(), to_path(file));
        });
    if (!is_added || type.shapes_land()) return;
    emit editor_.tool_wanted("paint");
    emit editor_.advised(tr("Paint it onto the land, or give it a rule with Add to Mask."));
}

} // namespace cratona::gui
