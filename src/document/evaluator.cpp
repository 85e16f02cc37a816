#include "document/evaluator.hpp"

#include "base/hash.hpp"
#include "base/memory.hpp"

namespace cratona {
namespace {

/// One rendering of one document.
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
        Terrain terrain = render(job, layers_.size(), grid);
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

    /// The result of the lowest `count` layers.
    [[nodiscard]] Terrain render(const Job& job, std::size_t count, const Grid& grid) const {
        job.throw_if_cancelled();
        if (count == 0) return {.heights = std::make_shared<Field>(grid, 0.0F)};
        return *cache_for(grid).obtain<Terrain>(key(count, grid),
                                                [&] { return render_top(job, count, grid); });
    }

    [[nodiscard]] Terrain render_top(const Job& job, std::size_t count, const Grid& grid) const {
        const Layer& layer = *layers_[count - 1];
        const double share_below = 1 - 1.0 / static_cast<double>(count);
        const auto below = [&](const Grid& wanted) {
            return render(wanted == grid ? job.part(0, share_below) : job.silent(), count - 1,
                          wanted);
        };
        const auto render_other = [&](const Job& its_job, const Document& other,
                                      const Grid& wanted) {
            require_memory(memory_to_render(other, wanted), "This region's planet");
            return Stack(other, cache_, references_).render(its_job, wanted);
        };
        const std::string& own_seed = layer.settings.text("seed");
        return layer.type->compose(
            {.type = *layer.type,
             .settings = layer.settings,
             .world = world_,
             .grid = grid,
             .seed = hash_of(world_.seed, own_seed.empty() ? layer.id : own_seed),
             .job = job.part(share_below, 1),
             .below = below,
             .cache = cache_,
             .stages = references_,
             .key = keys_[count],
             .key_below = keys_[count - 1],
             .render_other = render_other});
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
    double fields = 1;
    for (const Layer& layer : document.layers) {
        if (!layer.visible()) continue;
        // A blend holds the land below, and a mask its weights.
        const double for_blending = layer.settings.are_initial(ParamRole::blending) ? 0 : 2;
        fields = std::max(fields, layer.type->fields_held + for_blending);
    }
    return fields * static_cast<double>(grid.samples() * sizeof(float));
}

} // namespace cratona
