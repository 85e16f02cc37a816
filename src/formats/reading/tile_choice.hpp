// Which of a download's files are the tiles of its ground.
#pragma once

#include "formats/reading/samples.hpp"

namespace cratona {

/// What is known of a tile while it is closed.
struct Tile {
    InputFile file;
    Samples samples;
    GeoTransform place; ///< North up.

    [[nodiscard]] const Declarations& declared() const { return samples.declared; }
    [[nodiscard]] double south() const { return place[3] + place[5] * samples.size.height; }
    [[nodiscard]] double east() const { return place[0] + place[1] * samples.size.width; }
};

struct TileChoice {
    std::vector<Tile> tiles;
    std::vector<InputFile> placeless; ///< Readable, but on no map.
    std::vector<std::string> notes;   ///< Of what is left out.
};

[[nodiscard]] TileChoice choose_tiles(const Job& job, const std::vector<InputFile>& files,
                                      const ReadOptions& options);

} // namespace cratona
