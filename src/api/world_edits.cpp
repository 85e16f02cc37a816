#include "api/world_edits.hpp"

#include "api/placing.hpp"
#include "base/text.hpp"

#include <cmath>

namespace cratona {
namespace {

/// A sea shows if it covers this share of the heights, and is otherwise put at the second.
constexpr double least_sea = 0.05;
constexpr double usual_sea = 0.4;

void bring_sea_within(Range heights, Document& document) {
    const auto level = document.world().sea_level;
    if (!level || (*level > heights.low + least_sea * heights.span() && *level < heights.high))
        return;
    document.world_settings.set("sea_level", rounded(heights.low + usual_sea * heights.span(), 3));
}

} // namespace

void set_as_seen(Document& document, const std::string& address, Value value, Range heights) {
    if (document.param(address).role == ParamRole::placing)
        settle_pivot(document, address.substr(0, address.find('.')));
    document.set_value(address, std::move(value));
    if (address == "world.sea") bring_sea_within(heights, document);
}

std::string file_called_for(const Document& document, const std::string& address,
                            const std::string& choice) {
    const std::size_t dot = address.find('.');
    const Layer* layer = document.find(address.substr(0, dot));
    // A record that needs a file is made with it.
    if (layer == nullptr || layer->missing_file() || address.rfind('.') != dot) return {};
    Layer chosen = *layer;
    chosen.settings.set(address.substr(dot + 1), choice);
    const auto missing = chosen.missing_file();
    return missing ? chosen.address(missing->param) : "";
}

void choose_with_file(Document& document, const std::string& address, const std::string& choice,
                      const std::string& file) {
    if (const std::string lacking = file_called_for(document, address, choice); !lacking.empty())
        document.set(lacking, file);
    document.set(address, choice);
}

void choose_palette(Document& document, const std::string& name) {
    document.set("world.palette", name);
    for (const bool of_the_sea : {false, true}) set_bands(document, of_the_sea, {});
}

void set_bands(Document& document, bool of_the_sea, const ColourStops& stops) {
    document.set_value(of_the_sea ? "world.sea_colors" : "world.land_colors", stops);
    document.set("world.display", "color");
}

void show_natural_colours(Document& document) {
    document.set("world.display", "color");
    document.set("world.coloring", "natural");
}

Document with_seed(Document document, const std::string& seed) {
    document.set("world.seed", seed);
    return document;
}

} // namespace cratona
