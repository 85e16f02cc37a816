#include "formats/height_file.hpp"

#include "base/error.hpp"
#include "base/memory.hpp"
#include "base/text.hpp"
#include "formats/band_reader.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/ground_spacing.hpp"
#include "formats/png_notes.hpp"
#include "grid/void_fill.hpp"

#include <array>
#include <cmath>
#include <fstream>
#include <limits>

namespace cratona {
namespace {

namespace fs = std::filesystem;

/// Far past any real ground. Files use such numbers for no data without saying so.
constexpr double largest_height = 1e9;

[[noreturn]] void cannot_read(const fs::path& path, std::string_view cause) {
    fail("Cannot read \"{}\": {}.", path.string(), cause);
}

/// GDAL knows an ASCII grid only by its very first letters, so a byte-order mark or a blank line is
/// skipped for it. It then cannot read the .prj beside the file.
std::string path_for_gdal(const fs::path& path) {
    // An absolute path to a real file cannot be one of GDAL's virtual or network paths.
    std::string absolute = fs::absolute(path);
    if (extension_of(path) != ".asc") return absolute;
    std::string start(256, '\0');
    std::ifstream(path).read(start.data(), static_cast<std::streamsize>(start.size()));
    const auto skipped = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
    if (skipped == 0) return absolute;
    if (fs::exists(fs::path(path).replace_extension(".prj"))) {
        cannot_read(path,
                    "a byte-order mark or blank space before its first word hides its .prj; "
                    "save it without that");
    }
    return fmt::format("/vsisubfile/{},{}", skipped, absolute);
}

GDALDatasetUniquePtr open(const fs::path& path, const GdalScope& gdal) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) cannot_read(path, error.message());
    if (!fs::is_regular_file(status)) cannot_read(path, "it is not a file");
    if (!std::ifstream(path)) cannot_read(path, std::generic_category().message(errno));
    if (fs::file_size(path) == 0) cannot_read(path, "the file is empty");

    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(path_for_gdal(path).c_str(), GDAL_OF_RASTER, readable_drivers));
    if (dataset && dataset->GetRasterCount() > 0) return dataset;
    if (gdal.failed()) {
        cannot_read(path, fmt::format("the file is truncated or damaged ({})", gdal.first_error()));
    }
    if (extension_of(path) == ".hgt") {
        cannot_read(path, "an SRTM tile must be whole and keep its name, such as N44W072.hgt");
    }
    cannot_read(path, "it is not a PNG, JPEG, BMP, TIFF, .hgt, .asc, .bt, DTED or USGS DEM file");
}

/// How the file's rows and columns must be turned to put north, or a photograph's top, up.
struct Orientation {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false; ///< After the flips.
};

Orientation orientation_of(GDALDataset& dataset) {
    if (std::array<double, 6> transform{}; dataset.GetGeoTransform(transform.data()) == CE_None) {
        return {.flip_x = (transform[1] < 0), .flip_y = (transform[5] > 0)};
    }
    const double exif = noted_number(dataset, "EXIF_Orientation").value_or(1);
    return {.flip_x = exif == 2 || exif == 3 || exif == 7 || exif == 8,
            .flip_y = exif == 3 || exif == 4 || exif == 6 || exif == 7,
            .transpose = exif >= 5 && exif <= 8};
}

/// Also gives the range of the heights that there are. Returns none if there is no such height.
std::optional<Range> read_heights(const Job& job, BandReader& reader, Size stored, Orientation turn,
                                  Field& heights, const std::function<void()>& on_error) {
    std::optional<Range> range;
    std::vector<double> line(stored.width);
    for (int row = 0; row < stored.height; ++row) {
        job.throw_if_cancelled();
        job.report(static_cast<double>(row) / stored.height);
        if (!reader.read(row, line)) on_error();
        const int y = turn.flip_y ? stored.height - 1 - row : row;
        for (int column = 0; column < stored.width; ++column) {
            const int x = turn.flip_x ? stored.width - 1 - column : column;
            const double metres = line[column];
            const bool valid = std::abs(metres) < largest_height;
            if (valid) range = range.value_or(Range{metres, metres}).united({metres, metres});
            (turn.transpose ? heights.at(0, y, x) : heights.at(0, x, y)) =
                valid ? static_cast<float>(metres) : std::numeric_limits<float>::quiet_NaN();
        }
    }
    return range;
}

} // namespace

HeightFile read_height_file(const Job& job, const fs::path& path, int largest_side) {
    const GdalScope gdal;
    const GDALDatasetUniquePtr dataset = open(path, gdal);
    const Size stored{dataset->GetRasterXSize(), dataset->GetRasterYSize()};
    if (std::min(stored.width, stored.height) < 2 ||
        std::max(stored.width, stored.height) > largest_side) {
        cannot_read(path, fmt::format("it is {}x{}, and each side must be from 2 to {}",
                                      stored.width, stored.height, largest_side));
    }
    require_memory(static_cast<double>(stored.area() * sizeof(float)), "This file");

    const Orientation turn = orientation_of(*dataset);
    const Size size = turn.transpose ? Size{stored.height, stored.width} : stored;
    Field heights(Grid::plane(size, size.width - 1, size.height - 1));
    BandReader reader(*dataset);
    const auto range = read_heights(job, reader, stored, turn, heights, [&] {
        cannot_read(path, fmt::format("the file is truncated or damaged ({})", gdal.first_error()));
    });
    if (!range) cannot_read(path, "every cell is marked as having no data");

    HeightFile file{.full_scale = reader.full_scale()};
    if (const auto spacing = ground_spacing_of(*dataset, range->span())) {
        file.cell = {spacing->cell_x, spacing->cell_y};
        file.planet_radius = spacing->planet_radius;
        for (int y = 0; y < size.height && spacing->first_column != 0; ++y) {
            const std::span<float> row = heights.row(y);
            std::rotate(row.begin(), row.begin() + spacing->first_column, row.end());
        }
        if (spacing->guessed_degrees) {
            file.notes.push_back(fmt::format(
                "{} does not give its units. Its cells were taken as degrees: {:.4g} by {:.4g} m.",
                path.filename().string(), spacing->cell_x, spacing->cell_y));
        }
    }
    if (noted_number(*dataset, png_notes::cell_x) && !noted_number(*dataset, png_notes::black)) {
        file.notes.push_back(fmt::format(
            "{} was exported as a picture, not as a heightmap. Its brightness was taken as height.",
            path.filename().string()));
    }
    file.voids = fill_voids(job.silent(), heights);
    file.heights = share(std::move(heights));
    return file;
}

} // namespace cratona
