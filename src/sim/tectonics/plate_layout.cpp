// Plates as a generalised Voronoi diagram, by a hand-tuned heuristic. Each plate claims every place
// at a cost that grows with distance, and the lowest claim wins. A boundary is classed by the
// plates' relative velocity along its normal, and by the crust on either side. Forces are not
// balanced: slab pull only gives an oceanic plate its direction.
//
// Claims are in weighted kilometres, and speeds in millimetres a year.
#include "sim/tectonics/plate_layout.hpp"

#include "base/portable_math.hpp"
#include "base/transition.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

/// The continental crust that each plate carries.
struct Cargo {
    std::vector<int> plate_of; ///< Each cell's plate; -1 if none.
    std::vector<Direction> spins;
};

/// Cuts a part off a block's plate along a bent line, and drives it into the rest at `speed`
/// millimetres a year, or away if that is negative.
void split_block(const Dice& dice, const Continents& continents, int block, double part,
                 double speed, Cargo& cargo) {
    const Globe& all = globe();
    constexpr double rounding = 0.5; // Curves the cut around a point towards the side.
    constexpr double bend_by_noise = 0.07;
    constexpr Range twist_by_speed{-0.9, 0.9};
    const Direction& centre = continents.blocks[block].centre;
    const Direction side = dice("side").heading_at(centre);
    const Field bends = dice("bends").field({.wavelength_km = 5000, .octaves = 3, .gain = 0.45});
    const Field reach = all.field([&](Cell cell) {
        return cargo.plate_of[cell] == block
                   ? dot(all.direction(cell), side) -
                         rounding * length_of(all.direction(cell) - centre - side * 0.5) +
                         bend_by_noise * bends.data()[cell]
                   : -2;
    });
    const float least = all.exceeded_on(reach, part * continents.blocks[block].share);
    for (const Cell cell : all.all()) {
        if (reach.data()[cell] > least) cargo.plate_of[cell] = static_cast<int>(cargo.spins.size());
    }
    cargo.spins.push_back(cargo.spins[block] + cross(side, centre) * speed +
                          centre * (speed * dice("twist").between(twist_by_speed)));
}

/// How many plates carry continents, and how blocks are split to make more of them.
namespace splitting {
constexpr int continental_fifths = 3; ///< Fifths of all plates.
constexpr int plates_per_collision = 3;
constexpr int most_collisions = 3;
constexpr int least_plates_for_rift = 8;
constexpr int first_collision_speed = 50;
constexpr Range collision_speed{20, 36};
constexpr int rift_speed = -11;
constexpr Range share_of_block{0.1, 0.26};
} // namespace splitting

Cargo cargo_of(const Dice& dice, const Continents& continents, int plate_count) {
    const auto block_count = static_cast<int>(continents.blocks.size());
    const int room = std::max(1, (splitting::continental_fifths * plate_count + 2) / 5);
    const int collisions = block_count == 0 ? 0
                                            : std::min(room / splitting::plates_per_collision,
                                                       splitting::most_collisions);
    const int rifts = block_count > 0 && room >= splitting::least_plates_for_rift ? 1 : 0;
    const int carriers = std::min(block_count, room - collisions - rifts);

    Cargo cargo{continents.block_of, {}};
    for (int& plate : cargo.plate_of) plate = plate < carriers ? plate : -1;
    for (int block = 0; block < carriers; ++block)
        cargo.spins.push_back(continents.blocks[block].spin);
    for (int index = 0; index < collisions + rifts; ++index) {
        const Dice own = dice("split", index);
        const double speed = index == 0 ? splitting::first_collision_speed
                                        : own("speed").between(splitting::collision_speed);
        split_block(own, continents, index % carriers,
                    own("part").between(splitting::share_of_block),
                    index < collisions ? speed : splitting::rift_speed, cargo);
    }
    return cargo;
}

/// A continent's claim rises with distance: by `base_cost` everywhere, and beyond its margin also
/// by a cost that is low behind the continent and high ahead of it.
namespace continent_claim {
constexpr float none = 1e6F;
constexpr float base_cost = 0.1F;
constexpr int margin_km = 90;
constexpr float trailing_cost = 0.42F;
constexpr float leading_cost = 7.0F;
constexpr float back_arc_cost = 1.3F;
constexpr Transition back_arc_by_noise{0.3F, 1.2F};
constexpr Transition leading_by_cosine{-0.25F, 0.6F};
constexpr int root_offset = 300;
constexpr int blur_km = 140;
} // namespace continent_claim

