// What game engines expect of a terrain. docs/engines.md gives the sources.
#pragma once

#include "grid/grid.hpp"

#include <span>
#include <string>
#include <vector>

namespace cratona {

/// The heights that an engine is given.
struct EngineImport {
    Size size; ///< Of one tile.
    Size tiles;
    double cell_x;
    double cell_y;
    Range heights;  ///< Those of black and white.
    bool in_metres; ///< The file holds floats, not levels.
    bool is_raw;
};

struct Engine {
    std::string_view name;
    std::string_view label;
    /// The sides that it takes. Any, if there are none.
    std::vector<int> sides;
    bool needs_square_size = false;
    bool needs_square_cells = false;
    bool green_is_south = false; ///< In a normal map.
    /// Both the rows of a RAW file and the tiles are counted from the south.
    bool counts_from_south = false;
    std::string_view tile_ending;
    /// The names of the formats in which it takes heights, the best first.
    std::vector<std::string_view> formats;
    /// What to type into it, a setting to a line.
    std::string (*instructions)(const EngineImport&) = nullptr;

    /// Whether a text is such instructions, in any language, with nothing added.
    [[nodiscard]] bool are_instructions(const std::string& text) const;
    [[nodiscard]] bool takes(Size tile) const;
    /// The same ground, on the nearest samples of which it takes each tile.
    [[nodiscard]] Grid suited(const Grid& grid, Size tiles) const;
};

[[nodiscard]] std::span<const Engine> engines();

} // namespace cratona
