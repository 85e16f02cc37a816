#pragma once

#include "sim/glacier/glacier.hpp"
#include "sim/glacier/ice_streams.hpp"

namespace cratona {

/// The land before the ice age, on the grid that glaciers are worked out on, and what is measured
/// of it.
class IceLand {
public:
    IceLand(const GlacierRecipe& recipe, FieldPtr heights);

    [[nodiscard]] const GlacierRecipe& recipe() const { return recipe_; }
    [[nodiscard]] const Field& heights() const { return *heights_; }
    /// From the sea or the lowest ground to the highest. Depths and thicknesses are shares of it.
    [[nodiscard]] float relief() const { return relief_; }
    [[nodiscard]] float wall_slope() const;

    /// How far each place lies above the snowline: that of the ice age at a `cold` of 1, and one on
    /// the highest summit at 0. It is lower on slopes that face the pole.
    [[nodiscard]] Field above_snowline(const Job& job, float cold) const;

    /// The glaciers of that snow, which flow as the graph does.
    [[nodiscard]] std::vector<IceNode> glaciers(const Job& job, const FlowGraph& graph,
                                                const Field& snow, float width) const;

private:
    GlacierRecipe recipe_;
    FieldPtr heights_;
    float top_;
    float relief_;
    float snowline_;
};

} // namespace cratona
