#include "gui/tools/region_tool.hpp"

#include "grid/footprint.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/model/qt_text.hpp"

namespace cratona::gui {
namespace {

constexpr double span_of_a_click = 500;

} // namespace

RegionTool::RegionTool(Editor& editor)
    : editor_(editor),
      take_(make_action(this, "cut_region", tr("C&ut Region"), tr("Ctrl+R"),
                        tr("Drag a square on the planet to get that place as flat land, in far "
                           "more detail"))),
      to_region_(make_action(this, "to_region", tr("Back to Regi&on"), tr("Ctrl+Shift+R"),
                             tr("Open the outlined region again"))),
      to_planet_(make_action(this, "to_planet", tr("Back to &Planet"), tr("Ctrl+Shift+P"),
                             tr("Show the planet, with this region outlined on it"))),
      forget_(make_action(this, "forget_region", tr("&Forget Region"), {},
                          tr("Keep the planet alone, without the region and its layers"))) {
    take_->setCheckable(true);
    to_region_->setIconText(tr("To Region"));
    connect(take_, &QAction::toggled, this, &RegionTool::follow_document);
    connect(take_, &QAction::triggered, this, [this] {
        if (is_held()) emit taken();
    });
    connect(to_region_, &QAction::triggered, this,
            [this] { editor_.cut_region(square_of(*editor_.visited_from())); });
    connect(to_planet_, &QAction::triggered, &editor_, &Editor::visit_planet);
    connect(forget_, &QAction::triggered, &editor_, &Editor::forget_region);
    // Views are fitted to a new document at once, and need its marks for that.
    connect(&editor_, &Editor::replaced, this, &RegionTool::follow_document);
    connect(&editor_, &Editor::changed, this, &RegionTool::follow_document);
    follow_document();
}

bool RegionTool::is_held() const {
    return take_->isChecked();
}

void RegionTool::put_away() {
    take_->setChecked(false);
}

void RegionTool::follow_document() {
    const bool can_cut = editor_.world().is_planet() && !editor_.cleared() &&
                         largest_region_span(editor_.world()) >= region_span_limits.low;
    if (!can_cut) put_away();
    if (!is_held()) corners_.reset();
    take_->setEnabled(can_cut);
    to_region_->setEnabled(editor_.visited_from() != nullptr);
    forget_->setEnabled(editor_.visited_from() != nullptr);
    to_planet_->setEnabled(region_layer_of(editor_.document()) != nullptr);
    hint();
    emit state_changed();
}

void RegionTool::hint() {
    if (!corners_)
        return emit hinted(is_held() ? tr("Drag a square, or click its middle. Escape leaves.")
                                     : "");
    const double span = square_between(corners_->front(), corners_->back()).span;
    emit hinted(tr("%1 across").arg(length_text(1000 * span)));
}

std::vector<Outline> RegionTool::marks() const {
    if (editor_.visited_from() == nullptr) return {};
    const RegionSquare square = square_of(*editor_.visited_from());
    // A ring leads the eye to a square that is too small to see.
    const Grid grid = editor_.world().grid();
    Outline ring = ring_around(grid, {place_of(grid, {square.longitude, square.latitude}),
                                      std::max(grid.radius / 15, 1000 * square.span)});
    ring.is_faint = true;
    return {outline_of(square), ring};
}

bool RegionTool::press(const Touch& touch) {
    corners_ = {touch.place, touch.place};
    return true;
}

void RegionTool::drag(const Touch& touch) {
    if (corners_) corners_->back() = touch.place;
    hint();
}

void RegionTool::release() {
    if (!corners_) return;
    const RegionSquare square = square_between(corners_->front(), corners_->back());
    corners_.reset();
    editor_.cut_region(square);
}

void RegionTool::cancel() {
    put_away();
}

std::vector<Outline> RegionTool::outlines(std::optional<Direction> pointer) const {
    if (corners_) return {outline_of(square_between(corners_->front(), corners_->back()))};
    if (!pointer) return {};
    return {{outline_of(square_between(*pointer, *pointer)).places, true}};
}

RegionSquare RegionTool::square_between(const Direction& from, const Direction& to) const {
    const World world = editor_.world();
    const PathPoint start = path_point_at(world.grid(), from);
    const Footprint around_start(start.y, start.x, world.radius);
    const Direction way = from == to ? Direction() : around_start.local_of(to);
    const double dragged = std::max(std::abs(way[0]), std::abs(way[1])) / 1000;
    const Document* earlier = editor_.visited_from();
    const double usual = earlier != nullptr ? square_of(*earlier).span : span_of_a_click;
    const double span =
        std::max(region_span_limits.low, std::min(dragged > 0 ? rounded(dragged, 2) : usual,
                                                  std::floor(largest_region_span(world))));
    const double half = dragged > 0 ? 500 * span : 0;
    const PathPoint middle = path_point_at(
        world.grid(),
        around_start.on_planet({std::copysign(half, way[0]), std::copysign(half, way[1]), 0}));
    return {std::round(middle.y * 1000) / 1000, std::round(middle.x * 1000) / 1000, span};
}

Outline RegionTool::outline_of(const RegionSquare& square) const {
    constexpr int steps = 16;
    const Footprint footprint(square.latitude, square.longitude, editor_.world().radius);
    const std::array<Direction, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    Outline outline;
    for (int step = 0; step <= 4 * steps; ++step) {
        const int side = std::min(step / steps, 3);
        const Direction local =
            corners[side] + (corners[side + 1] - corners[side]) * (1.0 * step / steps - side);
        outline.places.push_back(footprint.on_planet(local * (500 * square.span)));
    }
    return outline;
}

} // namespace cratona::gui
