#pragma once

#include "document/document.hpp"
#include "document/world.hpp"
#include "export/engine.hpp"
#include "export/options.hpp"

namespace cratona {

enum class FileRole {
    map, ///< A map, or a model that it colours.
    project,
    companion,    ///< Text that another file needs, such as an OBJ's material.
    instructions, ///< The numbers to type into an engine, and then its `text`.
    manifest,     ///< The list of a folder's files.
};

/// One file to write, with every choice settled. Its format and its map are null unless it is a
/// map.
struct PlannedFile : FileKind {
    std::filesystem::path path;
    FileRole role = FileRole::map;
    int face = 0;
    int tile = 0;      ///< Row by row.
    SampleRect window; ///< The part of the whole picture that it holds, and any padding past that.
    Size whole;        ///< That picture's.
    bool is_delivered = false; ///< Into an engine's folder, where the user has not named it.
    bool starts_in_the_south = false;
    SampleType type = SampleType::uint8; ///< Of the heights, for a model.
    int channels = 1;
    bool keeps_voids = false;
    std::optional<Range> range; ///< The heights of black and white, if the request gives them.
    std::optional<Range> locked_range; ///< Otherwise its target's, or else the terrain's own.

    bool is_mesh = false;
    bool is_texture = false; ///< Of a model.
    std::string texture_file;
    std::string material_file;
    std::string text; ///< Of a companion or a project.

    [[nodiscard]] Size size() const { return {window.width(), window.height()}; }
    /// Before any simplifying. A whole planet's mesh is coarse, and its textures have the detail.
    [[nodiscard]] bool has_a_vertex_a_sample() const {
        return is_mesh && !(is_planet && holding == Holding::level);
    }
    [[nodiscard]] bool holds_objects() const {
        return holding == Holding::objects || (holding == Holding::level && !is_planet);
    }
    [[nodiscard]] bool holds_heights() const {
        return role == FileRole::map && holding == Holding::map && map->name == "height" &&
               !format->is_model() && !is_texture;
    }
};

struct ExportPlan {
    Grid grid;     ///< The samples of the files.
    Grid rendered; ///< The same, unless the files have an engine's size in place of the world's.
    int map_width = 0; ///< Of a planet's equirectangular map.
    Size tiles{1, 1};
    /// Why it cannot be made tile by tile: see streaming.hpp. Empty if it is.
    std::string not_streamed;
    const Engine* engine = nullptr;
    std::vector<PlannedFile> files;
    /// For each set of tiles: the name of its files, with `{x}` and `{y}`.
    std::vector<std::string> tile_patterns;
    std::vector<std::string> warnings;
    /// The engine's folders that it fills, which may have to be made.
    std::vector<std::filesystem::path> folders;
    /// The files in those that are as an earlier export left them.
    std::vector<std::filesystem::path> delivered_before;

    [[nodiscard]] bool streams() const { return not_streamed.empty(); }

    /// The heights of its first heightmap as an engine gets them. None if it has no heightmap.
    [[nodiscard]] std::optional<EngineImport> engine_import(Range heights) const;
};

/// Changes no file. Throws a UsageError if the request cannot be met.
[[nodiscard]] ExportPlan plan_export(const Document& document, const ExportRequest& request);

} // namespace cratona
