// Which option does something to which file. The planner, its warnings and the dialog all ask here.
#pragma once

#include "document/world.hpp"
#include "export/engine.hpp"
#include "export/layout_choice.hpp"
#include "formats/format.hpp"
#include "shading/map_catalogue.hpp"

#include <cratona/export_request.hpp>

namespace cratona {

/// What one output of a request holds of one map.
struct FileKind {
    const Format* format = nullptr;
    MapName map;
    bool is_planet = false;
    LayoutChoice layout;
    bool classic = false;
    Holding holding = Holding::map;
    std::size_t part = 0;  ///< Which material, or which four.
    std::string part_name; ///< What stands for `{material}` in its name.

    [[nodiscard]] bool is_colour() const {
        return map->is_colour() && holding != Holding::weight && holding != Holding::control;
    }
};

enum class Option {
    engine,
    maps,
    layout,
    meridian,
    graticule,
    tiles,
    depth,
    range,
    classic,
    texture,
    simplify,
    exaggerate,
    print_size
};

struct ExportOption {
    Option id;
    std::string_view flag;
    std::string_view purpose; ///< Completes "It is for ...".
    bool (*is_given)(const ExportRequest&);
    bool (*applies)(const FileKind&);
    /// If set: whether a file that it applies to has taken the value that is given.
    bool (*is_taken)(const FileKind&, const ExportRequest&) = nullptr;
};

[[nodiscard]] std::span<const ExportOption> export_options();
[[nodiscard]] bool applies(Option option, const FileKind& file);

/// The layouts in which a format can hold a planet, the usual one first.
[[nodiscard]] std::vector<LayoutKind> layouts_of(const Format& format);

/// The maps that an output of this format gets. A picture for which none is named shows
/// `displayed`, or its heights if there is none.
[[nodiscard]] std::vector<MapName> maps_for(const ExportRequest& request, const Format& format,
                                            const std::optional<MapName>& displayed);

/// Null if the request names none.
[[nodiscard]] const Engine* engine_of(const ExportRequest& request);

/// One for each map that the request writes to an output of this format, and more for weights.
/// Throws a UsageError if it names a map or a layout that there is not.
[[nodiscard]] std::vector<FileKind> kinds_of_files(const Document& document,
                                                   const ExportRequest& request,
                                                   const Format& format);

} // namespace cratona
