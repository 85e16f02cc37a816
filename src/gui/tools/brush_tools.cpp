#include "api/record_edits.hpp"
#include "gui/tools/sculptor.hpp"

#include <QAction>
#include <QCoreApplication>
#include <QWidget>

namespace cratona::gui {
namespace {

/// One kind of brush. All of them draw through one sculptor, so that their strokes stay in order.
class BrushTool : public Tool {
public:
    BrushTool(const Workbench& bench, const ToolFace& face, BrushKind kind, Sculptor& sculptor)
        : Tool(bench, face), kind_(kind), sculptor_(sculptor) {
        connect(&bench.brushes, &BrushBox::changed, this, &Tool::outlines_changed);
        connect(&sculptor_, &Sculptor::touched, this, [this](const std::vector<Disc>& ground) {
            if (is_held()) emit touched(ground);
        });
        connect(action(), &QAction::toggled, this, [this, &brushes = bench.brushes](bool is_taken) {
            if (is_taken || brushes.kind() == kind_)
                brushes.choose(is_taken ? kind_ : BrushKind::none);
        });
    }

    [[nodiscard]] Obstacles obstacles() const override {
        const Layer* layer = editor().selected();
        const bool has_paint = layer != nullptr && layer->visible() &&
                               (!layer->type->shapes_land() || paintable_term(*layer, {}));
        return {
            no_land(editor()),
            {works_on_a_mask(kind_) && !has_paint, tr("Select a material or a scatter that shows, "
                                                      "or give a layer's mask a Paint term.")}};
    }

