#pragma once

#include "document/document.hpp"
#include "document/world.hpp"
#include "export/engine.hpp"
#include "export/layout_choice.hpp"
#include "formats/format.hpp"
#include "maps/map.hpp"

#include <cratona/export_request.hpp>

namespace cratona {

enum class FileRole {
    map, ///< A map, or a model that it colours.
    project,
    companion,    ///< Text that another file needs, such as an OBJ's material.
    instructions, ///< The numbers to type into an engine.
};

/// One file to write, with every choice settled.
struct PlannedFile {
    std::filesystem::path path;
    FileRole role = FileRole::map;
    const Format* format = nullptr; ///< These two are null unless it is a map.
    const MapType* map = nullptr;
    LayoutChoice layout;
    int face = 0;
    SampleRect window; ///< The part of the whole picture that it holds.
    bool starts_in_the_south = false;
    SampleType type = SampleType::uint8; ///< Of the heights, for a model.
    int channels = 1;
    std::optional<Range> range; ///< The heights of black and white, if not the terrain's own.

    bool classic = false;
    bool is_mesh = false;
    std::string texture_file;
    std::string material_file;
    std::string text; ///< Of a companion or a project.

    [[nodiscard]] Size size() const { return {window.width(), window.height()}; }
    [[nodiscard]] bool holds_heights() const {
        return role == FileRole::map && map->name == "height" && !format->is_model();
    }
};

struct ExportPlan {
    Grid grid;         ///< The one to render.
    int map_width = 0; ///< Of a planet's equirectangular map.
    Size tiles{1, 1};
    const Engine* engine = nullptr;
    std::vector<PlannedFile> files;
    /// For each set of tiles: the name of its files, with `{x}` and `{y}`.
    std::vector<std::string> tile_patterns;
    std::vector<std::string> warnings;
};

/// Changes no file. Throws a UsageError if the request cannot be met.
[[nodiscard]] ExportPlan plan_export(const Document& document, const ExportRequest& request);

} // namespace cratona
