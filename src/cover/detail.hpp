// What a material looks like from close by: a square picture that tiles.
#pragma once

#include "maps/rgba.hpp"
#include "model/standard_set.hpp"

#include <memory>
#include <string>
#include <vector>

namespace cratona {

inline constexpr int detail_side = 512;
/// The mean of each of a detail's channels.
inline constexpr float detail_mean = 100;

struct Detail {
    /// Factors on the material's colour, in parts of `detail_mean`. Alpha is the height of the
    /// surface, from 0 to 255.
    std::vector<Rgba> texels;
    std::uint32_t colour;  ///< The mean of the picture that it was made of.
    std::uint64_t key = 0; ///< Tells it from other details.

    [[nodiscard]] std::size_t byte_size() const { return texels.size() * sizeof(Rgba); }
};

/// That of the `texture` or, with none, the look's own. It is kept for later calls. Throws an Error
/// if the file cannot be read.
[[nodiscard]] std::shared_ptr<const Detail> detail_of(Look look, const std::string& texture);

} // namespace cratona
