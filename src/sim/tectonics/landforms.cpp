#include "sim/tectonics/landforms.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/blur.hpp"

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
    void extrude(const BoundaryPoint& point, float blending, double reach, const Profile& profile) {
        const auto weight =
            static_cast<float>(point.length * globe_radius / (blending * std::sqrt(pi)));
        stamp(point.place, point.normal, std::max<double>(reach, 2.4 * blending),
              [=](float value, float along, float across) {
                  return value + weight * bell(along / blending) * profile(across);
              });
    }

    void add_cone(const Direction& place, float radius, float height) {
        stamp(place, Dice(1).heading_at(place), radius,
              [=](float value, float along, float across) {
                  const float rise =
                      std::max(0.0F, 1 - std::sqrt(along * along + across * across) / radius);
                  return std::max(value, height * rise * (0.35F + 0.65F * rise));
              });
    }

private:
    Field& field_;
    GridPoints grid_points_;
    Points points_;
};

/// Every choice goes by the place, so that an edit changes nothing far away.
Dice dice_at(const Dice& dice, const Direction& place) {
    return dice(std::lround(place[0] * 1e4), std::lround(place[1] * 1e4),
                std::lround(place[2] * 1e4));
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
    const Field distances = globe().distances([&](Cell cell) { return marked[cell]; });
    return blurred(
        job, globe().field([&](Cell cell) { return std::min(distances.data()[cell], furthest); }),
        70);
}

/// A collision has a steep front and a plateau behind it. Over a trench, the range stands back from
/// the coast.
void raise_belts(const Job& job, const Dice& dice, const std::vector<BoundaryPoint>& points,
                 Landforms& forms) {
    const Field vigour = dice("belt vigour").field(3000, 2);
    const Field breadth = dice("belt breadth").field(4200, 2);
    Stamper belts(forms.young_belts);
    Stamper hinterland(forms.hinterland);
    for (const BoundaryPoint& point : points) {
        const bool collides = point.kind == BoundaryKind::collision;
        if (!collides && (point.kind != BoundaryKind::trench || !point.under_continent)) continue;
        const float speed = collides ? smoothstep(0.0F, 48.0F, point.convergence)
                                     : smoothstep(-15.0F, 70.0F, point.convergence);
        const float height = (collides ? 4300.0F : 3300.0F) * speed *
                             quick::exp(0.3F * value_at(vigour, point.place));
        const float wide = smoothstep(-0.9F, 1.2F, value_at(breadth, point.place));
        const float front = collides ? 0 : 330;
        const float back =
            front + speed * (collides ? 100 + 1150 * wide : 520 * wide * wide * wide);
        belts.extrude(point, 170, back + 500, [=](float across) {
            return height * bell(std::min(across - front, 0.0F) / 105) *
                   bell(std::max(across - back, 0.0F) / 150);
        });
        hinterland.extrude(point, 520, back + 2900, [=](float across) {
            return 0.36F * height * bell(std::min(across - back, 0.0F) / (back - front + 200)) *
                   bell(std::max(across - back, 0.0F) / (550 + 750 * wide));
        });
    }
    for (Field* field : {&forms.young_belts, &forms.hinterland}) {
        field->fill_ghosts();
        *field = blurred(job, *field, 45);
    }
    forms.young_strike = distances_to(
        job, cells_with(points, {BoundaryKind::collision, BoundaryKind::trench}), 2500);
    const Field trench_distance =
        distances_to(job, cells_with(points, {BoundaryKind::trench}), 1000);
    forms.activity = globe().field(
        [&](Cell cell) { return smoothstep(650.0F, 220.0F, trench_distance.data()[cell]); });
}

/// The floor is as old as it is far from the ridge that made it.
void date_floor(const Job& job, const Dice& dice, const std::vector<BoundaryPoint>& natural,
                const std::vector<BoundaryPoint>& present, Landforms& forms) {
    const Globe& all = globe();
    std::vector<float> half_rates(all.cells().storage_size());
    for (const BoundaryPoint& point : natural) {
        if (point.kind == BoundaryKind::ridge)
            half_rates[all.cells().nearest(point.place)] = 24 - 0.3F * point.convergence;
    }
    const std::vector<Cell> ridges = all.nearest([&](Cell cell) { return half_rates[cell] > 0; });
    const Field rates = blurred(job, all.field([&](Cell cell) {
        return ridges[cell] == no_cell ? 40 : half_rates[ridges[cell]];
    }),
                                600);
    const Field patches = dice("old floor").field(7000, 2);
    forms.ridge_distance = distances_to(job, cells_with(present, {BoundaryKind::ridge}), 2600);
    const Field age = all.field([&](Cell cell) {
        const float oldest = 95 + 25 * quick::clamp(patches.data()[cell], -2, 2);
        const float natural_age =
            oldest * quick::tanh(all.distance(cell, ridges[cell]) / rates.data()[cell] / oldest);
        return std::min(natural_age, forms.ridge_distance.data()[cell] / 20);
    });
    forms.floor_age = blurred(job, age, 60);

    const Field along = dice("segments").field(900, 2);
    forms.segments = blurred(job, all.field([&](Cell cell) {
        return along.data()[ridges[cell] == no_cell ? cell : ridges[cell]];
    }),
                             55);
}

