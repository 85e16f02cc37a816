// Distances to features, each measured in a plane about its own middle.
#include "sim/shapes/feature_cover.hpp"

#include "sim/shapes/ground_tiles.hpp"

namespace cratona {

TracedFeature::TracedFeature(const Grid& ground, const Feature& feature)
    : feature_(&feature),
      plane_(ShapePlane::around(ground, feature.line)),
      trace_(plane_.spots_of(feature.line), feature.is_closed),
      half_width_(feature.is_closed ? 0 : static_cast<float>(feature.width / 2)) {}

Disc TracedFeature::ground_within(double reach) const {
    return plane_.ground_of(trace_.box().grown(half_width_ + reach));
}

std::optional<TracedFeature::Near> TracedFeature::near(const Points& places, float reach) const {
    std::optional<Near> near;
    plane_.for_each_copy(places, trace_.box().grown(half_width_ + reach), [&](const Points& spots) {
        const float edge = half_width_ + reach;
        const Trace::Nearest found =
            feature_->is_closed ? trace_.signed_nearest(spots, edge) : trace_.nearest(spots, edge);
        for (int i = 0; i < spots.count; ++i) {
            if (found.distance[i] >= edge) continue;
            if (!near) near.emplace().beyond.fill(reach);
            const float beyond = std::max(found.distance[i] - half_width_, -reach);
            if (beyond >= near->beyond[i]) continue;
            near->beyond[i] = beyond;
            near->height[i] = value_along(feature_->heights, found.along[i]);
        }
    });
    return near;
}

void TracedFeature::for_each_sample(
    const Job& job, Field& field, double reach,
    const std::function<void(Cell, float&, float, float)>& work) const {
    const auto limit = static_cast<float>(reach);
    for_each_tile(job.silent(), field, ground_within(reach),
                  [&](const GroundTile& tile, Batch& values) {
                      const auto found = near(tile.places, limit);
                      for (int i = 0; found && i < batch_size; ++i) {
                          if (found->beyond[i] < limit)
                              work(tile.cells[i], values[i], found->beyond[i], found->height[i]);
                      }
                  });
}

Field distances_beyond(const Job& job, const Grid& grid, const Feature& feature, double reach) {
    Field distances(grid, static_cast<float>(reach));
    TracedFeature(grid, feature)
        .for_each_sample(job, distances, reach,
                         [](Cell, float& value, float beyond, float) { value = beyond; });
    return distances;
}

bool may_reach(const Grid& ground, const Feature& feature, const Disc& disc, double reach) {
    // A chord is shorter than its arc, so this errs towards yes.
    Direction away = disc.centre - feature.middle;
    if (ground.wrap) {
        away = {std::remainder(away[0], ground.length_x()),
                std::remainder(away[1], ground.length_y()), 0};
    }
    return length_of(away) <= feature.extent + feature.width / 2 + reach + disc.radius;
}

} // namespace cratona
