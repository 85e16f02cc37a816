// Points, lines and outlines, as a GeoJSON or SVG file has them.
#pragma once

#include "formats/drawing.hpp"

#include <filesystem>

namespace cratona {

inline constexpr double most_shape_file_bytes = 64e6;
/// Of all lines together, with curves and clones drawn out.
inline constexpr std::size_t most_shape_file_points = 4'000'000;

/// Throws an Error if there are more than that.
void check_point_count(std::size_t count);

struct FileLine {
    DrawnLine points; ///< One or more. An outline does not repeat its first.
    bool is_closed = false;
};

/// A feature of a GeoJSON file, or an element of an SVG.
struct FileShape {
    std::string title; ///< What a message calls it.
    std::string id;
    std::string name;
    /// Texts that may say its kind, the most telling first.
    std::vector<std::string> labels;
    /// Names with their values as they would be typed.
    std::vector<std::pair<std::string, std::string>> properties;
    std::vector<FileLine> lines;
    std::size_t holes = 0; ///< These are not among the lines.
    /// Whether Cratona wrote it, so that its lines have their bends and bays already.
    bool is_final = false;

    /// Takes a line that ends where it began for an outline.
    void add_line(DrawnLine points, bool is_closed);
};

struct ShapeFile {
    std::filesystem::path path;
    std::vector<FileShape> shapes;
    /// For an SVG: the width and height of its viewBox, from whose top left corner points count.
    std::optional<std::array<double, 2>> view;
    /// For GeoJSON: the coordinate system that it names, if any, as GDAL takes it.
    std::string system;
    /// Whether it started as an export. The waters that Cratona found are then left out.
    bool is_own = false;
};

/// The extension tells SVG from GeoJSON. Throws an Error that names the file and the cause, also if
/// it holds no shape.
[[nodiscard]] ShapeFile read_shape_file(const Job& job, const std::filesystem::path& path);

/// These two throw an Error whose message completes "Cannot read the file: ".
[[nodiscard]] ShapeFile shapes_in_geojson(const Job& job, std::string_view text);
[[nodiscard]] ShapeFile shapes_in_svg(const Job& job, std::string_view text);

} // namespace cratona
