#pragma once

#include "grid/field.hpp"
#include "grid/georeference.hpp"

#include <cratona/error.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace cratona {

/// The heights in a picture or an elevation file, north up.
struct HeightFile {
    struct Cell {
        double x;
        double y;
    };

    /// In metres, on a flat grid of which only the size means anything.
    FieldPtr heights;
    /// 1 where the file has no data and the heights are filled in. Null if there is no such place.
    FieldPtr voids;
    /// For a picture: the metres that black and white stand for.
    std::optional<Range> full_scale;
    /// Metres between samples on the ground, if the file says.
    std::optional<Cell> cell;
    std::optional<double> planet_radius;
    std::optional<SurveyPlace> place;
    /// Its coordinate system says that it is projected, or only a part of a globe.
    bool is_no_planet_map = false;
    /// The share of a picture's pixels that are not gray.
    double coloured_share = 0;
    /// What had to be assumed, for the user.
    std::vector<std::string> notes;

    [[nodiscard]] Size size() const { return {heights->grid().width, heights->grid().height}; }
    /// Whether it has land above 0 m, and a real share of its ground below. A few samples below 0 m
    /// are only a ditch or an error of measurement.
    [[nodiscard]] bool has_sea() const;
    [[nodiscard]] std::size_t byte_size() const { return heights->byte_size() * (voids ? 2 : 1); }
};

/// What is read of a picture's colours.
enum class Tone {
    brightness,
    blueness, ///< Above the middle of the picture's scale for the blues of a map's water.
};

struct ReadOptions {
    int largest_side = 0;
    std::optional<Size> raw_size; ///< A square RAW file needs none.
    bool raw_starts_in_the_south = false;
    Tone tone = Tone::brightness;
};

/// A RAW file is not square, or not of the size that was given.
class RawSizeNeeded : public Error {
public:
    RawSizeNeeded(const std::string& message, std::vector<Size> sizes)
        : Error(message), possible_sizes(std::move(sizes)) {}

    std::vector<Size> possible_sizes; ///< The squarest first, and each with its longer side first.
};

[[nodiscard]] bool is_raw_file(const std::filesystem::path& path);

/// Throws an Error that names the file and the cause.
[[nodiscard]] HeightFile read_height_file(const Job& job, const std::filesystem::path& path,
                                          const ReadOptions& options);

} // namespace cratona
