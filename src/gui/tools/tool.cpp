#include "gui/tools/tool.hpp"

#include "base/portable_math.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"

#include <QAction>
#include <QLineF>
#include <QScopedValueRollback>
#include <QWidget>

namespace cratona::gui {
namespace {

/// These two are in pixels.
constexpr double grip_reach = 8;
constexpr double unsteady_click = 4;
/// In world spans.
constexpr double drawn_step = 1.0 / 200;
constexpr std::size_t most_drawn_steps = 2000;

double pixels_between(const Touch& touch, const Direction& place) {
    const auto shown = touch.sight->point_of(place);
    return shown ? QLineF(*shown, touch.point).length() : qInf();
}

} // namespace

bool Touch::reaches(const Direction& other) const {
    return pixels_between(*this, other) <= grip_reach;
}

std::optional<std::size_t> Touch::nearest_reached(const GroundLine& places) const {
    const auto nearest = std::ranges::min_element(
        places, {}, [this](const Direction& other) { return pixels_between(*this, other); });
    if (nearest == places.end() || !reaches(*nearest)) return std::nullopt;
    return nearest - places.begin();
}

bool Touch::has_left(QPointF pressed) const {
    return QLineF(pressed, point).length() > unsteady_click;
}

Tool::Tool(const Workbench& bench, const ToolFace& face)
    : QObject(&bench.canvas),
      bench_(bench),
      action_(make_action(this, face.name, face.label, face.keys, face.help)),
      hint_(face.hint),
      shelf_(face.shelf) {
    action_->setCheckable(true);
    action_->setIcon(line_icon(face.icon));
    action_->setIconText(face.short_label);
}

void Tool::erase() {
    emit idled(tr("Delete: Pick a shape with Move, a stroke with Pick, or a layer in the list."));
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

Outline line_through(const World& world, const GroundLine& places, bool is_faint) {
    return {in_steps(world.grid(), places, drawn_step * world.span(), most_drawn_steps), is_faint};
}

Outline handles_at(const GroundLine& places) {
    return {.places = places, .ink = Outline::Ink::handles};
}

QString shape_tool_name(const LayerType& type) {
    return "draw_" + to_qt(type.name);
}

} // namespace cratona::gui
