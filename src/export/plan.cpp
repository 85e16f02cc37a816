#include "export/plan.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "document/project_file.hpp"

#include <set>

namespace cratona {
namespace {

namespace fs = std::filesystem;

struct NamedLayout {
    std::string_view name;
    LayoutKind kind;
};

constexpr std::array<NamedLayout, 3> layouts{{{"equirect", LayoutKind::equirect},
                                              {"cross", LayoutKind::cross},
                                              {"faces", LayoutKind::faces}}};

const Format& require_format(const fs::path& output) {
    if (const Format* format = format_for(output)) return *format;
    std::vector<std::string_view> known;
    for (const Format& format : formats()) known.push_back(format.extensions.front());
    known.push_back(project_extension);
    fail_usage("The extension of \"{}\" names no format. End it in one of: {}.", output.string(),
               joined(known));
}

LayoutKind requested_layout(const World& world, const ExportRequest& request) {
    if (request.layout.empty()) return LayoutKind::equirect;
    const LayoutKind kind = find_named(layouts, request.layout, "layout").kind;
    if (!world.is_planet()) {
        fail_usage("A layout is for planets, and this is flat land. Add --planet to make it one.");
    }
    return kind;
}

void check_options(const ExportRequest& request) {
    if (request.outputs.empty()) fail_usage("Name a file to write.");
    if (request.depth && request.depth != 8 && request.depth != 16) {
        fail_usage("The depth must be 8 or 16, not {}.", *request.depth);
    }
    if (request.range && !(request.range->first < request.range->second)) {
        fail_usage("The range must run from a lower height to a higher one, not {}:{}.",
                   request.range->first, request.range->second);
    }
}

std::vector<const MapType*> maps_for(const World& world, const ExportRequest& request,
                                     const Format& format) {
    std::vector<const MapType*> maps;
    for (const std::string& name : request.maps) maps.push_back(&map_type(name));
    if (!maps.empty()) return maps;
    return {format.kind == FormatKind::picture ? &displayed_map(world) : &map_type("height")};
}

/// Settles how the samples of a file with a format, a map and a layout are stored.
void choose_samples(const ExportRequest& request, PlannedFile& file) {
    const Format& format = *file.format;
    const bool is_height = file.map->name == "height";
    if (format.kind == FormatKind::model) {
        file.classic = request.classic;
        file.type = file.classic ? SampleType::uint8 : SampleType::float32;
    } else if (file.map->is_colour) {
        file.channels = file.layout == LayoutKind::cross && format.has_alpha ? 4 : 3;
    } else if (format.kind == FormatKind::data) {
        file.type = SampleType::float32;
    } else if (format.has_16_bits && request.depth.value_or(is_height ? 16 : 8) == 16) {
        file.type = SampleType::uint16;
    }
    if (request.range && (file.classic || (is_height && format.kind == FormatKind::picture))) {
        file.range = {request.range->first, request.range->second};
    }
}

Size size_of(const World& world, LayoutKind layout) {
    const int face = face_size_for(world.size.width);
    if (layout == LayoutKind::equirect) return world.size;
    return layout == LayoutKind::cross ? Size{4 * face, 3 * face} : Size{face, face};
}

void plan_output(const World& world, const ExportRequest& request, const fs::path& output,
                 std::vector<PlannedFile>& files) {
    const Format& format = require_format(output);
    const auto maps = maps_for(world, request, format);
    const LayoutKind wanted = requested_layout(world, request);
    const LayoutKind layout = format.kind == FormatKind::model ? LayoutKind::equirect : wanted;
    const int faces = layout == LayoutKind::faces ? 6 : 1;

    const std::string name = output.string();
    if (maps.size() > 1 && name.find("{map}") == std::string::npos) {
        fail_usage("Several maps need {{map}} in the name, as in \"world_{{map}}.png\".");
    }
    if (faces > 1 && name.find("{face}") == std::string::npos) {
        fail_usage("Six faces need {{face}} in the name, as in \"planet_{{face}}.png\".");
    }
    for (const MapType* map : maps) {
        for (int face = 0; face < faces; ++face) {
            std::string path = replaced(name, "{map}", map->name);
            if (faces > 1) path = replaced(path, "{face}", cube_faces[face].name);
            PlannedFile file{.path = path,
                             .format = &format,
                             .map = map,
                             .layout = layout,
                             .face = face,
                             .size = size_of(world, layout)};
            choose_samples(request, file);
            files.push_back(std::move(file));
        }
    }
}

void check_files(const std::vector<PlannedFile>& files) {
    std::set<fs::path> seen;
    for (const PlannedFile& file : files) {
        if (!seen.insert(fs::absolute(file.path).lexically_normal()).second) {
            fail_usage("\"{}\" would be written twice.", file.path.string());
        }
        if (file.format != nullptr && file.format->whole_raster_limit &&
            static_cast<double>(file.size.area()) * file.channels >
                *file.format->whole_raster_limit) {
            fail_usage("{}x{} is too large for a {}. Write a PNG instead.", file.size.width,
                       file.size.height, file.format->label);
        }
    }
}

std::vector<std::string> unused_options(const World& world, const ExportRequest& request,
                                        const std::vector<PlannedFile>& files) {
    std::vector<std::string> warnings;
    const auto warn_unless_used = [&](bool given, const char* warning, const auto& uses) {
        if (given && std::ranges::none_of(files, uses)) warnings.emplace_back(warning);
    };
    warn_unless_used(request.classic, "--classic has no effect: it is for .wrl and .wrz files.",
                     [](const PlannedFile& file) { return file.classic; });
    warn_unless_used(request.range.has_value(),
                     "--range has no effect: it is for integer heights. To give an imported "
                     "picture its heights, set import.low and import.high.",
                     [](const PlannedFile& file) { return file.range.has_value(); });
    warn_unless_used(request.depth.has_value(),
                     "--depth has no effect: it is for gray PNGs. Add --map height for one.",
                     [&](const PlannedFile& file) {
                         return file.format != nullptr &&
                                file.type ==
                                    (request.depth == 8 ? SampleType::uint8 : SampleType::uint16);
                     });
    warn_unless_used(requested_layout(world, request) != LayoutKind::equirect,
                     "--layout has no effect: a planet's VRML is always its equirectangular grid.",
                     [](const PlannedFile& file) { return file.layout != LayoutKind::equirect; });
    return warnings;
}

} // namespace

ExportPlan plan_export(const World& world, const ExportRequest& request) {
    check_options(request);
    ExportPlan plan;
    for (const fs::path& output : request.outputs) {
        if (extension_of(output) == project_extension) {
            plan.files.push_back({.path = output});
        } else {
            plan_output(world, request, output, plan.files);
        }
    }
    check_files(plan.files);
    plan.warnings = unused_options(world, request, plan.files);
    return plan;
}

std::optional<Layout> layout_for(Shape shape, int map_width, LayoutKind kind, int face) {
    if (shape == Shape::flat) return std::nullopt;
    if (kind == LayoutKind::equirect) return equirect_layout(map_width);
    return kind == LayoutKind::cross ? cross_layout(face_size_for(map_width))
                                     : face_layout(face, face_size_for(map_width));
}

} // namespace cratona
