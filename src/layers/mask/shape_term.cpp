#include "layers/mask/shape_term.hpp"

#include "layers/mask/band.hpp"
#include "sim/shapes/feature_cover.hpp"

namespace cratona {
namespace {

/// What an automatic fade is a share of: a line's width, or half the radius of a circle that is as
/// long as the outline. So the middle of the shape stays at 1, at any size of the world.
double breadth_of(const Grid& grid, const Feature& feature) {
    if (!feature.is_closed) return feature.width;
    const std::vector<Direction>& line = feature.line;
    double length = 0;
    for (std::size_t i = 0; i < line.size(); ++i)
        length += ground_distance(grid, line[i], line[(i + 1) % line.size()]);
    return length / (4 * pi);
}

} // namespace

Field shape_weights(const Job& job, const Grid& grid, const Features& features,
                    const Settings& term) {
    Field weights(grid, 0.0F);
    const double margin = term.number_unless_automatic("to").value_or(0);
    for (const auto& feature : features) {
        if (feature->id != term.text("of") || feature->kind >= FeatureKind::bridge) continue;
        const double soft = term.number_unless_automatic("soft").value_or(
            term.number("softness") * breadth_of(grid, *feature));
        // A cell more, so that the distances at which the search ends lie clear of a hard edge.
        const double reach = std::abs(margin) + soft + grid.coarsest_cell();
        combine(job, weights, distances_beyond(job, grid, *feature, reach),
                [outside = Rise({margin, soft})](float weight, float distance) {
                    return std::max(weight, 1 - outside(distance));
                });
    }
    return weights;
}

} // namespace cratona
