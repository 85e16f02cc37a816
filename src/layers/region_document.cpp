#include "layers/region_document.hpp"

#include "base/error.hpp"
#include "layers/layers.hpp"

namespace cratona {
namespace {

Layer& holder_in(Document& region) {
    return *std::ranges::find(region.layers, &layer_type("region"), &Layer::type);
}

} // namespace

const Document* planet_in(const Settings& settings) {
    return std::get<Nested>(settings["planet"]).document.get();
}

void check_span(const World& planet, double span) {
    if (span > largest_region_span(planet)) {
        fail_usage(
            "A region can span at most {:.4g} km of this planet, a quarter of the way round.",
            largest_region_span(planet));
    }
}

double largest_region_span(const World& planet) {
    return std::min(region_span_limits.high, planet.span() / 2000);
}

Document cut_region(const Document& planet, const RegionSquare& square) {
    const World world = planet.world();
    Document region;
    for (const char* name : {"seed", "sea", "sea_level", "display", "coloring", "water", "rivers",
                             "shading", "palette", "land_colors", "sea_colors", "month"})
        region.world_settings.set(name, planet.world_settings[name]);
    region.set("world.size", "1025");
    region.add_layer(layer_type("region"));
    region.set_value("region.lakes", world.shows_water);
    if (!world.sea_level || world.climate.wetness == 0) region.set("region.erosion", "0");
    return moved_region(std::move(region), planet, square);
}

const Layer* region_layer_of(const Document& document) {
    const auto found = std::ranges::find(document.layers, &layer_type("region"), &Layer::type);
    return found == document.layers.end() || planet_in(found->settings) == nullptr ? nullptr
                                                                                   : &*found;
}

const Document& planet_of(const Document& region) {
    return *planet_in(region_layer_of(region)->settings);
}

RegionSquare square_of(const Document& region) {
    const Settings& settings = region_layer_of(region)->settings;
    return {settings.number("latitude"), settings.number("longitude"), settings.number("span")};
}

Document with_planet(Document region, const Document& planet) {
    holder_in(region).settings.set("planet", Nested{std::make_shared<Document>(planet)});
    return region;
}

Document moved_region(Document region, const Document& planet, const RegionSquare& square) {
    if (!planet.world().is_planet()) {
        fail_usage(
            "A region is cut from a planet, and this is flat land. Start from a planet such "
            "as earthlike, or read a map of one with --planet.");
    }
    Layer& layer = holder_in(region);
    for (const auto& [name, number] : {std::pair{"latitude", square.latitude},
                                       {"longitude", square.longitude},
                                       {"span", square.span}}) {
        layer.settings.set(name,
                           parse_value(region.param(layer.address(name)), format_value(number),
                                       fmt::format("A region's {}", name)));
    }
    check_span(planet.world(), square.span);
    region.world_settings.set("extent", 1000 * square.span);
    return with_planet(std::move(region), planet);
}

} // namespace cratona
