#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// The turn that brings the stored rows and columns nearest to north up.
[[nodiscard]] Turn turn_to_north(const Declarations& declared);

/// That of the samples once they are turned.
[[nodiscard]] GeoTransform turned(const GeoTransform& transform, Size stored, Turn turn);

/// Whether a raster that is turned still lies at an angle on its map.
[[nodiscard]] bool is_askew(const GeoTransform& transform, Size size);

/// Resamples such a raster along the map's axes, with NaN where it does not reach.
void straighten(const Job& job, const InputFile& input, const ReadOptions& options, Field& heights,
                GeoTransform& transform);

/// -1 for each of the map's axes that counts west or south, as South Africa's and Bohemia's do.
[[nodiscard]] std::array<double, 2> axis_signs(const Declarations& declared);

} // namespace cratona
