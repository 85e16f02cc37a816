// From a raster's place on its map to metres on the ground, and to its place on a globe.
#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// The mean radius of the body that the file lies on, if it says.
[[nodiscard]] std::optional<double> radius_of_body(const Declarations& declared);

/// Whether its rows go about once round that body.
[[nodiscard]] bool spans_a_globe(const Declarations& declared, Size size);

/// Gives the file its cells, its place and its globe. `transform` is that of the heights as they
/// lie now. A map of the whole globe is rolled to start at the date line.
void place_on_ground(const InputFile& input, const Declarations& declared, GeoTransform transform,
                     const ReadOptions& options, Field& heights, HeightFile& file);

} // namespace cratona