    bool press(const Touch& touch) override {
        sculptor_.press(kind_, touch);
        return true;
    }
    void drag(const Touch& touch) override { sculptor_.drag(touch); }
    void release() override { sculptor_.release(); }
    void cancel() override { sculptor_.cancel(); }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        if (!pointer) return {};
        const Grid grid = editor().world().grid();
        const Stroke stroke = bench().brushes.stroke(kind_);
        std::vector rings{ring_around(grid, {*pointer, stroke.size / 2})};
        if (stroke.brush != Brush::ridge && stroke.softness > 0 && stroke.softness < 1)
            rings.push_back(
                {ring_around(grid, {*pointer, stroke.size / 2 * (1 - stroke.softness)}).places,
                 true});
        return rings;
    }

private:
    BrushKind kind_;
    Sculptor& sculptor_;
};

QList<Tool*> make_brushes(const Workbench& bench) {
    auto* sculptor = new Sculptor(bench.editor, bench.preview, bench.brushes);
    sculptor->setParent(&bench.canvas);
    const auto brush = [&](BrushKind kind, ToolFace face) -> Tool* {
        face.hint = Tool::tr(
            "Shift-click draws a straight line. Ctrl reverses the brush. The other mouse buttons "
            "move the view.");
        if (works_on_the_weather(kind)) face.shelf = ToolShelf::weather;
        return new BrushTool(bench, face, kind, *sculptor);
    };
    const QPolygonF raindrop{{8, 1.5}, {3.8, 8.5},   {3.8, 11.5}, {6, 14},
                             {10, 14}, {12.2, 11.5}, {12.2, 8.5}, {8, 1.5}};
    return {
        brush(BrushKind::raise, {.name = "raise",
                                 .label = Tool::tr("Raise"),
                                 .keys = "3",
                                 .help = Tool::tr("Build the ground up"),
                                 .icon = {{{1, 13}, {4, 12}, {8, 7.5}, {12, 12}, {15, 13}},
                                          {{8, 5}, {8, 1}},
                                          {{6, 3}, {8, 1}, {10, 3}}}}),
        brush(BrushKind::lower, {.name = "lower",
                                 .label = Tool::tr("Lower"),
                                 .keys = "4",
                                 .help = Tool::tr("Dig the ground out"),
                                 .icon = {{{1, 8}, {4, 9}, {8, 13.5}, {12, 9}, {15, 8}},
                                          {{8, 2}, {8, 7}},
                                          {{6, 5}, {8, 7}, {10, 5}}}}),
        brush(BrushKind::ridge, {.name = "ridge",
                                 .label = Tool::tr("Ridge"),
                                 .keys = "7",
                                 .help = Tool::tr("Draw a crest with spurs along a line"),
                                 .icon = {{{1, 14}, {6, 3}, {9, 9}, {11, 6}, {15, 14}},
                                          {{6, 3}, {6.5, 8}, {5, 11}}}}),
        brush(BrushKind::valley, {.name = "valley",
                                  .label = Tool::tr("Valley"),
                                  .keys = "8",
                                  .help = Tool::tr("Cut a valley along a line"),
                                  .icon = {{{1, 3}, {4, 4}, {8, 13}, {12, 4}, {15, 3}}}}),
        brush(BrushKind::smooth, {.name = "smooth",
                                  .label = Tool::tr("Smooth"),
                                  .keys = "2",
                                  .help = Tool::tr("Blur the ground"),
                                  .icon = {{{1, 10},
                                            {3, 7.5},
                                            {5, 6.7},
                                            {7, 7.5},
                                            {9, 9.5},
                                            {11, 10.3},
                                            {13, 9.5},
                                            {15, 7}}}}),
        brush(BrushKind::flatten,
              {.name = "flatten",
               .label = Tool::tr("Flatten"),
               .keys = "5",
               .help = Tool::tr("Level the ground to the height where the stroke starts"),
               .icon = {{{1, 13}, {4, 6}, {12, 6}, {15, 13}}}}),
        brush(BrushKind::roughen,
              {.name = "roughen",
               .label = Tool::tr("Roughen"),
               .keys = "6",
               .help = Tool::tr("Add bumps"),
               .icon = {{{1, 10}, {3, 6}, {5, 11}, {7, 5}, {9, 11}, {11, 7}, {13, 10}, {15, 7}}}}),
        brush(BrushKind::paint, {.name = "paint",
                                 .label = Tool::tr("Paint mask"),
                                 .short_label = Tool::tr("Paint"),
                                 .keys = "9",
                                 .help = Tool::tr("Put the selected material or scatter there, or "
                                                  "a layer whose mask has a Paint term"),
                                 .icon = {{{6.2, 8.2}, {13, 1.5}, {14.5, 3}, {8, 10}},
                                          {{6.2, 8.2},
                                           {8, 10},
                                           {7.3, 12.8},
                                           {5, 14.2},
                                           {1.5, 14},
                                           {3, 12.3},
                                           {3.7, 9.4},
                                           {6.2, 8.2}}}}),
        brush(BrushKind::erase,
              {.name = "erase",
               .label = Tool::tr("Erase mask"),
               .short_label = Tool::tr("Erase"),
               .keys = "0",
               .help = Tool::tr("Take the selected material or scatter away, or a layer whose mask "
                                "has a Paint term"),
               .icon = {{{14.5, 14}, {5, 14}, {1.5, 10.5}, {9.5, 2}, {14.5, 7}, {8, 14}},
                        {{5.3, 6.5}, {10.3, 11.5}}}}),
        brush(BrushKind::wetter,
              {.name = "wetter",
               .label = Tool::tr("Wetter"),
               .keys = "Shift+W",
               .help = Tool::tr("Wetter: bring more rain, and with it rivers and woods"),
               .icon = {raindrop}}),
        brush(BrushKind::drier,
              {.name = "drier",
               .label = Tool::tr("Drier"),
               .keys = "Shift+D",
               .help = Tool::tr("Drier: take the rain away, towards steppe and desert"),
               .icon = {raindrop, {{2, 3}, {14, 14}}}}),
        brush(BrushKind::warmer,
              {.name = "warmer",
               .label = Tool::tr("Warmer"),
               .keys = "Shift+H",
               .help = Tool::tr("Warmer: raise the temperature, and melt the snow"),
               .icon = {{{8, 5}, {10.6, 6.5}, {10.6, 9.5}, {8, 11}, {5.4, 9.5}, {5.4, 6.5}, {8, 5}},
                        {{8, 1}, {8, 3}},
                        {{8, 13}, {8, 15}},
                        {{1.9, 4.5}, {3.7, 5.5}},
                        {{12.3, 10.5}, {14.1, 11.5}},
                        {{1.9, 11.5}, {3.7, 10.5}},
                        {{12.3, 5.5}, {14.1, 4.5}}}}),
        brush(BrushKind::colder,
              {.name = "colder",
               .label = Tool::tr("Colder"),
               .keys = "Shift+C",
               .help = Tool::tr("Colder: lower the temperature, towards tundra and ice"),
               .icon = {{{8, 1.5}, {8, 14.5}},
                        {{2.4, 4.8}, {13.6, 11.2}},
                        {{2.4, 11.2}, {13.6, 4.8}},
                        {{6, 2.5}, {8, 4.3}, {10, 2.5}},
                        {{6, 13.5}, {8, 11.7}, {10, 13.5}}}}),
    };
}

} // namespace

ToolMaker brush_tools() {
    return make_brushes;
}

} // namespace cratona::gui
