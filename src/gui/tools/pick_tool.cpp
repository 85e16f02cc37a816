#include "api/record_edits.hpp"
#include "api/sculpting.hpp"
#include "gui/tools/tool.hpp"

#include <QCoreApplication>

namespace cratona::gui {
namespace {

/// More paths than this would hide the land, so only the latest are drawn.
constexpr std::size_t most_paths_drawn = 200;

/// Picks a single stroke of any sculpt layer, for the form to change, and drags or deletes it.
class PickTool : public DragTool {
    Q_DECLARE_TR_FUNCTIONS(PickTool)

public:
    explicit PickTool(const Workbench& bench)
        : DragTool(
              bench,
              {.name = "pick",
               .label = tr("Pick stroke"),
               .short_label = tr("Pick"),
               .keys = "P",
               .help = tr("Move, change or delete one stroke"),
               .hint = tr(
                   "Drag a stroke to move it. Delete removes it, and Properties has its values."),
               .icon = {{{4, 2},
                         {4, 13},
                         {7, 10.3},
                         {9, 14.5},
                         {10.8, 13.6},
                         {8.8, 9.6},
                         {12.5, 9.3},
                         {4, 2}}}}) {
        connect(&editor(), &Editor::changed, this, [this] { strokes_.reset(); });
        connect(&editor(), &Editor::pick_changed, this, &Tool::outlines_changed);
    }

    [[nodiscard]] Obstacles obstacles() const override {
        return {no_land(editor()),
                {!has_strokes(editor().document()),
                 tr("There is no stroke yet. Draw one with a brush.")}};
    }

    bool press(const Touch& touch) override {
        const PlacedStroke* found = stroke_at(strokes(), editor().world().grid(), touch.place);
        if (found == nullptr) return false;
        const StrokeIndex stroke = found->at;
        editor().select(stroke.layer);
        editor().pick(stroke.list(), stroke.index);
        grip(tr("Move Stroke"), touch,
             [stroke, from = touch.place](Document& document, const Direction& to) {
                 move_stroke(document, stroke, from, to);
             });
        return true;
    }

    void erase() override {
        const auto picked = std::ranges::find_if(
            strokes(), [this](const PlacedStroke& stroke) { return is_picked(stroke); });
        if (picked == strokes().end()) return Tool::erase();
        const StrokeIndex stroke = picked->at;
        editor().pick(stroke.list(), std::nullopt);
        editor().edit(tr("Delete Stroke"), [&](Document& document) {
            remove_record(document, stroke.list(), stroke.index);
        });
    }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        const Grid grid = editor().world().grid();
        const PlacedStroke* pointed = pointer ? stroke_at(strokes(), grid, *pointer) : nullptr;
        std::vector<Outline> lines;
        std::size_t left = strokes().size();
        for (const PlacedStroke& stroke : strokes()) {
            const bool is_faint = !is_picked(stroke);
            const bool is_marked = !is_faint || &stroke == pointed;
            if (left-- > most_paths_drawn && !is_marked) continue;
            lines.push_back({stroke.path, is_faint});
            if (is_marked || stroke.path.size() == 1)
                lines.push_back(
                    {ring_around(grid, {stroke.path.front(), stroke.radius}).places, is_faint});
            if (is_marked && stroke.path.size() > 1)
                lines.push_back(
                    {ring_around(grid, {stroke.path.back(), stroke.radius}).places, is_faint});
        }
        return lines;
    }

private:
    [[nodiscard]] const std::vector<PlacedStroke>& strokes() const {
        if (!strokes_) strokes_ = placed_strokes(editor().document());
        return *strokes_;
    }

    [[nodiscard]] bool is_picked(const PlacedStroke& stroke) const {
        return editor().picked(stroke.at.list()) == stroke.at.index;
    }

    mutable std::optional<std::vector<PlacedStroke>> strokes_; ///< Until the document changes.
};

} // namespace

ToolMaker pick_tool() {
    return make_tool<PickTool>;
}

} // namespace cratona::gui
