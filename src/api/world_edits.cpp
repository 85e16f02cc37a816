#include "api/world_edits.hpp"

#include "api/placing.hpp"
#include "base/text.hpp"
#include "grid/footprint.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr double span_of_a_click = 500; ///< In kilometres.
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

void choose_palette(Document& document, const std::string& name) {
    document.set("world.palette", name);
    for (const bool of_the_sea : {false, true}) set_bands(document, of_the_sea, {});
}

void set_bands(Document& document, bool of_the_sea, const ColourStops& stops) {
    document.set_value(of_the_sea ? "world.sea_colors" : "world.land_colors", stops);
    document.set("world.display", "color");
}

void show_the_weather(Document& document) {
    document.set("world.display", "color");
    document.set("world.coloring", "natural");
}

Document with_seed(Document document, const std::string& seed) {
    document.set("world.seed", seed);
    return document;
}

bool can_cut_a_region(const World& world) {
    return world.is_planet() && largest_region_span(world) >= region_span_limits.low;
}

RegionSquare square_between(const World& world, const Document* earlier, const Direction& from,
                            const Direction& to) {
    const PathPoint start = path_point_at(world.grid(), from);
    const Footprint around_start(start.y, start.x, world.radius);
    const Direction way = from == to ? Direction() : around_start.local_of(to);
    const double dragged = std::max(std::abs(way[0]), std::abs(way[1])) / 1000;
    const double usual = earlier != nullptr ? square_of(*earlier).span : span_of_a_click;
    const double span =
        std::max(region_span_limits.low, std::min(dragged > 0 ? rounded(dragged, 2) : usual,
                                                  std::floor(largest_region_span(world))));
    const double half = dragged > 0 ? 500 * span : 0;
    const PathPoint middle = path_point_at(
        world.grid(),
        around_start.on_planet({std::copysign(half, way[0]), std::copysign(half, way[1]), 0}));
    return {std::round(middle.y * 1000) / 1000, std::round(middle.x * 1000) / 1000, span};
}

} // namespace cratona
