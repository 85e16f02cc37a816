#include "formats/reading/tile_choice.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "formats/reading/height_names.hpp"
#include "formats/reading/north_up.hpp"
#include "formats/reading/readable_formats.hpp"
#include "formats/reading/readers.hpp"

namespace cratona {
namespace {

bool may_be_a_note(const InputFile& file) {
    return file.extension() == ".txt" || file.extension() == ".csv";
}

/// Downloads come with notes and previews. Those are left out, but a broken tile is not.
std::vector<Tile> tiles_among(const Job& job, const std::vector<InputFile>& files,
                              const ReadOptions& options, std::vector<InputFile>& placeless) {
    std::vector<Tile> tiles;
    for (const InputFile& file : files) {
        job.throw_if_cancelled();
        if (file.extension() == ".lbl" && file.sibling(".img")) continue;
        Samples samples;
        try {
            samples = read_samples(job.silent(), file, options);
        } catch (const Error&) {
            if (may_be_a_note(file) || file.extension() == ".lbl" || is_raw_file(file.shown))
                continue;
            throw;
        }
        samples.read_row = nullptr;
        if (const auto transform = samples.declared.transform) {
            const Turn turn = turn_to_north({.transform = transform});
            const GeoTransform place = turned(*transform, samples.size, turn);
            if (turn.transpose || is_askew(place, samples.size))
                file.refuse("it lies turned on its map, and so cannot be one of several tiles");
            tiles.push_back(
                {file, std::move(samples), {place[0], place[1], 0, place[3], 0, place[5]}});
        } else {
            placeless.push_back(file);
        }
    }
    // Beside other tiles, a table is their index.
    const auto is_a_table = [](const Tile& tile) { return may_be_a_note(tile.file); };
    if (!std::ranges::all_of(tiles, is_a_table)) std::erase_if(tiles, is_a_table);
    return tiles;
}

bool cover_the_same_ground(const Tile& a, const Tile& b) {
    const double slack = std::max(a.place[1], b.place[1]);
    return std::abs(a.place[0] - b.place[0]) < slack && std::abs(a.east() - b.east()) < slack &&
           std::abs(a.place[3] - b.place[3]) < slack && std::abs(a.south() - b.south()) < slack;
}

/// Beside its heights, a tile may come with a picture, and with files of quality on the same cells.
void leave_out_companions(std::vector<Tile>& tiles, std::vector<std::string>& notes) {
    const auto rank = [](const Tile& tile) {
        const std::vector<std::string> words = words_in(tile.file.shown.stem().string());
        return std::pair(tile.declared().white.has_value(),
                         words.empty() || !names_heights(words.back()));
    };
    std::ranges::stable_sort(tiles, {}, rank);
    std::vector<Tile> kept;
    std::vector<std::string> left_out;
    for (Tile& tile : tiles) {
        const auto is_its_twin = [&](const Tile& other) {
            return cover_the_same_ground(tile, other);
        };
        if (kept.empty() || (rank(tile).first == rank(kept.front()).first &&
                             std::ranges::none_of(kept, is_its_twin))) {
            kept.push_back(std::move(tile));
        } else {
            left_out.push_back(tile.file.name());
        }
    }
    tiles = std::move(kept);
    if (left_out.empty()) return;
    notes.push_back(
        say("Files that are pictures, or that cover the same ground as a tile, are left "
            "out: {}{}.",
            left_out.front(), left_out.size() > 1 ? say(" and {} more", left_out.size() - 1) : ""));
}

} // namespace

TileChoice choose_tiles(const Job& job, const std::vector<InputFile>& files,
                        const ReadOptions& options) {
    TileChoice choice;
    choice.tiles = tiles_among(job, files, options, choice.placeless);
    leave_out_companions(choice.tiles, choice.notes);
    for (const InputFile& file : choice.placeless) {
        // Previews of a download need no word.
        if (file.extension() != ".jpg" && file.extension() != ".png")
            choice.notes.push_back(say("{} has no place on a map, and is left out.", file.name()));
    }
    return choice;
}

} // namespace cratona
