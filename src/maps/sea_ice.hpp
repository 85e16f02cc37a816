#pragma once

#include "maps/habitats.hpp"

namespace cratona {

/// Where the sea is frozen: pack ice with leads, and floes along its edge.
class SeaIce {
public:
    explicit SeaIce(const Surface& surface);

    /// Fills in the frost and the sea ice, from the weather, the season and the noise.
    void read(const Points& places, Habitats& habitats) const;

private:
    void break_up(const Points& places, Habitats& habitats) const;

    std::optional<Footprint> footprint_;
    std::optional<double> radius_; ///< Of the planet, if there is one.
    std::uint32_t seed_;
    float sea_level_;
    float cell_km_ = 0;
};

} // namespace cratona
