#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QAction>
#include <QCoreApplication>

namespace cratona::gui {
namespace {

/// Lays a line whose profile shows. The line is no part of the document.
class RulerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RulerTool)

public:
    explicit RulerTool(const Workbench& bench)
        : Tool(bench, {.name = "ruler",
                       .label = tr("Ruler"),
                       .keys = "D",
                       .help = tr("Measure the distance, the heights and the grades along a line"),
                       .hint = tr("Drag a line, or click its points. Escape clears it."),
                       .icon = {{{1.5, 5}, {14.5, 5}, {14.5, 11}, {1.5, 11}, {1.5, 5}},
                                {{5, 5}, {5, 7.5}},
                                {{8, 5}, {8, 8.5}},
                                {{11, 5}, {11, 7.5}}},
                       .shelf = ToolShelf::measuring}) {
        connect(&editor(), &Editor::replaced, this, &RulerTool::clear);
        connect(&editor(), &Editor::changed, this, [this] {
            if (editor().world().shape != laid_on_) clear();
        });
    }

    [[nodiscard]] GroundLine measured() const override { return points_; }

    [[nodiscard]] QString hint() const override {
        if (points_.size() < 2) return Tool::hint();
        return tr("%1 long. Drag a point to move it. Escape clears the line.")
            .arg(length_text(length_along(editor().world().grid(), points_)));
    }

    bool press(const Touch& touch) override {
        laid_on_ = editor().world().shape;
        const auto reached = touch.nearest_reached(points_);
        if (reached && touch.is_double) conclude();
        if (!reached) {
            if (!std::exchange(is_open_, true)) points_.clear();
            points_.push_back(touch.place);
        }
        hold_ = {reached.value_or(points_.size() - 1), touch.point};
        announce();
        return true;
    }

    void drag(const Touch& touch) override {
        if (!hold_ || (!hold_->has_moved && !touch.has_left(hold_->pressed))) return;
        hold_->has_moved = true;
        // A drag from a lone point draws the whole line.
        if (points_.size() == 1) {
            points_.push_back(touch.place);
            hold_->index = 1;
            is_open_ = false;
        }
        points_[hold_->index] = touch.place;
        announce();
    }

    void release() override { hold_.reset(); }

    void cancel() override {
        if (points_.empty()) emit finished();
        clear();
    }

    void erase() override {
        hold_.reset();
        if (!points_.empty()) points_.pop_back();
        is_open_ = !points_.empty();
        announce();
    }

    bool conclude() override { return points_.size() > 1 && std::exchange(is_open_, false); }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        std::vector<Outline> lines{line_through(editor().world(), points_)};
        if (is_open_ && pointer && !hold_)
            lines.push_back(line_through(editor().world(), {points_.back(), *pointer}, true));
        lines.push_back(handles_at(points_));
        return lines;
    }

private:
    struct HeldPoint {
        std::size_t index;
        QPointF pressed;
        bool has_moved = false;
    };

    void clear() {
        if (points_.empty()) return;
        points_.clear();
        hold_.reset();
        is_open_ = false;
        announce();
    }

    void announce() {
        emit outlines_changed();
        emit hint_changed();
        emit measured_changed();
    }

    GroundLine points_;
    bool is_open_ = false; ///< Whether a click carries the line on, and does not begin another.
    std::optional<HeldPoint> hold_;
    Shape laid_on_ = Shape::flat;
};

} // namespace

ToolMaker ruler_tool() {
    return make_tool<RulerTool>;
}

} // namespace cratona::gui
