// Other people's libraries read our files back, and write files for us to read.
#pragma once

#include "grid/direction.hpp"
#include "support/files.hpp"

#include <array>
#include <functional>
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
    std::string texture_url;
    std::array<float, 2> texture_scale{};
    std::array<float, 2> texture_shift{};
    int faces = 0; ///< Of an IndexedFaceSet, if it has that instead of a grid.
};

/// By Coin3D. Throws if it cannot parse the file, or finds no geometry.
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

/// Hills from 200 to 600 m on cells of 30 m in a UTM zone, with a square void a quarter as wide.
[[nodiscard]] GeoRaster hilly_survey(int side);
/// A PPM file. `colour_at` takes shares of the width and the height, and gives 0xRRGGBB.
void write_drawing(const fs::path& file, int width, int height,
                   const std::function<unsigned(double, double)>& colour_at);

/// `options` are those of gdal_translate.
void translate_raster(const fs::path& from, const fs::path& to, const std::string& options);
/// The longitude and latitude of a pixel's centre, by the file's own system.
[[nodiscard]] std::array<double, 2> degrees_at(const fs::path& file, int x, int y);
/// By GDAL, as little-endian 16-bit integers or floats.
[[nodiscard]] std::vector<float> read_raw_file(const fs::path& file, int width, int height,
                                               bool floats);

/// One channel of floats, in zipped blocks.
[[nodiscard]] GeoRaster read_grey_exr(const fs::path& file);

struct Model {
    using Position = Direction;
    struct Corner {
        Position position;
        std::array<float, 2> texel; ///< From the picture's top left.
    };

    std::vector<std::array<Corner, 3>> triangles;
    std::optional<Picture> texture;

    /// The red of the texture there.
    [[nodiscard]] int colour_at(const Corner& corner) const {
        return texture.value().at(static_cast<int>(corner.texel[0] * texture->width),
                                  static_cast<int>(corner.texel[1] * texture->height));
    }
    /// Whether every edge is used once in each direction.
    [[nodiscard]] bool is_closed() const;
    [[nodiscard]] double volume() const;
};

/// By Assimp: glTF, OBJ, STL or X3D. It must have so many meshes, and the first is read.
[[nodiscard]] Model read_model(const fs::path& file, unsigned meshes = 1);

} // namespace cratona::test
