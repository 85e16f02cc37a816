#pragma once

#include "sim/climate/climate.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {

struct ShoreRecipe {
    std::uint64_t seed;
    double fjords; ///< These two run from 0 to 1.
    double deltas;
    float sea_level;
};

/// What ice and rivers do to a planet's coasts, laid out once for every size.
class Shores {
public:
    /// `land` is finished, and lies on `survey_grid`.
    Shores(const Job& job, const Field& land, const Climate& climate, const ShoreRecipe& recipe);

    [[nodiscard]] static Grid survey_grid(const Grid& planet);

    /// The heights lie on any grid of the planet.
    void carve(const Job& job, Field& heights) const;

    [[nodiscard]] std::size_t byte_size() const { return 3 * scoured_.byte_size(); }

private:
    /// A piece of a valley that the sea has entered.
    struct Trough {
        std::array<Direction, 2> ends;
        double width;
    };
    struct Lobe {
        Direction middle;
        double radius;
    };

    void find_fjords(const Job& job, const FlowGraph& graph, const Field& land, const Field& areas);
    void find_deltas(const Job& job, const FlowGraph& graph, const Field& land, const Field& flows);
    void build_deltas(const Job& job, Field& heights) const;

    ShoreRecipe recipe_;
    double per_km_; ///< The planet's metres that stand for a kilometre of Earth.
    Field scoured_; ///< From 0 to 1, where ice has worked on a coast.
    std::vector<Trough> troughs_;
    std::vector<Lobe> lobes_;
};

} // namespace cratona
