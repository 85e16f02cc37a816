#pragma once

#include "maps/derived.hpp"
#include "maps/legend.hpp"
#include "shading/palette.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {

/// Colours land as a satellite would see it, from its weather, slope, sediment and water.
class NaturalColours {
public:
    NaturalColours(const Job& job, const Surface& surface);

    /// `heights` are those shown, and `light` is 1 on level ground.
    void paint(const Probe& probe, const Batch& heights, const Batch& light, Rgba* colours) const;

    /// The colours that it mixes, where the world has none of its own.
    [[nodiscard]] static Legend legend();

    /// What the land's own shape says about each sample, from 0 to 1.
    struct Ground {
        Field wetness;
        Field scree;

        [[nodiscard]] std::size_t byte_size() const { return 2 * wetness.byte_size(); }
    };

private:
    struct Site;
    [[nodiscard]] std::array<float, 3> land_colour(const Site& site) const;

    Surface surface_;
    ProbePlaces places_;
    std::shared_ptr<const Climate> climate_;
    std::shared_ptr<const Ground> ground_;
    std::shared_ptr<const Waters> waters_; ///< Null unless they are shown.
    FieldPtr sediment_;
    /// If the world has colours of its own, they are those of bare ground and the sea.
    std::optional<Palette> palette_;
    Noise patches_;
    Noise soils_;
    std::optional<Footprint> footprint_;
    float sea_level_;
    float slope_scale_;
    float depth_scale_;
    float relief_;
    float beach_height_;
    float aspect_scale_;
};

} // namespace cratona
