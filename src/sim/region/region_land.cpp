// Erodes a region's rough land by stream power (sim/erosion), with the planet's rivers and shores
// as fixed base level. Hand-tuned corrections follow: a smooth factor restores the planet's mean
// heights, the rivers are cut so that they fall all the way, and hollows are filled.
#include "sim/region/region_land.hpp"

#include "base/quick_math.hpp"
#include "sim/erosion/erosion.hpp"
#include "sim/filter/blur.hpp"

#include <utility>

namespace cratona {
namespace {

/// The next height that a float tells apart from this one, also after some rounding.
float just_above(float height) {
    constexpr float least_step_m = 1e-5F;
    constexpr float two_epsilons = 2.4e-7F;
    return height + std::max(least_step_m, two_epsilons * std::abs(height));
}

/// Erosion's coarsest valleys are to be no finer than real ones. Over a large region they would be
/// larger than the planet's own, so there it only cuts gullies.
ErosionRecipe erosion_for(const RegionRecipe& recipe) {
    constexpr double model_span_m = 30e3;
    constexpr float log_of_two = 0.693F;
    constexpr float most_amount = 0.92F;
    constexpr float least_amount = 0.3F;
    constexpr float amount_lost_per_doubling = 0.11F;
    constexpr double small_span_m = 10e3;
    constexpr double medium_span_m = 20e3;
    const float doublings = quick::log(static_cast<float>(recipe.span / model_span_m)) / log_of_two;
    constexpr int most_cells = 128;
    const int halvings = recipe.span < small_span_m ? 2 : recipe.span < medium_span_m ? 1 : 0;
    const int cells = most_cells >> halvings;
    return {
        .seed = hash_of(recipe.seed, "erosion"),
        .amount = recipe.erosion * quick::clamp(most_amount - amount_lost_per_doubling * doublings,
                                                least_amount, most_amount),
        .sediment = 0.35,
        .detail = 0.6,
        .keep_shape = 0.6,
        .lakes = 0.5,

        .coarsest_cells = cells,
        .sea_level = 0,
        .keep_coast = true};
}

/// To erosion, the planet's rivers are sea: they stay, and all else drains to them.
Field with_rivers_sunk(Field relief, const std::vector<Stream>& streams) {
    static constexpr float sunk_m = -1e-3F;
    const Cells cells(relief.grid());
    for (const Stream& stream : streams) {
        if (!stream.is_river) continue;
        for (const Cell cell : course_of(stream, cells)) {
            if (cell != no_cell) relief.data()[cell] = std::min(relief.data()[cell], sunk_m);
        }
    }
    relief.finish();
    return relief;
}

/// Erosion lowers the land, but each of the planet's cells is to keep its mean height. A smooth
/// factor restores that, and leaves rivers and shores where they are.
Field with_means_restored(const Job& job, const Field& worn, const Field& rough, double radius) {
    constexpr int samples = 257;
    // Keeps the factor near 1 where there is almost no relief.
    constexpr float softening_m = 0.1F;
    static constexpr float least_factor = 0.6F;
    static constexpr float most_factor = 1.7F;
    const Grid& grid = worn.grid();
    const Grid coarse = Grid::plane({samples, samples}, grid.length_x(), grid.length_y());
    const auto mean_of = [&](const Field& relief) {
        Field dry = regridded(job, relief, coarse);
        transform(job, dry, [](float height) { return std::max(height, 0.0F); });
        dry.finish();
        return blurred(job, dry, radius);
    };
    const Field wanted = mean_of(rough);
    Field factors = mean_of(worn);
    Cells(coarse).for_each(job, [to = factors.data(), mean = wanted.data()](Cell cell) {
        to[cell] = quick::clamp((mean[cell] + softening_m) / (to[cell] + softening_m), least_factor,
                                most_factor);
    });
    factors.finish();
    Field restored = regridded(job, factors, grid);
    Cells(grid).for_each(
        job, [to = restored.data(), from = worn.data()](Cell cell) { to[cell] *= from[cell]; });
    return restored;
}

/// Puts eroded relief back on its bases, and sees that the water runs as it does on the planet.
class RiverKeeper {
public:
    RiverKeeper(const Job& job, const Chart& chart, RoughLand rough, const Field& worn)
        : chart_(chart), rough_(std::move(rough)), graph_(worn.grid()), heights_(worn.grid()) {
        graph_.cells.for_each(job, [&](Cell cell) {
            const float relief = rough_.relief.data()[cell];
            heights_.data()[cell] = rough_.bases.data()[cell] +
                                    (relief < 0 ? relief : std::max(worn.data()[cell], 0.0F));
        });
    }

    /// Makes each river fall all the way, between banks. Returns where they come in.
    std::vector<Inflow> grade_rivers() {
        std::vector<Inflow> inflows;
        std::vector<Cell> channels;
        for (const Stream& stream : chart_.streams()) {
            if (stream.is_river) grade(stream, channels, inflows);
        }
        std::ranges::sort(channels);
        float* const heights = heights_.data();
        for (const Cell cell : channels) {
            for (int way = 0; way < std::ssize(ways); ++way) {
                const Cell bank = graph_.cells.neighbour(graph_.cells.place_of(cell), way);
                if (bank != no_cell && !is_wet(bank) && !std::ranges::binary_search(channels, bank))
                    heights[bank] = std::max(heights[bank], just_above(heights[cell]));
            }
        }
        return inflows;
    }

