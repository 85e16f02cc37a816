#pragma once

#include "base/staged_file.hpp"
#include "formats/drawing.hpp"
#include "formats/raster.hpp"
#include "mesh/scenery.hpp"

#include <span>
#include <string_view>

namespace cratona {

/// What one file is to hold.
struct Content {
    Raster raster;                  ///< For a model, its heights as floats.
    std::optional<Drawing> drawing; ///< Its raster is the heights, too.
    std::function<void(const Job&, StagedFile&)> write_table;

    // The rest is for models.
    std::optional<Mesh> mesh;      ///< If set, it stands for the raster.
    std::optional<Raster> colours; ///< RGB: the texture of a glTF, or the vertices of a grid.
    /// These four are for a glTF of a whole level or planet. The normals are relative to the mesh's
    /// own, and the roughness is grey.
    std::optional<Raster> normals;
    std::optional<Raster> roughness;
    Scenery scenery;
    std::optional<std::pair<Mesh, Raster>> clouds; ///< A shell, and its texture with alpha.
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
    drawing, ///< Waters and drawn shapes as lines.
    table,   ///< Objects, or the points of lines.
};

/// All that the planner, its checks and the dialog know of a format. Its writer's file fills it in.
struct Format {
    std::string_view name;
    std::string_view label;
    std::vector<std::string_view> extensions; ///< The usual one first.
    FormatKind kind;
    void (*write)(const Job&, const Content&, StagedFile&);
    /// Texts of which one stands near the start of every file that a release has written.
    std::vector<std::string_view> marks;
    /// If set, tells such a file in place of the marks. `start` is as `start_of` gives it.
    bool (*is_own)(const std::filesystem::path&, std::string_view start) = nullptr;
    bool is_for_pictures = false; ///< Whether it is offered for something to look at.

    // For rasters.
    std::vector<int> depths; ///< The bits that its integer samples can have.
    bool has_alpha = false;
    bool keeps_voids = false; ///< As NaN, or as clear pixels.
    /// Bare samples: no colour, and nothing that says its size or its heights.
    bool is_raw = false;
    /// If the writer needs the whole raster in memory: the most bytes that it can take.
    std::optional<double> whole_raster_limit;
    /// If set, gives the text of an `.aux.xml` for a projection that the file cannot hold itself,
    /// and else nothing.
    std::string (*projection_note)(const Georeference&) = nullptr;

    // For models.
    bool holds_its_texture = false;
    /// If set, it has a texture beside it, and a material file with this text.
    std::string (*material)(const std::string& texture_file) = nullptr;
    bool is_print = false; ///< A solid in millimetres, with no colours.
    /// Triangles are counted in an int.
    double most_unsimplified_samples = 1e9;

    /// For drawings: whether its places are the pixels of a picture, and not degrees.
    bool lies_over_a_picture = false;

    [[nodiscard]] bool is_model() const {
        return kind == FormatKind::scene || kind == FormatKind::mesh;
    }
    [[nodiscard]] bool is_raster() const {
        return kind == FormatKind::picture || kind == FormatKind::data;
    }
    [[nodiscard]] bool has_depth(int bits) const { return std::ranges::count(depths, bits) > 0; }
    /// Whether it is a raster that loses nothing of a height that matters.
    [[nodiscard]] bool is_for_heights() const { return kind == FormatKind::data || has_depth(16); }
};

/// Every format that can be written.
[[nodiscard]] std::span<const Format> formats();

/// By the file's extension, in any letter case. Null if there is no such format.
[[nodiscard]] const Format* format_for(const std::filesystem::path& file);

using FormatMaker = Format();
FormatMaker png_format, jpeg_format, geotiff_format, exr_format, r16_format, raw_format, r32_format,
    glb_format, obj_format, stl_format, vrml_format, gzipped_vrml_format, x3d_format,
    geojson_format, svg_format, csv_format;

/// GIS programs look for what a raster cannot hold in a file with its name and this ending.
inline constexpr std::string_view projection_note_ending = ".aux.xml";

} // namespace cratona
