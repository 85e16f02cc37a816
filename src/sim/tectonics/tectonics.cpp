// The stages of a tectonic planet, a procedural heuristic rather than a simulation of the mantle:
// drift the continents, lay out plates, apply the edits, stamp the landforms and find the heights.
// Those stages run on fixed grids. Only the last, which adds fractal noise in proportion to the
// local roughness, depends on the size that is asked for.
#include "sim/tectonics/tectonics.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "grid/ground.hpp"
#include "sim/filter/blur.hpp"
#include "sim/tectonics/elevation.hpp"

namespace cratona {
namespace {

/// The crust reaches about this many kilometres beyond a sketched coast.
constexpr float sketch_shelf = 95;

/// All that the plates have done before any edit.
struct History {
    Continents continents;
    PlateLayout layout;
    std::vector<BoundaryPoint> boundaries;
    double land;

    [[nodiscard]] std::size_t byte_size() const {
        return (layout.claims.size() + 5) * continents.inland.byte_size();
    }
};

/// Every shape down to about 100 km.
struct Relief {
    Field heights;
    Field roughness;
    std::shared_ptr<const Plates> plates;

    [[nodiscard]] std::size_t byte_size() const {
        return 2 * heights.byte_size() + plates->owners.byte_size();
    }
};

struct Lowering {
    float metres;

