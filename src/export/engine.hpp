// What game engines expect of a terrain. docs/engines.md gives the sources.
#pragma once

#include "grid/direction.hpp"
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

/// What a file holds of its map, or in its place.
enum class Holding {
    map,
    weight,       ///< That of one material.
    four_weights, ///< Of four, as RGBA.
    control,      ///< The two strongest, as Terrain3D packs them.
    tint,         ///< What Terrain3D multiplies its textures by.
    texture,      ///< A material's, which tiles.
    objects,
    waters,
    roads,
    level, ///< The ground with its waters and objects, or a planet with its clouds.
};

/// Where an engine has a place and a turn.
struct EngineAxes {
    /// A metre each way, in its coordinates.
    Direction east;
    Direction south;
    Direction up;
    double yaw_of_north = 0;
    double yaw_per_degree = 1;   ///< Of a turn that is clockwise from above.
    double pitch_per_degree = 1; ///< Of a lean forwards.
    /// If set, the metres east and south of the centre at which it has its origin.
    std::array<double, 2> (*origin)(const EngineImport&) = nullptr;
    /// It spaces rows as it does columns, and so stretches land whose cells are not quite square.
    bool has_square_cells = false;
};

/// A text that goes into its folder as it is.
struct EngineText {
    std::string_view name;
    std::string_view text;
};

struct Engine {
    std::string_view name;
    std::string_view label;
    /// The names of the formats in which it takes heights, the best first. One that takes a model
    /// has none of the sizes, doubts and settings below.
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

    EngineAxes axes;
    Holding weights = Holding::weight;
    std::size_t most_materials = SIZE_MAX;
    /// What to click once the heights are in. No line starts with a space, as a setting's does.
    std::string_view steps;
    std::vector<EngineText> texts;

    [[nodiscard]] bool takes_a_model() const { return nearest_size == nullptr; }
    /// Whether a text is such instructions, in any language, with nothing added.
    [[nodiscard]] bool are_instructions(const std::string& text) const;
};

[[nodiscard]] std::span<const Engine> engines();

using EngineMaker = Engine();
EngineMaker unreal_engine, unity_engine, terrain3d_engine, blender_engine;

/// The text of a file in `resources/engines`.
[[nodiscard]] std::string_view engine_resource(std::string_view name);

/// Lines of instructions.
[[nodiscard]] std::string setting(std::string_view name, const std::string& value);
[[nodiscard]] std::string setting(std::string_view name, double value);
/// Empty for a single tile. The tile _A_B lies at `first` plus A and B times `step`.
[[nodiscard]] std::string tile_positions(std::string_view name, Size tiles,
                                         std::array<double, 2> step, std::array<int, 2> first = {});

/// Whether it is the text that `raw_note` gives for some size.
[[nodiscard]] bool is_own_raw_note(const std::string& text);

} // namespace cratona
