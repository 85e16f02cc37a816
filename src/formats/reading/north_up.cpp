#include "formats/reading/north_up.hpp"

#include <gdal.h>

namespace cratona {
namespace {

/// Bilinear among the samples that are there, if the nearest one is.
float height_near(const Field& heights, double x, double y) {
    const Grid& grid = heights.grid();
    const auto at = [&](double column, double row) {
        const bool is_inside = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
        return is_inside ? heights.at(0, static_cast<int>(column), static_cast<int>(row))
                         : no_sample;
    };
    if (std::isnan(at(x + 0.5, y + 0.5))) return height_or_void(no_sample);
    double sum = 0;
    double weights = 0;
    for (const double row : {std::floor(y), std::floor(y) + 1}) {
        for (const double column : {std::floor(x), std::floor(x) + 1}) {
            if (std::isnan(at(column, row))) continue;
            const double weight = (1 - std::abs(x - column)) * (1 - std::abs(y - row));
            sum += weight * at(column, row);
            weights += weight;
        }
    }
    return height_or_void(sum / weights);
}

} // namespace

std::array<double, 2> axis_signs(const Declarations& declared) {
    if (!declared.system || declared.system->IsLocal() != 0) return {1, 1};
    std::array<OGRAxisOrientation, 2> ways{OAO_Other, OAO_Other};
    const std::vector<int>& axes = declared.system->GetDataAxisToSRSAxisMapping();
    for (std::size_t i = 0; i < std::min(ways.size(), axes.size()); ++i)
        declared.system->GetAxis(nullptr, std::abs(axes[i]) - 1, &ways[i]);
    // Both axes of a polar map point south, or north, and it is shown as it is.
    return {ways[0] == OAO_West ? -1.0 : 1.0,
            ways[0] == OAO_West && ways[1] == OAO_South ? -1.0 : 1.0};
}

Turn turn_to_north(const Declarations& declared) {
    if (!declared.transform) return declared.turn;
    const GeoTransform& t = *declared.transform;
    const auto [east, north] = axis_signs(declared);
    if (std::abs(t[1] * t[5]) >= std::abs(t[2] * t[4]))
        return {.flip_x = (east * t[1] < 0), .flip_y = (north * t[5] > 0)};
    return {.flip_x = (north * t[4] > 0), .flip_y = (east * t[2] < 0), .transpose = true};
}

GeoTransform turned(const GeoTransform& transform, Size stored, Turn turn) {
    GeoTransform t =
        Georeference{.transform = transform}
            .moved({turn.flip_x ? stored.width : 0.0, turn.flip_y ? stored.height : 0.0},
                   {turn.flip_x ? -1.0 : 1.0, turn.flip_y ? -1.0 : 1.0})
            .transform;
    return turn.transpose ? GeoTransform{t[0], t[2], t[1], t[3], t[5], t[4]} : t;
}

bool is_askew(const GeoTransform& transform, Size size) {
    const GeoTransform& t = transform;
    return std::abs(t[2]) * size.height > std::abs(t[1]) / 2 ||
           std::abs(t[4]) * size.width > std::abs(t[5]) / 2;
}

void straighten(const Job& job, const InputFile& input, const ReadOptions& options, Field& heights,
                GeoTransform& transform) {
    GeoTransform t = transform;
    GeoTransform to_pixels{};
    if (GDALInvGeoTransform(t.data(), to_pixels.data()) == 0)
        input.refuse("its cells have no area");
    const double width = heights.grid().width;
    const double height = heights.grid().height;
    const double cell_x = std::copysign(std::sqrt(t[1] * t[1] + t[4] * t[4]), t[1]);
    const double cell_y = std::copysign(std::sqrt(t[2] * t[2] + t[5] * t[5]), t[5]);
    const auto cells = [](double length, double cell) {
        return std::llround(std::min(length / std::abs(cell), largest_height));
    };
    const Size size =
        checked_size(input, cells(std::abs(t[1]) * width + std::abs(t[2]) * height, cell_x),
                     cells(std::abs(t[4]) * width + std::abs(t[5]) * height, cell_y), options);
    transform = {t[0] + (t[1] * width + t[2] * height - cell_x * size.width) / 2,  cell_x, 0,
                 t[3] + (t[4] * width + t[5] * height - cell_y * size.height) / 2, 0,      cell_y};

    Field straight(Grid::plane(size, size.width - 1, size.height - 1));
    for_each_band(job.silent(), straight.bands(), [&](Band band) {
        for (int y = band.begin; y < band.end; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const double east = transform[0] + (x + 0.5) * cell_x;
                const double north = transform[3] + (y + 0.5) * cell_y;
                const GeoTransform& p = to_pixels;
                straight.at(0, x, y) = height_near(heights, p[0] + east * p[1] + north * p[2] - 0.5,
                                                   p[3] + east * p[4] + north * p[5] - 0.5);
            }
        }
    });
    heights = std::move(straight);
}

} // namespace cratona
