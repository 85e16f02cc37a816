#pragma once

#include "base/staged_file.hpp"
#include "formats/raster.hpp"

#include <span>
#include <string_view>

namespace cratona {

/// What one file is to hold.
struct Content {
    Raster raster;                 ///< For a model, its heights as floats.
    std::optional<Raster> colours; ///< For a model: RGB for each vertex.
    bool classic = false;
};

enum class FormatKind {
    picture, ///< Integer samples.
    data,    ///< Floats in the map's own unit.
    model,   ///< A surface in 3D.
};

struct Format {
    std::string_view name;
    std::string_view label;
    std::vector<std::string_view> extensions; ///< The usual one first.
    FormatKind kind;
    void (*write)(const Job&, const Content&, StagedFile&);
    bool has_16_bits = false;
    bool has_alpha = false;
    /// If the writer needs the whole raster in memory: the most bytes that it can take.
    std::optional<double> whole_raster_limit;
};

/// Every format that can be written.
[[nodiscard]] std::span<const Format> formats();

/// By the file's extension, in any letter case. Null if there is no such format.
[[nodiscard]] const Format* format_for(const std::filesystem::path& file);

void write_png(const Job& job, const Content& content, StagedFile& file);
void write_jpeg(const Job& job, const Content& content, StagedFile& file);
void write_geotiff(const Job& job, const Content& content, StagedFile& file);
void write_vrml(const Job& job, const Content& content, StagedFile& file);
void write_gzipped_vrml(const Job& job, const Content& content, StagedFile& file);

} // namespace cratona
