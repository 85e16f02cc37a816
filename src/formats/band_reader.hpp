#pragma once

#include "formats/height_file.hpp"

#include <optional>
#include <span>
#include <vector>

class GDALDataset;

namespace cratona {

/// Turns the rows of an open file into metres: a picture by its brightness, a DEM by its own scale
/// and unit. Gamma, colour profiles and alpha never change a height.
class BandReader {
public:
    BandReader(GDALDataset& dataset, Tone tone);

    /// For a picture: the metres that black and white stand for.
    [[nodiscard]] std::optional<Range> full_scale() const { return full_scale_; }

    /// Of the rows that have been read: how many pixels were not gray.
    [[nodiscard]] double coloured_pixels() const { return coloured_pixels_; }

    /// NaN marks no data. False if the row cannot be read.
    [[nodiscard]] bool read(int row, std::span<double> metres);

private:
    void set_up_picture();
    void set_up_survey();
    [[nodiscard]] double sample_of(const std::array<double, 3>& colour);

    GDALDataset& dataset_;
    Tone tone_;
    bool swapped_;
    int channels_ = 1;
    std::vector<std::array<double, 3>> palette_;
    double white_ = 255; ///< A picture's largest sample.
    double coloured_pixels_ = 0;
    std::optional<double> no_data_;
    std::optional<Range> full_scale_;
    double metres_per_step_ = 1;
    double metres_at_zero_ = 0;
    std::vector<double> samples_;
};

} // namespace cratona
