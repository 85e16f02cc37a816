#include "formats/reading/ground_spacing.hpp"

#include "base/portable_math.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/north_up.hpp"
#include "grid/direction.hpp"

namespace cratona {
namespace {

using Cell = HeightFile::Cell;

/// National grids are drawn to be true within this share, and their round cells are kept.
constexpr double most_neglected_scale = 0.005;
/// A map of fewer degrees from west to east is only a part of a globe.
constexpr double least_degrees_of_a_globe = 355;

struct Ellipsoid {
    double equator_radius = SRS_WGS84_SEMIMAJOR;
    double flattening = 1 / SRS_WGS84_INVFLATTENING;

    static Ellipsoid of(const OGRSpatialReference& system) {
        const double inverse = system.GetInvFlattening();
        return {system.GetSemiMajor(), inverse > 0 ? 1 / inverse : 0};
    }

    [[nodiscard]] double mean_radius() const { return equator_radius * (1 - flattening / 3); }

    /// The radii of the parallel and of the meridian.
    [[nodiscard]] Cell radii_at(double latitude) const {
        const double eccentricity_squared = flattening * (2 - flattening);
        const double sine = portable::sin(latitude);
        const double w = std::sqrt(1 - eccentricity_squared * sine * sine);
        return {equator_radius / w * std::abs(portable::cos(latitude)),
                equator_radius * (1 - eccentricity_squared) / (w * w * w)};
    }

    [[nodiscard]] Direction point_at(double longitude, double latitude) const {
        const double sine = portable::sin(latitude);
        const double squashed = (1 - flattening) * (1 - flattening);
        const double normal = equator_radius / std::sqrt(1 - (1 - squashed) * sine * sine);
        const double parallel = radii_at(latitude).x;
        return {parallel * portable::sin(longitude), normal * squashed * sine,
                parallel * portable::cos(longitude)};
    }
};

/// A north-up raster's place, in its map's units.
struct MapBox {
    double middle_x;
    double middle_y;
    Cell cell;
    Size size;

