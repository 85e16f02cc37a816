// How the ground maps onto the scale model.
#pragma once

#include "sim/erosion/model.hpp"
#include "sim/flow/flow_graph.hpp"

#include <cmath>

namespace cratona {

/// How far base level lies below the sea, as a share of the land's height, which drowns the
/// valleys' mouths.
inline double drowned_share_of(const ErosionRecipe& recipe) {
    constexpr double when_regrown = 0.012;
    return recipe.keep_coast ? 0 : when_regrown * regrowth_of(recipe);
}

/// Turns the world's metres into the model's, and back.
class ModelScale {
public:
    ModelScale(const Field& coarsest, std::optional<double> sea_level, double drowned_share)
        : across_(coarsest_model_cell / coarsest.grid().coarsest_cell()) {
        // Base level without a sea, in shares of the range of heights above the lowest ground.
        constexpr double base_with_border = -0.02;
        constexpr double base_without_border = 0.06;
        const Range range = coarsest.range();
        lowest_ = range.low;
        has_sea_ = sea_level && *sea_level > range.low;
        const bool has_border = coarsest.grid().has_border();
        // With no sea and no border, the lowest ground takes the water.
        const double base_share = has_border ? base_with_border : base_without_border;
        base_ = has_sea_ ? *sea_level : range.low + base_share * range.span();
        if (has_sea_)
            base_ -= std::min(drowned_share * (range.high - base_), (base_ - range.low) / 2);
        up_ = range.high > base_ ? model_relief / (range.high - base_) : 0;
    }

    /// The same, but every length is multiplied by `zoom`, whatever the size of the world.
    [[nodiscard]] ModelScale at_zoom(double zoom) const {
        ModelScale zoomed = *this;
        zoomed.across_ = zoom;
        // Rivers that were graded to below the lowest ground would be cut off in a level sheet.
        zoomed.base_ = std::max(base_, lowest_);
        zoomed.up_ = is_empty() ? 0 : zoom;
        return zoomed;
    }

    /// Whether there is no land to erode.
    [[nodiscard]] bool is_empty() const { return up_ == 0 || up_ > greatest_stretch; }
    [[nodiscard]] bool has_sea() const { return has_sea_; }

    [[nodiscard]] Grid grid(Grid real) const {
        real.cell_x *= across_;
        real.cell_y *= across_;
        real.radius *= across_;
        return real;
    }
    [[nodiscard]] float height(float real) const {
        return static_cast<float>((real - base_) * up_);
    }
    [[nodiscard]] float real_height(float model) const {
        return static_cast<float>(model / up_ + base_);
    }
    [[nodiscard]] float real_thickness(float model) const {
        return static_cast<float>(model / up_);
    }

    [[nodiscard]] Field heights(const Job& job, const Field& real) const {
        const float floor = has_sea_ || !real.grid().has_border() ? no_sea : 0;
        return converted(job, real, grid(real.grid()),
                         [&](float value) { return std::max(floor, height(value)); });
    }

    /// With the model's heights. Water at base level or below takes in streams as it is.
    [[nodiscard]] std::vector<Sink> sinks(const ErosionInput& input, const Grid& real) const {
        std::vector<Sink> all = input.sinks ? input.sinks(real) : std::vector<Sink>();
        for (Sink& sink : all) sink.level = height(sink.level);
        std::erase_if(all, [](const Sink& sink) { return sink.level < 0; });
        return all;
    }

    template <class Change>
    [[nodiscard]] static Field converted(const Job& job, const Field& from, const Grid& grid,
                                         const Change& change) {
        Field to(grid);
        for_each_band(job.silent(), to.bands(), [&](Band band) {
            for (int row = band.begin; row < band.end; ++row)
                std::ranges::transform(from.row(row), to.row(row).begin(), change);
        });
        to.fill_ghosts();
        return to;
    }

private:
    /// Land that would have to be stretched more than this counts as level.
    static constexpr double greatest_stretch = 1e9;

    double across_;
    double lowest_;
    double base_;
    double up_;
    bool has_sea_;
};

} // namespace cratona
