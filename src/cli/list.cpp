#include "api/exporting.hpp"
#include "api/presets.hpp"
#include "api/viewing.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"

#include <fmt/format.h>

namespace cratona::cli {
namespace {

void print_entry(std::string_view name, std::string_view text) {
    fmt::print("{:<15}{}\n", name, text);
}

void print_param(std::string_view id, const Param& param) {
    const std::string address = fmt::format("{}.{}", id, param.name);
    fmt::print("    {:<25} {}\n", address, accepted_values(param));
    fmt::print("    {:<25} {}\n", "", param.help);
    // Strokes within a term are like those of a sculpt layer.
    if (param.record == nullptr || id.find('.') != std::string_view::npos) return;
    for (const Param& part : param.record->schema) print_param(address + ".N", part);
}

void print_schema(std::string_view id, const Schema& schema, bool own = true) {
    for (const Param& param : schema) {
        if (param.is_own() == own) print_param(id, param);
    }
}

void list_presets() {
    for (const Preset& preset : presets()) print_entry(preset.name, preset.document().description);
}

void list_layers() {
    for (const LayerType& type : layer_types()) {
        print_entry(type.name, type.help);
        print_schema(type.name, type.schema);
    }
    fmt::print("\n    Every layer also has:\n");
    print_schema("ID", layer_types().front().schema, false);
    fmt::print("\n    Short names for the first term of its mask:\n");
    for (const Param& param : layer_types().front().shorthands->params) print_param("ID", param);
    fmt::print("\n    Every document also has:\n");
    print_schema(world_id, world_schema());
}

void list_maps() {
    for (const MapName& map : common_maps()) print_entry(map->name, map->help);
    print_entry("ID.mask", mask_map_type().help);
}

void list_formats() {
    for (const Format& format : formats()) {
        print_entry(format.name, fmt::format("{} ({})", format.label, joined(format.extensions)));
    }
    print_entry("cratona", fmt::format("The project itself ({})", project_extension));
}

void list_layouts() {
    for (const NamedLayout& layout : named_layouts())
        fmt::print("{:<27}{}\n", layout.name, layout.label);
}

struct Topic {
    std::string_view name;
    void (*print)();
};

constexpr std::array<Topic, 6> topics{{{"presets", list_presets},
                                       {"layers", list_layers},
                                       {"maps", list_maps},
                                       {"formats", list_formats},
                                       {"layouts", list_layouts},
                                       {"reference", print_reference}}};

} // namespace

void list(std::string_view topic) {
    find_named(topics, topic, "list").print();
}

} // namespace cratona::cli
