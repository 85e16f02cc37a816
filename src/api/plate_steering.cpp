#include "api/plate_steering.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"

#include <cmath>

namespace cratona {
namespace {

/// An arrow as long as the planet's radius stands for this many millimetres a year.
constexpr double speed_per_radius = 300;
constexpr double slowest_drag = 6; ///< In millimetres a year.
constexpr int plate_place_digits = 5;

PlateEdit::Motion motion_along(const Grid& grid, const Direction& place,
                               const Direction& velocity) {
    const Bearings bearings = bearings_at(grid, place);
    const double east = dot(velocity, bearings.east);
    const double north = -dot(velocity, bearings.south);
    return {std::fmod(std::round(std::atan2(east, north) / radians_per_degree) + 360, 360),
            std::min(fastest_plate, std::round(std::hypot(east, north)))};
}

Direction place_of_edit(const Grid& grid, const PlateEdit& edit) {
    return place_of(grid, {edit.longitude, edit.latitude});
}

PlateEdit idle_edit_at(const Grid& grid, const Direction& place) {
    const PathPoint point = path_point_at(grid, place);
    return {.longitude = rounded(point.x, plate_place_digits),
            .latitude = rounded(point.y, plate_place_digits)};
}

PlateEdits plate_edits_in(const Document& document) {
    return std::get<PlateEdits>(document.value(plate_edits_address(document)));
}

} // namespace

std::string plate_edits_address(const Document& document) {
    const Layer* layer = document.shown("tectonics");
    return layer != nullptr ? layer->address("edits") : "";
}

PlateEdit plate_edit_at(const Document& document, const Plates& plates, const Direction& place) {
    const Grid grid = document.world().grid();
    for (const PlateEdit& edit : plate_edits_in(document)) {
        if (plates.plate_at(place_of_edit(grid, edit)) == plates.plate_at(place)) return edit;
    }
    return idle_edit_at(grid, place);
}

PlateEdit::Motion motion_of(const PlateEdit& edit, const Plates& plates, const Grid& grid) {
    const Direction anchor = place_of_edit(grid, edit);
    return edit.motion.value_or(motion_along(grid, anchor, plates.velocity_at(anchor)));
}

std::optional<PlateEdit> steered_by(const Document& document, const Plates& plates,
                                    const Direction& from, const Direction& to) {
    const Grid grid = document.world().grid();
    const PlateEdit::Motion motion =
        motion_along(grid, from, (to - from) * (speed_per_radius / grid.radius));
    if (motion.speed < slowest_drag) return std::nullopt;
    PlateEdit edit = idle_edit_at(grid, from);
    edit.motion = motion;
    edit.crust = plate_edit_at(document, plates, from).crust;
    return edit;
}

void put_plate_edit(Document& document, const Plates& plates, const PlateEdit& edit) {
    const Grid grid = document.world().grid();
    const auto plate_of = [&](const PlateEdit& each) {
        return plates.plate_at(place_of_edit(grid, each));
    };
    PlateEdits edits = plate_edits_in(document);
    std::erase_if(edits, [&](const PlateEdit& other) { return plate_of(other) == plate_of(edit); });
    if (edit.motion || edit.crust != CrustChange::none) edits.push_back(edit);
    plate_edit_record().check_count(edits.size());
    document.set_value(plate_edits_address(document), edits);
}

} // namespace cratona
