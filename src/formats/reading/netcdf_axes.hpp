// Where the samples of a netCDF variable lie, by its coordinate variables.
#pragma once

#include "formats/reading/gdal_input.hpp"
#include "formats/reading/height_names.hpp"

namespace cratona {

using Variable = std::shared_ptr<GDALMDArray>;

/// One axis of the map.
struct MapAxis {
    std::size_t index;
    Axis kind = Axis::none;
    std::string unit;
    std::vector<double> places; ///< Empty if the file gives none.

    [[nodiscard]] bool runs_east() const { return kind == Axis::east || kind == Axis::longitude; }
    [[nodiscard]] bool runs_north() const { return kind != Axis::none && !runs_east(); }
    [[nodiscard]] double step() const {
        return (places.back() - places.front()) / static_cast<double>(places.size() - 1);
    }
    /// The most by which a sample lies off even steps, in steps.
    [[nodiscard]] double unevenness() const {
        double most = 0;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const auto even = static_cast<double>(i);
            most = std::max(most, std::abs((places[i] - places.front()) / step() - even));
        }
        return most;
    }
};

/// Empty if it has none.
[[nodiscard]] std::string attribute_of(const GDALMDArray& variable, const char* name);

/// The two that are named as a map's, or else the last two, in the order in which they are stored.
[[nodiscard]] std::array<MapAxis, 2> map_axes_of(const GDALMDArray& variable);

/// The first of its times or levels.
[[nodiscard]] Variable first_map_in(const Variable& variable, const MapAxis& rows,
                                    const MapAxis& columns);

/// `samples` must have its size.
void declare_place(const InputFile& input, const GDALMDArray& variable, MapAxis rows,
                   MapAxis columns, Samples& samples);

} // namespace cratona
