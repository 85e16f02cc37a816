#pragma once

#include "grid/grid.hpp"

#include <array>
#include <cmath>
#include <optional>

namespace cratona {

/// Red, green and blue from 0 to 255, padded to fill a vector register.
struct alignas(16) Colour : std::array<float, 4> {};

/// Colours for heights, by bands: deep sea, shelf, sand, lowland, upland, rock and snow. Sand lies
/// from 0 to 5 m above the sea; the other bands are shares of the greatest depth and height.
class Palette {
public:
    static constexpr float sand_height = 5;

    Palette(Shape shape, Range heights, std::optional<double> sea_level);

    [[nodiscard]] bool under_water(float height) const { return has_sea_ && height < shore_; }

    [[nodiscard]] const Colour& colour_at(float height) const {
        const float above = height - shore_;
        if (has_sea_ && above >= 0 && above <= sand_height) return sand;
        // Steps that shrink towards the shore keep the narrow bands there sharp.
        const bool below = above < 0 && has_sea_;
        const float share = std::min(std::abs(above) * (below ? per_depth_ : per_height_), 1.0F);
        return (below ? sea_ : land_)[static_cast<int>(std::sqrt(share) * (steps - 1))];
    }

private:
    static constexpr int steps = 512;
    static constexpr Colour sand{{222, 208, 158}};
    using Ramp = std::array<Colour, steps>;

    bool has_sea_;
    float shore_;
    float per_depth_;
    float per_height_;
    Ramp sea_;
    Ramp land_;
};

} // namespace cratona
