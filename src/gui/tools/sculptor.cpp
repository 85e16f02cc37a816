#include "gui/tools/sculptor.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"
#include "layers/layers.hpp"

#include <QScopedValueRollback>

namespace cratona::gui {
namespace {

/// In brush sizes. Closer points would lengthen the file and change nothing that shows.
constexpr double point_spacing = 0.1;

StrokeTarget mask_target(const Layer* selected) {
    if (selected == nullptr || selected->settings.text("mask") != "paint" ||
        selected->missing_file() != nullptr) {
        fail_usage("Select a layer that shows, and set its mask to Paint.");
    }
    return {selected->id, true};
}

StrokeTarget sculpt_target(Document& document, const Layer* selected) {
    const LayerType& sculpt = layer_type("sculpt");
    for (const Layer* layer : std::array<const Layer*, 2>{
             selected, document.layers.empty() ? nullptr : &document.layers.back()}) {
        if (layer != nullptr && layer->type == &sculpt && layer->visible()) return {layer->id};
    }
    return {document.add_layer(sculpt).id};
}

/// With no more digits than a thousandth of the brush needs.
PathPoint stored_point(const Grid& grid, const Touch& touch, double brush_size) {
    const double metres_per_unit = grid.is_planet() ? grid.radius * std::numbers::pi / 180 : 1;
    const double digits = std::ceil(-std::log10(brush_size / 1000 / metres_per_unit));
    const double per_step = std::pow(10, std::max(0.0, digits));
    const PathPoint exact = path_point_at(grid, touch.place);
    // Adding zero turns -0 into +0.
    return {std::round(exact.x * per_step) / per_step + 0.0,
            std::round(exact.y * per_step) / per_step + 0.0,
            std::round(std::clamp(touch.pressure, 0.0, 1.0) * 100) / 100};
}

} // namespace

Sculptor::Sculptor(Editor& editor, Preview& preview, const BrushBox& brushes)
    : editor_(editor), preview_(preview), brushes_(brushes) {
    worker_.setParent(this);
    connect(&brushes_, &BrushBox::changed, this, &Tool::outlines_changed);
    connect(&brushes_, &BrushBox::changed, this, &Sculptor::prepare_when_idle);
    connect(&editor_, &Editor::selection_changed, this, &Sculptor::prepare_when_idle,
            Qt::QueuedConnection);
    connect(&preview_.worker(), &Worker::busy_changed, this, &Sculptor::prepare_when_idle);
    connect(&editor_, &Editor::replaced, this, [this] { last_end_.reset(); });
    connect(&editor_, &Editor::changed, this, [this] {
        if (is_committing_) return;
        drawings_.clear();
        live_.reset();
        live_plan_.reset();
        preparing_.reset();
        worker_.cancel();
    });
    connect(&worker_, &Worker::failed, this, [this](const QString& message) {
        preparing_.reset();
        if (!drawings_.empty()) emit editor_.refused(message);
        drawings_.clear();
    });
}

Sculptor::Plan Sculptor::plan_for(BrushKind kind) const {
    Plan plan{.document = editor_.document(), .layout = preview_.layout()};
    plan.target = works_on_a_mask(kind) ? mask_target(editor_.selected())
                                        : sculpt_target(plan.document, editor_.selected());
    return plan;
}

void Sculptor::prepare_when_idle() {
    if (!drawings_.empty()) return;
    if (brushes_.kind() == BrushKind::none || editor_.cleared()) {
        live_.reset();
        live_plan_.reset();
        return;
    }
    if (preview_.worker().busy()) return;
    try {
        const Plan plan = plan_for(brushes_.kind());
        if (live_plan_ != plan || live_is_used_) prepare(plan);
    } catch (const UsageError&) {
        // The user hears of it on trying to draw.
        return;
    }
}

void Sculptor::prepare(const Plan& plan) {
    if (preparing_ == plan) return;
    preparing_ = plan;
    worker_.start([this, plan](const Job& job) {
        const auto live =
            std::make_shared<LiveFrame>(job, editor_.evaluator(), showable(plan.document),
                                        plan.target, Preview::largest_side, plan.layout);
        worker_.deliver([this, plan, live] {
            if (preparing_ != plan) return;
            preparing_.reset();
            live_ = live;
            live_plan_ = plan;
            live_is_used_ = false;
            catch_up();
        });
    });
}

bool Sculptor::press(const Touch& touch) {
    if (brushes_.kind() == BrushKind::none) return false;
    const bool reverses = touch.modifiers.testFlag(Qt::ControlModifier);
    const BrushKind kind = reverses ? opposite_of(brushes_.kind()) : brushes_.kind();
    Drawing drawing{.kind = kind, .stroke = brushes_.stroke(kind), .latest = touch};
    if (touch.modifiers.testFlag(Qt::ShiftModifier) && last_end_ &&
        last_shape_ == drawing.stroke.shape) {
        drawing.stroke.path.push_back({last_end_->x, last_end_->y});
    }
    drawings_.push_back(std::move(drawing));
    add_point(touch);
    return true;
}

void Sculptor::drag(const Touch& touch) {
    if (drawings_.empty() || drawings_.back().is_released) return;
    Drawing& drawing = drawings_.back();
    drawing.latest = touch;
    const Grid grid = editor_.world().grid();
    const double moved =
        ground_distance(grid, place_of(grid, drawing.stroke.path.back()), touch.place);
    if (moved >= point_spacing * drawing.stroke.size) add_point(touch);
}

void Sculptor::release() {
    if (drawings_.empty() || drawings_.back().is_released) return;
    drawings_.back().is_released = true;
    add_point(drawings_.back().latest);
}

void Sculptor::cancel() {
    if (drawings_.empty() || drawings_.back().is_released) return;
    const bool has_shown = drawings_.back().points_drawn > 0;
    drawings_.pop_back();
    if (!has_shown) return;
    live_.reset();
    live_plan_.reset();
    preview_.refresh();
}

void Sculptor::add_point(const Touch& touch) {
    Stroke& stroke = drawings_.back().stroke;
    const PathPoint point = stored_point(editor_.world().grid(), touch, stroke.size);
    if (stroke.path.empty() || point.x != stroke.path.back().x || point.y != stroke.path.back().y) {
        stroke.path.push_back(point);
    }
    last_end_ = point;
    last_shape_ = stroke.shape;
    catch_up();
}

void Sculptor::catch_up() {
    while (!drawings_.empty()) {
        Drawing& drawing = drawings_.front();
        if (drawing.points_drawn == 0) {
            try {
                drawing.plan = plan_for(drawing.kind);
            } catch (const UsageError& error) {
                drawings_.clear();
                emit editor_.refused(to_qt(error.what()));
                return;
            }
            if (live_plan_ != drawing.plan) return prepare(drawing.plan);
            begin_drawing(drawing);
        }
        while (drawing.points_drawn < drawing.stroke.path.size()) {
            emit touched(live_->move_to(drawing.stroke.path[drawing.points_drawn++]));
        }
        if (!drawing.is_released) return;
        commit();
    }
}

void Sculptor::begin_drawing(Drawing& drawing) {
    preparing_.reset();
    worker_.cancel();
    Stroke& stroke = drawing.stroke;
    const LiveTerrain& terrain = live_->terrain();
    if (drawing.plan.target.is_mask) {
        const Value& inverted =
            drawing.plan.document.value(drawing.plan.target.layer + ".mask_invert");
        stroke.level = (drawing.kind == BrushKind::paint) != std::get<bool>(inverted) ? 1 : 0;
    } else if (stroke.brush == Brush::flatten) {
        const double height =
            value_at(*terrain.canvas(), place_of(terrain.canvas()->grid(), stroke.path.front()));
        stroke.level = std::clamp(rounded(height, 6), height_limits.low, height_limits.high);
    } else if (stroke.brush != Brush::smooth && terrain.is_upside_down()) {
        stroke.amount = -stroke.amount;
    }
    live_->begin(stroke);
    live_is_used_ = true;
    preview_.show_live(live_->frame());
}

void Sculptor::commit() {
    Drawing drawing = std::move(drawings_.front());
    drawings_.pop_front();
    Plan& plan = drawing.plan;
    const std::string address = plan.target.address();
    plan.document.set_value(address,
                            std::get<Strokes>(plan.document.value(address)).with(drawing.stroke));
    live_plan_ = plan;

    const QScopedValueRollback committing(is_committing_, true);
    editor_.edit(tr("Stroke"), [&](Document& document) { document = plan.document; });
    editor_.select(plan.target.layer);
}

std::vector<Outline> Sculptor::outlines(std::optional<Direction> pointer) const {
    if (!pointer || brushes_.kind() == BrushKind::none) return {};
    const Grid grid = editor_.world().grid();
    const Stroke stroke = brushes_.stroke(brushes_.kind());
    std::vector outlines{ring_around(grid, {*pointer, stroke.size / 2})};
    if (stroke.brush != Brush::ridge && stroke.softness > 0 && stroke.softness < 1) {
        outlines.push_back(ring_around(grid, {*pointer, stroke.size / 2 * (1 - stroke.softness)}));
        outlines.back().is_faint = true;
    }
    return outlines;
}

} // namespace cratona::gui
