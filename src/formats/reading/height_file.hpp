// The one way in. A reader yields samples and what the file declares, and this turns them into
// metres, north up, on true ground spacing.
#pragma once

#include "formats/reading/read_options.hpp"
#include "grid/georeference.hpp"
#include "grid/resample.hpp"
#include "grid/void_fill.hpp"

#include <filesystem>

namespace cratona {

struct InputFile;

/// The heights in a picture or an elevation file, north up.
struct HeightFile {
    struct Cell {
        double x;
        double y;
    };

    /// In metres, on a flat grid of which only the size means anything.
    FieldPtr heights;
    /// 1 where the file has no data and the heights are filled in. Null if there is no such place.
    std::shared_ptr<const VoidMask> voids;
    /// For a picture: the metres that black and white stand for.
    std::optional<Range> full_scale;
    /// Metres between samples on the ground, if the file says.
    std::optional<Cell> cell;
    /// The same as its map has them, if the projection's scale is not 1.
    std::optional<Cell> cell_on_map;
    std::optional<double> planet_radius;
    std::optional<SurveyPlace> place;
    /// If it says that it covers a whole globe.
    std::optional<EquirectFrame> globe;
    /// Its coordinate system says that it is projected, or only a part of a globe.
    bool is_no_planet_map = false;
    /// The share of a picture's pixels that are not grey.
    double coloured_share = 0;
    /// How it was understood, in a few words for each choice.
    std::vector<std::string> understanding;
    /// What is in doubt, for the user.
    std::vector<std::string> notes;

    [[nodiscard]] Size size() const { return {heights->grid().width, heights->grid().height}; }
    /// Whether it has land above 0 m, and a real share of its ground below. A few samples below 0 m
    /// are only a ditch or an error of measurement.
    [[nodiscard]] bool has_sea() const;
    /// How it was understood, in one line.
    [[nodiscard]] std::string summary() const;
    [[nodiscard]] std::size_t byte_size() const {
        return heights->byte_size() + (voids ? voids->byte_size() : 0);
    }
};

/// Of one file, or of the tiles in several, in folders or in archives. Throws an Error that names
/// the file and the cause.
[[nodiscard]] HeightFile read_height_file(const Job& job,
                                          const std::vector<std::filesystem::path>& paths,
                                          const ReadOptions& options);
/// The same for a single file, which need not be on disk.
[[nodiscard]] HeightFile read_height_file(const Job& job, const InputFile& input,
                                          const ReadOptions& options);

} // namespace cratona
