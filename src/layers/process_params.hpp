// What the layers of natural processes have in common.
#pragma once

#include "layers/height_params.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {

/// The size of a landform, whose slider runs over two powers of ten around it.
inline Param landform_param(std::string_view name, std::string_view label, double initial,
                            std::string_view help) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .unit = "m",
            .limits = {0.001, 1e7},
            .slider = {0.002, 0.2},
            .slider_unit = SliderUnit::world_span,
            .logarithmic = true};
}

inline Param bearing_param(std::string_view name, std::string_view label, double initial,
                           std::string_view help, ParamRole role = ParamRole::own) {
    return {.name = name,
            .label = label,
            .help = help,
            .initial = initial,
            .unit = "°",
            .limits = {-360, 360},
            .slider = {0, 360},
            .role = role};
}

/// Keeps a landform at its true size wherever that can be seen in the world, and fits into it.
inline void suit_landform(Settings& settings, std::string_view name, const World& world,
                          Range shares_of_span) {
    settings.set(name,
                 round_length(std::clamp(settings.number(name), shares_of_span.low * world.span(),
                                         shares_of_span.high * world.span())));
}

/// From the sea or the lowest ground to the highest.
inline double height_of(const Field& land, const World& world) {
    const Range range = land.range();
    return range.high - std::max(range.low, world.sea_level.value_or(range.low));
}

inline float sea_level_of(const World& world) {
    return world.sea_level ? static_cast<float>(*world.sea_level) : no_sea;
}

/// Gives the land below on any grid. That at the size itself is rendered only once, and held.
class LandBelow {
public:
    explicit LandBelow(const LayerContext& context) : context_(context) {}

    Terrain operator()(const Grid& grid) {
        if (grid != context_.grid) return context_.below(grid);
        if (!whole_) whole_ = context_.below(context_.grid);
        return *whole_;
    }
    /// That at the size itself, which it then no longer holds.
    [[nodiscard]] Terrain take() {
        Terrain land = (*this)(context_.grid);
        whole_.reset();
        return land;
    }

private:
    const LayerContext& context_;
    std::optional<Terrain> whole_;
};

} // namespace cratona
