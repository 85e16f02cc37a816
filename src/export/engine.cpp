#include "export/engine.hpp"

#include "base/translation.hpp"
#include "document/world.hpp"

#include <fmt/core.h>

#include <cmath>
#include <sstream>

namespace cratona {
namespace {

std::string setting(std::string_view name, const std::string& value) {
    return fmt::format("  {}: {}\n", name, value);
}

/// Empty for a single tile.
std::string tile_positions(const EngineImport& import, std::string_view name) {
    if (import.tiles.area() == 1) return {};
    return setting(
        say("{} of the tile _A_B", name),
        fmt::format("X = A * {:.8g}, Z = B * {:.8g}", import.cell_x * (import.size.width - 1),
                    import.cell_y * (import.size.height - 1)));
}

/// At a Z scale of 100, the 16 bits span 512 m about the middle level.
std::string unreal_instructions(const EngineImport& import) {
    const Range heights = import.heights;
    return say("In Unreal's Landscape mode, choose Import from File, and type:\n") +
           setting("Scale X", fmt::format("{:.8g}", import.cell_x * 100)) +
           setting("Scale Y", fmt::format("{:.8g}", import.cell_y * 100)) +
           setting("Scale Z", fmt::format("{:.8g}", heights.span() * 100 / 512)) +
           setting("Location Z", fmt::format("{:.8g}", (heights.low + heights.high) / 2 * 100)) +
           setting("Resolution",
                   fmt::format("{} x {}", (import.size.width - 1) * import.tiles.width + 1,
                               (import.size.height - 1) * import.tiles.height + 1));
}

std::string unity_instructions(const EngineImport& import) {
    const bool is_tiled = import.tiles.area() > 1;
    return translated(
               is_tiled
                   ? "In Unity, import each tile with Terrain Settings > Import Raw, and type:\n"
                   : "In Unity, choose Terrain Settings > Import Raw, and type:\n") +
           setting("Depth", "Bit 16") + setting("Resolution", std::to_string(import.size.width)) +
           setting("Byte Order", "Windows") + setting("Flip Vertically", "off") +
           setting("Terrain Size X",
                   fmt::format("{:.8g}", import.cell_x * (import.size.width - 1))) +
           setting("Terrain Size Y", fmt::format("{:.8g}", import.heights.span())) +
           setting("Terrain Size Z",
                   fmt::format("{:.8g}", import.cell_y * (import.size.height - 1))) +
           setting("Transform Position Y", fmt::format("{:.8g}", import.heights.low)) +
           tile_positions(import, "Position");
}

std::string godot_instructions(const EngineImport& import) {
    const bool is_stretched = !import.in_metres && !import.is_raw;
    std::string text =
        say("In Godot, open Terrain3D's importer, choose the height file, and type:\n") +
        setting("Import Scale", fmt::format("{:.8g}", is_stretched ? import.heights.span() : 1)) +
        setting("Height Offset", fmt::format("{:.8g}", is_stretched ? import.heights.low : 0));
    if (import.is_raw) {
        text += setting("R16 Range",
                        fmt::format("{:.8g}, {:.8g}", import.heights.low, import.heights.high)) +
                setting("R16 Size", fmt::format("{}, {}", import.size.width, import.size.height));
    }
    return text + setting("Vertex Spacing", fmt::format("{:.8g}", import.cell_x)) +
           tile_positions(import, "Import Position");
}

} // namespace

bool Engine::are_instructions(const std::string& text) const {
    const auto names_in = [](const std::string& all) {
        std::istringstream lines(all.substr(all.find('\n') + 1));
        std::vector<std::string> names;
        for (std::string line; std::getline(lines, line);) {
            // The name of the tiles' positions is translated.
            if (line.find(": X = A * ") == std::string::npos)
                names.push_back(line.substr(0, line.find(':')));
        }
        return names;
    };
    return std::ranges::any_of(std::array{false, true}, [&](bool is_raw) {
        return names_in(text) == names_in(instructions({.tiles = {1, 1}, .is_raw = is_raw}));
    });
}

bool Engine::takes(Size tile) const {
    const auto has = [&](int side) { return sides.empty() || std::ranges::count(sides, side) > 0; };
    return has(tile.width) && has(tile.height) && (!needs_square_size || tile.width == tile.height);
}

Grid Engine::suited(const Grid& grid, Size tiles) const {
    const auto tile_side = [&](double length, double cell, int count) {
        const double wanted = length / cell / count + 1;
        if (sides.empty())
            return std::clamp(static_cast<int>(std::lround(wanted)), 2,
                              (largest_flat_size - 1) / count + 1);
        // Half way between two, the larger loses nothing.
        return *std::ranges::min_element(sides, {},
                                         [&](int side) { return std::abs(side - wanted - 1e-6); });
    };
    const double finest = std::min(grid.cell_x, grid.cell_y);
    Size tile{tile_side(grid.length_x(), needs_square_cells ? finest : grid.cell_x, tiles.width),
              tile_side(grid.length_y(), needs_square_cells ? finest : grid.cell_y, tiles.height)};
    // Sides are far apart, so two that are each the nearest could leave cells twice as long as
    // wide.
    if (!sides.empty() && tile.width != tile.height) {
        const bool is_wide = tile.width > tile.height;
        const double tile_aspect = grid.length_x() / tiles.width / (grid.length_y() / tiles.height);
        const double wanted = is_wide ? tile.width / tile_aspect : tile.height * tile_aspect;
        (is_wide ? tile.height : tile.width) = *std::ranges::min_element(
            sides, {}, [&](int side) { return std::max(side / wanted, wanted / side); });
    }
    if (needs_square_size) tile.width = tile.height = std::max(tile.width, tile.height);
    const Size size{(tile.width - 1) * tiles.width + 1, (tile.height - 1) * tiles.height + 1};
    if (size == Size{grid.width, grid.height}) return grid;
    return Grid::plane(size, grid.length_x(), grid.length_y(), grid.wrap);
}

std::span<const Engine> engines() {
    static const std::vector<Engine> table{
        {.name = "unreal",
         .label = "Unreal",
         .sides = {127, 253, 505, 1009, 2017, 4033, 8129},
         .green_is_south = true,
         .tile_ending = "_x{x}_y{y}",
         .formats = {"png", "r16"},
         .instructions = unreal_instructions},
        {.name = "unity",
         .label = "Unity",
         .sides = {33, 65, 129, 257, 513, 1025, 2049, 4097},
         .needs_square_size = true,
         .counts_from_south = true,
         .tile_ending = "_{x}_{y}",
         .formats = {"raw", "r16"},
         .instructions = unity_instructions},
        {.name = "godot",
         .label = "Godot (Terrain3D)",
         .needs_square_cells = true,
         .tile_ending = "_{x}_{y}",
         .formats = {"exr", "r16", "raw"},
         .instructions = godot_instructions},
    };
    return table;
}

} // namespace cratona
