#pragma once

#include "grid/points.hpp"
#include "maps/rgba.hpp"
#include "shading/palettes.hpp"

#include <array>
#include <optional>

namespace cratona {

/// Colours for heights. Sand lies from 0 to 5 m above the sea; the other bands are shares of the
/// greatest depth and height.
class Palette {
public:
    Palette(const ColourBands& bands, Range heights, std::optional<double> sea_level);

    /// `light` is 1 on level ground. A height that is NaN gives transparent black.
    void paint(const Batch& heights, const Batch& light, int count, Rgba* colours) const;

    /// On level ground.
    [[nodiscard]] Rgba colour_at(float height) const;

private:
    static constexpr int steps = 512;
    static constexpr int sand_entry = 2 * steps;
    static constexpr int clear_entry = sand_entry + 1;

    float shore_;
    float sand_top_; ///< Metres above the shore; negative if there is no sea.
    float per_depth_;
    float per_height_;
    /// The land from the shore up, the sea from the shore down, sand, and transparent black.
    std::array<Rgba, clear_entry + 1> entries_{};
};

} // namespace cratona