    /// The bases are not quite level, so some valleys that drained on their own now do not.
    void fill_hollows(const Job& job, Field& sediment) {
        constexpr float sunk = -1e30F;
        constexpr float least_slope = 1e-5F;
        Field ground = heights_.copy();
        graph_.cells.for_each(job, [&](Cell cell) {
            if (is_wet(cell)) ground.data()[cell] = 2 * sunk;
        });
        ground.finish();
        graph_.route(job, ground, sunk, 0);
        float* const heights = heights_.data();
        for (const Cell cell : graph_.upstream(job)) {
            const Cell below = graph_.receiver[cell];
            const float level = is_wet(below) ? rough_.bases.data()[below] : heights[below];
            if (heights[cell] > level || is_wet(below)) continue;
            const float filled = just_above(level) + least_slope * graph_.length[cell];
            sediment.data()[cell] += filled - std::exchange(heights[cell], filled);
        }
    }

    [[nodiscard]] FieldPtr lake_levels(const Job& job) const {
        Field levels(heights_.grid());
        graph_.cells.for_each(job, [&](Cell cell) {
            levels.data()[cell] = is_lake(cell) ? rough_.bases.data()[cell] : no_sea;
        });
        const FieldPtr shared = share(std::move(levels));
        return shared->range().high > no_sea ? shared : nullptr;
    }

    [[nodiscard]] FieldPtr take_heights() { return share(std::move(heights_)); }

private:
    [[nodiscard]] bool is_wet(Cell cell) const { return rough_.relief.data()[cell] < 0; }
    [[nodiscard]] bool is_lake(Cell cell) const {
        constexpr float least_above_sea_m = 0.01F;
        return is_wet(cell) && rough_.bases.data()[cell] > chart_.sea() + least_above_sea_m;
    }

    /// Whether the cell's water is beyond the region's own rivers.
    [[nodiscard]] bool is_away(Cell cell) const {
        if (cell == no_cell || is_lake(cell)) return true;
        const FaceCell place = graph_.cells.place_of(cell);
        return place.x == 0 || place.x == graph_.cells.columns() - 1 ||
               graph_.cells.is_outer_row(place.y);
    }

    void grade(const Stream& stream, std::vector<Cell>& channels, std::vector<Inflow>& inflows) {
        float* const heights = heights_.data();
        const std::vector<Cell> course = course_of(stream, graph_.cells);
        bool was_away = stream.leaves_a_lake || is_away(course.front());
        Cell before = no_cell;
        for (const Cell cell : course) {
            const bool is_dry = cell != no_cell && !is_wet(cell);
            if (is_dry && before != no_cell)
                heights[cell] =
                    std::min(heights[cell], 2 * heights[before] - just_above(heights[before]));
            if (is_dry) channels.push_back(cell);
            if (std::exchange(was_away, is_away(cell)) && is_dry && !is_away(cell)) {
                const FaceCell place = graph_.cells.place_of(cell);
                inflows.push_back({place.x, place.y, stream.area, stream.discharge});
            }
            before = is_dry ? cell : no_cell;
        }
    }

    const Chart& chart_;
    RoughLand rough_;
    FlowGraph graph_;
    Field heights_;
};

} // namespace

RegionLand region_land(const Job& job, const Chart& chart, const RegionRecipe& recipe, Cache& cache,
                       std::uint64_t key, const Grid& grid) {
    RoughLand rough = chart.land_on(job.part(0, 0.1), grid);
    if (recipe.erosion == 0) {
        const Field relief = rough.relief.copy();
        return {.heights = RiverKeeper(job, chart, std::move(rough), relief).take_heights()};
    }

    const auto relief_on = [&](const Grid& level) {
        const bool is_last = level.width == grid.width && level.height == grid.height;
        return std::make_shared<const Field>(with_rivers_sunk(
            is_last ? rough.relief.copy() : chart.land_on(job.silent(), level).relief,
            chart.streams()));
    };
    const ErodedLand worn = erode(job.part(0.1, 0.9), erosion_for(recipe),
                                  {.land = relief_on, .cache = cache, .key = key}, grid);

    const Job quiet = job.silent();
    constexpr double mean_radius_cells = 0.3; // In cells of the planet.
    const Field relief = with_means_restored(quiet, *worn.heights, rough.relief,
                                             mean_radius_cells * chart.planet_cell());
    RiverKeeper keeper(quiet, chart, std::move(rough), relief);
    RegionLand land{.lake_levels = keeper.lake_levels(quiet), .inflows = keeper.grade_rivers()};
    Field sediment = worn.sediment->copy();
    keeper.fill_hollows(quiet, sediment);
    land.sediment = share(std::move(sediment));
    land.heights = keeper.take_heights();
    return land;
}

} // namespace cratona