    [[nodiscard]] static std::size_t byte_size() { return sizeof(Lowering); }
};

History history_of(const Job& job, const TectonicRecipe& recipe) {
    const Dice dice(recipe.seed);
    double land = recipe.land;
    Continents continents = [&] {
        // Shelves are a fifth as large as Earth's land, and dwindle as either land or sea does.
        constexpr double shelf_share = 0.2;
        if (!recipe.sketch)
            return drifted_continents(job, dice, recipe.continents,
                                      land + shelf_share * land * (1 - land), recipe.age);
        const Field sketch = recipe.sketch(layout_grid());
        land = 0;
        for (const Cell cell : globe().all())
            land += sketch.data()[cell] > 0 ? globe().share(cell) : 0;
        Continents drawn = sketched_continents(job, dice, sketch);
        transform(job, drawn.inland, [](float distance) { return distance + sketch_shelf; });
        drawn.inland.fill_ghosts();
        return drawn;
    }();
    PlateLayout layout = lay_out_plates(job, dice, continents, recipe.plates);
    std::vector<BoundaryPoint> boundaries = boundaries_of(layout, layout.spins, continents.inland);
    if (!recipe.sketch) {
        accrete(boundaries, continents.inland);
        boundaries = boundaries_of(layout, layout.spins, continents.inland);
    }
    return {std::move(continents), std::move(layout), std::move(boundaries), land};
}

void change_crust(const Job& job, const Dice& dice, const PlateLayout& layout, int plate,
                  CrustChange change, Field& inland) {
    constexpr int outline_blur_km = 90;
    constexpr int ragged_km = 130;
    constexpr int new_land_inset_km = 330; // From the plate's boundary.
    constexpr int new_sea_outset_km = 120;
    const Field within = blurred(
        job, globe().signed_distances([&](Cell cell) { return layout.owners[cell] == plate; }),
        outline_blur_km);
    const Field margins = dice("new margins").field({.wavelength_km = 3200, .octaves = 4});
    inland = globe().field([&](Cell cell) {
        const float ragged = ragged_km * margins.data()[cell];
        return change == CrustChange::to_land
                   ? std::max(inland.data()[cell], within.data()[cell] - new_land_inset_km + ragged)
                   : std::min(inland.data()[cell],
                              -within.data()[cell] - new_sea_outset_km + ragged / 2);
    });
}

/// The crust reaches past painted land by a shelf, and stays clear of painted sea.
void paint_crust(const Job& job, const Field& paint, Field& inland) {
    constexpr int outline_blur_km = 45;
    constexpr int land_outset_km = 170;
    constexpr int sea_inset_km = 60;
    for (const float side : {1.0F, -1.0F}) {
        const auto is_painted = [&](Cell cell) { return side * paint[cell] > 0; };
        if (std::ranges::none_of(globe().all(), is_painted)) continue;
        combine(job, inland, blurred(job, globe().signed_distances(is_painted), outline_blur_km),
                [=](float crust, float within) {
                    // Far from the paint, the crust stays as it is.
                    const float steep = within > 0 ? within : 2 * within;
                    return side > 0 ? std::max(crust, steep + land_outset_km)
                                    : std::min(crust, sea_inset_km - steep * (within > 0 ? 1 : 3));
                });
    }
}

/// Painted land is dry and painted sea is wet, however narrow, and whatever lay there.
void follow_paint(const Job& job, const Field& paint, Field& heights) {
    constexpr int blur_km = 35;
    static constexpr float clearance_m = 40;
    combine(job, heights, blurred(job, paint, blur_km), [](float height, float side) {
        const float wanted =
            side > 0 ? std::max(height, clearance_m) : std::min(height, -clearance_m);
        return lerp(height, wanted, smoothstep(0.3F, 0.9F, std::abs(side)));
    });
}

ElevationRecipe elevation_recipe(const TectonicRecipe& recipe) {
    // Young belts grow with the time since the break-up, while old ones wear down.
    constexpr float young_share_at_start = 0.4F;
    constexpr int growth_myr = 150;
    constexpr int usual_age_myr = 160;
    constexpr int decay_myr = 330;
    constexpr float sketched_coast_freedom = 0.35F;
    const auto height = static_cast<float>(recipe.mountain_height);
    const auto age = static_cast<float>(recipe.age);
    return {
        .dice = Dice(recipe.seed),
        .young_height = height * std::min(1.0F, young_share_at_start + age / growth_myr),
        .old_height = height * quick::exp((usual_age_myr - age) / decay_myr),
        .coast_freedom = recipe.sketch ? sketched_coast_freedom : 1,
        .ragged = static_cast<float>(recipe.ragged) * (recipe.sketch ? sketched_coast_freedom : 1)};
}

/// Holds the coast to the sketch, by moving the ground near it just across sea level.
void follow_sketch(const Job& job, const Field& sketch, const Field& drawn_inland,
                   const Field& inland, Field& heights) {
    constexpr int open_sea_inland_km = -150;
    constexpr int least_clearance_m = 25; // From sea level, away from the sketched coast.
    for_each_point(job, heights, [&](const Points& points, std::span<float> values) {
        const Probe probe(layout_grid(), points);
        Batch drawn;
        Batch edited;
        probe.read(drawn_inland, drawn);
        probe.read(inland, edited);
        const float* sides = sketch.data() + (values.data() - heights.data());
        for (int i = 0; i < points.count; ++i) {
            // Far out at sea, arcs and hotspots may make islands of their own.
            if (edited[i] != drawn[i] || (sides[i] <= 0 && drawn[i] < open_sea_inland_km)) continue;
            const float least = least_clearance_m * sides[i];
            const float excess = std::abs(sides[i]) * values[i];
            values[i] = sides[i] > 0 ? std::max(least, excess) : std::min(least, excess);
        }
    });
}

/// How the relief's grid is brought to the size that is asked for.
namespace fine_detail {
/// Cells this many times as wide as the relief's need a blur first.
constexpr double aliasing_ratio = 1.5;
constexpr double blur_cells = 0.3;
constexpr int shore_roughness_m = 9;
constexpr float roughness_by_height = 0.25F;
/// The weight of each of two noises, so that their sum has a deviation near 1.
constexpr float noise_weight = 0.7F;
/// From sea level, on a planet that is all land or all sea.
constexpr int clearance_m = 5;
} // namespace fine_detail

class ReliefMaker {
public:
    ReliefMaker(const Job& job, const TectonicRecipe& recipe, Cache& cache)
        : job_(job.silent()),
          recipe_(recipe),
          cache_(cache),
          history_key_(hash_of("plates", recipe.seed, recipe.plates,
                               recipe.sketch
                                   ? recipe.sketch_key
                                   : hash_of(recipe.continents, recipe.land, recipe.age))),
          natural_key_(hash_of(history_key_, recipe.mountain_height, recipe.age, recipe.ragged)) {}

