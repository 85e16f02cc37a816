#pragma once

#include "grid/grid.hpp"

#include <optional>

class GDALDataset;

namespace cratona {

struct GroundSpacing {
    double cell_x = 1; ///< Metres; for cells in degrees, at the middle latitude.
    double cell_y = 1;
    std::optional<double> planet_radius;
    /// For a map of the whole globe: the column that belongs at the date line.
    int first_column = 0;
    bool guessed_degrees = false;
};

/// From the file's georeference, or from the notes in a PNG of ours. None if it has neither.
/// `relief` is the span of its heights in metres.
[[nodiscard]] std::optional<GroundSpacing> ground_spacing_of(GDALDataset& dataset, double relief);

/// A number in the file's metadata.
[[nodiscard]] std::optional<double> noted_number(GDALDataset& dataset, const char* key);

} // namespace cratona
