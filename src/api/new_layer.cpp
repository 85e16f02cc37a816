#include "api/new_layer.hpp"

#include "base/error.hpp"
#include "layers/layers.hpp"

namespace cratona {
namespace {

/// Plates raise mountains of Earth's height, and put their coast at 0 m.
void make_room_for_plates(Document& document) {
    if (document.world().is_region)
        fail_usage("A region is flat land. Add tectonics to its planet.");
    if (!document.world().is_planet()) {
        document.set_value("world.radius", document.param("world.radius").initial);
        document.set("world.shape", "planet");
    }
    document.set("world.sea", "true");
    document.set("world.sea_level", "0");
}

} // namespace

std::string add_suited_layer(const Job& job, Evaluator& evaluator, Document& document,
                             std::string_view type_name) {
    const LayerType& type = layer_type(type_name);
    if (type.frame != nullptr)
        fail_usage("A region is not added, but cut from a planet, as with --region LAT,LON,KM.");
    Document grown = document;
    const bool makes_a_new_world = type.only_on == Shape::planet;
    if (makes_a_new_world) make_room_for_plates(grown);

    Layer& layer = grown.add_layer(type);
    if (type.suit_land != nullptr) {
        const World world = document.world();
        // Without a sea there is no coast to keep, so nothing need be rendered.
        const Range land =
            world.sea_level
                ? evaluator.render(job, showable(document), world.reference_grid()).heights->range()
                : Range();
        type.suit_land(layer.settings, world, land);
    }
    const bool has_land = std::ranges::any_of(document.layers, &Layer::visible);
    if (type.generates && has_land && !makes_a_new_world) {
        layer.settings.set("blend", "overlay");
        if (type.name == "import") layer.settings.set("placement", "auto");
    }
    std::string id = layer.id;
    document = std::move(grown);
    return id;
}

} // namespace cratona
