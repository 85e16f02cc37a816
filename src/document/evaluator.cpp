#include "document/evaluator.hpp"

#include "base/hash.hpp"
#include "base/memory.hpp"

namespace cratona {
namespace {

/// One rendering of one document.
class Stack {
public:
    Stack(const Document& document, Cache& cache)
        : layers_(document.layers), world_(document.world()), cache_(cache), keys_{world_.key()} {
        for (const Layer& layer : layers_) {
            keys_.push_back(
                hash_of(keys_.back(), layer.type->name, layer.id, layer.settings.key()));
        }
    }

    /// The result of the lowest `count` layers.
    [[nodiscard]] Terrain render(const Job& job, std::size_t count, const Grid& grid) const {
        job.throw_if_cancelled();
        if (count == 0) return {.heights = std::make_shared<Field>(grid, 0.0F)};
        return *cache_.obtain<Terrain>(key(count, grid),
                                       [&] { return render_top(job, count, grid); });
    }

    [[nodiscard]] std::uint64_t key(std::size_t count, const Grid& grid) const {
        return hash_of(keys_[count], grid.key());
    }

private:
    [[nodiscard]] Terrain render_top(const Job& job, std::size_t count, const Grid& grid) const {
        const Layer& layer = layers_[count - 1];
        const double share_below = 1 - 1.0 / static_cast<double>(count);
        const auto below = [&](const Grid& wanted) {
            return render(wanted == grid ? job.part(0, share_below) : job.silent(), count - 1,
                          wanted);
        };
        return layer.type->render({.settings = layer.settings,
                                   .world = world_,
                                   .grid = grid,
                                   .seed = hash_of(world_.seed, layer.id),
                                   .job = job.part(share_below, 1),
                                   .below = below,
                                   .cache = cache_,
                                   .key = keys_[count]});
    }

    const std::vector<Layer>& layers_;
    World world_;
    Cache& cache_;
    std::vector<std::uint64_t> keys_; ///< Of the lowest 0, 1, 2... layers.
};

} // namespace

Terrain Evaluator::render(const Job& job, const Document& document, const Grid& grid) {
    require_memory(static_cast<double>(grid.samples() * sizeof(float)), "This terrain");
    return Stack(document, cache_).render(job, document.layers.size(), grid);
}

bool Evaluator::holds(const Document& document, const Grid& grid) {
    return cache_.holds(Stack(document, cache_).key(document.layers.size(), grid));
}

} // namespace cratona