    [[nodiscard]] std::uint64_t key() const {
        std::uint64_t key = hash_of(natural_key_, "relief", recipe_.paint_key);
        for (const PlateEdit& edit : recipe_.edits) {
            const auto motion = edit.motion.value_or(PlateEdit::Motion{0, -1});
            key = hash_of(key, edit.longitude, edit.latitude, motion.heading, motion.speed,
                          static_cast<int>(edit.crust));
        }
        return key;
    }

    [[nodiscard]] Relief make() const {
        const auto history =
            cache_.obtain<History>(history_key_, [&] { return history_of(job_, recipe_); });
        const Dice dice(recipe_.seed);
        Plates plates{plate_numbers(job_, history->layout), history->layout.spins, {}};
        Field inland = history->continents.inland.copy();
        for (const PlateEdit& edit : recipe_.edits) apply(edit, history->layout, plates, inland);
        if (recipe_.paint) paint_crust(job_, paint_on(layout_grid()), inland);
        plates.boundaries = boundaries_of(history->layout, plates.spins, inland);
        const Landforms forms =
            landforms_of(job_, dice, history->layout, history->boundaries, plates.boundaries);
        const Elevation elevation(elevation_recipe(recipe_), history->continents, inland, forms);

        // The sea's level is that of the world before the edits, which would otherwise move every
        // coast.
        const float lowering =
            cache_
                .obtain<Lowering>(
                    natural_key_,
                    [&] {
                        if (recipe_.edits.empty() && !recipe_.paint)
                            return Lowering{elevation.lowering_for(job_, history->land)};
                        const Landforms natural = landforms_of(
                            job_, dice, history->layout, history->boundaries, history->boundaries);
                        return Lowering{Elevation(elevation_recipe(recipe_), history->continents,
                                                  history->continents.inland, natural)
                                            .lowering_for(job_, history->land)};
                    })
                ->metres;

        Relief relief{Field(relief_grid()), Field(relief_grid()),
                      std::make_shared<Plates>(std::move(plates))};
        for_each_point(job_, relief.heights, [&](const Points& points, std::span<float> values) {
            Batch heights;
            Batch roughness;
            elevation.evaluate(points, lowering, heights, roughness);
            std::copy_n(heights.begin(), points.count, values.begin());
            std::copy_n(roughness.begin(), points.count,
                        relief.roughness.data() + (values.data() - relief.heights.data()));
        });
        if (recipe_.sketch)
            follow_sketch(job_, sides_of_sketch(), history->continents.inland, inland,
                          relief.heights);
        if (recipe_.paint) follow_paint(job_, paint_on(relief_grid()), relief.heights);
        relief.heights.fill_ghosts();
        relief.roughness.fill_ghosts();
        return relief;
    }

private:
    /// A brush leaves straighter coasts than any that nature has.
    [[nodiscard]] Field paint_on(const Grid& grid) const {
        return wandering(job_, recipe_.paint(grid), Dice(recipe_.seed)("paint"),
                         {.distance_km = 110, .wavelength_km = 1700, .octaves = 5, .gain = 0.6});
    }

