#include "gui/scene/shot.hpp"

#include <map>

namespace cratona::gui {
namespace {

/// Objects cast shadows on a disc of ground ahead of the eye, unless it would be so wide that they
/// blur.
constexpr double shaded_on_foot_m = 130;
constexpr double widest_shaded_m = 900;
/// From higher than this over the water, what it mirrors is hardly more than the sky.
constexpr double highest_mirrored_m = 600;

} // namespace

std::optional<Direction> figure_place(const GroundModel& model, const Eye& eye,
                                      const Direction& walker,
                                      const std::optional<Direction>& present) {
    constexpr Range in_sight_m{2, 45};
    constexpr std::array<std::pair<double, double>, 6> ahead_and_right_m{
        {{9, 2}, {9, -2}, {6, 1.5}, {6, -1.5}, {4, 1.2}, {4, -1.2}}};
    if (present) {
        const double distance = length_of(*present - walker);
        if (distance > in_sight_m.low && distance < in_sight_m.high &&
            eye.may_see(model.position_of(*present), 0))
            return present;
    }
    const auto place_at = [&](const std::pair<double, double>& offset) {
        return walker + eye.level_ahead() * offset.first + eye.right * offset.second;
    };
    for (const auto& offset : ahead_and_right_m) {
        const Direction place = place_at(offset);
        const double rise = model.footing_at(place) - model.footing_at(walker);
        if (model.contains(place) && model.depth_at(place) == 0 &&
            std::abs(rise) < offset.first / 3)
            return place;
    }
    // Where no place is dry and level, as on a lake, the furthest hides least of the view.
    const Direction furthest = place_at(ahead_and_right_m.front());
    return model.contains(furthest) ? std::optional(furthest) : std::nullopt;
}

std::optional<Disc> shaded_ground(const Shot& shot) {
    const Eye& eye = shot.eye;
    if (shot.model.grid().is_planet()) return std::nullopt;
    if (eye.is_on_foot)
        return Disc{Direction{eye.position[0], eye.position[1], 0} +
                        eye.level_ahead() * (0.6 * shaded_on_foot_m),
                    shaded_on_foot_m};
    const auto place = shot.model.hit(
        eye.position, eye.ray_through({eye.size.width() / 2, 0.6 * eye.size.height()}), true);
    if (!place || !shot.model.close_up().objects) return std::nullopt;
    const double radius = 0.75 * length_of(shot.model.position_of(*place) - eye.position);
    return radius < widest_shaded_m ? std::optional(Disc{*place, radius}) : std::nullopt;
}

std::optional<double> mirror_level(const Shot& shot) {
    constexpr int rays_across = 7;
    constexpr int rays_down = 24;
    constexpr double least_depth_m = 0.4;
    constexpr double step_m = 0.25;
    const Eye& eye = shot.eye;
    std::map<double, std::pair<int, double>> hits;
    for (int ray = 0;
         ray < rays_across * rays_down && shot.model.clearance(eye.position) < highest_mirrored_m;
         ++ray) {
        const std::div_t at = std::div(ray, rays_across);
        const QPointF point((at.rem + 0.5) / rays_across * eye.size.width(),
                            (ray + 0.5) / (rays_across * rays_down) * eye.size.height());
        const auto place = shot.model.hit(eye.position, eye.ray_through(point), false);
        if (!place || shot.model.depth_at(*place) < least_depth_m) continue;
        const double level = shot.model.height_at(*place);
        auto& hit = hits[std::round(level / step_m)];
        hit = {hit.first + 1, level};
    }
    if (hits.empty()) return std::nullopt;
    return std::ranges::max_element(hits, {}, [](const auto& entry) { return entry.second.first; })
        ->second.second;
}

} // namespace cratona::gui
