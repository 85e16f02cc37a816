#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cratona {

/// What to write. Each member does what the option of `cratona-cli render` with its name does.
struct ExportRequest {
    struct Heights {
        double low;
        double high;
    };
    struct Tiles {
        int columns;
        int rows;
    };

    struct Part {
        int number; ///< From 1.
        int count;
    };

    /// The extension picks the format. `{map}`, `{material}`, `{face}`, `{x}` and `{y}` in a name
    /// are filled in. One that ends in a slash is a folder, which gets all that the engine needs.
    std::vector<std::filesystem::path> outputs;
    /// If empty: `height`, but pictures follow the document's display, and meshes take `color`.
    std::vector<std::string> maps;
    /// For a planet: `equirect`, `cross`, `faces`, `globe`, a projection's name or a PROJ string.
    /// If empty: `equirect`, but `globe` for glTF, OBJ and STL.
    std::string layout;
    /// 8 or 16, for integer heights.
    std::optional<int> depth;
    /// The metres of black and white, for integer heights.
    std::optional<Heights> range;
    /// The classic VRML scene, with whole heights from 0 to 255.
    bool classic = false;

    /// `N` or `WxH`. If empty: the world's size, or the nearest that the engine takes. A project
    /// keeps its own.
    std::string size;
    /// `unreal`, `unity`, `godot` or `blender`, as after `--for`.
    std::string engine;
    /// They share their edges, unless the engine lays them side by side.
    std::optional<Tiles> tiles;
    /// The longitude in the middle of a planet's map, in degrees east.
    std::optional<double> meridian;
    /// Degrees between lines of latitude and longitude on a planet's picture.
    std::optional<double> graticule;
    /// The most metres by which a model with fewer triangles may miss any sample's height.
    std::optional<double> simplify;
    /// A factor on the heights of models and normal maps. If empty: 1, but more in a planet's
    /// normal maps, and in an STL whose relief could not be felt.
    std::optional<double> exaggerate;
    /// The length of an STL's longer side, in the millimetres that slicers read. If empty: 150.
    std::optional<double> print_size;
    /// Colours VRML and X3D by a picture beside the file.
    bool texture = false;

    /// Of a tiled region's tiles: only this share is written. A project does not keep it.
    std::optional<Part> part;
};

} // namespace cratona
