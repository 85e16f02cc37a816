#pragma once

#include "maps/ground_cover.hpp"
#include "maps/legend.hpp"
#include "shading/palette.hpp"
#include "sim/noise/noise.hpp"
#include "sim/strata/beds.hpp"

namespace cratona {

/// Colours land as a satellite would see it, from its weather, slope, cover and water.
class NaturalColours {
public:
    NaturalColours(const Job& job, const Surface& surface);

    /// `heights` are those shown, and `light` is 1 on level ground.
    void paint(const Probe& probe, const Batch& heights, const Batch& light, Rgba* colours) const;

    /// The colours that it mixes, where the world has none of its own.
    [[nodiscard]] static Legend legend();

private:
    struct Site;
    [[nodiscard]] std::array<float, 3> land_colour(const Site& site) const;
    [[nodiscard]] Batch bands_at(const Probe& probe, const Batch& heights,
                                 const Batch& slopes) const;

    Surface surface_;
    ProbePlaces places_;
    std::shared_ptr<const Climate> climate_;
    FieldPtr wetness_; ///< From 0 to 1, by the land's own shape.
    GroundCover cover_;
    /// The beds and the thinner ones within them, which show as bands on bare ground.
    std::vector<Beds> beds_;
    FieldPtr bedded_;
    FieldPtr bed_offsets_;
    std::shared_ptr<const Waters> waters_; ///< Null unless they are shown.
    /// If the world has colours of its own, they are those of bare ground and the sea.
    std::optional<Palette> palette_;
    Noise patches_;
    Noise soils_;
    std::optional<Footprint> footprint_;
    float sea_level_;
    float slope_scale_;
    float depth_scale_;
    float beach_height_;
    float aspect_scale_;
};

} // namespace cratona
