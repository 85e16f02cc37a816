// What game engines expect of a terrain. docs/engines.md gives the sources.
#pragma once

#include "grid/grid.hpp"

#include <array>
#include <span>
#include <string>
#include <vector>

namespace cratona {

/// The heights that an engine is given.
struct EngineImport {
    Size samples; ///< Over the whole ground.
    Size tiles;
    Size tile; ///< Of one file, with any padding.
    double cell_x;
    double cell_y;
    Range heights;  ///< The metres of black and white.
    bool in_metres; ///< The file holds floats, not levels.
    bool is_raw;
};

struct Engine {
    std::string_view name;
    std::string_view label;
    /// The names of the formats in which it takes heights, the best first.
    std::vector<std::string_view> formats;
    bool green_is_south = false; ///< In a normal map.
    /// Both the rows of a RAW file and the tiles are counted from the south.
    bool counts_from_south = false;
    std::string_view tile_ending;
    bool takes_tiles_in_name_order = false;
    /// If set, gives the text of the JSON that it needs beside a RAW file, or nothing.
    std::string (*raw_note)(Size size, std::string_view extension) = nullptr;

    /// The samples nearest to the grid's that it takes, when they are cut into so many tiles.
    Size (*nearest_size)(const Grid& grid, Size tiles) = nullptr;
    /// If set, its tiles lie side by side and have this size, which may reach past the samples.
    /// Otherwise they share their edges.
    Size (*tile_size)(Size samples, Size tiles) = nullptr;
    /// If set: why it may misplace tiles of this name, which has `{x}` and `{y}`, or else nothing.
    std::string (*doubt_about_name)(const std::string& pattern) = nullptr;
    /// Why it may not take these heights.
    std::vector<std::string> (*doubts)(const EngineImport&) = nullptr;
    /// What to type into it: a sentence, and then a setting to a line.
    std::string (*instructions)(const EngineImport&) = nullptr;
    /// The names of all the settings that any release has put there.
    std::vector<std::string_view> settings;

    /// Whether a text is such instructions, in any language, with nothing added.
    [[nodiscard]] bool are_instructions(const std::string& text) const;
};

[[nodiscard]] std::span<const Engine> engines();

using EngineMaker = Engine();
EngineMaker unreal_engine, unity_engine, terrain3d_engine;

/// Lines of instructions.
[[nodiscard]] std::string setting(std::string_view name, const std::string& value);
[[nodiscard]] std::string setting(std::string_view name, double value);
/// Empty for a single tile. The tile _A_B lies at `first` plus A and B times `step`.
[[nodiscard]] std::string tile_positions(std::string_view name, Size tiles,
                                         std::array<double, 2> step, std::array<int, 2> first = {});

/// Whether it is the text that `raw_note` gives for some size.
[[nodiscard]] bool is_own_raw_note(const std::string& text);

} // namespace cratona