Field continental_claim(const Job& job, const Cargo& cargo, int plate, const Field& back_arcs) {
    const Globe& all = globe();
    const std::vector<Cell> sources =
        all.nearest([&](Cell cell) { return cargo.plate_of[cell] == plate; });
    const Field claim = all.field([&](Cell cell) {
        const Cell source = sources[cell];
        if (source == no_cell) return continent_claim::none;
        const Direction ahead = normalised(cross(cargo.spins[plate], all.direction(source)));
        const auto leading =
            static_cast<float>(dot(ahead, normalised(all.direction(cell) - all.direction(source))));
        // Here and there the trench has rolled back, and left a sea behind its arc.
        const float steepest = lerp(continent_claim::leading_cost, continent_claim::back_arc_cost,
                                    continent_claim::back_arc_by_noise(back_arcs.data()[cell]));
        const float distance = all.distance(cell, source);
        const float cost = lerp(continent_claim::trailing_cost, steepest,
                                continent_claim::leading_by_cosine(leading));
        return continent_claim::base_cost * distance +
               std::max(0.0F, distance - continent_claim::margin_km) * cost;
    });
    // The root keeps steep claims from spreading in the blur.
    Field soft = all.field(
        [&](Cell cell) { return std::sqrt(claim.data()[cell] + continent_claim::root_offset); });
    soft = blurred(job, soft, continent_claim::blur_km);
    return all.field([&](Cell cell) {
        return soft.data()[cell] * soft.data()[cell] - continent_claim::root_offset;
    });
}

/// Each oceanic plate starts where there is most room: far from the claims made so far.
namespace ocean_claim {
constexpr int most_room = 3500;
constexpr float room_by_noise = 0.15F;
/// The room that a new plate leaves around its seed.
constexpr float room_by_distance = 0.45F;
constexpr float start_by_room = 0.3F;
constexpr float highest_start = 500.0F;
constexpr Range handicap{100, 450}; ///< For all plates but the first.
constexpr float cost = 0.17F;
constexpr int cusp_by_noise = 45;
} // namespace ocean_claim

void add_oceanic_claims(const Dice& dice, int count, std::vector<Field>& claims) {
    const Globe& all = globe();
    Field room = all.field([&](Cell cell) {
        float least = ocean_claim::most_room;
        for (const Field& claim : claims) least = std::min(least, claim.data()[cell]);
        return least;
    });
    const auto places =
        warped_cells({dice("ocean warp"),
                      {.distance_km = 480, .wavelength_km = 8000, .octaves = 3, .gain = 0.45}});
    for (int index = 0; index < count; ++index) {
        const Field luck = dice("luck", index).field({.wavelength_km = 9000, .octaves = 1});
        const Cell best = std::ranges::max(all.all(), {}, [&](Cell cell) {
            return room.data()[cell] * (1 + ocean_claim::room_by_noise * luck.data()[cell]);
        });
        // Trenches run in arcs, which meet in cusps.
        const Field arcs = dice("arcs", index).field({.wavelength_km = 4200, .octaves = 1});
        const auto head_start = static_cast<float>(
            index == 0 ? 0 : dice("start", index).between(ocean_claim::handicap));
        claims.push_back(all.field([&](Cell cell) {
            return std::min(ocean_claim::highest_start,
                            ocean_claim::start_by_room * room.data()[best]) +
                   head_start + ocean_claim::cost * arc_between(places[cell], places[best]) +
                   ocean_claim::cusp_by_noise * std::abs(arcs.data()[cell]);
        }));
        for (const Cell cell : all.all())
            room.data()[cell] = std::min(room.data()[cell],
                                         ocean_claim::room_by_distance * all.distance(cell, best));
    }
}

/// The unit torque that pulls a plate towards the continents that override it.
Direction slab_pull(const PlateLayout& layout, int plate, int continental_count) {
    const Globe& all = globe();
    Direction torque{};
    for (const Cell cell : all.all()) {
        if (layout.owners[cell] != plate) continue;
        for (const Cell next : all.neighbours(cell)) {
            const int other = layout.owners[next];
            if (other >= continental_count) continue;
            const Direction outwards = normalised(all.direction(next) - all.direction(cell));
            const double coming = -dot(cross(layout.spins[other], all.direction(next)), outwards);
            torque = torque + cross(all.direction(cell), outwards) * std::max(0.0, coming);
        }
    }
    return normalised(torque);
}

namespace boundary_rule {
/// Half the baseline of the gradient that gives the normal.
constexpr int normal_reach_km = 130;
constexpr int crust_probe_km = 330; ///< How far to either side the crust is looked at.
/// Both sides must lie this far inland to count as continents.
constexpr int least_inland_km = -40;
/// Between these two convergences, a boundary is a transform fault.
constexpr int converging = 7;
constexpr int diverging = -5;
} // namespace boundary_rule

class BoundaryFinder {
public:
    BoundaryFinder(const PlateLayout& layout, const std::vector<Direction>& spins,
                   const Field& inland)
        : layout_(layout), spins_(spins), inland_(inland) {}

