#pragma once

#include "document/document.hpp"

namespace cratona {

/// Renders documents, for the window and the command line alike, from any number of threads.
///
/// Each layer's result is kept under a key of all that produced it, so an edit recomputes only its
/// own layer and those above. With a budget of 0 nothing is kept and layers work in place.
class Evaluator {
public:
    explicit Evaluator(std::size_t cache_budget) : cache_(cache_budget) {}

    /// The heights before the world's invert, on any grid of the world's shape.
    [[nodiscard]] Terrain render(const Job& job, const Document& document, const Grid& grid);

    /// Whether `render` would find its result ready.
    [[nodiscard]] bool holds(const Document& document, const Grid& grid);

    [[nodiscard]] Cache& cache() { return cache_; }

private:
    Cache cache_;
};

} // namespace cratona
