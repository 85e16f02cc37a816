// Other people's libraries read our files back, and write files for us to read.
#pragma once

#include "support/files.hpp"

#include <array>
#include <optional>

namespace cratona::test {

struct Picture {
    int width = 0;
    int height = 0;
    int channels = 1;
    int depth = 8;
    std::vector<int> samples;

    [[nodiscard]] int at(int x, int y, int channel = 0) const {
        return samples[(y * width + x) * channels + channel];
    }
    bool operator==(const Picture&) const = default;
};

/// By libpng, which checks every checksum. Palettes and depths under 8 are expanded.
[[nodiscard]] Picture read_png(const fs::path& file);

struct VrmlScene {
    int x_dimension = 0;
    int z_dimension = 0;
    float x_spacing = 0;
    float z_spacing = 0;
    float crease_angle = 0;
    std::vector<float> heights;
    std::vector<std::array<float, 3>> colours;
    std::array<float, 3> size{}; ///< Of the bounding box, after any Transform.
    /// With a Viewpoint: how far towards the edge of a square view the box's corners reach.
    std::optional<float> framed_share;
};

/// By Coin3D. Throws if it cannot parse the file, or finds no ElevationGrid.
[[nodiscard]] VrmlScene read_vrml(const fs::path& file);

struct GeoRaster {
    int width = 0;
    int height = 0;
    std::vector<float> values; ///< Of the first band.
    std::optional<std::array<double, 6>> transform;
    std::string proj; ///< The coordinate system, if it has a PROJ string.
    std::optional<double> no_data;
};

/// By GDAL.
[[nodiscard]] GeoRaster read_raster(const fs::path& file);
/// `type` is one of GDAL's, such as "Int16", and the extension picks TIFF, PNG or JPEG.
void write_raster(const fs::path& file, GeoRaster raster, const char* type = "Float32");

} // namespace cratona::test
