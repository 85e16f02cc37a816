#include "gui/tools/tool_box.hpp"

#include "base/listed.hpp"

#include <QAction>
#include <QActionGroup>

#include <array>

namespace cratona::gui {

ToolBox::ToolBox(const Workbench& bench) : QObject(&bench.canvas) {
    const std::array makers{
        CRATONA_LISTED(ToolMaker, move_tool),   CRATONA_LISTED(ToolMaker, pick_tool),
        CRATONA_LISTED(ToolMaker, brush_tools), CRATONA_LISTED(ToolMaker, plate_tool),
        CRATONA_LISTED(ToolMaker, region_tool), CRATONA_LISTED(ToolMaker, shape_tools),
        CRATONA_LISTED(ToolMaker, ruler_tool),
    };
    for (const ToolMaker make : makers) tools_ << make(bench);

    auto* group = new QActionGroup(this);
    hold_first();
    for (Tool* tool : tools_) {
        QAction* action = group->addAction(tool->action());
        connect(action, &QAction::toggled, this, [=, this](bool is_held) {
            if (last_chosen_ != tool || !is_held) last_chosen_ = nullptr;
            if (is_held) announce();
        });
        connect(action, &QAction::triggered, this, [=, this] { choose(tool); });
        connect(tool, &Tool::finished, this, [=, this] {
            if (action->isChecked()) hold_first();
        });
        connect(tool, &Tool::hint_changed, this, [this] { emit hinted(held().hint()); });
        connect(tool, &Tool::idled, this, &ToolBox::idled);
        connect(tool, &Tool::touched, this, &ToolBox::touched);
        connect(tool, &Tool::measured_changed, this, &ToolBox::measured_changed);
        connect(&bench.editor, &Editor::tool_wanted, action, [=](const QString& name) {
            if (name == action->objectName() && action->isEnabled()) action->setChecked(true);
        });
    }
    // Views are fitted to a new document at once, and need its marks for that.
    for (const auto signal : {&Editor::replaced, &Editor::changed, &Editor::selection_changed})
        connect(&bench.editor, signal, this, &ToolBox::follow_document);
    follow_document();
}

Tool& ToolBox::held() const {
    const auto found =
        std::ranges::find_if(tools_, [](const Tool* tool) { return tool->action()->isChecked(); });
    return found == tools_.end() ? *tools_.front() : **found;
}

QList<QAction*> ToolBox::actions_on(ToolShelf shelf) const {
    QList<QAction*> actions;
    for (const Tool* tool : tools_) {
        if (tool->shelf() == shelf) actions << tool->action() << tool->commands();
    }
    return actions;
}

std::vector<Outline> ToolBox::marks() const {
    std::vector<Outline> all;
    for (const Tool* tool : tools_) std::ranges::copy(tool->marks(), std::back_inserter(all));
    return all;
}

void ToolBox::hold_first() {
    tools_.front()->action()->setChecked(true);
}

/// A tool outside the panel is put down by choosing it again.
void ToolBox::choose(Tool* tool) {
    const bool is_modal = tool->shelf() > ToolShelf::weather;
    if (is_modal && std::exchange(last_chosen_, tool) == tool) return hold_first();
    emit taken(is_modal);
}

void ToolBox::follow_document() {
    if (!held().applies()) hold_first();
    for (const Tool* tool : tools_) enable_unless(*tool->action(), tool->obstacles());
    announce();
}

void ToolBox::announce() {
    emit changed();
    emit hinted(held().hint());
}

} // namespace cratona::gui