void dig_trenches(const Dice& dice, const std::vector<BoundaryPoint>& points, Landforms& forms) {
    const Field vigour = dice("arc vigour").field(2600, 3);
    const Field steps = dice("rift steps").field(1500, 1);
    const Field gaps = dice("rift gaps").field(800, 1);
    Stamper trenches(forms.trenches);
    Stamper arcs(forms.arcs);
    Stamper rifts(forms.rifts);
    for (const BoundaryPoint& point : points) {
        const float luck = value_at(vigour, point.place);
        if (point.kind == BoundaryKind::rift) {
            const float depth =
                750 * smoothstep(-3.0F, -10.0F, point.convergence) * quick::exp(0.3F * luck);
            // The valley comes in pieces, which step from side to side.
            const float step = 110 * quick::tanh(2 * value_at(steps, point.place));
            const float open = smoothstep(-1.2F, 0.3F, value_at(gaps, point.place));
            rifts.extrude(point, 70, 800, [=](float across) {
                return depth *
                       (1.2F * bell(across / 340) - 1.35F * open * bell((across - step) / 40));
            });
        }
        if (point.kind != BoundaryKind::trench) continue;
        const float strength = smoothstep(4.0F, 40.0F, point.convergence);
        const float depth =
            strength * (point.under_continent ? 3300 : 2500) * quick::exp(0.2F * luck);
        trenches.extrude(point, 90, 330, [=](float across) {
            return depth * (bell(across / 42) - 0.1F * bell((across + 160) / 80));
        });
        const float bulk = strength * smoothstep(-1.9F, 1.4F, luck);
        arcs.extrude(point, 100, 460,
                     [=](float across) { return bulk * bell((across - 200) / 105); });
    }
}

void raise_volcanoes(const Dice& dice, const PlateLayout& layout,
                     const std::vector<BoundaryPoint>& points, Field& volcanoes) {
    Stamper cones(volcanoes);
    for (const BoundaryPoint& point : points) {
        const Dice own = dice_at(dice, point.place);
        if (point.kind != BoundaryKind::trench || point.convergence < 15 ||
            !own("is there").chance(point.length * globe_radius / 95))
            continue;
        cones.add_cone(normalised(point.place +
                                  point.normal * (own("offset").between(165, 235) / globe_radius)),
                       static_cast<float>(own("radius").between(45, 75)),
                       static_cast<float>(own("height").between(1200, 3600)));
    }

    // A plate carries the volcanoes of a hotspot away, and they sink as they cool.
    for (int index = 0; index < 26; ++index) {
        const Dice spot = dice("hotspot", index);
        const Direction place = spot.direction();
        const Direction spin = layout.spins[layout.owners[globe().cells().nearest(place)]];
        const double speed = std::max(10.0, length_of(cross(spin, place)));
        const double power = spot("power").between(0.6, 1.1);
        const double lifetime = spot("lifetime").between(12, 65);
        for (int count = 0; count * 75 < speed * lifetime; ++count) {
            const Dice own = spot(count);
            if (own("gap").chance(0.25)) continue;
            const double age = count * 75 / speed;
            const Direction there = normalised(turned(place, spin * (age / globe_radius)) +
                                               own.direction() * (38 / globe_radius));
            const double height = power * own("height").between(0.7, 1.1) *
                                  (3400 + 4800 * quick::exp(static_cast<float>(-age / 13)));
            cones.add_cone(there, static_cast<float>(45 + height / 90), static_cast<float>(height));
        }
    }

    const Field clusters = dice("clusters").field(3500, 2);
    for (int index = 0; index < 7000; ++index) {
        const Dice own = dice("seamount", index);
        const Direction place = own.direction();
        if (!own("is there").chance(smoothstep(-0.4F, 1.8F, value_at(clusters, place)))) continue;
        const auto size = static_cast<float>(own("size").between(0, 1));
        cones.add_cone(place, 32 + 45 * size * size, 600 + 3900 * size * size * size);
    }
}

} // namespace

void accrete(const std::vector<BoundaryPoint>& boundaries, Field& inland) {
    Field gain(layout_grid(), 0);
    Stamper stamper(gain);
    for (const BoundaryPoint& point : boundaries) {
        const float behind = value_at(inland, point.place + point.normal * (620 / globe_radius));
        if (point.kind != BoundaryKind::trench || behind < -60) continue;
        stamper.extrude(point, 260, 1100, [](float across) {
            return smoothstep(0.0F, 330.0F, across) * smoothstep(1000.0F, 600.0F, across);
        });
    }
    inland = globe().field([&](Cell cell) {
        const float now = inland.data()[cell];
        return gain.data()[cell] > 0.01F ? std::max(now, lerp(std::min(now, -150.0F), 230.0F,
                                                              std::min(1.0F, gain.data()[cell])))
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
