#include "layers/layers.hpp"
#include "shading/map_catalogue.hpp"
#include "support/terrains.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace cratona::test {
namespace {

TEST(EveryMap, IsEmptyBesideAPlanetWithPaintedWeatherAndMaterials) {
    Document document = document_of("earthlike", {"world.size=64"});
    document.add_layer(layer_type("weather"));
    document.add_layer(layer_type("material"));
    assign(document, {"weather.outline=[[0, 0], [60, 0], [30, 50]]", "weather.wetness=2",
                      "material.mask=flow", "world.month=1"});
    const Surface surface = surface_of(document);
    ASSERT_TRUE(surface.terrain().channel(wetness_channel));

    // Every other place lies off the planet, as at the rim of a globe.
    Points places{.count = batch_size};
    for (int i = 0; i < places.count; i += 2)
        places.put(i, normalised({std::sin(i), std::cos(0.3 * i), std::cos(i)}));
    const Probe probe(surface.grid(), places);
    for (const MapName& name : maps_of(document)) {
        if (!name.applies_to(document) || !name.layer.empty()) continue;
        const Map map = name.derive(Job(), surface);
        Batch values;
        std::array<Rgba, batch_size> colours;
        if (map.read_values) map.read_values(probe, values);
        if (map.read_colours) map.read_colours(probe, colours.data());
        for (int i = 0; i < places.count; ++i) {
            const bool is_off = i % 2 == 1;
            ASSERT_TRUE(!map.read_values || std::isnan(values[i]) == is_off) << name.name() << i;
            ASSERT_TRUE(!map.read_colours || !is_off || colours[i].alpha == 0) << name.name() << i;
        }
    }
}

} // namespace
} // namespace cratona::test
