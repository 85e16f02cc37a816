#include "api/shape_edits.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/tools/tool.hpp"

#include <QAction>
#include <QCoreApplication>
#include <QLineF>

namespace cratona::gui {
namespace {

/// How far, in pixels, a shape's line may stray from a freehand one.
constexpr double freehand_tolerance = 3;
constexpr std::size_t most_freehand_points = 32;

/// Draws one type of shape, point by point or in one drag, and then hands over to Move.
class ShapeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    ShapeTool(const Workbench& bench, const ToolFace& face, const LayerType& type)
        : Tool(bench, face), type_(type) {
        connect(action(), &QAction::toggled, this, [this](bool is_taken) {
            forget();
            if (is_taken && editor().session().cleared())
                editor().edit(tr("Level Ground"), start_on_level_ground);
        });
        connect(&editor(), &Editor::replaced, this, &ShapeTool::forget);
        connect(&editor(), &Editor::changed, this, [this] {
            if (editor().world().shape != drawn_on_) forget();
            if (editor().session().cleared()) emit finished();
        });
    }

    [[nodiscard]] Obstacles obstacles() const override { return {}; }

    [[nodiscard]] QString hint() const override {
        if (points_.empty()) return Tool::hint();
        return tr("Enter or a double click ends it. Backspace takes a point back; Escape cancels.");
    }

    bool press(const Touch& touch) override {
        drawn_on_ = editor().world().shape;
        const bool closes =
            type_.drawn->is_closed && !points_.empty() && touch.reaches(points_.front());
        trail_ = {.places = {touch.place},
                  .last_point = touch.point,
                  .ends_it = closes || (!points_.empty() && touch.reaches(points_.back()))};
        return true;
    }

    void drag(const Touch& touch) override {
        if (!trail_ || !touch.has_left(trail_->last_point)) return;
        trail_->pixels += QLineF(trail_->last_point, touch.point).length();
        trail_->last_point = touch.point;
        trail_->places.push_back(touch.place);
        trail_->is_freehand = trail_->is_freehand || !touch.reaches(trail_->places.front());
        trail_->is_back_at_start = touch.reaches(trail_->places.front());
    }

    void release() override {
        const auto trail = std::exchange(trail_, std::nullopt);
        if (!trail) return;
        const bool is_whole = trail->is_freehand ? points_.empty() : trail->ends_it;
        if (trail->is_freehand) {
            add_freehand(*trail);
        } else if (!trail->ends_it) {
            points_.push_back(trail->places.front());
        }
        if (is_whole) conclude();
        show_points();
    }

    /// With nothing begun, it puts the tool away.
    void cancel() override {
        if (points_.empty() && !trail_) emit finished();
        forget();
    }

    void erase() override {
        if (points_.empty()) return Tool::erase();
        points_.pop_back();
        show_points();
    }

    /// If the shape is refused, its points stay for more to be added.
    bool conclude() override {
        if (points_.empty()) return false;
        const GroundLine places = points_;
        const auto add = [&](Document& document) {
            return add_shape(Job(), editor().evaluator(), document, type_, places);
        };
        if (editor().edit_and_select(tr("Draw %1").arg(shown_text(type_.label)), add))
            emit finished();
        return true;
    }

    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override {
        const World world = editor().world();
        GroundLine drawn = points_;
        if (trail_) drawn.insert(drawn.end(), trail_->places.begin(), trail_->places.end());
        if (drawn.empty()) return {};
        GroundLine ahead{drawn.back()};
        if (pointer) ahead.push_back(*pointer);
        if (type_.drawn->is_closed) ahead.push_back(drawn.front());
        return {line_through(world, ahead, true), line_through(world, drawn), handles_at(points_)};
    }

private:
    /// Where the pointer has been since the button was pressed.
    struct Trail {
        GroundLine places;
        QPointF last_point;
        bool ends_it = false; ///< If it stays a click.
        double pixels = 0;
        bool is_freehand = false;
        bool is_back_at_start = false;
    };

    void add_freehand(const Trail& trail) {
        const Grid grid = editor().world().grid();
        const double metres_per_pixel = length_along(grid, trail.places) / trail.pixels;
        GroundLine places = telling_places(
            grid, trail.places, freehand_tolerance * metres_per_pixel, most_freehand_points);
        if (type_.drawn->is_closed && trail.is_back_at_start) places.pop_back();
        // One that begins on the last point carries on from there.
        points_.insert(points_.end(), places.begin() + (trail.ends_it ? 1 : 0), places.end());
    }

    void forget() {
        if (points_.empty() && !trail_) return;
        points_.clear();
        trail_.reset();
        show_points();
    }

    void show_points() {
        emit outlines_changed();
        emit hint_changed();
    }

