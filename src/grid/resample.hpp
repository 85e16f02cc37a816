// Brings a picture of heights onto a grid. Results stay within the picture's own range.
#pragma once

#include "grid/field.hpp"

#include <optional>

namespace cratona {

/// Stretches a flat field over another flat grid, corner on corner: cubic where it grows, averaged
/// where it shrinks, and exact at the same size. The result is not finished.
[[nodiscard]] Field resample_plane(const Job& job, const Field& picture, const Grid& grid);
[[nodiscard]] Field resample_plane(const Job& job, const BasicField<std::uint8_t>& picture,
                                   const Grid& grid);

/// Makes opposite edges of a flat field equal, by fading each into a mirror image of the other.
void blend_into_tile(Field& field);

enum class PlanetPicture { equirect, cross };

/// Which picture of a planet has these proportions, if any.
[[nodiscard]] std::optional<PlanetPicture> planet_picture_of(Size size);

/// Where the globe lies in an equirectangular map, in pixels from the map's top left corner. A map
/// whose samples lie on the poles, or twice on one meridian, is larger than its globe.
struct EquirectFrame {
    int columns; ///< Once round.
    double rows; ///< From pole to pole.
    double left; ///< The date line.
    double top;  ///< The north pole.
};

/// Wraps a picture of a planet around a cube. With no frame, a map is exactly its globe. The result
/// is not finished.
template <class T>
[[nodiscard]] Field resample_planet(const Job& job, const BasicField<T>& picture,
                                    PlanetPicture kind, const Grid& grid,
                                    std::optional<EquirectFrame> frame = {});

} // namespace cratona
