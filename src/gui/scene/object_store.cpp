#include "gui/scene/object_store.hpp"

namespace cratona::gui {
namespace {

/// The pixels of height from which an object gets each of its models.
constexpr std::array<double, 3> still_pixels{90, 26, 1.2};
constexpr std::array<double, 3> moving_pixels{1e9, 60, 7};
/// So many get each model at most, the largest first.
constexpr std::array<std::size_t, 3> most_still{90, 2500, 120'000};
constexpr std::array<std::size_t, 3> most_moving{0, 60, 2500};

constexpr float finely_shadowed_pixels = 250;
constexpr float least_mirrored_pixels = 6;

/// In spacings: the side of a plot, and how far off objects are looked for at most.
constexpr double spacings_per_plot = 40;
constexpr double furthest_spacings = 1100;
constexpr double furthest_spacings_moving = 200;
constexpr std::size_t most_plots_kept = 12'000;

/// Grass stands up within this many metres of the eye, and shrinks into the ground towards there.
constexpr double tuft_reach_m = 26;
constexpr double tuft_plot_m = 6;
constexpr double figure_height_m = 1.8;
constexpr std::uint32_t coat_colour = 0xc8482c;

std::size_t slot_of(ObjectShape shape, std::size_t detail) {
    return 3 * (static_cast<std::size_t>(shape) - 1) + detail;
}

std::array<float, 3> colour_of(std::uint32_t colour, float tone = 0, float hue = 0) {
    const Rgba own = rgba_of(colour);
    const float level = (1 + tone) / 255;
    return {level * (1 + hue) * static_cast<float>(own.red), level * static_cast<float>(own.green),
            level * (1 - hue / 2) * static_cast<float>(own.blue)};
}

Placed placed_at(const GroundModel& model, const Object& object, double height,
                 std::array<float, 3> colour) {
    const auto [rotation, tilt] =
        std::pair(object.rotation * radians_per_degree, object.tilt * radians_per_degree);
    const auto [rotation_cos, rotation_sin, tilt_cos] =
        to_floats({std::cos(rotation), std::sin(rotation), std::cos(tilt)});
    return {to_floats(model.position_of(object.place, object.height) * (1 / model.scale())),
            static_cast<float>(height * object.scale / model.scale()),
            {rotation_cos, rotation_sin, tilt_cos, static_cast<float>(std::sin(tilt))},
            colour,
            1};
}

/// Boulders are of the land's own rock.
std::uint32_t usual_colour_in(const CloseUp& close_up, ObjectShape shape) {
    for (std::size_t index = 0; shape == ObjectShape::boulder && index < close_up.colours.size();
         ++index) {
        if (close_up.ground->mix().materials()[index].look == Look::scree)
            return close_up.colours[index];
    }
    return usual_colour_of(shape);
}

Placed placed_object(const GroundModel& model, const Object& object) {
    const ObjectKind& kind = model.close_up().objects->kinds()[object.kind];
    const std::uint64_t hash = hash_of(object.place[0], object.place[1]);
    const float hue =
        (object.shape == ObjectShape::boulder ? 0.03F : 0.15F) * signed_unit(mix(hash));
    return placed_at(
        model, object, kind.height,
        colour_of(kind.colour.value_or(usual_colour_in(model.close_up(), object.shape)),
                  0.14F * signed_unit(hash), hue));
}

void light_objects(const GroundModel& model, const Sunlight& light,
                   const std::vector<Object>& objects, std::vector<Placed>& placed) {
    for (std::size_t first = 0; first < objects.size(); first += batch_size) {
        Points places{
            .count = static_cast<int>(std::min<std::size_t>(batch_size, objects.size() - first))};
        for (int i = 0; i < places.count; ++i) places.put(i, objects[first + i].place);
        Batch seen;
        sun_seen(*model.surface().terrain().heights, light, 3 * model.grid().coarsest_cell(),
                 places, seen);
        for (int i = 0; i < places.count; ++i) placed[first + i].sun_seen = seen[i];
    }
}

struct Sighting {
    float pixels;
    ObjectShape shape;
    const Placed* placed;
    bool is_seen;
    bool casts;
};

/// The largest get the finest models, until there are too many of those.
void share_out_models(std::vector<Sighting>& sightings, bool is_detailed,
                      ObjectStore::Choice& choice) {
    const auto& least_pixels = is_detailed ? still_pixels : moving_pixels;
    const auto& most = is_detailed ? most_still : most_moving;
    std::ranges::sort(sightings, std::greater(), &Sighting::pixels);
    std::size_t detail = 0;
    std::size_t given = 0;
    for (const Sighting& sighting : sightings) {
        for (; detail < most.size() &&
               (sighting.pixels < least_pixels.at(detail) || given >= most.at(detail));
             given = 0)
            ++detail;
        if (detail == most.size()) return;
        const std::size_t coarser = std::max<std::size_t>(
            detail, sighting.pixels > finely_shadowed_pixels && sighting.is_seen ? 0 : 1);
        if (sighting.casts)
            choice.casting.at(slot_of(sighting.shape, coarser)).push_back(*sighting.placed);
        if (!sighting.is_seen) continue;
        if (sighting.pixels > least_mirrored_pixels)
            choice.mirrored
                .at(slot_of(sighting.shape, sighting.pixels > 2 * least_pixels[1] ? 1 : 2))
                .push_back(*sighting.placed);
        choice.seen.at(slot_of(sighting.shape, detail)).push_back(*sighting.placed);
        ++given;
    }
}

void add_tufts(const Shot& shot, const std::vector<Placed>& tufts, std::vector<Placed>& seen) {
    const double scale = shot.model.scale();
    for (Placed tuft : tufts) {
        const Direction position = Direction{tuft.place[0], tuft.place[1], tuft.place[2]} * scale;
        tuft.height *= static_cast<float>(
            smoothstep(tuft_reach_m, 0.3 * tuft_reach_m, length_of(position - shot.eye.position)));
        if (tuft.height > 0 && shot.eye.may_see(position, tuft.height * scale))
            seen.push_back(tuft);
    }
}

void add_figure(const Shot& shot, const Direction& place, ObjectStore::Choice& choice) {
    constexpr double turned_degrees = -25;
    const double heading = std::atan2(shot.eye.right[1], shot.eye.right[0]) / radians_per_degree;
    const std::vector<Object> figure{{.place = place,
                                      .height = static_cast<float>(shot.model.footing_at(place)),
                                      .rotation = static_cast<float>(heading + turned_degrees),
                                      .scale = 1}};
    choice.seen[figure_slot] = {
        placed_at(shot.model, figure.front(), figure_height_m, colour_of(coat_colour))};
    light_objects(shot.model, shot.model.sunlight(shot.towards_sun), figure,
                  choice.seen[figure_slot]);
    choice.casting[figure_slot] = choice.mirrored[figure_slot] = choice.seen[figure_slot];
}

} // namespace

ObjectModel model_in(std::size_t slot) {
    if (slot >= tuft_slot) return slot == tuft_slot ? tuft_model() : figure_model();
    return model_of(static_cast<ObjectShape>(slot / 3 + 1), static_cast<ModelDetail>(slot % 3));
}

void ObjectStore::forget(const Disc& changed) {
    std::erase_if(plots_, [&](const auto& entry) {
        return entry.second.box.grown(changed.radius).holds(changed.centre[0], changed.centre[1]);
    });
}

/// Adds the plots that may have an object within `reach` of the eye that shows or casts a shadow.
void ObjectStore::want(const Shot& shot, int kind, double side, double reach,
                       const std::optional<Disc>& shaded, Wanted& wanted) {
    const GroundModel& model = shot.model;
    const Direction& eye = shot.eye.position;
    const auto plots_along = [&](double middle, double length) {
        const auto at = [&](double metres) {
            return static_cast<int>(std::floor(std::clamp(metres, -length / 2, length / 2) / side));
        };
        return std::pair(at(middle - reach), at(middle + reach));
    };
    if (model.clearance(eye) > reach + side + model.heights().span() * model.exaggeration()) return;
    const auto [left, right] = plots_along(eye[0], model.grid().length_x());
    const auto [top, bottom] = plots_along(eye[1], model.grid().length_y());
    for (int row = top; row <= bottom; ++row) {
        for (int column = left; column <= right; ++column) {
            const Direction place{(column + 0.5) * side, (row + 0.5) * side, 0};
            const Direction centre = model.position_of(place);
            const double radius = side * std::max(1.0, model.exaggeration());
            const bool casts = shaded && length_of(place - shaded->centre) < shaded->radius + side;
            if (length_of(centre - eye) > reach + side ||
                (!casts && !shot.eye.may_see(centre, radius)))
                continue;
            KeptPlot& plot = plots_[{kind, column, row}];
            plot.box = {column * side, row * side, (column + 1) * side, (row + 1) * side};
            plot.last_use = uses_;
            wanted.emplace_back(kind, &plot);
        }
    }
}

void ObjectStore::complete(const Shot& shot, int kind, KeptPlot& plot) {
    const GroundModel& model = shot.model;
    const CloseUp& close_up = model.close_up();
    const Sunlight light = model.sunlight(shot.towards_sun);
    if (plot.light == light) return;
    plot.light = light;
    plot.placed.clear();
    if (kind == tufts) {
        plot.objects.clear();
        for (const Tuft& tuft : tufts_in(*close_up.ground, model.surface(), plot.box)) {
            plot.objects.push_back(tuft.object);
            plot.placed.push_back(placed_at(model, tuft.object, 1, colour_of(rgb_of(tuft.colour))));
        }
    } else {
        if (!std::exchange(plot.is_found, true))
            plot.objects = close_up.objects->objects_in({0, plot.box}, kind, kind + 1);
        for (const Object& object : plot.objects)
            plot.placed.push_back(placed_object(model, object));
    }
    light_objects(model, light, plot.objects, plot.placed);
}

ObjectStore::Choice ObjectStore::choose(const Shot& shot, bool is_detailed,
                                        const std::optional<Disc>& shaded) {
    const GroundModel& model = shot.model;
    const Eye& eye = shot.eye;
    const CloseUp& close_up = model.close_up();
    ++uses_;
    Wanted wanted;
    const double least_pixels = (is_detailed ? still_pixels : moving_pixels).back();
    for (int index = 0;
         close_up.objects && shot.shows_objects && index < std::ssize(close_up.objects->kinds());
         ++index) {
        const ObjectKind& kind = close_up.objects->kinds()[index];
        const double tallest = kind.height * std::max(kind.scales.low, kind.scales.high);
        const double reach =
            std::min(tallest * eye.focal_length / least_pixels,
                     (is_detailed ? furthest_spacings : furthest_spacings_moving) * kind.spacing);
        want(shot, index, spacings_per_plot * kind.spacing, reach, shaded, wanted);
    }
    if (is_detailed && close_up.ground && eye.is_on_foot)
        want(shot, tufts, tuft_plot_m, tuft_reach_m, std::nullopt, wanted);
    for_each_band(Job(), {static_cast<int>(wanted.size()), 1}, [&](Band band) {
        complete(shot, wanted[band.index].first, *wanted[band.index].second);
    });

    Choice choice;
    std::vector<Sighting> sightings;
    const double scale = model.scale();
    for (const auto& [kind, plot] : wanted) {
        if (kind == tufts) add_tufts(shot, plot->placed, choice.seen[tuft_slot]);
        for (std::size_t i = 0; kind != tufts && i < plot->placed.size(); ++i) {
            const Placed& placed = plot->placed[i];
            const double height = placed.height * scale;
            const Direction middle{placed.place[0] * scale, placed.place[1] * scale,
                                   placed.place[2] * scale + height / 2};
            const double pixels = height * eye.focal_length / length_of(middle - eye.position);
            if (pixels < least_pixels) continue;
            const bool is_seen = eye.may_see(middle, height);
            const bool casts =
                shaded && length_of(plot->objects[i].place - shaded->centre) < shaded->radius;
            if (is_seen || casts)
                sightings.push_back(
                    {static_cast<float>(pixels), plot->objects[i].shape, &placed, is_seen, casts});
        }
    }
    share_out_models(sightings, is_detailed, choice);
    if (shot.figure) add_figure(shot, *shot.figure, choice);
    if (plots_.size() > most_plots_kept)
        std::erase_if(plots_, [&](const auto& entry) { return entry.second.last_use != uses_; });
    return choice;
}

} // namespace cratona::gui
