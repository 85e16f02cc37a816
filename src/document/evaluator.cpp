#include "document/evaluator.hpp"

#include "base/hash.hpp"
#include "base/memory.hpp"

#include <utility>

namespace cratona {
namespace {

/// Layers measure the land below on grids of up to this many samples, again and again.
constexpr std::size_t most_samples_measured = 1 << 18;
/// Bytes for what a layer works out once and needs twice, such as the range of its noise.
constexpr std::size_t least_scratch_budget = 1 << 20;

/// One layer on one grid.
struct Step {
    Grid grid;
    std::optional<Terrain> result;
};
/// The coarsest grid first.
using Steps = std::vector<Step>;

/// One rendering of one document. It finds from the top down which grids each layer is wanted on,
/// and then renders from the bottom up, holding only the results of the layer before. So time grows
/// in proportion to the layers and memory not at all, with or without a cache.
class Stack {
public:
    Stack(const Document& document, Cache& cache, Cache& references)
        : world_(document.world()), cache_(cache), references_(references), keys_{world_.key()} {
        for (const Layer& layer : document.layers) {
            if (!layer.visible()) continue;
            layers_.push_back(&layer);
            const bool feels_weather = layer.type->feels_weather && world_.is_planet();
            keys_.push_back(hash_of(keys_.back(), layer.type->name, layer.id, layer.settings.key(),
                                    feels_weather ? world_.climate.key() : 0));
        }
    }

    [[nodiscard]] Terrain render(const Job& job, const Grid& grid) const {
        Terrain terrain = render(job, layers_.size(), grid, cache_for(grid));
        terrain.key = key(layers_.size(), grid);
        return terrain;
    }

    [[nodiscard]] bool is_ready(const Grid& grid) const {
        return cache_for(grid).holds(key(layers_.size(), grid));
    }

private:
    [[nodiscard]] Cache& cache_for(const Grid& grid) const {
        return grid == world_.reference_grid() ? references_ : cache_;
    }

    [[nodiscard]] std::uint64_t key(std::size_t count, const Grid& grid) const {
        return hash_of(keys_[count], grid.key());
    }

    /// The result of the lowest `count` layers. All that it renders is offered to `store`.
    [[nodiscard]] Terrain render(const Job& job, std::size_t count, const Grid& grid,
                                 Cache& store) const {
        job.throw_if_cancelled();
        if (count == 0) return {.heights = std::make_shared<Field>(grid, 0.0F)};
        std::vector<Steps> steps = plan(count, grid);
        const auto share = 1 / static_cast<double>(count);
        for (std::size_t top = 1; top <= count; ++top) {
            const Job part =
                job.part(static_cast<double>(top - 1) * share, static_cast<double>(top) * share);
            // A layer's grids share their costly parts, such as erosion's coarse levels.
            Cache scratch(least_scratch_budget +
                              (steps[top].size() > 1 ? 2 * grid.samples() * sizeof(float) : 0),
                          &cache_);
            for (Step& step : steps[top]) {
                if (step.result) continue;
                job.throw_if_cancelled();
                const bool is_last = &step == &steps[top].back();
                LayerContext context =
                    context_of(step.grid == grid ? part : job.silent(), top, step.grid,
                               cache_.byte_budget() == 0 ? scratch : cache_);
                context.below = [&](const Grid& wanted) {
                    return take(job, top - 1, wanted, steps[top - 1],
                                is_last && wanted == step.grid);
                };
                step.result = *store.obtain<Terrain>(key(top, step.grid),
                                                     [&] { return context.type.compose(context); });
            }
            steps[top - 1].clear();
        }
        return std::move(steps[count].front().result).value();
    }

    /// The steps of the lowest 0, 1, 2... layers, down to those whose results are cached.
    [[nodiscard]] std::vector<Steps> plan(std::size_t count, const Grid& grid) const {
        std::vector<Steps> steps(count + 1);
        steps[count].push_back({grid});
        for (std::size_t top = count; top > 0; --top) {
            std::ranges::stable_sort(steps[top], {},
                                     [](const Step& step) { return step.grid.samples(); });
            for (Step& step : steps[top]) {
                step.result = cached(key(top, step.grid));
                if (step.result) continue;
                const LayerContext context = context_of(Job(), top, step.grid, cache_);
                for (const Grid& wanted : context.type.grids_to_compose(context)) {
                    if (std::ranges::count(steps[top - 1], wanted, &Step::grid) == 0)
                        steps[top - 1].push_back({wanted});
                }
            }
        }
        return steps;
    }

    [[nodiscard]] std::optional<Terrain> cached(std::uint64_t key) const {
        for (Cache* cache : {&cache_, &references_}) {
            if (const auto found = cache->peek<Terrain>(key)) return *found;
        }
        return std::nullopt;
    }

    /// The result of the lowest `count` layers. Its last user gets it whole, to work in place.
    [[nodiscard]] Terrain take(const Job& job, std::size_t count, const Grid& grid, Steps& steps,
                               bool is_last_use) const {
        const auto step = std::ranges::find(steps, grid, &Step::grid);
        if (step != steps.end() && step->result.has_value())
            return (is_last_use ? std::exchange(step->result, std::nullopt) : step->result).value();
        return render(job.silent(), count, grid,
                      grid.samples() <= most_samples_measured ? references_ : cache_);
    }

    /// For the top one of the lowest `count` layers, without `below`.
    [[nodiscard]] LayerContext context_of(const Job& job, std::size_t count, const Grid& grid,
                                          Cache& cache) const {
        const Layer& layer = *layers_[count - 1];
        const auto render_other = [this](const Job& its_job, const Document& other,
                                         const Grid& wanted) {
            require_memory(memory_to_render(other, wanted), "This region's planet");
            return Stack(other, cache_, references_).render(its_job, wanted);
        };
        const std::string& own_seed = layer.settings.text("seed");
        return {.type = *layer.type,
                .settings = layer.settings,
                .world = world_,
                .grid = grid,
                .seed = hash_of(world_.seed, own_seed.empty() ? layer.id : own_seed),
                .job = job,
                .is_lowest = count == 1,
                .cache = cache,
                .stages = references_,
                .key = keys_[count],
                .key_below = keys_[count - 1],
                .render_other = render_other};
    }

    World world_;
    Cache& cache_;
    Cache& references_;
    std::vector<const Layer*> layers_; ///< Those that are visible.
    std::vector<std::uint64_t> keys_;  ///< Of the lowest 0, 1, 2... of them.
};

} // namespace

Terrain Evaluator::render(const Job& job, const Document& document, const Grid& grid) {
    require_memory(memory_to_render(document, grid), "This terrain");
    return Stack(document, cache_, references_).render(job, grid);
}

bool Evaluator::holds(const Document& document, const Grid& grid) {
    return Stack(document, cache_, references_).is_ready(grid);
}

double memory_to_render(const Document& document, const Grid& grid) {
    constexpr int kinds_of_channel = 2;
    double fields = 1;
    int channels = 0;
    for (const Layer& layer : document.layers) {
        if (!layer.visible()) continue;
        // Each channel is held before and after the layer, and a thickness keeps the earlier
        // heights.
        const double own = layer.type->fields_held + layer.type->fields_to_compose(layer.settings);
        fields = std::max(fields, own + 3 * channels);
        channels = std::min(kinds_of_channel, channels + layer.type->channels_written);
    }
    return fields * static_cast<double>(grid.samples() * sizeof(float));
}

} // namespace cratona
