// What a reader yields: numbers as they are stored, and what the file declares about them.
#pragma once

#include "formats/reading/height_file.hpp"
#include "formats/reading/input_file.hpp"

#include <ogr_spatialref.h>

#include <limits>

namespace cratona {

inline constexpr double no_sample = std::numeric_limits<double>::quiet_NaN();
/// Far past any real ground. Files use such numbers for no data without saying so.
inline constexpr double largest_height = 1e9;

/// What must be done to the stored rows and columns to put north, or a photograph's top, up.
struct Turn {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false; ///< After the flips.

    bool operator==(const Turn&) const = default;
};

/// GDAL's six numbers, as in a Georeference.
using GeoTransform = std::array<double, 6>;

/// A reader settles nothing that the file leaves open: that is left empty here.
struct Declarations {
    std::optional<double> white;     ///< If it is a picture: its largest sample.
    std::optional<Range> full_scale; ///< The metres of its black and white.
    bool is_lossy = false;
    bool may_be_shares = false; ///< Floats of a kind that often run from 0 to 1.
    double scale = 1;           ///< A sample times this, plus the offset, is in the unit.
    double offset = 0;
    std::string unit;
    Measure measure = Measure::automatic;
    /// Only a name says that they are depths. That is a hint, since such files often count upwards.
    bool is_named_depth = false;
    std::optional<double> no_data;
    bool marks_its_voids = false; ///< So no number stands for one unless it is `no_data`.

    std::optional<GeoTransform> transform;
    std::optional<OGRSpatialReference> system; ///< With its axes in the transform's order.
    bool may_have_swapped_axes = false;        ///< Nothing says which of them runs east.
    /// These serve where there is no transform.
    Turn turn;
    std::optional<HeightFile::Cell> cell;
    std::optional<double> planet_radius;
    bool starts_at_prime_meridian = false; ///< If it is a whole map, by the custom of its format.
};

/// One stored row. Each plane is as long as the row.
struct SampleRow {
    std::array<std::vector<double>, 3> planes; ///< Grey, or red, green and blue.
    std::vector<std::uint8_t> mask;            ///< 0 where a mask or alpha hides the sample.

    explicit SampleRow(int width);
};

struct Samples {
    std::string kind; ///< For the user, such as "GeoTIFF, band 2 of 3".
    Size size;
    bool has_colours = false;
    /// Any row, any number of times, though they are quickest in order. NaN is a void. It leaves
    /// the mask alone if the file has none, and throws an Error if the row cannot be read.
    std::function<void(int y, SampleRow& row)> read_row;
    Declarations declared;
    std::vector<std::string> notes; ///< Warnings.
    /// The warning to give if the samples are all alike, where the file has others.
    std::string note_if_level;
};

/// Refuses a size that is past the limits or the memory, so call it before allocating.
Size checked_size(const InputFile& input, std::int64_t width, std::int64_t height,
                  const ReadOptions& options);

/// For a reader that holds all its samples, row by row.
[[nodiscard]] Samples samples_in_memory(std::string kind, Size size, std::vector<float> values);

/// For samples that are read from a file in memory: it lives as long as they can be read.
void keep_alive(std::shared_ptr<MemoryFile> file, Samples& samples);

/// Warns if the file holds `count` heights, and that is more than its grid takes.
void note_surplus(const InputFile& input, std::size_t count, Samples& samples);

/// NaN if it is too large to be a height.
inline float height_or_void(double metres) {
    return static_cast<float>(std::abs(metres) < largest_height ? metres : no_sample);
}

/// Whether a sample is that number, in a file of floats too.
inline bool is_same_sample(double sample, double number) {
    return sample == number ||
           (std::abs(number) < largest_height && sample == static_cast<float>(number));
}

/// Longitude and latitude in degrees on WGS 84, for axes that give their unit and no more.
[[nodiscard]] OGRSpatialReference degrees_on_earth();

} // namespace cratona
