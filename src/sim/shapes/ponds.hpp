// Hollows that nobody drew. Roads keep out of them, and their water keeps off roads and sites.
#pragma once

#include "sim/shapes/lattice.hpp"
#include "sim/water/drainage.hpp"

namespace cratona {

/// How deep water would stand at each node, if it left over the lattice's edge and at the outlets.
[[nodiscard]] std::vector<float> pond_depths(const Job& job, const SpotLattice& lattice,
                                             std::span<const float> ground,
                                             const std::vector<bool>& is_outlet);

/// Lowers each lake that covers built ground to the height of that ground, as a ditch would. Its
/// streams run on as they did. `surface` is what was drained, and `built` a share of each sample.
void lower_ponds(const Job& job, const Field& built, const Field& heights, const Field& surface,
                 Drainage& drainage);

} // namespace cratona
