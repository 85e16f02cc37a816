#include "base/error.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/band_reader.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/ground_spacing.hpp"
#include "formats/readers.hpp"
#include "formats/scale_notes.hpp"

#include <ogr_spatialref.h>

#include <array>
#include <cmath>
#include <fstream>
#include <limits>

namespace cratona {
namespace {

namespace fs = std::filesystem;

/// GDAL knows an ASCII grid only by its very first letters, so a byte-order mark or a blank line is
/// skipped for it. It then cannot read the .prj beside the file.
std::string path_for_gdal(const fs::path& path) {
    // An absolute path to a real file cannot be one of GDAL's virtual or network paths.
    std::string absolute = fs::absolute(path).string();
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

/// A netCDF file with several variables opens as a list of them.
GDALDatasetUniquePtr open_heights_in(GDALDataset& container) {
    const CPLStringList parts(const_cast<CSLConstList>(container.GetMetadata("SUBDATASETS")));
    std::vector<std::string> names;
    while (const char* name =
               parts.FetchNameValue(fmt::format("SUBDATASET_{}_NAME", names.size() + 1).c_str()))
        names.emplace_back(name);
    const auto holds_heights = [](const std::string& name) {
        const std::string variable = lower_case(name.substr(name.rfind(':') + 1));
        const auto is_in = [&](const char* word) {
            return variable.find(word) != std::string::npos;
        };
        return variable == "z" || std::ranges::any_of(std::array{"elev", "height", "topo", "dem",
                                                                 "alt", "orog", "bathy", "band1"},
                                                      is_in);
    };
    const auto name = std::ranges::find_if(names, holds_heights);
    return GDALDatasetUniquePtr(
        name == names.end() ? nullptr
                            : GDALDataset::Open(name->c_str(), GDAL_OF_RASTER, readable_drivers));
}

GDALDatasetUniquePtr open(const fs::path& path, const GdalScope& gdal) {
    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(path_for_gdal(path).c_str(), GDAL_OF_RASTER, readable_drivers));
    if (dataset && dataset->GetRasterCount() == 0) {
        dataset = open_heights_in(*dataset);
        if (!dataset)
            cannot_read(path,
                        "none of its variables is named like a height, such as z or elevation");
    }
    if (dataset && dataset->GetRasterCount() > 0) return dataset;
    if (gdal.failed()) {
        cannot_read(path, say("the file is truncated or damaged ({})", gdal.first_error()));
    }
    if (extension_of(path) == ".hgt") {
        cannot_read(path, "an SRTM tile must be whole and keep its name, such as N44W072.hgt");
    }
    cannot_read(path,
                "it is not a picture, nor an elevation file of a kind that holds its own samples");
}

/// How the file's rows and columns must be turned to put north, or a photograph's top, up.
struct Orientation {
    bool flip_x = false;
    bool flip_y = false;
    bool transpose = false; ///< After the flips.
};

/// These drivers give only a spacing, with north at the top whatever its sign says.
bool has_no_place(GDALDataset& dataset) {
    const std::string_view driver = dataset.GetDriverName();
    return driver == "Terragen" || driver == "Leveller";
}

Orientation orientation_of(GDALDataset& dataset) {
    if (has_no_place(dataset)) return {};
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
            const float height = height_or_void(metres);
            if (!std::isnan(height))
                range = range.value_or(Range{metres, metres}).united({metres, metres});
            (turn.transpose ? heights.at(0, y, x) : heights.at(0, x, y)) = height;
        }
    }
    return range;
}

bool is_projected_or_partial(GDALDataset& dataset) {
    const OGRSpatialReference* system = dataset.GetSpatialRef();
    std::array<double, 6> transform{};
    if (system == nullptr || system->IsLocal() != 0 ||
        dataset.GetGeoTransform(transform.data()) != CE_None)
        return false;
    const double width = std::abs(transform[1]) * dataset.GetRasterXSize();
    if (system->IsGeographic() != 0) return width < 355;
    // Whole maps of other planets often come in metres along the equator.
    const char* projection = system->GetAttrValue("PROJECTION");
    return projection == nullptr || !same_name(projection, SRS_PT_EQUIRECTANGULAR) ||
           width * system->GetLinearUnits() < 6.2 * system->GetSemiMajor();
}

/// As the heights lie once they are turned north up, and rolled to start at `first_column`.
std::optional<SurveyPlace> place_of(GDALDataset& dataset, Size size, Orientation turn,
                                    int first_column) {
    Georeference place{};
    if (has_no_place(dataset) || dataset.GetGeoTransform(place.transform.data()) != CE_None)
        return std::nullopt;
    if (const OGRSpatialReference* given = dataset.GetSpatialRef()) {
        // The heights are in metres now, whatever the file's vertical system said.
        OGRSpatialReference level(*given);
        if (level.IsCompound() != 0) level.StripVertical();
        char* text = nullptr;
        const std::array<const char*, 2> format{"FORMAT=WKT2", nullptr};
        if (level.exportToWkt(&text, format.data()) == OGRERR_NONE) place.system = text;
        CPLFree(text);
    }
    place = place.moved({turn.flip_x ? size.width : 0.0, turn.flip_y ? size.height : 0.0},
                        {turn.flip_x ? -1.0 : 1.0, turn.flip_y ? -1.0 : 1.0});
    if (first_column != 0)
        place.transform[0] =
            std::remainder(place.moved({1.0 * first_column, 0}).transform[0] + 180, 360) - 180;
    return SurveyPlace{place, size};
}

} // namespace

HeightFile read_with_gdal(const Job& job, const fs::path& path, const ReadOptions& options) {
    const GdalScope gdal;
    const GDALDatasetUniquePtr dataset = open(path, gdal);
    const Size stored{dataset->GetRasterXSize(), dataset->GetRasterYSize()};
    const Orientation turn = orientation_of(*dataset);
    const Size size = turn.transpose ? Size{stored.height, stored.width} : stored;
    Field heights = field_for(path, size.width, size.height, options);
    BandReader reader(*dataset, options.tone);
    const auto range = read_heights(job, reader, stored, turn, heights, [&] {
        cannot_read(path, say("the file is truncated or damaged ({})", gdal.first_error()));
    });
    if (!range) cannot_read(path, "every cell is marked as having no data");

    HeightFile file{.full_scale = reader.full_scale(),
                    .coloured_share = reader.coloured_pixels() / static_cast<double>(size.area())};
    if (const auto spacing = ground_spacing_of(*dataset, range->span())) {
        file.cell = {spacing->cell_x, spacing->cell_y};
        file.planet_radius = spacing->planet_radius;
        file.place = place_of(*dataset, size, turn, spacing->first_column);
        file.is_no_planet_map = is_projected_or_partial(*dataset);
        for (int y = 0; y < size.height && spacing->first_column != 0; ++y) {
            const std::span<float> row = heights.row(y);
            std::rotate(row.begin(), row.begin() + spacing->first_column, row.end());
        }
        if (spacing->guessed_degrees) {
            file.notes.push_back(say(
                "{} does not give its units. Its cells were taken as degrees: {:.4g} by {:.4g} m.",
                path.filename().string(), spacing->cell_x, spacing->cell_y));
        }
    }
    if (noted_number(*dataset, scale_notes::cell_x) &&
        !noted_number(*dataset, scale_notes::black)) {
        file.notes.push_back(say(
            "{} was exported as a picture, not as a heightmap. Its brightness was taken as height.",
            path.filename().string()));
    }
    take_heights(job, path, std::move(heights), file);
    return file;
}

} // namespace cratona
