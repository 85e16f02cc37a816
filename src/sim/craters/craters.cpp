// Proportions follow the Moon's craters (Pike 1977): small ones are bowls a fifth as deep as wide;
// large ones are shallower, with flat floors and central peaks.
#include "sim/craters/craters.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "grid/probe.hpp"

namespace cratona {
namespace {

constexpr float ejecta_reach = 2.1F; ///< In radii.
constexpr float rim_share = 0.28F;   ///< The rim's height above the plain, in depths.
constexpr double bowl_depth = 0.2;   ///< In diameters.
constexpr std::int64_t craters_at_once = 1 << 15;
constexpr int bands_at_once = 16;
constexpr int craters_per_band = 512;
constexpr double basin_depth = 0.02; ///< In diameters: craters this shallow have the widest floor.
constexpr double most_wiped = 0.8; ///< The share of the earlier relief that a fresh crater erases.
constexpr float rim_rounding = 0.2F; ///< In depths.
/// In cells: craters fade in between these diameters.
constexpr double narrowest_shown = 1.5;
constexpr double narrowest_whole = 3;
/// These are in radii.
constexpr double widest_floor = 0.62;
constexpr float least_floor_with_a_peak = 0.25F;
constexpr float peak_radius = 0.22F;
constexpr double lobe_size = 0.018;
constexpr float wipe_is_full = 0.7F;
constexpr float wipe_ends = 1.25F;
/// How much longer than its chord the widest crater's reach is on a planet.
constexpr double arc_allowance = 1.25;
/// The widest crater, in the world's shorter side or its diameter.
constexpr double widest_on_closed_world = 0.45;
constexpr double widest_on_open_land = 4;
/// In a size class, as a share of the widest's: ln(4) / 3.
constexpr double mean_squared_diameter = 0.4621;

struct Crater {
    Direction centre;
    Bearings bearings;
    double radius;
    float depth;
    float floor;                ///< The flat floor's radius, as a share of the rim's.
    float freshness;            ///< How much of the ground inside is wiped out.
    float base;                 ///< The height of the ground that it struck.
    std::array<float, 6> lobes; ///< The outline's cosines and sines of orders 2, 3 and 5.
    std::vector<SampleRect> rects;
};

/// Draws numbers for one crater by counting.
class CraterDice {
public:
    explicit CraterDice(std::uint64_t seed) : seed_(seed) {}
    double either_way() { return signed_unit(hash_with(seed_, ++count_)); }
    double share() { return (either_way() + 1) / 2; }

private:
    std::uint64_t seed_;
    int count_ = 0;
};

Direction random_place(CraterDice& dice, const Grid& world, double margin) {
    const double across = dice.either_way();
    const double down = dice.either_way();
    if (!world.is_planet()) {
        return {across * (world.length_x() / 2 + margin), down * (world.length_y() / 2 + margin),
                0};
    }
    const double ring = std::sqrt(1 - down * down);
    return Direction{ring * portable::sin(pi * across), down, ring * portable::cos(pi * across)} *
           world.radius;
}

Crater make_crater(CraterDice dice, const CraterRecipe& recipe, const Grid& world, double widest,
                   double margin, const Field& heights) {
    const Grid& grid = heights.grid();
    const Direction own_centre = random_place(dice, world, margin);
    Crater crater{.centre = recipe.placement.to_world(own_centre)};
    crater.bearings =
        turned(bearings_at(world, crater.centre), recipe.placement.turn_at(own_centre));
    // The number of craters wider than D goes with 1 / D^2.
    const double diameter = widest / std::sqrt(1 + 3 * dice.share());
    crater.radius = diameter * recipe.placement.scale_at(own_centre) / 2;

    const double fresh_depth =
        std::min(bowl_depth * diameter, recipe.depth * std::sqrt(diameter / recipe.diameter));
    const double youth = dice.share();
    const double freshness =
        (1 - recipe.wear * (1 - youth * youth)) *
        smoothstep(narrowest_shown, narrowest_whole, 2 * crater.radius / grid.coarsest_cell());
    crater.depth = static_cast<float>(fresh_depth * freshness);
    crater.freshness = static_cast<float>(most_wiped * freshness);
    crater.floor = static_cast<float>(widest_floor *
                                      smoothstep(bowl_depth, basin_depth, fresh_depth / diameter));
    for (float& lobe : crater.lobes) lobe = static_cast<float>(lobe_size * dice.either_way());
    crater.base = value_at(heights, crater.centre);
    if (freshness > 0) {
        // On a planet the rulers are shorter than the ground.
        const double reach =
            (world.is_planet() ? arc_allowance : 1.0) * ejecta_reach * crater.radius;
        crater.rects = rects_of(grid, {crater.centre, reach});
    }
    return crater;
}

void strike_run(const Crater& crater, const Points& points, float* heights) {
    const Ruler east(crater.centre, crater.bearings.east, crater.radius);
    const Ruler south(crater.centre, crater.bearings.south, crater.radius);
    const Ruler up(crater.centre, crater.bearings.up, crater.radius);
    const auto lobes = crater.lobes;
    const float floor = crater.floor;
    const float depth = crater.depth;
    const float base = crater.base;
    const float freshness = crater.freshness;
    const float peak = std::max(0.0F, floor - least_floor_with_a_peak);
    for (int i = 0; i < points.count; ++i) {
        const float x = east(points, i);
        const float y = south(points, i);
        const float z = up(points, i);
        const float distance = std::sqrt(x * x + y * y + z * z + 1e-12F);
        const float cos1 = x / distance;
        const float sin1 = y / distance;
        const float cos2 = cos1 * cos1 - sin1 * sin1;
        const float sin2 = 2 * cos1 * sin1;
        const float cos3 = cos2 * cos1 - sin2 * sin1;
        const float sin3 = sin2 * cos1 + cos2 * sin1;
        const float wobble = lobes[0] * cos2 + lobes[1] * sin2 + lobes[2] * cos3 + lobes[3] * sin3 +
                             lobes[4] * (cos3 * cos2 - sin3 * sin2) +
                             lobes[5] * (sin3 * cos2 + cos3 * sin2);
        const float r = distance * (1 + wobble * smoothstep(ejecta_reach, 1.0F, distance));

        const float wall = std::max(0.0F, (r - floor) / (1 - floor));
        const float inside = rim_share - 1 + wall * wall + peak * smoothstep(peak_radius, 0.0F, r);
        const float apron = std::max(0.0F, (ejecta_reach - r) / (ejecta_reach - 1));
        const float outside = rim_share * apron * apron * apron * apron;
        // A rounded minimum, so that the rim is no knife edge.
        const float overlap = std::max(0.0F, 1 - std::abs(inside - outside) / rim_rounding);
        const float profile = std::min(inside, outside) - rim_rounding / 4 * overlap * overlap;
        const float wiped = freshness * smoothstep(wipe_ends, wipe_is_full, r);
        heights[i] += (base - heights[i]) * wiped + depth * profile;
    }
}

/// Each band takes the craters in their order, so overlaps come out the same on any thread count.
void strike_all(const Job& job, const std::vector<Crater>& craters, Field& heights) {
    const Grid& grid = heights.grid();
    const GridPoints grid_points(grid);
    const Bands bands{grid.rows(), (grid.rows() + bands_at_once - 1) / bands_at_once};
    for_each_band(job, bands, [&](Band band) {
        Points points;
        for (const Crater& crater : craters) {
            for (const SampleRect& rect : crater.rects) {
                const int first = rect.face * grid.height;
                const int end = std::min(band.end, first + rect.bottom);
                for (int row = std::max(band.begin, first + rect.top); row < end; ++row) {
                    for (int column = rect.left; column < rect.right; column += batch_size) {
                        grid_points.fill(rect, row, column, points);
                        strike_run(crater, points, &heights.row(row)[column]);
                    }
                }
            }
        }
    });
    heights.fill_ghosts();
}

} // namespace

void strike_craters(const Job& job, const CraterRecipe& recipe, const Grid& world, Field& heights) {
    job.throw_if_cancelled();
    const double shortest =
        world.is_planet() ? world.radius * 2 : std::min(world.length_x(), world.length_y());
    // A crater must not reach round the world to itself.
    double widest =
        std::min(recipe.diameter,
                 (world.is_planet() || world.wrap ? widest_on_closed_world : widest_on_open_land) *
                     shortest);
    for (int size = 0; size < recipe.sizes; ++size, widest /= 2) {
        if (widest * recipe.placement.scale() < narrowest_shown * heights.grid().coarsest_cell())
            break;
        const double margin = world.wrap ? 0 : widest;
        const double area = world.is_planet()
                                ? 4 * pi * world.radius * world.radius
                                : (world.length_x() + 2 * margin) * (world.length_y() + 2 * margin);

        const double mean_area = pi / 4 * widest * widest * mean_squared_diameter;
        const std::int64_t count = std::llround(recipe.cover * area / mean_area);

        const Job part = job.part(1.0 * size / recipe.sizes, (size + 1.0) / recipe.sizes);
        for (std::int64_t first = 0; first < count; first += craters_at_once) {
            std::vector<Crater> craters(std::min(craters_at_once, count - first));
            for_each_band(
                job.silent(), {static_cast<int>(craters.size()), craters_per_band}, [&](Band band) {
                    for (int i = band.begin; i < band.end; ++i) {
                        craters[i] = make_crater(CraterDice(hash_of(recipe.seed, size, first + i)),
                                                 recipe, world, widest, margin, heights);
                    }
                });
            strike_all(part, craters, heights);
        }
    }
}

} // namespace cratona
