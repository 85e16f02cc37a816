#include "base/translation.hpp"
#include "export/engine.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace cratona {
namespace {

constexpr std::array unity_sides{33, 65, 129, 257, 513, 1025, 2049, 4097};
/// In metres. Unity clamps a terrain to these.
constexpr double widest_terrain = 100'000;
constexpr double highest_terrain = 10'000;

Size nearest_terrains(const Grid& grid, Size tiles) {
    const double wanted =
        std::max((grid.width - 1.0) / tiles.width, (grid.height - 1.0) / tiles.height) + 1;
    // Half way between two, the larger loses nothing.
    const int side =
        std::ranges::min(unity_sides, {}, [&](int each) { return std::abs(each - wanted - 1e-6); });
    return {(side - 1) * tiles.width + 1, (side - 1) * tiles.height + 1};
}

std::array<double, 2> terrain_size(const EngineImport& import) {
    return {import.cell_x * (import.tile.width - 1), import.cell_y * (import.tile.height - 1)};
}

std::vector<std::string> unity_doubts(const EngineImport& import) {
    std::vector<std::string> doubts;
    const Size tile = import.tile;
    const Size whole{(tile.width - 1) * import.tiles.width + 1,
                     (tile.height - 1) * import.tiles.height + 1};
    if (tile.width != tile.height || std::ranges::count(unity_sides, tile.width) == 0 ||
        whole != import.samples) {
        doubts.push_back(
            say("Unity takes squares with sides of {}, not {}x{}. Leave the size out to get "
                "the nearest.",
                fmt::join(unity_sides, ", "), tile.width, tile.height));
    }
    if (std::ranges::max(terrain_size(import)) > widest_terrain ||
        import.heights.span() > highest_terrain) {
        doubts.push_back(
            say("A terrain in Unity is at most 100 km wide and 10 km high. Cut it into "
                "tiles, or scale all three sizes down."));
    }
    return doubts;
}

std::string unity_doubt_about_name(const std::string& pattern) {
    const bool has_y_first =
        pattern.find("{x}") != std::string::npos && pattern.find("{y}") < pattern.find("{x}");
    return has_y_first ? say("Unity takes tiles in the order of their names, with the eastward "
                             "number first.")
                       : "";
}

std::string unity_instructions(const EngineImport& import) {
    const bool is_tiled = import.tiles.area() > 1;
    const std::array size = terrain_size(import);
    return translated(
               is_tiled
                   ? "In Unity, import each tile with Terrain Settings > Import Raw, and type:\n"
                   : "In Unity, choose Terrain Settings > Import Raw, and type:\n") +
           setting("Depth", "Bit 16") + setting("Resolution", import.tile.width) +
           setting("Byte Order", "Windows") + setting("Flip Vertically", "off") +
           setting("Terrain Size X", size[0]) + setting("Terrain Size Y", import.heights.span()) +
           setting("Terrain Size Z", size[1]) +
           setting("Transform Position Y", import.heights.low) +
           tile_positions("Position", import.tiles, size);
}

std::array<double, 2> south_west_corner(const EngineImport& import) {
    return {-import.cell_x * (import.samples.width - 1) / 2,
            import.cell_y * (import.samples.height - 1) / 2};
}

} // namespace

Engine unity_engine() {
    return {.name = "unity",
            .label = "Unity",
            .formats = {"raw", "r16"},
            .counts_from_south = true,
            .tile_ending = "_{x}_{y}",
            .takes_tiles_in_name_order = true,
            .nearest_size = nearest_terrains,
            .doubt_about_name = unity_doubt_about_name,
            .doubts = unity_doubts,
            .instructions = unity_instructions,
            .settings = {"Depth", "Resolution", "Byte Order", "Flip Vertically", "Terrain Size X",
                         "Terrain Size Y", "Terrain Size Z", "Transform Position Y"},
            .axes = {.east = {1, 0, 0},
                     .south = {0, 0, -1},
                     .up = {0, 1, 0},
                     .origin = south_west_corner},
            .weights = Holding::four_weights,
            .steps = engine_resource("unity.txt"),
            .texts = {{"PlaceObjects.cs", engine_resource("PlaceObjects.cs")}}};
}

} // namespace cratona