    /// The boundary's point between two cells of different plates.
    [[nodiscard]] BoundaryPoint between(Cell from, Cell to) const {
        const Globe& all = globe();
        const int own = layout_.owners[from];
        const int other = layout_.owners[to];
        const auto lead = [&](Cell cell) {
            return layout_.claims[own].data()[cell] - layout_.claims[other].data()[cell];
        };
        const Direction step = all.direction(to) - all.direction(from);
        const Direction place = normalised(
            all.direction(from) + step * (lead(from) / std::min(lead(from) - lead(to), -1e-6F)));
        const auto lead_at = [&](const Direction& there) {
            return value_at(layout_.claims[own], there) - value_at(layout_.claims[other], there);
        };
        const Direction along = normalised(cross(place, step));
        const Direction across = cross(along, place);
        constexpr double reach = boundary_rule::normal_reach_km / globe_radius;
        Direction normal = normalised(
            across * (lead_at(place + across * reach) - lead_at(place - across * reach)) +
            along * (lead_at(place + along * reach) - lead_at(place - along * reach)));
        if (dot(normal, across) <= 0) normal = across;
        const auto convergence =
            static_cast<float>(dot(cross(spins_[own] - spins_[other], place), normal));

        // The more continental side stays on top. At sea, the plate that comes first does.
        const float behind =
            value_at(inland_, place - normal * (boundary_rule::crust_probe_km / globe_radius));
        const float beyond =
            value_at(inland_, place + normal * (boundary_rule::crust_probe_km / globe_radius));
        const bool has_continent = std::max(behind, beyond) > 0;
        const bool is_continental = std::min(behind, beyond) > boundary_rule::least_inland_km;
        const bool other_on_top = has_continent && !is_continental ? beyond > behind : other < own;
        BoundaryKind kind = BoundaryKind::transform;
        if (convergence > boundary_rule::converging)
            kind = is_continental ? BoundaryKind::collision : BoundaryKind::trench;
        if (convergence < boundary_rule::diverging)
            kind = is_continental ? BoundaryKind::rift : BoundaryKind::ridge;
        // A slanted line is crossed by more steps, each of which stands for less of it.
        const double length = length_of(step) * dot(normal, across);
        return {place,
                other_on_top ? normal : normal * -1,
                static_cast<float>(length),
                convergence,
                kind,
                has_continent};
    }

private:
    const PlateLayout& layout_;
    const std::vector<Direction>& spins_;
    const Field& inland_;
};

} // namespace

PlateLayout lay_out_plates(const Job& job, const Dice& dice, const Continents& continents,
                           int count) {
    const Cargo cargo = cargo_of(dice, continents, count);
    const auto continental_count = static_cast<int>(cargo.spins.size());
    PlateLayout layout{.spins = cargo.spins};
    const Field back_arcs = dice("back arcs").field({.wavelength_km = 7000, .octaves = 2});
    for (int plate = 0; plate < continental_count; ++plate)
        layout.claims.emplace_back(layout_grid());
    for_each_band(job, {continental_count, 1}, [&](Band band) {
        layout.claims[band.index] = continental_claim(job, cargo, band.index, back_arcs);
    });
    add_oceanic_claims(dice, count - continental_count, layout.claims);

    layout.owners.resize(globe().cells().storage_size());
    for (const Cell cell : globe().all()) {
        const auto least = std::ranges::min_element(
            layout.claims, {}, [&](const Field& claim) { return claim.data()[cell]; });
        layout.owners[cell] = static_cast<int>(least - layout.claims.begin());
    }
    for (int plate = continental_count; plate < count; ++plate) {
        // The length of a random direction that is added to the pull.
        constexpr double stray = 0.3;
        constexpr Range speed{45, 85};
        const Dice own = dice("ocean drive", plate);
        layout.spins.push_back(
            normalised(slab_pull(layout, plate, continental_count) + own.direction() * stray) *
            own("speed").between(speed));
    }
    return layout;
}

std::vector<BoundaryPoint> boundaries_of(const PlateLayout& layout,
                                         const std::vector<Direction>& spins, const Field& inland) {
    const BoundaryFinder finder(layout, spins, inland);
    std::vector<BoundaryPoint> points;
    for (const Cell cell : globe().all()) {
        for (int way = 0; way < 8; way += 2) {
            const Cell next = globe().neighbours(cell)[way];
            if (next > cell && layout.owners[next] != layout.owners[cell])
                points.push_back(finder.between(cell, next));
        }
    }
    return points;
}

Field plate_numbers(const Job& job, const PlateLayout& layout) {
    constexpr int face_cells = 256;
    Field numbers(Grid::cube(face_cells, globe_radius));
    for_each_point(job, numbers, [&](const Points& points, std::span<float> values) {
        const Probe probe(layout_grid(), points);
        Batch least;
        least.fill(std::numeric_limits<float>::max());
        for (std::size_t plate = 0; plate < layout.claims.size(); ++plate) {
            Batch claims;
            probe.read(layout.claims[plate], claims);
            for (int i = 0; i < points.count; ++i) {
                values[i] = claims[i] < least[i] ? static_cast<float>(plate + 1) : values[i];
                least[i] = std::min(least[i], claims[i]);
            }
        }
    });
    numbers.finish();
    return numbers;
}

} // namespace cratona
