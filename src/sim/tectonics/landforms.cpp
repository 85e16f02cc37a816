// Landforms at plate boundaries and hotspots, by a hand-tuned, kinematic heuristic. Each point of a
// boundary stamps a cross-section whose size follows the rate of convergence, and Gaussian weights
// along the boundary blend the stamps. The sea floor's age is its distance from a ridge over the
// half rate of spreading. Hotspots stay fixed while the plates turn over them.
#include "sim/tectonics/landforms.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/filter/blur.hpp"
#include "sim/tectonics/landform_constants.hpp"

namespace cratona {
namespace {

using quick::bell;

/// Draws shapes on a field, each given in kilometres along and across its own axis.
class Stamper {
public:
    explicit Stamper(Field& field) : field_(field), grid_points_(field.grid()) {}

    /// `change(value, along, across)` gives the new value within `reach` of the place.
    template <class Change>
    void stamp(const Direction& place, const Direction& normal, double reach,
               const Change& change) {
        const Direction centre = place * globe_radius;
        const Ruler along(centre, cross(place, normal));
        const Ruler across(centre, normal);
        for (const SampleRect& rect : rects_of(field_.grid(), {centre, reach})) {
            for (int y = rect.top; y < rect.bottom; ++y) {
                const int row = rect.face * field_.grid().height + y;
                grid_points_.fill(rect, row, rect.left, points_);
                float* values = &field_.row(row)[rect.left];
                for (int i = 0; i < points_.count; ++i)
                    values[i] = change(values[i], along(points_, i), across(points_, i));
            }
        }
    }

    /// Adds a piece of a long shape, whose cross-section is `profile(across)`.
    template <class Profile>
    void extrude(const BoundaryPoint& point, Extrusion size, const Profile& profile) {
        constexpr double blendings_reached = 2.4; // The bell has fallen to 0.3% there.
        const float blending = size.blending_km;
        const auto weight =
            static_cast<float>(point.length * globe_radius / (blending * std::sqrt(pi)));
        stamp(point.place, point.normal,
              std::max<double>(size.reach_km, blendings_reached * blending),
              [=](float value, float along, float across) {
                  return value + weight * bell(along / blending) * profile(across);
              });
    }

