#pragma once

#include "sim/erosion/model.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct DepositRecipe {
    std::uint64_t seed;
    float load;         ///< 1 is the usual amount of sediment.
    float deepest_fill; ///< In metres. Deeper hollows stay open.
    Field thickest;     ///< A limit for each cell on all its sediment, which keeps plains low.
    bool may_enter_sea;
    float settling_radius = 30; ///< In metres: how far the facets of cones are evened out.
    std::vector<Sink> sinks;
};

/// Fills valleys to the grade of their rivers, and spreads fans and deltas from them. Returns the
/// thickness that was added. `runoff` may be null.
[[nodiscard]] Field lay_sediment(const Job& job, const DepositRecipe& recipe, const Field* runoff,
                                 Field& heights);

/// Fills small hollows, and cuts channels into the sediment so that all of it drains.
void cut_channels(const Job& job, const DepositRecipe& recipe, const Field* runoff, Field& heights,
                  Field& sediment);

} // namespace cratona
