#include "formats/ground_spacing.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "formats/scale_notes.hpp"

#include <gdal_priv.h>
#include <ogr_spatialref.h>

#include <array>
#include <cmath>

namespace cratona {
namespace {

/// A north-up raster's place, in its own units.
struct CellOnGround {
    double west;
    double middle_y;
    double cell_x;
    double cell_y;
    double width;
    double height;
};

/// A file with no coordinate system is in degrees if it fits on the globe and if, read as metres,
/// its cells would be specks or its ground far higher than wide.
bool looks_like_degrees(const CellOnGround& place, double relief) {
    const bool fits = place.west >= -181 && place.west + place.width <= 361 &&
                      std::abs(place.middle_y) + place.height / 2 <= 91;
    return fits && place.cell_x <= 1 && (place.cell_x < 0.005 || relief > 5 * place.width);
}

GroundSpacing on_ellipsoid(const CellOnGround& place, double equator_radius, double flattening) {
    const double latitude = place.middle_y * radians_per_degree;
    const double eccentricity_squared = flattening * (2 - flattening);
    const double sine = portable::sin(latitude);
    const double w = std::sqrt(1 - eccentricity_squared * sine * sine);
    const double parallel_radius = equator_radius / w * std::abs(portable::cos(latitude));
    const double meridian_radius = equator_radius * (1 - eccentricity_squared) / (w * w * w);

    GroundSpacing spacing{.cell_x = place.cell_x * radians_per_degree * parallel_radius,
                          .cell_y = place.cell_y * radians_per_degree * meridian_radius};
    if (std::abs(place.width - 360) < place.cell_x / 2) {
        spacing.planet_radius = equator_radius * (1 - flattening / 3);
        spacing.first_column =
            wrapped(static_cast<int>(std::lround(std::fmod(-180 - place.west, 360) / place.cell_x)),
                    static_cast<int>(std::lround(place.width / place.cell_x)));
    }
    return spacing;
}

std::optional<GroundSpacing> from_georeference(GDALDataset& dataset, double relief) {
    std::array<double, 6> transform{};
    if (dataset.GetGeoTransform(transform.data()) != CE_None) return std::nullopt;
    const auto length = [](double x, double y) { return std::sqrt(x * x + y * y); };
    const double cell_x = length(transform[1], transform[4]);
    const double cell_y = length(transform[2], transform[5]);
    const double width = cell_x * dataset.GetRasterXSize();
    const CellOnGround place{.west = transform[1] < 0 ? transform[0] - width : transform[0],
                             .middle_y = transform[3] + transform[5] * dataset.GetRasterYSize() / 2,
                             .cell_x = cell_x,
                             .cell_y = cell_y,
                             .width = width,
                             .height = cell_y * dataset.GetRasterYSize()};
    if (!std::isfinite(place.west + place.middle_y + place.width + place.height))
        return std::nullopt;

    const OGRSpatialReference* reference = dataset.GetSpatialRef();
    if (reference != nullptr && reference->IsGeographic() != 0) {
        const double inverse = reference->GetInvFlattening();
        return on_ellipsoid(place, reference->GetSemiMajor(), inverse > 0 ? 1 / inverse : 0);
    }
    if (reference == nullptr && looks_like_degrees(place, relief)) {
        GroundSpacing spacing =
            on_ellipsoid(place, SRS_WGS84_SEMIMAJOR, 1 / SRS_WGS84_INVFLATTENING);
        spacing.guessed_degrees = true;
        return spacing;
    }
    const double metres = reference != nullptr ? reference->GetLinearUnits() : 1;
    return GroundSpacing{.cell_x = cell_x * metres, .cell_y = cell_y * metres};
}

} // namespace

std::optional<GroundSpacing> ground_spacing_of(GDALDataset& dataset, double relief) {
    const auto cell_x = noted_number(dataset, scale_notes::cell_x);
    const auto cell_y = noted_number(dataset, scale_notes::cell_y);
    const auto spacing =
        cell_x && cell_y
            ? GroundSpacing{*cell_x, *cell_y, noted_number(dataset, scale_notes::planet_radius)}
            : from_georeference(dataset, relief);
    return spacing && spacing->cell_x > 0 && spacing->cell_y > 0 ? spacing : std::nullopt;
}

std::optional<double> noted_number(GDALDataset& dataset, const char* key) {
    const char* text = dataset.GetMetadataItem(key);
    return text != nullptr ? parse_number(text) : std::nullopt;
}

} // namespace cratona
