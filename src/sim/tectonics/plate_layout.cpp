#include "sim/tectonics/plate_layout.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/blur.hpp"

namespace cratona {
namespace {

/// The continental crust that each plate carries.
struct Cargo {
    std::vector<int> plate_of; ///< For each cell; -1 if none.
    std::vector<Direction> spins;
};

/// Cuts a part off a block's plate along a bent line, and drives it into the rest at `speed`
/// millimetres a year, or away if that is negative.
void split_block(const Dice& dice, const Continents& continents, int block, double part,
                 double speed, Cargo& cargo) {
    const Globe& all = globe();
    const Direction& centre = continents.blocks[block].centre;
    const Direction side = dice("side").heading_at(centre);
    const Field bends = dice("bends").field(5000, 3, 0.45);
    const Field reach = all.field([&](Cell cell) {
        return cargo.plate_of[cell] == block
                   ? dot(all.direction(cell), side) -
                         0.5 * length_of(all.direction(cell) - centre - side * 0.5) +
                         0.07 * bends.data()[cell]
                   : -2;
    });
    const float least = all.exceeded_on(reach, part * continents.blocks[block].share);
    for (const Cell cell : all.all()) {
        if (reach.data()[cell] > least) cargo.plate_of[cell] = static_cast<int>(cargo.spins.size());
    }
    cargo.spins.push_back(cargo.spins[block] + cross(side, centre) * speed +
                          centre * (speed * dice("twist").between(-0.9, 0.9)));
}

Cargo cargo_of(const Dice& dice, const Continents& continents, int plate_count) {
    const auto block_count = static_cast<int>(continents.blocks.size());
    const int room = std::max(1, (3 * plate_count + 2) / 5);
    const int collisions = block_count == 0 ? 0 : std::min(room / 3, 3);
    const int rifts = block_count > 0 && room >= 8 ? 1 : 0;
    const int carriers = std::min(block_count, room - collisions - rifts);

    Cargo cargo{continents.block_of, {}};
    for (int& plate : cargo.plate_of) plate = plate < carriers ? plate : -1;
    for (int block = 0; block < carriers; ++block)
        cargo.spins.push_back(continents.blocks[block].spin);
    for (int index = 0; index < collisions + rifts; ++index) {
        const Dice own = dice("split", index);
        const double speed = index == 0 ? 50 : own("speed").between(20, 36);
        split_block(own, continents, index % carriers, own("part").between(0.1, 0.26),
                    index < collisions ? speed : -11, cargo);
    }
    return cargo;
}

Field continental_claim(const Job& job, const Cargo& cargo, int plate, const Field& back_arcs) {
    const Globe& all = globe();
    const std::vector<Cell> sources =
        all.nearest([&](Cell cell) { return cargo.plate_of[cell] == plate; });
    const Field claim = all.field([&](Cell cell) {
        const Cell source = sources[cell];
        if (source == no_cell) return 1e6F;
        const Direction ahead = normalised(cross(cargo.spins[plate], all.direction(source)));
        const auto leading =
            static_cast<float>(dot(ahead, normalised(all.direction(cell) - all.direction(source))));
        // Here and there the trench has rolled back, and left a sea behind its arc.
        const float steepest = lerp(7.0F, 1.3F, smoothstep(0.3F, 1.2F, back_arcs.data()[cell]));
        const float distance = all.distance(cell, source);
        return 0.1F * distance + std::max(0.0F, distance - 90) *
                                     lerp(0.42F, steepest, smoothstep(-0.25F, 0.6F, leading));
    });
    // The root keeps steep claims from spreading in the blur.
    Field soft = all.field([&](Cell cell) { return std::sqrt(claim.data()[cell] + 300); });
    soft = blurred(job, soft, 140);
    return all.field([&](Cell cell) { return soft.data()[cell] * soft.data()[cell] - 300; });
}

void add_oceanic_claims(const Dice& dice, int count, std::vector<Field>& claims) {
    const Globe& all = globe();
    std::vector<Direction> seeds;
    Field room = all.field([&](Cell cell) {
        float least = 3500;
        for (const Field& claim : claims) least = std::min(least, claim.data()[cell]);
        return least;
    });
    const auto places = all.warped({dice("ocean warp"), 480, 8000, 3, 0.45});
    for (int index = 0; index < count; ++index) {
        const Field luck = dice("luck", index).field(9000, 1);
        const Cell best = std::ranges::max(all.all(), {}, [&](Cell cell) {
            return room.data()[cell] * (1 + 0.15F * luck.data()[cell]);
        });
        // Trenches run in arcs, which meet in cusps.
        const Field arcs = dice("arcs", index).field(4200, 1);
        const auto head_start =
            static_cast<float>(index == 0 ? 0 : dice("start", index).between(100, 450));
        const float spread = 0.17F;
        claims.push_back(all.field([&](Cell cell) {
            return std::min(500.0F, 0.3F * room.data()[best]) + head_start +
                   spread * arc_between(places[cell], places[best]) +
                   45 * std::abs(arcs.data()[cell]);
        }));
        for (const Cell cell : all.all())
            room.data()[cell] = std::min(room.data()[cell], 0.45F * all.distance(cell, best));
    }
}

/// Towards the continents that are overriding the plate.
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

class BoundaryFinder {
public:
    BoundaryFinder(const PlateLayout& layout, const std::vector<Direction>& spins,
                   const Field& inland)
        : layout_(layout), spins_(spins), inland_(inland) {}

    /// Between two cells of different plates.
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
        constexpr double reach = 130 / globe_radius;
        Direction normal = normalised(
            across * (lead_at(place + across * reach) - lead_at(place - across * reach)) +
            along * (lead_at(place + along * reach) - lead_at(place - along * reach)));
        if (dot(normal, across) <= 0) normal = across;
        const auto convergence =
            static_cast<float>(dot(cross(spins_[own] - spins_[other], place), normal));

        // The more continental side stays on top. At sea, the plate that comes first does.
        const float behind = value_at(inland_, place - normal * (330 / globe_radius));
        const float beyond = value_at(inland_, place + normal * (330 / globe_radius));
        const bool has_continent = std::max(behind, beyond) > 0;
        const bool is_continental = std::min(behind, beyond) > -40;
        const bool other_on_top = has_continent && !is_continental ? beyond > behind : other < own;
        BoundaryKind kind = BoundaryKind::transform;
        if (convergence > 7) kind = is_continental ? BoundaryKind::collision : BoundaryKind::trench;
        if (convergence < -5) kind = is_continental ? BoundaryKind::rift : BoundaryKind::ridge;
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
    const Field back_arcs = dice("back arcs").field(7000, 2);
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
        const Dice own = dice("ocean drive", plate);
        layout.spins.push_back(
            normalised(slab_pull(layout, plate, continental_count) + own.direction() * 0.3) *
            own("speed").between(45, 85));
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
    Field numbers(Grid::cube(256, globe_radius));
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
