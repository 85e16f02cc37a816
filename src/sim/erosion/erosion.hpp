// Stream-power erosion, coarse to fine.
#pragma once

#include "base/cache.hpp"
#include "sim/flow/flow_graph.hpp"
#include "sim/strata/bedded_rock.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace cratona {

struct ErosionRecipe {
    std::uint64_t seed = 0;
    /// The settings from `amount` to `lakes` run from 0 to 1.
    double amount = 1;
    double hardness = 0.5;
    double sediment = 0.5;
    double detail = 0.5;
    double uplift = 1;
    double rock_variety = 0.5;
    double keep_shape = 0.5;
    double lakes = 0.8;
    /// The power of the drained area in the law of erosion.
    double concavity = 0.4;
    /// Cells along the longer side, or a face, of the coarsest level.
    int coarsest_cells = 128;
    std::optional<double> sea_level;
    bool keep_coast = false;
    /// In place of `coarsest_cells`, at true scale: how many times as large as usual the valleys
    /// are.
    double valley_size = 1;
};

struct ErosionInput {
    /// The land to erode, on any grid over the same ground.
    std::function<FieldPtr(const Grid&)> land;
    /// Says that the land on a coarser grid will not be asked for again.
    std::function<void(const Grid&)> let_go = [](const Grid&) {};
    /// If set: how much rain runs off, on any grid, with 1 for the usual amount.
    std::function<FieldPtr()> runoff;
    /// If set: the water that the land drains into beside the sea, on the same grids as the land.
    std::function<std::vector<Sink>(const Grid&)> sinks;
    /// If set: the beds of the land, on the same grids. Only erosion at true scale feels them.
    std::function<std::optional<BeddedRock>(const Grid&)> beds;
    /// Keeps the coarse levels, which all sizes share, under keys made from `key`.
    Cache& cache;
    std::uint64_t key = 0;
};

struct ErodedLand {
    FieldPtr heights;
    FieldPtr sediment; ///< The sediment's thickness in metres.
};

/// The grids on which `erode` asks for the land.
[[nodiscard]] std::vector<Grid> grids_eroded(const Grid& grid, int coarsest_cells);

/// The result stays within the range of the land's heights.
[[nodiscard]] ErodedLand erode(const Job& job, const ErosionRecipe& recipe,
                               const ErosionInput& input, const Grid& grid);

/// The thickness in metres of what rivers would lay down on these heights as they are.
[[nodiscard]] Field likely_sediment(const Job& job, const Field& heights,
                                    std::optional<double> sea_level);

} // namespace cratona