    const LayerType& type_;
    GroundLine points_;
    std::optional<Trail> trail_;
    Shape drawn_on_ = Shape::flat;
};

/// Its key, its hint and its icon.
ToolFace face_of_shape(FeatureKind kind) {
    switch (kind) {
    case FeatureKind::coast:
        return {.keys = "C",
                .hint = ShapeTool::tr("Click points round the land, or draw round it in one drag."),
                .icon = {{{1.5, 4.5}, {6, 5}, {8.5, 8.5}, {14.5, 13.5}},
                         {{9.5, 6.5}, {11, 5.5}, {12.8, 6.5}, {14.5, 5.5}},
                         {{12.3, 9.3}, {13.2, 9.6}, {14.5, 8.8}}}};
    case FeatureKind::mountain:
        return {.keys = "M",
                .hint = ShapeTool::tr(
                    "Double-click for a peak. For a range, click or draw along its crest."),
                .icon = {{{1, 13.5}, {6, 3}, {9, 9}, {11, 6.5}, {15, 13.5}, {1, 13.5}}}};
    case FeatureKind::cliff:
        return {
            .keys = "K",
            .hint = ShapeTool::tr("Click or draw along its edge, with the low side on your right."),
            .icon = {{{1.5, 3.5}, {8, 3.5}, {8.5, 10.5}, {11, 13}, {14.5, 13}},
                     {{5, 6.5}, {5.3, 10.5}}}};
    case FeatureKind::lake:
        return {
            .keys = "L",
            .hint = ShapeTool::tr("Click points round the shore, or draw round it in one drag."),
            .icon = {
                {{1.5, 8}, {3.5, 4}, {8, 3}, {13, 4.5}, {14.5, 8.5}, {11, 13}, {4, 12.5}, {1.5, 8}},
                {{5, 8.5}, {7, 7.3}, {9, 8.5}, {11, 7.3}}}};
    case FeatureKind::site:
        return {.keys = "S",
                .hint = ShapeTool::tr(
                    "Click the corners of the level ground, or draw round it in one drag."),
                .icon = {{{1.5, 13.5}, {14.5, 13.5}},
                         {{4.5, 13.5}, {4.5, 7}, {8, 3.5}, {11.5, 7}, {11.5, 13.5}}}};
    case FeatureKind::river:
        return {.keys = "W",
                .hint = ShapeTool::tr("Click or draw from the source to the mouth."),
                .icon = {{{6, 1.5}, {3.5, 4.5}, {4, 7}, {7, 9.5}, {7, 12}, {4.5, 14.5}},
                         {{9, 1.5}, {7, 4.5}, {7.7, 6}, {11, 8.5}, {11.5, 12}, {10, 14.5}}}};
    case FeatureKind::road:
        return {
            .keys = "R",
            .hint = ShapeTool::tr(
                "Click where it starts, passes and ends. It finds its own way between."),
            .icon = {
                {{2, 14}, {6, 2}}, {{14, 14}, {10, 2}}, {{8, 5}, {8, 7}}, {{8, 10.5}, {8, 13.5}}}};
    case FeatureKind::weather:
        return {
            .keys = "E",
            .hint = ShapeTool::tr(
                "Click points round the land, or draw round it. Then set its warmth and wetness."),
            .icon = {{{4, 10},
                      {1.8, 8.6},
                      {2, 6},
                      {4.4, 5},
                      {6, 2.4},
                      {9.4, 2.2},
                      {11.2, 4.8},
                      {14, 5.8},
                      {14.2, 8.6},
                      {12, 10},
                      {4, 10}},
                     {{5.5, 12}, {4.5, 14.5}},
                     {{8.5, 12}, {7.5, 14.5}},
                     {{11.5, 12}, {10.5, 14.5}}}};
    default:
        return {.keys = "F",
                .hint = ShapeTool::tr(
                    "Click points round the ground to keep, or draw round it in one drag."),
                .icon = {{{3.5, 7.5}, {12.5, 7.5}, {12.5, 14}, {3.5, 14}, {3.5, 7.5}},
                         {{5.3, 7.5}, {5.3, 4}, {6.8, 2.2}, {9.2, 2.2}, {10.7, 4}, {10.7, 7.5}}}};
    }
}

QList<Tool*> make_shape_tools(const Workbench& bench) {
    QList<Tool*> tools;
    for (const LayerType* type : shape_types()) {
        const QByteArray name = shape_tool_name(*type).toUtf8();
        ToolFace face = face_of_shape(type->drawn->kind);
        face.name = name.constData();
        face.label = shown_text(type->label);
        // As rich text, a long tip is wrapped.
        face.help = "<p>" + shown_text(type->help).toHtmlEscaped();
        face.shelf =
            type->drawn->kind == FeatureKind::weather ? ToolShelf::weather : ToolShelf::shapes;
        tools << new ShapeTool(bench, face, *type);
    }
    return tools;
}

} // namespace

ToolMaker shape_tools() {
    return make_shape_tools;
}

} // namespace cratona::gui
