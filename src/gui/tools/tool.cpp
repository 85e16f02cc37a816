#include "gui/tools/tool.hpp"

#include "base/portable_math.hpp"
#include "gui/controls/buttons.hpp"

#include <QAction>
#include <QScopedValueRollback>
#include <QWidget>

namespace cratona::gui {

Tool::Tool(const Workbench& bench, const ToolFace& face)
    : QObject(&bench.canvas),
      bench_(bench),
      action_(make_action(this, face.name, face.label, face.keys, face.help)),
      hint_(face.hint),
      is_for_the_world_(face.is_for_the_world) {
    action_->setCheckable(true);
    action_->setIcon(line_icon(face.icon));
}

bool Tool::is_held() const {
    return action_->isChecked();
}

DragTool::DragTool(const Workbench& bench, const ToolFace& face) : Tool(bench, face) {
    connect(&editor(), &Editor::changed, this, [this] {
        if (!is_putting_) DragTool::release();
        emit outlines_changed();
    });
    connect(&editor(), &Editor::selection_changed, this, &Tool::outlines_changed);
}

void DragTool::grip(const QString& label, const Touch& touch, Change change) {
    grip_ = {editor().document(), label, touch.place, std::move(change)};
    editor().begin_gesture();
}

void DragTool::drag(const Touch& touch) {
    if (grip_) put(touch.place);
}

void DragTool::release() {
    if (std::exchange(grip_, std::nullopt)) editor().end_gesture();
}

void DragTool::cancel() {
    if (grip_) put(grip_->place);
    release();
}

void DragTool::put(const Direction& place) {
    const Grip grip = grip_.value();
    const QScopedValueRollback putting(is_putting_, true);
    editor().edit(grip.label, [&](Document& document) {
        document = grip.document;
        if (place != grip.place) grip.change(document, place);
    });
}

Outline ring_around(const Grid& grid, const Disc& disc) {
    constexpr int sides = 120;
    const Bearings bearings = bearings_at(grid, disc.centre);
    Outline ring;
    for (int corner = 0; corner <= sides; ++corner) {
        const double angle = 2 * pi * corner / sides;
        const Direction heading =
            bearings.east * std::cos(angle) + bearings.south * std::sin(angle);
        ring.places.push_back(travelled(grid, disc.centre, heading, disc.radius));
    }
    return ring;
}

} // namespace cratona::gui
