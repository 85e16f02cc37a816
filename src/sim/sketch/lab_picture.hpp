#pragma once

#include "base/job.hpp"
#include "model/sketch.hpp"

namespace cratona {

/// A colour in CIELAB, where distance is about the difference that one sees.
struct Lab {
    float lightness;
    float red;    ///< Below 0, green.
    float yellow; ///< Below 0, blue.

    static Lab of(std::uint32_t rgb);
    [[nodiscard]] float chroma() const;
};

[[nodiscard]] float distance_between(const Lab& a, const Lab& b);

/// A scan with the grain of its paper smoothed away.
struct LabPicture {
    LabPicture(const Job& job, const Scan& scan);

    Size size;
    /// In pixels: about half the width of a line of ink. 0 in a picture too small to have any.
    int pen;
    std::vector<std::uint32_t> rgbs;
    std::vector<Lab> colours;
};

} // namespace cratona
