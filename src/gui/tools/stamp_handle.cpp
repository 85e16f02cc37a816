#include "gui/tools/stamp_handle.hpp"

#include "base/portable_math.hpp"
#include "gui/model/qt_text.hpp"
#include "layers/import_layer.hpp"

#include <QScopedValueRollback>

namespace cratona::gui {
namespace {

/// In radii, to either side of the ring.
constexpr double ring_grip = 0.15;

std::array<std::string_view, 2> position_params(const Grid& grid) {
    if (grid.is_planet()) return {"longitude", "latitude"};
    return {"x", "y"};
}

Disc disc_of(const Grid& grid, const Settings& stamp) {
    const auto names = position_params(grid);
    const double half = stamp.number("width") / 2;
    // On a planet, the stamp's projection is stereographic.
    return {place_of(grid, {stamp.number(names[0]), stamp.number(names[1])}),
            grid.is_planet() ? 2 * grid.radius * std::atan(half / (2 * grid.radius)) : half};
}

/// Clockwise from east.
double degrees_towards(const Grid& grid, const Direction& from, const Direction& to) {
    const Bearings bearings = bearings_at(grid, from);
    return std::atan2(dot(to - from, bearings.south), dot(to - from, bearings.east)) /
           radians_per_degree;
}

} // namespace

StampHandle::StampHandle(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::changed, this, &Tool::outlines_changed);
    connect(&editor_, &Editor::selection_changed, this, &Tool::outlines_changed);
    connect(&editor_, &Editor::changed, this, [this] {
        if (!is_putting_) StampHandle::release();
    });
}

const Layer* StampHandle::stamp() const {
    const Layer* layer = editor_.selected();
    const bool shows_a_stamp = layer != nullptr && layer->type->name == "import" &&
                               layer->visible() && is_stamp(layer->settings);
    return shows_a_stamp ? layer : nullptr;
}

bool StampHandle::press(const Touch& touch) {
    if (stamp() == nullptr) return false;
    const Grid grid = editor_.world().grid();
    const Disc disc = disc_of(grid, stamp()->settings);
    const double radii = ground_distance(grid, disc.centre, touch.place) / disc.radius;
    if (radii > 1 + ring_grip) return false;
    grip_ = {*stamp(), touch.place, radii > 1 - ring_grip};
    editor_.begin_gesture();
    return true;
}

void StampHandle::drag(const Touch& touch) {
    if (!grip_) return;
    const Grid grid = editor_.world().grid();
    Layer layer = grip_->layer;
    Settings& settings = layer.settings;
    const Direction centre = disc_of(grid, settings).centre;
    const auto set = [&](std::string_view name, double value) {
        const Range limits = std::ranges::find(settings.schema(), name, &Param::name)->limits;
        settings.set(name, std::clamp(rounded(value, 4), limits.low, limits.high));
    };
    if (grip_->is_on_ring) {
        set("width", settings.number("width") * ground_distance(grid, centre, touch.place) /
                         ground_distance(grid, centre, grip_->place));
        const double turn = degrees_towards(grid, centre, touch.place) -
                            degrees_towards(grid, centre, grip_->place);
        set("rotation", std::round(std::remainder(settings.number("rotation") + turn, 360)));
    } else {
        const PathPoint moved = path_point_at(
            grid, centre + on_the_ground(grid, touch.place) - on_the_ground(grid, grip_->place));
        set(position_params(grid)[0], moved.x);
        set(position_params(grid)[1], moved.y);
    }
    put(layer);
}

void StampHandle::put(const Layer& layer) {
    const QScopedValueRollback putting(is_putting_, true);
    editor_.edit(tr("Place Stamp"), [&](Document& document) {
        if (const auto index = document.index_of(layer.id)) document.layers[*index] = layer;
    });
}

void StampHandle::release() {
    if (std::exchange(grip_, std::nullopt)) editor_.end_gesture();
}

void StampHandle::cancel() {
    if (grip_) put(grip_->layer);
    release();
}

std::vector<Outline> StampHandle::outlines(std::optional<Direction> /*pointer*/) const {
    if (stamp() == nullptr) return {};
    const Grid grid = editor_.world().grid();
    const Disc disc = disc_of(grid, stamp()->settings);
    const Bearings bearings = bearings_at(grid, disc.centre);
    const double angle = stamp()->settings.number("rotation") * radians_per_degree;
    const Direction top = bearings.east * std::sin(angle) - bearings.south * std::cos(angle);
    const Direction knob = travelled(grid, disc.centre, top, disc.radius);
    return {ring_around(grid, disc), ring_around(grid, {knob, disc.radius * ring_grip / 2})};
}

} // namespace cratona::gui
