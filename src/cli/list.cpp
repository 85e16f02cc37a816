#include "api/presets.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "document/project_file.hpp"
#include "export/layout_choice.hpp"
#include "formats/format.hpp"
#include "layers/layers.hpp"
#include "maps/map.hpp"

#include <fmt/core.h>

namespace cratona::cli {
namespace {

void print_entry(std::string_view name, std::string_view text) {
    fmt::print("{:<15}{}\n", name, text);
}

void print_schema(std::string_view id, const Schema& schema, bool own = true) {
    for (const Param& param : schema) {
        if (param.is_own() != own) continue;
        fmt::print("    {:<26}{}\n", fmt::format("{}.{}", id, param.name), accepted_values(param));
        fmt::print("    {:<26}{}\n", "", param.help);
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
    fmt::print("\n    Every document also has:\n");
    print_schema(world_id, world_schema());
}

void list_maps() {
    for (const MapType& type : map_types()) print_entry(type.name, type.help);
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
