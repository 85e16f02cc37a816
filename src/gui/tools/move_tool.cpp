#include "api/placing.hpp"
#include "gui/controls/point_picker.hpp"
#include "gui/tools/shape_finder.hpp"

#include <QCoreApplication>

namespace cratona::gui {
namespace {

/// In radii, to either side of the ring.
constexpr double ring_grip = 0.15;

/// A ring on the selected stamp, group or sculpt layer. Dragging inside it moves that, and dragging
/// the ring turns and scales it. A shape is selected by its line, and then dragged by that or by
/// its points. Elsewhere the drag is the view's.
class MoveTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(MoveTool)

public:
    explicit MoveTool(const Workbench& bench)
        : DragTool(bench,
                   {.name = "move",
                    .label = tr("Move"),
                    .keys = "1",
                    .help = tr(
                        "Drag the view, or a shape, or the selected stamp, group or sculpt layer"),
                    .icon = {{{8, 1.5}, {8, 14.5}},
                             {{1.5, 8}, {14.5, 8}},
                             {{6, 3.5}, {8, 1.5}, {10, 3.5}},
                             {{6, 12.5}, {8, 14.5}, {10, 12.5}},
                             {{3.5, 6}, {1.5, 8}, {3.5, 10}},
                             {{12.5, 6}, {14.5, 8}, {12.5, 10}}}}),
          shapes_(bench.editor, bench.preview) {
        connect(&editor(), &Editor::changed, this, &MoveTool::find_ring);
        connect(&editor(), &Editor::selection_changed, this, &MoveTool::find_ring);
        connect(&editor(), &Editor::pick_changed, this, &Tool::outlines_changed);
    }

    [[nodiscard]] Obstacles obstacles() const override { return {}; }

    [[nodiscard]] QString hint() const override {
        if (shapes_.selected() != nullptr)
            return tr(
                "Drag a point or the line. A double click adds a point, and Delete removes it.");
        return ring_ ? tr("Drag inside the ring to move, and the ring to turn and scale.") : "";
    }

    bool press(const Touch& touch) override {
        shape_drag_.reset();
        return press_ring(touch) || press_shape(touch);
    }

    void drag(const Touch& touch) override {
        if (!shape_drag_) return DragTool::drag(touch);
        shape_drag_->has_moved = shape_drag_->has_moved || touch.has_left(shape_drag_->pressed);
        const auto place = shape_drag_->level
                               ? touch.sight->place_at_height(touch.point, *shape_drag_->level)
                               : touch.place;
        if (shape_drag_->has_moved && place) DragTool::drag({*place});
    }

    void hover(const Touch& touch) override {
        const PlacedShape* pointed = shapes_.shape_at(touch);
        pointed_ = pointed != nullptr ? pointed->id : "";
    }

    void erase() override {
        if (shapes_.selected() == nullptr) return Tool::erase();
        if (editor().picked(points_address(*editor().selected())))
            return remove_picked_point(editor());
        editor().edit_and_select(tr("Remove Layer"), [this](Document& document) {
            return remove_layers(document, {editor().selected_id()});
        });
    }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        std::vector<Outline> lines = shapes_.outlines(pointer ? pointed_ : "");
        if (!ring_) return lines;
        const Grid grid = editor().world().grid();
        const Disc& disc = ring_->disc;
        const Direction knob = travelled(
            grid, disc.centre, turned(bearings_at(grid, disc.centre), ring_->rotation).south * -1,
            disc.radius);
        lines.push_back(ring_around(grid, disc));
        lines.push_back(ring_around(grid, {knob, disc.radius * ring_grip / 2}));
        return lines;
    }

private:
    struct ShapeDrag {
        QPointF pressed;
        /// The height at which it is dragged in 3D. What takes its ground along cannot follow the
        /// ground, or it would run from the pointer.
        std::optional<double> level;
        bool has_moved = false;
    };

    bool press_shape(const Touch& touch) {
        const PlacedShape* selected = shapes_.selected();
        if (const auto index =
                selected != nullptr ? touch.nearest_reached(selected->points) : std::nullopt) {
            grip_point(touch, *selected, *index);
            return true;
        }
        const PlacedShape* pointed = shapes_.shape_at(touch);
        if (pointed == nullptr) return false;
        if (pointed != selected) {
            // A drag that was meant for the view must not move a shape that happens to lie there.
            editor().select(pointed->id);
            return false;
        }
        touch.is_double ? add_point(touch, *selected) : grip_line(touch, selected->id);
        return true;
    }

    void grip_point(const Touch& touch, const PlacedShape& shape, std::size_t index) {
        editor().pick(points_address(*editor().selected()), index);
        shape_drag_ = {touch.point};
        if (shape.traits.kind == FeatureKind::mountain)
            shape_drag_->level = shapes_.height_at(shape.points[index]);
        grip(tr("Move Point"), touch,
             [id = shape.id, index](Document& document, const Direction& to) {
                 move_point(document, id, index, to);
             });
    }

    void grip_line(const Touch& touch, const std::string& id) {
        editor().pick(points_address(*editor().selected()), std::nullopt);
        shape_drag_ = {touch.point, shapes_.height_at(touch.place)};
        grip(tr("Move Shape"), touch,
             [id, from = touch.place](Document& document, const Direction& to) {
                 slide_shape(document, id, from, to);
             });
    }

    void add_point(const Touch& touch, const PlacedShape& shape) {
        const GroundLine line = joined_up(shape.points, shape.traits.is_closed);
        add_picked_point(editor(), nearest_on(editor().world().grid(), line, touch.place).leg,
                         touch.place);
    }

    bool press_ring(const Touch& touch) {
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

    void find_ring() {
        ring_ = editor().selected() != nullptr
                    ? ring_of(editor().document(), editor().selected_id())
                    : std::nullopt;
    }

    std::optional<Ring> ring_;
    ShapeFinder shapes_;
    std::optional<ShapeDrag> shape_drag_;
    std::string pointed_; ///< The id of the shape under the pointer, if any.
};

} // namespace

ToolMaker move_tool() {
    return make_tool<MoveTool>;
}

} // namespace cratona::gui
