#include "api/cover_edits.hpp"

#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace cratona {
namespace {

/// New materials take these in turn, so that each shows against those before it.
constexpr std::array first_colours{"#a8683c", "#4c7c6c", "#b8a048",
                                   "#7c5c78", "#50607c", "#383430"};

/// Returns its id.
std::string list_standard(Document& document, const Slot& slot, std::string_view name,
                          bool has_a_rule) {
    std::string id = insert_layer(
        document, layer_type(slot.kind == LayerKind::material ? "material" : "scatter"), slot);
    Layer& layer = document.layer(id);
    layer.settings.set("name", replaced(name, "_", " "));
    free_its_name(document, layer);
    if (has_a_rule)
        document.set(layer.address("masks"),
                     fmt::format(R"([{{by = "standard", rule = "{}"}}])", name));
    return id;
}

void list_materials(Document& document) {
    for (std::size_t place = 0; place < look_count; ++place) {
        const std::string_view name = looks.at(place).name;
        const std::string id =
            list_standard(document, {{}, place, LayerKind::material}, name, place > 0);
        document.layer(id).settings.set("look", std::string(name));
    }
}

void list_scatters(Document& document) {
    std::size_t place = 0;
    for (const StandardScatter& scatter : standard_scatters) {
        const auto spacing = standard_spacing(scatter, document.world());
        if (!spacing) continue;
        const std::string id =
            list_standard(document, {{}, place++, LayerKind::scatter}, scatter.name, true);
        Settings& settings = document.layer(id).settings;
        for (const char* name : {"shape", "seed"}) settings.set(name, std::string(scatter.name));
        settings.set("spacing", *spacing);
        settings.set("height", scatter.height);
        settings.set("min_scale", scatter.min_scale);
        settings.set("max_scale", scatter.max_scale);
        settings.set("max_tilt", scatter.max_tilt);
    }
}

} // namespace

bool has_standard_set(const Document& document, LayerKind kind) {
    if (kind == LayerKind::material) return has_standard_materials(document);
    return kind == LayerKind::scatter && document.members_of({}, kind).empty() &&
           !object_kinds_of(document).empty();
}

std::string make_standard_set_editable(Document& document, LayerKind kind) {
    if (!has_standard_set(document, kind))
        fail_usage("This document has no standard set of those.");
    kind == LayerKind::material ? list_materials(document) : list_scatters(document);
    return document.members_of({}, kind).front()->id;
}

void ready_to_paint(Document& document, const std::string& id) {
    const LayerKind kind = document.layer(id).type->kind;
    const std::size_t count = document.members_of({}, kind).size();
    document.set(id + ".masks", R"([{by = "paint"}])");
    show_natural_colours(document);
    if (kind == LayerKind::material)
        document.set(id + ".color", first_colours.at((count - 1) % first_colours.size()));
    if (kind == LayerKind::scatter && count == 1) list_scatters(document);
}

} // namespace cratona
