#include "api/new_layer.hpp"

#include "api/cover_edits.hpp"
#include "api/my_map.hpp"
#include "api/shapes.hpp"
#include "api/world_edits.hpp"
#include "base/error.hpp"
#include "layers/import_layer.hpp"
#include "layers/sketch_file.hpp"

namespace cratona {
namespace {

/// Plates raise mountains of Earth's height. They and a sketch put their coast at 0 m.
void make_room_for(const LayerType& type, Document& document) {
    if (type.only_on == Shape::planet && !document.world().is_planet()) {
        document.set_value("world.radius", document.param("world.radius").initial);
        document.set("world.shape", "planet");
    }
    document.set("world.sea", "true");
    document.set("world.sea_level", "0");
}

/// Flat land's size and grey would show little of a planet. Neither changes the world.
void show_as_a_planet(Document& document) {
    constexpr int least_width = 1024;
    document.set("world.display", "color");
    if (document.world().size.width < least_width)
        document.set_value("world.size", Size{least_width, 0});
}

/// A drawn mountain has its valleys already, and the usual erosion would give it another face.
void erode_gently(Settings& erosion) {
    const bool is_at_true_scale = erosion.text("method") == "ground";
    erosion.set("amount", is_at_true_scale ? 0.2 : 0.15);
    erosion.set("valley_size", is_at_true_scale ? 1.0 : 4.0);
    erosion.set("lakes", 0.0);
    erosion.set("keep_coast", true);
}

} // namespace

bool can_add(const LayerType& type, const Document& document) {
    const World world = document.world();
    return type.frame == nullptr && (type.only_on != Shape::planet || world.is_planet() ||
                                     (type.makes_a_world && !world.is_region));
}

const Param* needed_file(const LayerType& type) {
    const auto found = std::ranges::find_if(type.schema, [](const Param& param) {
        return param.kind == ParamKind::file && param.condition.holds == nullptr &&
               !param.is_picture;
    });
    return found == type.schema.end() ? nullptr : &*found;
}

std::string add_suited_layer(const Job& job, Evaluator& evaluator, Document& document,
                             std::string_view type_name, const std::string& above) {
    const LayerType& type = layer_type(type_name);
    if (type.frame != nullptr) fail_usage("A region is not added, but cut, as with --region.");
    Document grown = document;
    if (!can_add(type, document) && document.world().is_region)
        fail_usage("A region is flat land. Add {} to its planet, which --parent opens.", type.name);
    if (!can_add(type, document)) fail_usage("A {} layer needs a planet.", type.name);
    if (type.makes_a_world) make_room_for(type, grown);
    std::string id = above.empty() ? grown.add_layer(type).id
                                   : insert_layer(grown, type, slot_above(grown, above));
    if (!type.shapes_land()) free_its_name(grown, grown.layer(id));
    if (type.drawn) prepare_for_shape(grown, id);
    Settings& settings = grown.layer(id).settings;
    const World world = grown.world();
    if (type.suit_land != nullptr) {
        FieldPtr land;
        evaluator.inspect(
            job, showable(grown), id, world.reference_grid(),
            [&](const LayerContext& context) { land = context.below(context.grid).heights; });
        type.suit_land(settings, world, *land);
    }
    const LayerTree tree(grown);
    const auto below = std::span(tree.nodes()).first(tree.index_of(id));
    const bool has_land = std::ranges::any_of(below, [](const LayerTree::Node& node) {
        return node.shows && !node.layer->type->is_group;
    });
    const auto is_a_mountain = [](const LayerTree::Node& node) {
        return node.shows && node.layer->type->draws(FeatureKind::mountain);
    };
    if (type.erodes && std::ranges::any_of(below, is_a_mountain)) erode_gently(settings);
    if (type.generates && has_land && !type.makes_a_world) {
        settings.set("blend", "overlay");
        if (type.stamp_disc != nullptr) settings.set("placement", "auto");
    }
    document = std::move(grown);
    return id;
}

std::string add_shown_layer(const Job& job, Evaluator& evaluator, Document& document,
                            const LayerType& type, const std::string& above,
                            const std::filesystem::path& file) {
    const Shape shape = document.world().shape;
    std::string id = add_suited_layer(job, evaluator, document, type.name, above);
    if (document.world().shape != shape) show_as_a_planet(document);
    if (!type.shapes_land()) ready_to_paint(document, id);
    if (file.empty()) return id;

    Layer& layer = document.layer(id);
    document.set(layer.address(needed_file(type)->name), file.string());
    document.set(layer.address("name"), file.stem().string());
    if (&type == &layer_type("sketch")) {
        layer.settings.set("key",
                           value_of_key(read_my_map(job, evaluator.cache(), file.string()).key));
        show_natural_colours(document);
    }
    // A stamp that the user places stays one under any blend.
    if (type.stamp_disc != nullptr && is_stamp(layer.settings))
        layer.settings.set("placement", "stamp");
    return id;
}

} // namespace cratona
