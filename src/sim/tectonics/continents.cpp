// Continental drift as a hand-tuned, kinematic heuristic. A supercontinent is cut into the cells of
// a warped, additively weighted Voronoi diagram. Each fragment turns rigidly about an Euler pole,
// in explicit steps, driven outwards and repelled by the others. Fragments do not deform: where two
// overlap, crust is lost. Speeds are in millimetres a year.
#include "sim/tectonics/continents.hpp"

#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/filter/blur.hpp"

#include <numeric>

namespace cratona {
namespace {

/// Millimetres a year for a million years make a kilometre.
constexpr double radians_per_drift = 1 / globe_radius;

/// The images of the three axes.
using Attitude = std::array<Direction, 3>;

Direction carried(const Attitude& attitude, const Direction& place) {
    return attitude[0] * place[0] + attitude[1] * place[1] + attitude[2] * place[2];
}

struct Fragment {
    Direction seed;
    double bonus = 0; ///< Kilometres by which it reaches further than the others.
    Direction spin{};
    Attitude attitude{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    std::vector<Direction> samples;
};

/// Old belts lie along the cracks of a pattern that has nothing to do with today's plates.
void add_old_belts(const Dice& dice, Continents& continents) {
    static constexpr Transition strength_by_noise{-0.7F, 1.3F};
    constexpr int least_width_km = 110;
    constexpr int extra_width_km = 130;
    constexpr int cratons = 26;
    std::vector<Direction> seeds;
    seeds.reserve(cratons);
    for (int index = 0; index < cratons; ++index)
        seeds.push_back(dice("craton", index).direction());
    const auto places =
        warped_cells({dice("craton warp"),
                      {.distance_km = 330, .wavelength_km = 5000, .octaves = 4, .gain = 0.45}});
    continents.old_strike = globe().field([&](Cell cell) {
        std::array<float, 2> nearest{1e9, 1e9};
        for (const Direction& seed : seeds) {
            const float distance = arc_between(places[cell], seed);
            nearest = {std::min(nearest[0], distance),
                       std::clamp(distance, nearest[0], nearest[1])};
        }
        return (nearest[1] - nearest[0]) / 2;
    });
    const Field vigour = dice("old vigour").field({.wavelength_km = 4200, .octaves = 3});
    continents.old_belts = globe().field([&](Cell cell) {
        const float strength = strength_by_noise(vigour.data()[cell]);
        return strength * quick::bell(continents.old_strike.data()[cell] /
                                      (least_width_km + extra_width_km * strength));
    });
}

/// Best-candidate sampling: each seed is the candidate furthest from the earlier seeds.
std::vector<Fragment> spread_fragments(const Dice& dice, const std::vector<Cell>& crust,
                                       int count) {
    constexpr int candidates = 6;
    // Bonuses are divided by the root of the count, as the fragments' widths are.
    constexpr int first_bonus_km = 2600;
    constexpr Range bonus_km{0, 2200};
    std::vector<Fragment> fragments;
    for (int index = 0; index < count; ++index) {
        Fragment best;
        double most_room = -1;
        for (int attempt = 0; attempt < candidates; ++attempt) {
            const Direction& place = globe().direction(crust[static_cast<std::size_t>(
                dice("seed", index, attempt).between(0, static_cast<double>(crust.size()) - 0.5))]);
            double room = 1e9;
            for (const Fragment& other : fragments)
                room = std::min<double>(room, arc_between(place, other.seed));
            if (room > most_room) best.seed = place;
            most_room = std::max(most_room, room);
        }
        best.bonus = (index == 0 ? first_bonus_km : dice("bonus", index).between(bonus_km)) /
                     std::sqrt(count);
        fragments.push_back(best);
    }
    return fragments;
}

/// The torque by which the other fragments push one away, where they come close.
Direction push_on(const std::vector<std::vector<Direction>>& places, std::size_t own) {
    constexpr int furthest_km = 4000;
    constexpr int range_km = 1500;
    constexpr int softening_km = 200; // Keeps the push finite where samples meet.
    Direction torque{};
    for (std::size_t other = 0; other < places.size(); ++other) {
        if (other == own) continue;
        for (const Direction& here : places[own]) {
            for (const Direction& there : places[other]) {
                const auto distance = static_cast<float>(length_of(here - there) * globe_radius);
                if (distance < furthest_km)
                    torque = torque +
                             cross(here, here - there) * (quick::bell(distance / range_km) *
                                                          globe_radius / (distance + softening_km));
            }
        }
    }
    return torque * (1.0 / static_cast<double>(std::max<std::size_t>(1, places[own].size())));
}

void drift(const Job& job, const Dice& dice, const Direction& centre, double age,
           std::vector<Fragment>& fragments) {
    constexpr int steps = 24;
    constexpr Range outward_speed{14, 36};
    constexpr int sideways_speed = 11;
    constexpr Range twist_speed{-20, 20};
    constexpr int equatorward_speed = 30;
    constexpr int push_speed = 45; // For a torque of 1.
    std::vector<Direction> drives;
    for (Fragment& fragment : fragments) {
        const Dice own = dice("drive", drives.size());
        const Direction outwards = normalised(cross(centre, fragment.seed)) *
                                   std::min(1.0, length_of(fragment.seed - centre));
        drives.push_back(outwards * own("speed").between(outward_speed) +
                         own("aside").heading_at(fragment.seed) * sideways_speed +
                         fragment.seed * own("twist").between(twist_speed));
        fragment.spin = drives.back();
    }
    for (int step = 0; step < steps; ++step) {
        job.throw_if_cancelled();
        std::vector<std::vector<Direction>> places;
        for (const Fragment& fragment : fragments) {
            places.emplace_back();
            for (const Direction& sample : fragment.samples)
                places.back().push_back(carried(fragment.attitude, sample));
        }
        for (std::size_t index = 0; index < fragments.size(); ++index) {
            Fragment& fragment = fragments[index];
            // Land at the poles is lost to most stories, and to most maps.
            const Direction middle = carried(fragment.attitude, fragment.seed);
            const Direction off_the_pole = cross(middle, {0, -middle[1], 0}) * equatorward_speed;
            fragment.spin = drives[index] + off_the_pole + push_on(places, index) * push_speed;
            for (Direction& axis : fragment.attitude)
                axis = turned(axis, fragment.spin * (radians_per_drift * age / steps));
        }
    }
}

namespace sliver {
constexpr int attempts = 300;
constexpr double most = 8.0;
constexpr int myr_for_each = 15;
constexpr int least_offshore_km = 450;
constexpr int most_offshore_km = 1000;
constexpr double turn = 0.05; ///< How far the long axis strays from the coast's direction.
constexpr Range half_length_km{450, 1300};
constexpr int aspect_squared = 11; ///< Each sliver is an ellipse.
} // namespace sliver

/// Slivers that have been torn off and left behind, as Madagascar was.
void add_slivers(const Dice& dice, double age, Continents& continents) {
    const Globe& all = globe();
    const std::vector<Cell> coasts =
        all.nearest([&](Cell cell) { return continents.inland.data()[cell] > 0; });
    const auto warped = warped_cells(
        {dice("sliver warp"), {.distance_km = 95, .wavelength_km = 1700, .octaves = 3}});
    int count = 0;
    for (int attempt = 0;
         attempt < sliver::attempts && count < std::min(sliver::most, age / sliver::myr_for_each);
         ++attempt) {
        const Dice own = dice("sliver", attempt);
        const Cell cell = all.cells().nearest(own.direction());
        const float distance = all.distance(cell, coasts[cell]);
        if (distance < sliver::least_offshore_km || distance > sliver::most_offshore_km) continue;
        ++count;
        const Direction along = normalised(cross(all.direction(cell), all.direction(coasts[cell])) +
                                           own("turn").direction() * sliver::turn);
        const double length = own("length").between(sliver::half_length_km);
        for (const Cell other : all.all()) {
            const Direction offset = (warped[other] - warped[cell]) * globe_radius;
            const double ahead = dot(offset, along);
            if (sliver::aspect_squared * dot(offset, offset) -
                    (sliver::aspect_squared - 1) * ahead * ahead <
                length * length)
                continents.inland.data()[other] = 1;
        }
    }
}

/// Measures the blocks, and puts the largest first.
void rank_blocks(const std::vector<Direction>& spins, Continents& continents) {
    std::vector<Continents::Block> blocks(spins.size());
    for (const Cell cell : globe().all()) {
        if (continents.block_of[cell] < 0) continue;
        Continents::Block& block = blocks[continents.block_of[cell]];
        block.centre = block.centre + globe().direction(cell) * globe().share(cell);
        block.share += globe().share(cell);
    }
    std::vector<int> order(spins.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int index) { return blocks[index].share; });
    std::vector<int> rank(spins.size(), -1);
    constexpr double smallest_block = 0.004; // As a share of the globe.
    for (const int index : order) {
        if (blocks[index].share < smallest_block) break;
        rank[index] = static_cast<int>(continents.blocks.size());
        continents.blocks.push_back(
            {spins[index], normalised(blocks[index].centre), blocks[index].share});
    }
    for (int& block : continents.block_of) block = block < 0 ? -1 : rank[block];
}

Continents no_continents() {
    constexpr int far_at_sea_km = -20000;
    const Grid grid = layout_grid();
    return {Field(grid, far_at_sea_km),
            Field(grid, 0),
            Field(grid, 0),
            {},
            std::vector<int>(globe().cells().storage_size(), -1)};
}

/// Looks each of today's cells up in the frame of each fragment.
Continents gathered(const Job& job, const Continents& then, const Field& owners,
                    const std::vector<Fragment>& fragments) {
    Continents now = no_continents();
    for_each_point(job, now.inland, [&](const Points& points, std::span<float> inland) {
        const std::ptrdiff_t first = inland.data() - now.inland.data();
        for (int index = static_cast<int>(fragments.size()) - 1; index >= 0; --index) {
            const Attitude& attitude = fragments[index].attitude;
            Points before{.count = points.count};
            for (int i = 0; i < points.count; ++i)
                before.put(i, {dot(attitude[0], points.at(i)), dot(attitude[1], points.at(i)),
                               dot(attitude[2], points.at(i))});
            const Probe probe(owners.grid(), before);
            std::array<Batch, 3> read;
            probe.read_nearest(owners, read[0]);
            probe.read(then.old_belts, read[1]);
            probe.read(then.old_strike, read[2]);
            for (int i = 0; i < points.count; ++i) {
                if (read[0][i] != static_cast<float>(index)) continue;
                inland[i] = 1;
                now.block_of[first + i] = index;
                now.old_belts.data()[first + i] = read[1][i];
                now.old_strike.data()[first + i] = read[2][i];
            }
        }
    });
    now.old_belts.fill_ghosts();
    now.old_strike.fill_ghosts();
    return now;
}

} // namespace

Continents drifted_continents(const Job& job, const Dice& dice, int count, double crust,
                              double age) {
    const Globe& all = globe();
    constexpr Range centre_radians{-0.4, 0.4};
    constexpr float outline_by_noise = 0.2F;
    // Near the equator, so that the usual map does not cut it up.
    const Direction centre = direction_of(LatLon{dice("latitude").between(centre_radians),
                                                 dice("longitude").between(centre_radians)});
    const Field outline =
        dice("outline").field({.wavelength_km = 9000, .octaves = 6, .gain = 0.47});
    const Field potential = all.field([&](Cell cell) {
        return dot(all.direction(cell), centre) + outline_by_noise * outline.data()[cell];
    });
    constexpr double spare_crust = 1.02;
    // Some crust is lost where fragments meet again.
    const float least = all.exceeded_on(potential, std::min(1.0, spare_crust * crust));
    std::vector<Cell> land;
    std::ranges::copy_if(all.all(), std::back_inserter(land),
                         [&](Cell cell) { return potential.data()[cell] > least; });
    if (land.empty() || crust == 0) return no_continents();

    std::vector<Fragment> fragments = spread_fragments(dice, land, count);
    const auto warped = warped_cells(
        {dice("rifts"), {.distance_km = 560, .wavelength_km = 7500, .octaves = 6, .gain = 0.45}});
    constexpr int cells_per_sample = 110;
    Field owners(layout_grid(), -1);
    for (const Cell cell : land) {
        const auto nearest = std::ranges::min_element(fragments, {}, [&](const Fragment& fragment) {
            return arc_between(warped[cell], fragment.seed) - fragment.bonus;
        });
        owners.data()[cell] = static_cast<float>(nearest - fragments.begin());
        if (hash_of(cell) % cells_per_sample == 0) nearest->samples.push_back(all.direction(cell));
    }
    drift(job, dice, centre, age, fragments);
    std::vector<Direction> spins;
    spins.reserve(fragments.size());
    for (const Fragment& fragment : fragments) spins.push_back(fragment.spin);

    Continents then = no_continents();
    add_old_belts(dice, then);
    Continents now = gathered(job, then, owners, fragments);
    add_slivers(dice, age, now);
    constexpr int coast_blur_km = 55;
    now.inland =
        blurred(job, all.signed_distances([&](Cell cell) { return now.inland.data()[cell] > 0; }),
                coast_blur_km);
    const float margin = all.exceeded_on(now.inland, crust);
    transform(job, now.inland, [=](float distance) { return distance - margin; });
    now.inland.fill_ghosts();
    rank_blocks(spins, now);
    return now;
}

Continents sketched_continents(const Job& job, const Dice& dice, const Field& sketch) {
    const Globe& all = globe();
    Continents continents = no_continents();
    add_old_belts(dice, continents);
    const auto is_land = [&](Cell cell) { return sketch.data()[cell] > 0; };
    constexpr int coast_blur_km = 45;
    continents.inland = blurred(job, all.signed_distances(is_land), coast_blur_km);

    // Each landmass is a block. Narrow bridges do not join two.
    constexpr float bridge = 120; // Half the width of the widest, in kilometres.
    constexpr float core_reach_km = 3 * bridge;
    constexpr int block_speed = 30;
    std::vector<Direction> spins;
    for (const Cell start : all.all()) {
        const auto is_free = [&](Cell cell) {
            return continents.inland.data()[cell] > bridge && continents.block_of[cell] < 0;
        };
        if (!is_free(start)) continue;
        for (std::vector open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            if (!is_free(cell)) continue;
            continents.block_of[cell] = static_cast<int>(spins.size());
            open.insert(open.end(), all.neighbours(cell).begin(), all.neighbours(cell).end());
        }
        spins.push_back(dice("drive", spins.size()).heading_at(all.direction(start)) * block_speed);
    }
    const std::vector<Cell> cores =
        all.nearest([&](Cell cell) { return continents.block_of[cell] >= 0; });
    for (const Cell cell : all.all()) {
        if (is_land(cell) && all.distance(cell, cores[cell]) < core_reach_km)
            continents.block_of[cell] = continents.block_of[cores[cell]];
    }
    rank_blocks(spins, continents);
    return continents;
}

} // namespace cratona