    void add_cone(const Direction& place, float radius, float height) {
        // The flanks are concave: a mix of a straight cone and its square.
        constexpr float straight_share = 0.35F;
        constexpr float concave_share = 0.65F;
        stamp(place, Dice(1).heading_at(place), radius,
              [=](float value, float along, float across) {
                  const float rise =
                      std::max(0.0F, 1 - std::sqrt(along * along + across * across) / radius);
                  return std::max(value, height * rise * (straight_share + concave_share * rise));
              });
    }

private:
    Field& field_;
    GridPoints grid_points_;
    Points points_;
};

/// Every choice goes by the place, so that an edit changes nothing far away.
Dice dice_at(const Dice& dice, const Direction& place) {
    constexpr double steps_per_radius = 1e4;
    return dice(std::lround(place[0] * steps_per_radius), std::lround(place[1] * steps_per_radius),
                std::lround(place[2] * steps_per_radius));
}

std::vector<bool> cells_with(const std::vector<BoundaryPoint>& points,
                             std::initializer_list<BoundaryKind> kinds) {
    std::vector<bool> marked(globe().cells().storage_size());
    for (const BoundaryPoint& point : points) {
        if (std::ranges::count(kinds, point.kind) > 0)
            marked[globe().cells().nearest(point.place)] = true;
    }
    return marked;
}

Field distances_to(const Job& job, const std::vector<bool>& marked, float furthest) {
    constexpr int blur_km = 70;
    const Field distances = globe().distances([&](Cell cell) { return marked[cell]; });
    return blurred(
        job, globe().field([&](Cell cell) { return std::min(distances.data()[cell], furthest); }),
        blur_km);
}

/// A collision has a steep front and a plateau behind it. Over a trench, the range stands back from
/// the coast.
void raise_belts(const Job& job, const Dice& dice, const std::vector<BoundaryPoint>& points,
                 Landforms& forms) {
    const Field vigour = dice("belt vigour").field({.wavelength_km = 3000, .octaves = 2});
    const Field breadth = dice("belt breadth").field({.wavelength_km = 4200, .octaves = 2});
    Stamper belts(forms.young_belts);
    Stamper hinterland(forms.hinterland);
    for (const BoundaryPoint& point : points) {
        const bool collides = point.kind == BoundaryKind::collision;
        if (!collides && (point.kind != BoundaryKind::trench || !point.under_continent)) continue;
        const float speed = collides ? collision_belt::growth_by_convergence(point.convergence)
                                     : cordillera::growth_by_convergence(point.convergence);
        const float height =
            (collides ? collision_belt::height_m : cordillera::height_m) * speed *
            quick::exp(orogen::log_height_by_noise * value_at(vigour, point.place));
        const float wide = orogen::wide_by_noise(value_at(breadth, point.place));
        const float front = collides ? 0 : cordillera::setback_km;
        const float back =
            front + speed * (collides ? collision_belt::least_width_km +
                                            collision_belt::extra_width_km * wide
                                      : cordillera::extra_width_km * wide * wide * wide);
        const Extrusion belt_piece{orogen::blending_km, back + orogen::reach_behind_km};
        belts.extrude(point, belt_piece, [=](float across) {
            return height * bell(std::min(across - front, 0.0F) / orogen::front_slope_km) *
                   bell(std::max(across - back, 0.0F) / orogen::back_slope_km);
        });
        const Extrusion slope_piece{back_slope::blending_km, back + back_slope::reach_behind_km};
        hinterland.extrude(point, slope_piece, [=](float across) {
            return back_slope::height_share * height *
                   bell(std::min(across - back, 0.0F) / (back - front + back_slope::lead_km)) *
                   bell(std::max(across - back, 0.0F) /
                        (back_slope::least_width_km + back_slope::extra_width_km * wide));
        });
    }
    for (Field* field : {&forms.young_belts, &forms.hinterland}) {
        field->fill_ghosts();
        *field = blurred(job, *field, orogen::blur_km);
    }
    forms.young_strike =
        distances_to(job, cells_with(points, {BoundaryKind::collision, BoundaryKind::trench}),
                     orogen::furthest_strike_km);
    const Field trench_distance =
        distances_to(job, cells_with(points, {BoundaryKind::trench}), active_margin::furthest_km);
    forms.activity = globe().field([&](Cell cell) {
        return active_margin::by_trench_distance_km(trench_distance.data()[cell]);
    });
}

/// The floor is as old as it is far from the ridge that made it.
void date_floor(const Job& job, const Dice& dice, const std::vector<BoundaryPoint>& natural,
                const std::vector<BoundaryPoint>& present, Landforms& forms) {
    const Globe& all = globe();
    std::vector<float> half_rates(all.cells().storage_size());
    for (const BoundaryPoint& point : natural) {
        if (point.kind == BoundaryKind::ridge)
            half_rates[all.cells().nearest(point.place)] =
                spreading::least_half_rate - spreading::half_rate_by_divergence * point.convergence;
    }
    const std::vector<Cell> ridges = all.nearest([&](Cell cell) { return half_rates[cell] > 0; });
    const Field nearest_rates = all.field([&](Cell cell) {
        return ridges[cell] == no_cell ? spreading::half_rate_without_ridges
                                       : half_rates[ridges[cell]];
    });
    const Field rates = blurred(job, nearest_rates, spreading::rate_blur_km);
    const Field patches = dice("old floor").field({.wavelength_km = 7000, .octaves = 2});
    forms.ridge_distance =
        distances_to(job, cells_with(present, {BoundaryKind::ridge}), spreading::furthest_ridge_km);
    const Field age = all.field([&](Cell cell) {
        const float oldest = spreading::oldest_myr + spreading::oldest_by_noise_myr *
                                                         quick::clamp(patches.data()[cell], -2, 2);
        const float natural_age =
            oldest * quick::tanh(all.distance(cell, ridges[cell]) / rates.data()[cell] / oldest);
        return std::min(natural_age,
                        forms.ridge_distance.data()[cell] / spreading::edited_half_rate);
    });
    forms.floor_age = blurred(job, age, spreading::age_blur_km);

    const Field along = dice("segments").field({.wavelength_km = 900, .octaves = 2});
    const Field segments = all.field(
        [&](Cell cell) { return along.data()[ridges[cell] == no_cell ? cell : ridges[cell]]; });
    forms.segments = blurred(job, segments, spreading::segment_blur_km);
}

void dig_trenches(const Dice& dice, const std::vector<BoundaryPoint>& points, Landforms& forms) {
    const Field vigour = dice("arc vigour").field({.wavelength_km = 2600, .octaves = 3});
    const Field steps = dice("rift steps").field({.wavelength_km = 1500, .octaves = 1});
    const Field gaps = dice("rift gaps").field({.wavelength_km = 800, .octaves = 1});
    Stamper trenches(forms.trenches);
    Stamper arcs(forms.arcs);
    Stamper rifts(forms.rifts);
    for (const BoundaryPoint& point : points) {
        const float luck = value_at(vigour, point.place);
        if (point.kind == BoundaryKind::rift) {
            const float depth = rift_valley::relief_m *
                                rift_valley::growth_by_convergence(point.convergence) *
                                quick::exp(rift_valley::log_relief_by_noise * luck);
            // The valley comes in pieces, which step from side to side.
            const float step =
                rift_valley::sidestep_km * quick::tanh(2 * value_at(steps, point.place));
            const float open = rift_valley::open_by_noise(value_at(gaps, point.place));
            rifts.extrude(point, rift_valley::piece, [=](float across) {
                const float dome =
                    rift_valley::dome_share * bell(across / rift_valley::dome_width_km);
                const float graben = rift_valley::graben_share * open *
                                     bell((across - step) / rift_valley::graben_width_km);
                return depth * (dome - graben);
            });
        }
        if (point.kind != BoundaryKind::trench) continue;
        const float strength = deep_trench::growth_by_convergence(point.convergence);
        const float depth = strength *
                            (point.under_continent ? deep_trench::continental_depth_m
                                                   : deep_trench::oceanic_depth_m) *
                            quick::exp(deep_trench::log_depth_by_noise * luck);
        trenches.extrude(point, deep_trench::piece, [=](float across) {
            return depth * (bell(across / deep_trench::width_km) -
                            deep_trench::rise_share * bell((across + deep_trench::rise_offset_km) /
                                                           deep_trench::rise_width_km));
        });
        const float bulk = strength * arc_ridge::bulk_by_noise(luck);
        arcs.extrude(point, arc_ridge::piece, [=](float across) {
            return bulk * bell((across - arc_ridge::offset_km) / arc_ridge::width_km);
        });
    }
}

void raise_volcanoes(const Dice& dice, const PlateLayout& layout,
                     const std::vector<BoundaryPoint>& points, Field& volcanoes) {
    Stamper cones(volcanoes);
    for (const BoundaryPoint& point : points) {
        const Dice own = dice_at(dice, point.place);
        if (point.kind != BoundaryKind::trench ||
            point.convergence < arc_volcano::least_convergence ||
            !own("is there").chance(point.length * globe_radius / arc_volcano::spacing_km))
            continue;
        const double offset = own("offset").between(arc_volcano::offset_km);
        cones.add_cone(normalised(point.place + point.normal * (offset / globe_radius)),
                       static_cast<float>(own("radius").between(arc_volcano::radius_km)),
                       static_cast<float>(own("height").between(arc_volcano::height_m)));
    }

    // A plate carries the volcanoes of a hotspot away, and they sink as they cool.
    for (int index = 0; index < hotspot::count; ++index) {
        const Dice spot = dice("hotspot", index);
        const Direction place = spot.direction();
        const Direction spin = layout.spins[layout.owners[globe().cells().nearest(place)]];
        const double speed = std::max(hotspot::least_speed, length_of(cross(spin, place)));
        const double power = spot("power").between(hotspot::power);
        const double lifetime = spot("lifetime").between(hotspot::lifetime_myr);
        for (int count = 0; count * hotspot::spacing_km < speed * lifetime; ++count) {
            const Dice own = spot(count);
            if (own("gap").chance(hotspot::gap_chance)) continue;
            const double age = count * hotspot::spacing_km / speed;
            const Direction there =
                normalised(turned(place, spin * (age / globe_radius)) +
                           own.direction() * (hotspot::scatter_km / globe_radius));
            const float warmth = quick::exp(static_cast<float>(-age / hotspot::cooling_myr));
            const double height = power * own("height").between(hotspot::height_factor) *
                                  (hotspot::cold_height_m + hotspot::subsidence_m * warmth);
            const double radius =
                hotspot::least_radius_km + height / hotspot::height_m_per_radius_km;
            cones.add_cone(there, static_cast<float>(radius), static_cast<float>(height));
        }
    }

    const Field clusters = dice("clusters").field({.wavelength_km = 3500, .octaves = 2});
    for (int index = 0; index < seamount::tries; ++index) {
        const Dice own = dice("seamount", index);
        const Direction place = own.direction();
        if (!own("is there").chance(seamount::chance_by_noise(value_at(clusters, place)))) continue;
        const auto size = static_cast<float>(own("size").between(0, 1));
        cones.add_cone(place, seamount::least_radius_km + seamount::extra_radius_km * size * size,
                       seamount::least_height_m + seamount::extra_height_m * size * size * size);
    }
}

} // namespace

void accrete(const std::vector<BoundaryPoint>& boundaries, Field& inland) {
    Field gain(layout_grid(), 0);
    Stamper stamper(gain);
    for (const BoundaryPoint& point : boundaries) {
        const float behind =
            value_at(inland, point.place + point.normal * (accretion::probe_km / globe_radius));
        if (point.kind != BoundaryKind::trench || behind < accretion::least_inland_km) continue;
        stamper.extrude(point, accretion::piece, [](float across) {
            return accretion::front_by_across_km(across) * accretion::back_by_across_km(across);
        });
    }
    inland = globe().field([&](Cell cell) {
        const float now = inland.data()[cell];
        return gain.data()[cell] > accretion::least_gain
                   ? std::max(now,
                              lerp(std::min(now, accretion::edge_inland_km),
                                   accretion::core_inland_km, std::min(1.0F, gain.data()[cell])))
                   : now;
    });
}

Landforms landforms_of(const Job& job, const Dice& dice, const PlateLayout& layout,
                       const std::vector<BoundaryPoint>& natural,
                       const std::vector<BoundaryPoint>& present) {
    const auto coarse = [] { return Field(layout_grid(), 0); };
    const auto fine = [] { return Field(relief_grid(), 0); };
    Landforms forms{coarse(), coarse(), coarse(), coarse(), coarse(), coarse(),
                    coarse(), fine(),   fine(),   fine(),   fine()};
    const std::array<std::function<void()>, 4> stages{
        [&] { dig_trenches(dice, present, forms); },
        [&] { raise_volcanoes(dice, layout, present, forms.volcanoes); },
        [&] { raise_belts(job, dice, present, forms); },
        [&] { date_floor(job, dice, natural, present, forms); }};
    for_each_band(job, {stages.size(), 1}, [&](Band band) { stages[band.index](); });
    for (Field* field : {&forms.trenches, &forms.arcs, &forms.rifts, &forms.volcanoes})
        field->fill_ghosts();
    return forms;
}

} // namespace cratona
