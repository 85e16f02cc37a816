#pragma once

#include "base/staged_file.hpp"
#include "formats/drawing.hpp"
#include "formats/mesh.hpp"
#include "formats/raster.hpp"

#include <span>
#include <string_view>

namespace cratona {

/// What one file is to hold.
struct Content {
    Raster raster;                  ///< For a model, its heights as floats.
    std::optional<Drawing> drawing; ///< Its raster is the heights, too.

    // The rest is for models.
    std::optional<Mesh> mesh;      ///< If set, it stands for the raster.
    std::optional<Raster> colours; ///< RGB: the texture of a glTF, or the vertices of a grid.
    /// The names of files beside this one, which need no quoting. Empty if there is none.
    std::string texture_file;
    std::string material_file;
    bool classic = false;
    double exaggeration = 1; ///< A mesh has it already.
    double print_size = 0;   ///< The millimetres of an STL's longer side.
};

enum class FormatKind {
    picture, ///< Integer samples.
    data,    ///< Floats in the map's own unit.
    scene,   ///< An ElevationGrid, or a mesh where no grid will do.
    mesh,
    drawing, ///< Rivers, lakes and coasts as lines.
};

struct Format {
    std::string_view name;
    std::string_view label;
    std::vector<std::string_view> extensions; ///< The usual one first.
    FormatKind kind;
    void (*write)(const Job&, const Content&, StagedFile&);
    bool has_16_bits = false;
    bool has_alpha = false;
    /// Bare samples: no colour, and nothing that says its size or its heights.
    bool is_raw = false;
    /// If the writer needs the whole raster in memory: the most bytes that it can take.
    std::optional<double> whole_raster_limit;

    [[nodiscard]] bool is_model() const {
        return kind == FormatKind::scene || kind == FormatKind::mesh;
    }
};

/// Every format that can be written.
[[nodiscard]] std::span<const Format> formats();

/// By the file's extension, in any letter case. Null if there is no such format.
[[nodiscard]] const Format* format_for(const std::filesystem::path& file);

using Writer = void(const Job&, const Content&, StagedFile&);
Writer write_png;
Writer write_jpeg;
Writer write_geotiff;
Writer write_exr;
Writer write_raw;
Writer write_vrml;
Writer write_gzipped_vrml;
Writer write_x3d;
Writer write_glb;
Writer write_obj;
Writer write_stl;
Writer write_geojson;
Writer write_svg;

/// The metres of the whole terrain as an STL holds it, which all its tiles share.
struct PrintFrame {
    double longest_side;
    float floor; ///< The height of its underside.
    double height;
};
[[nodiscard]] PrintFrame print_frame(const Content& content);

/// GIS programs look for what a GeoTIFF cannot hold in a file with its name and this ending.
inline constexpr std::string_view geotiff_note_ending = ".aux.xml";
/// The text of that file; empty if a GeoTIFF can hold this coordinate system itself.
[[nodiscard]] std::string geotiff_note(const Georeference& place);

/// The text of an OBJ's material file.
[[nodiscard]] std::string obj_material(const std::string& texture_file);

} // namespace cratona
