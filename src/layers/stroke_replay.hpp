#pragma once

#include "base/cache.hpp"
#include "model/placement.hpp"
#include "model/stroke.hpp"
#include "model/terrain.hpp"

namespace cratona {

/// Draws strokes on the terrain that `blank` gives; `blank_key` stands for that and the placement.
/// It goes on from the cached result of the same list less its last few, so one more stroke costs
/// one stroke.
[[nodiscard]] Terrain replay(const Job& job, Cache& cache, const Strokes& strokes,
                             const Placement& placement, std::uint64_t blank_key,
                             const std::function<Terrain()>& blank);

/// Whether `replay` would go on from a cached result, and so has no use for the blank.
[[nodiscard]] bool can_go_on(Cache& cache, const Strokes& strokes, std::uint64_t blank_key);

/// As `LayerType::reach`. Only smoothing reads the ground around.
[[nodiscard]] double reach_of_strokes(const Strokes& strokes);

} // namespace cratona