    [[nodiscard]] double width() const { return cell.x * size.width; }
    [[nodiscard]] double height() const { return cell.y * size.height; }
    [[nodiscard]] double west() const { return middle_x - width() / 2; }
    [[nodiscard]] MapBox times(double factor) const {
        return {middle_x * factor, middle_y * factor, {cell.x * factor, cell.y * factor}, size};
    }
};

MapBox box_of(const GeoTransform& t, Size size) {
    const auto length = [](double x, double y) { return std::sqrt(x * x + y * y); };
    return {t[0] + t[1] * size.width / 2 + t[2] * size.height / 2,
            t[3] + t[5] * size.height / 2 + t[4] * size.width / 2,
            {length(t[1], t[4]), length(t[2], t[5])},
            size};
}

double relief_of(const Field& heights) {
    Range range{largest_height, -largest_height};
    for (int y = 0; y < heights.grid().height; ++y) {
        for (const float height : heights.row(y)) {
            if (!std::isnan(height)) range = range.united({height, height});
        }
    }
    return range.span();
}

/// A file with no coordinate system is in degrees if it fits on the globe and if, read as metres,
/// its cells would be specks or its ground far higher than wide.
bool looks_like_degrees(const MapBox& box, const Field& heights) {
    const double slack = std::max(1.0, box.cell.x);
    const bool fits = box.west() >= -180 - slack && box.west() + box.width() <= 360 + slack &&
                      std::abs(box.middle_y) + box.height() / 2 <= 90 + slack;
    const bool is_a_globe = std::abs(box.width() - 360) <= slack && box.height() >= 180 - slack;
    return fits && (box.cell.x <= 1 || is_a_globe) &&
           (box.cell.x < 0.005 || relief_of(heights) > 5 * box.width());
}

/// None unless the box, in degrees, goes all the way round and reaches both poles.
std::optional<EquirectFrame> frame_of(const MapBox& box) {
    const double north = box.middle_y + box.height() / 2;
    const double columns = 360 / box.cell.x;
    if (columns >= box.size.width + 0.5 || columns < 2 || north + box.cell.y < 90 ||
        north - box.height() - box.cell.y > -90)
        return std::nullopt;
    const auto snapped = [](double cells) {
        return std::abs(cells - std::round(cells)) < 0.01 ? std::round(cells) : cells;
    };
    const double turns = (-180 - box.west()) / 360;
    const double left = snapped((turns - std::floor(turns)) * std::round(columns));
    return EquirectFrame{static_cast<int>(std::lround(columns)), snapped(180 / box.cell.y),
                         std::fmod(left, std::round(columns)), snapped((north - 90) / box.cell.y)};
}

void place_in_degrees(const MapBox& box, Ellipsoid body, HeightFile& file) {
    const Cell radii = body.radii_at(box.middle_y * radians_per_degree);
    file.cell = {box.cell.x * radians_per_degree * radii.x,
                 box.cell.y * radians_per_degree * radii.y};
    file.globe = frame_of(box);
    if (file.globe || std::abs(box.width() - 360) < box.cell.x / 2)
        file.planet_radius = body.mean_radius();
    file.is_no_planet_map = !file.globe && box.width() < least_degrees_of_a_globe;
}

void roll_to_date_line(const MapBox& box, Field& heights, GeoTransform& transform,
                       HeightFile& file) {
    if (std::abs(box.width() - 360) >= box.cell.x / 2) return;
    const int first =
        wrapped(static_cast<int>(std::lround(std::fmod(-180 - box.west(), 360) / box.cell.x)),
                box.size.width);
    if (first == 0) return;
    for (int y = 0; y < box.size.height; ++y) {
        const std::span<float> row = heights.row(y);
        std::rotate(row.begin(), row.begin() + first, row.end());
    }
    transform[0] = std::remainder(transform[0] + first * transform[1] + 180, 360) - 180;
    if (file.globe) file.globe->left -= first;
}

/// Whole maps of other planets often come in metres along the equator.
void place_in_projection(const OGRSpatialReference& system, const MapBox& box, HeightFile& file) {
    const double unit = system.GetLinearUnits();
    file.cell = {box.cell.x * unit, box.cell.y * unit};
    file.is_no_planet_map = true;
    OGRSpatialReference angles;
    angles.CopyGeogCSFrom(&system);
    angles.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const std::unique_ptr<OGRCoordinateTransformation> to_angles(
        OGRCreateCoordinateTransformation(&system, &angles));
    const double step = 100 / unit;
    std::array x{box.middle_x, box.middle_x + step, box.middle_x};
    std::array y{box.middle_y, box.middle_y, box.middle_y + step};
    if (!to_angles || to_angles->Transform(3, x.data(), y.data()) == 0 ||
        !std::isfinite(x[0] + x[1] + x[2] + y[0] + y[1] + y[2]))
        return;

    const Ellipsoid body = Ellipsoid::of(system);
    const double radians = angles.GetAngularUnits();
    const auto scale_to = [&](int i) {
        const Direction way = body.point_at(x[i] * radians, y[i] * radians) -
                              body.point_at(x[0] * radians, y[0] * radians);
        // PROJ's last digits differ between machines.
        return rounded(length_of(way) / (step * unit), 6);
    };
    const Cell scale{scale_to(1), scale_to(2)};
    if (std::max(std::abs(scale.x - 1), std::abs(scale.y - 1)) > most_neglected_scale &&
        std::min(scale.x, scale.y) > 0) {
        file.cell_on_map = file.cell;
        file.cell = {file.cell->x * scale.x, file.cell->y * scale.y};
    }

    const char* projection = system.GetAttrValue("PROJECTION");
    if (projection == nullptr || !same_name(projection, SRS_PT_EQUIRECTANGULAR)) return;
    const double degrees = radians / radians_per_degree;
    const MapBox in_degrees{x[0] * degrees + angles.GetPrimeMeridian(),
                            y[0] * degrees,
                            {std::remainder((x[1] - x[0]) * degrees, 360) / step * box.cell.x,
                             (y[2] - y[0]) * degrees / step * box.cell.y},
                            box.size};
    file.globe = frame_of(in_degrees);
    if (file.globe) file.planet_radius = body.mean_radius();
    file.is_no_planet_map = !file.globe && in_degrees.width() < least_degrees_of_a_globe;
}

/// The heights are in metres now, whatever the file's vertical system said.
std::string level_system(OGRSpatialReference system) {
    if (system.IsCompound() != 0) system.StripVertical();
    char* text = nullptr;
    const std::array<const char*, 2> format{"FORMAT=WKT2", nullptr};
    std::string written = system.exportToWkt(&text, format.data()) == OGRERR_NONE ? text : "";
    CPLFree(text);
    return written;
}

std::string guess_of_degrees(const InputFile& input, const Declarations& declared, Cell cell) {
    std::string note =
        say("{} does not give its units. Its cells were taken as degrees: {:.4g} by {:.4g} m. Set "
            "import.map_unit to settle that.",
            input.name(), cell.x, cell.y);
    if (declared.may_have_swapped_axes)
        note += say(" If its first column is the latitude, set import.variable=2,1,3.");
    return note;
}

} // namespace

std::optional<double> radius_of_body(const Declarations& declared) {
    const auto& system = declared.system;
    if (!system || (system->IsGeographic() == 0 && system->IsProjected() == 0)) return std::nullopt;
    return Ellipsoid::of(*system).mean_radius();
}

bool spans_a_globe(const Declarations& declared, Size size) {
    const auto radius = radius_of_body(declared);
    if (!radius || !declared.system || !declared.transform) return false;
    const OGRSpatialReference& system = *declared.system;
    const double radians =
        system.IsGeographic() != 0 ? system.GetAngularUnits() : system.GetLinearUnits() / *radius;
    return box_of(*declared.transform, size).width() * radians >
           least_degrees_of_a_globe * radians_per_degree;
}

void place_on_ground(const InputFile& input, const Declarations& declared, GeoTransform transform,
                     const ReadOptions& options, Field& heights, HeightFile& file) {
    const MapBox box = box_of(transform, {heights.grid().width, heights.grid().height});
    if (!std::isfinite(box.middle_x + box.middle_y) || !(box.cell.x > 0 && box.cell.y > 0)) return;
    // A system whose unit the user overrules is a wrong one.
    const OGRSpatialReference* system = declared.system ? &*declared.system : nullptr;
    if (system != nullptr && options.map_unit != MapUnit::automatic &&
        (options.map_unit == MapUnit::degrees
             ? system->IsGeographic() == 0
             : system->IsGeographic() != 0 || system->GetLinearUnits() != 1))
        system = nullptr;
    const bool is_a_guess = system == nullptr && options.map_unit == MapUnit::automatic &&
                            looks_like_degrees(box, heights);

    if (system != nullptr && system->IsGeographic() != 0) {
        const double degrees = rounded(system->GetAngularUnits() / radians_per_degree, 12);
        MapBox in_degrees = box.times(degrees);
        in_degrees.middle_x =
            in_degrees.middle_x * axis_signs(declared)[0] + system->GetPrimeMeridian();
        place_in_degrees(in_degrees, Ellipsoid::of(*system), file);
        if (degrees == 1 && in_degrees.middle_x == box.middle_x)
            roll_to_date_line(box, heights, transform, file);
    } else if (system != nullptr && system->IsProjected() != 0) {
        place_in_projection(*system, box, file);
    } else if (is_a_guess || options.map_unit == MapUnit::degrees) {
        place_in_degrees(box, {}, file);
        roll_to_date_line(box, heights, transform, file);
        file.is_no_planet_map = false;
        if (is_a_guess) file.notes.push_back(guess_of_degrees(input, declared, file.cell.value()));
    } else {
        file.cell = box.times(system != nullptr ? system->GetLinearUnits() : 1).cell;
    }
    file.place = {{system != nullptr ? level_system(*system) : "", transform}, box.size};
}

} // namespace cratona
