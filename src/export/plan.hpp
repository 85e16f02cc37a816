#pragma once

#include "document/world.hpp"
#include "formats/format.hpp"
#include "grid/layout.hpp"
#include "maps/map.hpp"

#include <cratona/export_request.hpp>

namespace cratona {

enum class LayoutKind { equirect, cross, faces };

/// One file to write, with every choice settled.
struct PlannedFile {
    std::filesystem::path path;
    const Format* format = nullptr; ///< Null for the project itself.
    const MapType* map = nullptr;
    LayoutKind layout = LayoutKind::equirect;
    int face = 0;
    SampleType type = SampleType::uint8; ///< Of the heights, for a model.
    int channels = 1;
    std::optional<Range> range; ///< The heights of black and white, if not the terrain's own.
    bool classic = false;
    Size size;
};

struct ExportPlan {
    std::vector<PlannedFile> files;
    /// Options that none of the files has a use for.
    std::vector<std::string> warnings;
};

/// Touches no file. Throws a UsageError if the request cannot be met.
[[nodiscard]] ExportPlan plan_export(const World& world, const ExportRequest& request);

/// None for flat land.
[[nodiscard]] std::optional<Layout> layout_for(Shape shape, int map_width, LayoutKind kind,
                                               int face = 0);

} // namespace cratona
