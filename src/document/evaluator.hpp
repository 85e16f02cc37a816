#pragma once

#include "document/document.hpp"

namespace cratona {

/// A document's final land and what has been derived from it, as somebody holds them already.
struct FinalLand {
    Terrain terrain;
    std::shared_ptr<Cache> maps;
};

/// Renders documents, for the window and the command line alike, from any number of threads.
///
/// Each layer's result is kept under a key of all that produced it, so an edit recomputes only its
/// own layer and those above. With a budget of 0, layers work in place.
class Evaluator {
public:
    explicit Evaluator(std::size_t cache_budget)
        : cache_(cache_budget - cache_budget / 3),
          for_maps_(std::make_shared<Cache>(cache_budget / 3)) {}

    /// The heights before the world's invert, on any grid of the world's shape.
    [[nodiscard]] Terrain render(const Job& job, const Document& document, const Grid& grid);

    /// The land as the layer with that id leaves it.
    [[nodiscard]] Terrain render_through(const Job& job, const Document& document,
                                         const std::string& id, const Grid& grid);
    /// Hands `look` what that layer would be given to render, even if it is hidden.
    void inspect(const Job& job, const Document& document, const std::string& id, const Grid& grid,
                 const std::function<void(const LayerContext&)>& look);
    /// The mask of that layer. Null if it has none. With the land that they read, the masks of
    /// materials and scatters render nothing, whatever the budget.
    [[nodiscard]] FieldPtr mask(const Job& job, const Document& document, const std::string& id,
                                const Grid& grid, const FinalLand* land = nullptr);

    /// Whether `render` would find its result ready.
    [[nodiscard]] bool holds(const Document& document, const Grid& grid);

    [[nodiscard]] Cache& cache() { return cache_; }
    /// For what maps derive from the results. It has a third of the budget.
    [[nodiscard]] const std::shared_ptr<Cache>& cache_for_maps() const { return for_maps_; }

private:
    class Run;

    /// Layers ask again and again for the stack below on the reference grid, whatever the budget.
    static constexpr std::size_t reference_budget = std::size_t{64} << 20;

    Cache cache_;
    std::shared_ptr<Cache> for_maps_;
    Cache references_{reference_budget};
    Cache latest_{1};
};

/// The first that shows and cannot be rendered on a part of a grid. Null if there is none.
[[nodiscard]] const Layer* layer_of_unbounded_reach(const Document& document);
/// The metres by which such a part must be wider than what is kept of it.
[[nodiscard]] double reach_of(const Document& document);

/// About the most bytes that rendering holds at once, beside the cache.
[[nodiscard]] double memory_to_render(const Document& document, const Grid& grid);

} // namespace cratona
