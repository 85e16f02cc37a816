#pragma once

#include "grid/footprint.hpp"

#include <optional>

namespace cratona {

/// How a picture lies on its world: stretched over flat land, round a planet as an equirectangular
/// map, or on a part of a planet in its own proportions.
class SketchFrame {
public:
    /// In degrees. The span is that of the picture's longer side, along the ground.
    struct Part {
        double latitude;
        double longitude;
        double span;
    };

    SketchFrame(const Grid& ground, Size picture, std::optional<Part> part = {});

    [[nodiscard]] bool goes_round() const { return is_planet_ && !footprint_; }
    [[nodiscard]] bool is_a_part() const { return footprint_.has_value(); }
    /// The metres that a pixel is wide and high, in the middle of the picture.
    [[nodiscard]] const std::array<double, 2>& pixel() const { return pixel_; }

    /// Such metres, east and south of the picture's middle.
    [[nodiscard]] Points on_paper(const Points& places) const;
    /// The place of a point that is given in pixels from the top left corner.
    [[nodiscard]] Direction place_of(const std::array<double, 2>& point) const;

    [[nodiscard]] std::uint64_t key() const { return key_; }

private:
    Size picture_;
    bool is_planet_;
    double radius_;
    std::optional<Footprint> footprint_;
    std::array<double, 2> pixel_{};
    std::uint64_t key_;
};

} // namespace cratona
