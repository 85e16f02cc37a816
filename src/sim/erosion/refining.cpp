// Cubic interpolation at warped places, plus a share of the difference between the land's own
// levels.
#include "sim/erosion/refining.hpp"

#include "base/quick_math.hpp"
#include "grid/probe.hpp"

namespace cratona {
namespace {

/// Moves each place by smooth noise and a little at random, which hides the coarser grid.
class GridWarp {
public:
    GridWarp(const Grid& grid, std::uint64_t seed, float cells)
        : seed_(seed),
          axes_(grid.is_planet() ? 3 : 2),
          smooth_(smooth_share * cells * static_cast<float>(grid.coarsest_cell())),
          jitter_(std::min(most_jitter_cells, cells) * static_cast<float>(grid.coarsest_cell())),
          half_{static_cast<float>(grid.length_x() / 2), static_cast<float>(grid.length_y() / 2)},
          has_border_(grid.has_border()) {
        for (int axis = 0; axis < axes_; ++axis)
            noises_.push_back(ground_noise(
                grid, hash_of(seed, axis),
                {.wavelength_m = wavelength_cells * grid.coarsest_cell(), .count = 1, .gain = 1}));
    }

    /// `first` numbers the first point.
    [[nodiscard]] Points moved(const Points& points, std::uint64_t first) const {
        Points result = points;
        const std::array coordinates{&result.x, &result.y, &result.z};
        for (int axis = 0; axis < axes_; ++axis) {
            Batch shift;
            noises_[axis].evaluate(points, shift);
            Batch& along = *coordinates[axis];
            for (int i = 0; i < points.count; ++i) {
                const float wanted =
                    smooth_ * shift[i] + jitter_ * signed_unit(mix(seed_ + 3 * (first + i) + axis));
                // The border stays in place, or its outlets would be lifted.
                const float room =
                    has_border_ ? std::max(0.0F, half_[axis] - std::abs(along[i])) / 2 : 1e30F;
                along[i] += quick::clamp(wanted, -room, room);
            }
        }
        return result;
    }

private:
    static constexpr float smooth_share = 0.7F;
    static constexpr float most_jitter_cells = 0.25F;
    static constexpr int wavelength_cells = 12;

    std::uint64_t seed_;
    int axes_;
    float smooth_;
    float jitter_;
    std::array<float, 2> half_;
    bool has_border_;
    std::vector<Noise> noises_;
};

/// The field on the grid of the land, and 0 far out at sea.
Field warped(const Job& job, const Refining& refining, const Field& field, const Field& land) {
    const GridWarp warp(land.grid(), refining.seed, refining.warp);
    Field result(land.grid());
    for_each_point(job, result, [&](const Points& points, std::span<float> values) {
        const Cell first = result.cell_of(values.front());
        const float* was = &land[first];
        Batch read{};
        if (std::any_of(was, was + points.count, [](float height) { return height >= 0; })) {
            const Points places = warp.moved(points, first);
            Probe(field.grid(), places).read_smooth(field, read);
        }
        std::copy_n(read.begin(), points.count, values.begin());
    });
    return result;
}

/// A cliff that has been worn back leaves no step where it stood. `worn` lacks the kept land.
void fade_detail(const Job& job, const Refining& refining, const Field& coarse_land,
                 const Field& land, Field& worn) {
    const Grid& coarse = coarse_land.grid();
    const Field plain = regridded(
        job, computed(job, coarse, [&](Cell cell) { return std::max(coarse_land[cell], 0.0F); }),
        land.grid(), Sampling::smooth);
    const float per_depth =
        1 / (refining.fading_cells * static_cast<float>(coarse.coarsest_cell()));
    rewrite(job, worn, [&, per_depth, kept = refining.kept](Cell cell) {
        const float depth = ((1 - kept) * plain[cell] - worn[cell]) * per_depth;
        return worn[cell] - kept * (land[cell] - plain[cell]) * depth * depth / (1 + depth * depth);
    });
}

} // namespace

float detail_kept(const ErosionRecipe& recipe) {
    return 1 - regrowth_of(recipe) * static_cast<float>(recipe.uplift);
}

Field refined_heights(const Job& job, const Refining& refining, const Field& coarse_heights,
                      const Field& coarse_land, const Field& land) {
    const Grid& grid = land.grid();
    const float kept = refining.kept;
    Field worn = coarse_heights.copy();
    combine(job, worn, coarse_land,
            [=](float height, float was) { return height - kept * std::max(was, 0.0F); });

    Field heights = refining.warp > 0 ? warped(job, refining, worn, land)
                                      : regridded(job, worn, grid, Sampling::smooth);
    if (refining.fading_cells > 0 && kept > 0)
        fade_detail(job, refining, coarse_land, land, heights);
    rewrite(job, heights, [&, kept](Cell cell) {
        constexpr float least_share = 0.05F;
        constexpr float coastal_height_m = 20.0F;
        // Land that the coarser level held to be sea keeps a slope to drain by.
        const float was = land[cell];
        const float least = least_share * std::min(was, coastal_height_m);
        return was < 0 ? model_sea : std::max(heights[cell] + kept * was, least);
    });
    return heights;
}

Field seeded(const Job& job, const Field& heights, std::uint64_t seed, float share_of_step) {
    return computed(
        job, heights.grid(),
        [=, from = heights.data(), stride = static_cast<int>(heights.stride())](Cell cell) {
            const float across = from[cell + 1] - from[cell - 1];
            const float down = from[cell + stride] - from[cell - stride];
            const float step = std::sqrt(across * across + down * down) / 2;
            const float change = share_of_step * step * signed_unit(mix(seed + cell));
            return from[cell] < 0 ? from[cell] : std::max(from[cell] + change, from[cell] / 2);
        });
}

} // namespace cratona