    /// The side of the sketched coast: from -1 at sea to 1 on land.
    [[nodiscard]] Field sides_of_sketch() const {
        constexpr int blur_km = 20;
        constexpr double stray_km = 45; // At a `ragged` of 1.
        Field sides = recipe_.sketch(relief_grid());
        if (recipe_.ragged > 0)
            sides = wandering(job_, sides, Dice(recipe_.seed)("bays"),
                              {stray_km * recipe_.ragged, 500, 4, 0.62});
        transform(job_, sides, [](float value) { return value > 0 ? 1.0F : -1.0F; });
        sides.fill_ghosts();
        return blurred(job_, sides, blur_km);
    }

    void apply(const PlateEdit& edit, const PlateLayout& layout, Plates& plates,
               Field& inland) const {
        const Direction place = direction_of(
            LatLon{edit.latitude * radians_per_degree, edit.longitude * radians_per_degree});
        const int plate = plates.plate_at(place);
        if (edit.motion) {
            const Bearings bearings = bearings_at(layout_grid(), place * globe_radius);
            const double heading = edit.motion->heading * radians_per_degree;
            const Direction way =
                bearings.east * portable::sin(heading) - bearings.south * portable::cos(heading);
            plates.spins[plate] = cross(place, way) * edit.motion->speed;
        }
        if (edit.crust != CrustChange::none)
            change_crust(job_, Dice(recipe_.seed), layout, plate, edit.crust, inland);
    }

    Job job_;
    const TectonicRecipe& recipe_;
    Cache& cache_;
    std::uint64_t history_key_;
    std::uint64_t natural_key_;
};

} // namespace

Field on_grid(const Grid& grid, const Field& field) {
    Field moved(grid);
    for (int row = 0; row < grid.rows(); ++row)
        std::ranges::copy(field.row(row), moved.row(row).begin());
    moved.fill_ghosts();
    return moved;
}

TectonicPlanet tectonic_planet(const Job& job, const TectonicRecipe& recipe, Cache& cache,
                               const Grid& grid) {
    job.throw_if_cancelled();
    const ReliefMaker maker(job, recipe, cache);
    const auto relief = cache.obtain<Relief>(maker.key(), [&] { return maker.make(); });
    job.report(0.5);

    const double spacing = Grid::cube(grid.width, globe_radius).cell_x;
    std::optional<Field> softened;
    if (spacing > fine_detail::aliasing_ratio * relief_grid().cell_x)
        softened = blurred(job, relief->heights, fine_detail::blur_cells * spacing);
    const Dice dice(recipe.seed);
    const Noise ridges =
        dice("fine ridges")
            .noise({.wavelength_km = 90, .octaves = 3, .gain = 0.6}, spacing, NoiseStyle::ridged);
    const Noise grain =
        dice("fine grain").noise({.wavelength_km = 110, .octaves = 12, .gain = 0.58}, spacing);
    constexpr int deepest_m = 11000;
    const float highest = recipe.land == 0 && !recipe.sketch ? -fine_detail::clearance_m : 1e6F;
    const float lowest = recipe.land == 1 && !recipe.sketch ? fine_detail::clearance_m : -deepest_m;

    Field heights(grid);
    for_each_point(job.part(0.5, 1), heights, [&](const Points& places, std::span<float> values) {
        const Points points = on_the_globe(places, grid);
        const Probe probe(relief_grid(), points);
        Batch large;
        Batch roughness;
        probe.read_smooth(softened ? *softened : relief->heights, large);
        probe.read(relief->roughness, roughness);
        const Batch sharp = noise_at(ridges, points);
        const Batch soft = noise_at(grain, points);
        for (int i = 0; i < points.count; ++i) {
            // Near sea level the detail is gentle, or every coastal plain would be full of pools.
            const float size =
                std::min(roughness[i], fine_detail::shore_roughness_m +
                                           fine_detail::roughness_by_height * std::abs(large[i]));
            values[i] =
                quick::clamp(large[i] + size * fine_detail::noise_weight * (sharp[i] + soft[i]),
                             lowest, highest);
        }
    });
    return {std::move(heights), relief->plates};
}

} // namespace cratona
