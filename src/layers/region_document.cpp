#include "layers/region_document.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "layers/layers.hpp"
#include "layers/mask/term.hpp"
#include "layers/region_tree.hpp"

#include <fmt/format.h>

namespace cratona {

namespace {

/// In kilometres. A smaller square has no valley of its own, and a larger one too many cells of the
/// planet.
constexpr Range spans_alone{5, 2000};

std::string fault_on_flat_land(const RegionSquare& square, const World& parent,
                               std::string_view name) {
    const Grid grid = parent.grid();
    // Typed numbers may be rounded outwards.
    const double half = 500 * square.span - 1e-6 * parent.extent;
    if (std::abs(square.east) + half <= grid.length_x() / 2 &&
        std::abs(square.south) + half <= grid.length_y() / 2)
        return {};
    return say(
        "The region \"{}\", {:.6g} km wide at {:.8g} m east and {:.8g} m south, lies outside its "
        "parent, which reaches {:.8g} m east and west and {:.8g} m north and south.",
        name, square.span, square.east, square.south, grid.length_x() / 2, grid.length_y() / 2);
}

/// Whether it is a material or a scatter whose mask is a rule that holds anywhere.
bool suits_any_ground(const Layer& layer) {
    return !layer.type->shapes_land() &&
           std::ranges::all_of(layer.settings.records("masks"), [](const Settings& term) {
               return source_of(term) == TermSource::map || source_of(term) == TermSource::noise;
           });
}

} // namespace

RegionSquare RegionSquare::around(const World& parent, const PathPoint& middle, double span) {
    if (parent.is_planet()) return {middle.y, middle.x, span};
    return {.span = span, .east = middle.x, .south = middle.y};
}

Footprint RegionSquare::footprint_in(const World& parent) const {
    return parent.is_planet() ? Footprint(latitude, longitude, parent.radius)
                              : Footprint().shifted(east, south);
}

double largest_region_span(const World& parent) {
    const Grid grid = parent.grid();
    const double metres =
        parent.is_planet() ? parent.span() / 2 : std::min(grid.length_x(), grid.length_y());
    return std::min(region_span_limits.high, metres / 1000);
}

const std::string& region_name(const Document& region) {
    return region_layer_of(region)->given_name();
}

const Document* parent_in(const Settings& settings) {
    return std::get<Nested>(settings["parent"]).document.get();
}

RegionSquare square_in(const Settings& settings) {
    return {settings.number("latitude"), settings.number("longitude"), settings.number("span"),
            settings.number("east"), settings.number("south")};
}

std::string region_fault(const Settings& settings, const World& parent, std::string_view name) {
    const RegionSquare square = square_in(settings);
    if (std::string fault = parent.is_planet() ? "" : fault_on_flat_land(square, parent, name);
        !fault.empty())
        return fault;
    if (parent.is_planet() && square.span > largest_region_span(parent)) {
        return say(
            "The region \"{}\" can span at most {:.5g} km of this planet, a quarter of the way "
            "round.",
            name, largest_region_span(parent));
    }
    if (settings.text("method") != "alone") return {};
    if (!parent.is_planet() || square.span < spans_alone.low || square.span > spans_alone.high) {
        return say(
            "The region \"{}\" can be eroded alone only on a planet, and from {} to {} km wide. "
            "Set its method to tiled.",
            name, spans_alone.low, spans_alone.high);
    }
    return {};
}

void check_region(const Settings& settings, const World& parent, std::string_view name) {
    if (const std::string fault = region_fault(settings, parent, name); !fault.empty())
        fail_usage("{}", fault);
}

Document cut_region(const Document& parent, const RegionSquare& square) {
    const World world = parent.world();
    const std::string name = free_region_name(parent);
    if (region_depth(parent) >= deepest_regions) {
        fail_usage("\"{}\" lies {} regions deep, which is the most. Cut from its parent instead.",
                   region_name(parent), deepest_regions);
    }
    if (parent.regions.size() >= most_regions)
        fail_usage("A world can have at most {} regions.", most_regions);
    Document region;
    for (const char* setting : inherited_settings)
        region.world_settings.set(setting, parent.world_settings[setting]);
    region.set("world.size", "1025");
    Layer& layer = region.add_layer(layer_type("region"));
    if (name != layer.id) layer.settings.set("name", name);
    region.set("region.method", "tiled");
    region.set_value("region.lakes", world.shows_water);
    const bool is_a_moon = (world.is_planet() || world.lies_on_a_planet) && !world.sea_level;
    if (is_a_moon || world.climate.wetness == 0) region.set("region.erosion", "0");
    std::ranges::copy_if(parent.layers, std::back_inserter(region.layers), suits_any_ground);
    region = with_parent(std::move(region), std::make_shared<Document>(parent));
    move_region(region, square);
    check_region(region_layer_of(region)->settings, world, name);
    return region;
}

const Layer* region_layer_of(const Document& document) {
    const auto found = std::ranges::find(document.layers, &layer_type("region"), &Layer::type);
    return found == document.layers.end() ? nullptr : &*found;
}

const Document& parent_of(const Document& region) {
    const Document* parent = parent_in(region_layer_of(region)->settings);
    if (parent == nullptr)
        fail_usage("The region \"{}\" has no parent. Cut it from a world, as with --region.",
                   region_name(region));
    return *parent;
}

RegionSquare square_of(const Document& region) {
    return square_in(region_layer_of(region)->settings);
}

Document with_parent(Document region, std::shared_ptr<const Document> parent) {
    region.layer(region_layer_of(region)->id).settings.set("parent", Nested{std::move(parent)});
    return region;
}

void move_region(Document& region, const RegionSquare& square) {
    const std::string id = region_layer_of(region)->id;
    for (const auto& [name, number] : {std::pair{"latitude", square.latitude},
                                       {"longitude", square.longitude},
                                       {"east", square.east},
                                       {"south", square.south},
                                       {"span", square.span}}) {
        const std::string address = region.layer(id).address(name);
        region.set_value(address, parse_value(region.param(address), format_value(number),
                                              fmt::format("A region's {}", name)));
    }
    region.world_settings.set("extent", 1000 * square.span);
}

} // namespace cratona
