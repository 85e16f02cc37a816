#include "api/placing.hpp"
#include "gui/tools/tool.hpp"

#include <QCoreApplication>

namespace cratona::gui {
namespace {

/// In radii, to either side of the ring.
constexpr double ring_grip = 0.15;

/// A ring on the selected stamp, group or sculpt layer. Dragging inside it moves that, and dragging
/// the ring turns and scales it. Elsewhere the drag is the view's.
class MoveTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    explicit MoveTool(const Workbench& bench)
        : DragTool(bench,
                   {.name = "move",
                    .label = tr("Move"),
                    .keys = "1",
                    .help = tr("Drag the view, or the selected stamp, group or sculpt layer"),
                    .icon = {{{8, 1.5}, {8, 14.5}},
                             {{1.5, 8}, {14.5, 8}},
                             {{6, 3.5}, {8, 1.5}, {10, 3.5}},
                             {{6, 12.5}, {8, 14.5}, {10, 12.5}},
                             {{3.5, 6}, {1.5, 8}, {3.5, 10}},
                             {{12.5, 6}, {14.5, 8}, {12.5, 10}}}}) {
        connect(&editor(), &Editor::changed, this, &MoveTool::find_ring);
        connect(&editor(), &Editor::selection_changed, this, &MoveTool::find_ring);
    }

    [[nodiscard]] bool applies() const override { return true; }

    [[nodiscard]] QString hint() const override {
        return ring_ ? tr("Drag inside the ring to move, and the ring to turn and scale.") : "";
    }

    bool press(const Touch& touch) override {
        if (!ring_) return false;
        const double radii =
            ground_distance(editor().world().grid(), ring_->disc.centre, touch.place) /
            ring_->disc.radius;
        if (radii > 1 + ring_grip) return false;
        const auto change = radii > 1 - ring_grip ? twist_ring : slide_ring;
        grip(tr("Place Layer"), touch,
             [change, id = editor().selected_id(), from = touch.place](
                 Document& document, const Direction& to) { change(document, id, from, to); });
        return true;
    }

    [[nodiscard]] std::vector<Outline> outlines(
        std::optional<Direction> /*pointer*/) const override {
        if (!ring_) return {};
        const Grid grid = editor().world().grid();
        const Disc& disc = ring_->disc;
        const Direction knob = travelled(
            grid, disc.centre, turned(bearings_at(grid, disc.centre), ring_->rotation).south * -1,
            disc.radius);
        return {ring_around(grid, disc), ring_around(grid, {knob, disc.radius * ring_grip / 2})};
    }

private:
    void find_ring() {
        ring_ = editor().selected() != nullptr
                    ? ring_of(editor().document(), editor().selected_id())
                    : std::nullopt;
    }

    std::optional<Ring> ring_;
};

} // namespace

ToolMaker move_tool() {
    return make_tool<MoveTool>;
}

} // namespace cratona::gui
