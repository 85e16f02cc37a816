#include "formats/drawing.hpp"

#include "base/error.hpp"
#include "formats/gdal_scope.hpp"

#include <gdal_alg.h>
#include <ogrsf_frmts.h>

#include <cmath>
#include <cstring>

namespace cratona {
namespace {

constexpr float off_the_planet = -1e6;
constexpr double above_all_ground = 1e12; ///< In metres.

/// Calls `take` with the floats of the four pixels whose centres lie around a point.
template <class Take>
void for_pixels_around(const Raster& raster, const DrawnPoint& point, const Take& take) {
    const auto first = [](double place, int count) {
        return std::clamp(static_cast<int>(std::floor(place - 0.5)), 0, count - 2);
    };
    for (const int down : {0, 1}) {
        std::array<float, 2> pair{};
        raster.read_run(first(point[1], raster.size.height) + down,
                        first(point[0], raster.size.width), 2, pair.data());
        std::ranges::for_each(pair, take);
    }
}

DrawnShape shape_of(const OGRPolygon& polygon, double level) {
    DrawnShape shape;
    for (const OGRLinearRing* ring : polygon) {
        if (ring->get_Area() < 1) continue;
        DrawnLine& line = shape.emplace_back();
        for (const OGRPoint& point : *ring) line.push_back({point.getX(), point.getY(), level});
    }
    return shape;
}

} // namespace

std::vector<DrawnShape> shapes_above(const Job& job, const Raster& raster, double level,
                                     double least_area) {
    const GdalScope gdal;
    const auto [width, height] = raster.size;
    GDALDriverManager& drivers = *GetGDALDriverManager();
    const GDALDatasetUniquePtr samples(
        drivers.GetDriverByName("MEM")->Create("", width, height, 1, GDT_Float32, nullptr));
    const char* const for_vectors =
        GDAL_VERSION_NUM < GDAL_COMPUTE_VERSION(3, 11, 0) ? "Memory" : "MEM";
    const GDALDatasetUniquePtr store(
        drivers.GetDriverByName(for_vectors)->Create("", 0, 0, 0, GDT_Unknown, nullptr));
    if (gdal.failed()) fail("The outlines could not be traced: {}", gdal.first_error());
    std::array<double, 6> in_pixels{0, 1, 0, 0, 0, 1};
    samples->SetGeoTransform(in_pixels.data());
    auto bytes = raster.read_all(job.silent());
    // Off the planet lies a deep, so that shapes end at its outline.
    for (std::size_t i = 0; i < bytes.size(); i += sizeof(float)) {
        float sample = 0;
        std::memcpy(&sample, &bytes[i], sizeof(float));
        if (std::isnan(sample)) std::memcpy(&bytes[i], &off_the_planet, sizeof(float));
    }
    GDALRasterBand* band = samples->GetRasterBand(1);
    std::ignore = band->RasterIO(GF_Write, 0, 0, width, height, bytes.data(), width, height,
                                 GDT_Float32, 0, 0, nullptr);

    OGRLayer* layer = store->CreateLayer("shapes", nullptr, wkbMultiPolygon);
    OGRFieldDefn highest("highest", OFTReal);
    std::ignore = layer->CreateField(&highest);
    CPLStringList options;
    // From GDAL 3.11 there are polygons only between levels, so a second lies above all ground.
    options.SetNameValue("FIXED_LEVELS", fmt::format("{},{}", level, above_all_ground).c_str());
    options.SetNameValue("POLYGONIZE", "YES");
    options.SetNameValue("ELEV_FIELD_MAX", "0");
    Job watched = job;
    std::ignore =
        GDALContourGenerateEx(band, layer, options.List(), go_on_unless_cancelled, &watched);
    job.throw_if_cancelled();
    if (gdal.failed()) fail("The outlines could not be traced: {}", gdal.first_error());

    std::vector<DrawnShape> shapes;
    for (const auto& feature : layer) {
        if (feature->GetFieldAsDouble(0) <= level) continue;
        for (const OGRPolygon* polygon : *feature->GetGeometryRef()->toMultiPolygon()) {
            if (polygon->getExteriorRing()->get_Area() >= least_area)
                shapes.push_back(shape_of(*polygon, level));
        }
    }
    return shapes;
}

std::vector<DrawnLine> inner_outlines(const Job& job, const std::vector<DrawnShape>& shapes,
                                      const Raster& raster) {
    const Size size = raster.size;
    const std::vector<std::uint8_t> bytes = raster.read_all(job.silent());
    const Raster held{
        .size = size, .read_run = [&](int row, int column, int count, void* samples) {
            std::memcpy(samples, &bytes[(Size{size.width, row}.area() + column) * sizeof(float)],
                        count * sizeof(float));
        }};
    const auto is_inside = [&](const DrawnPoint& point) {
        // A ring along the outline lies all but on the centres of the last pixels.
        constexpr double nudge = 0.05;
        bool is_on_the_planet = true;
        for (const double by : {-nudge, nudge}) {
            for_pixels_around(held, {point[0] + by, point[1] + by}, [&](float sample) {
                is_on_the_planet = is_on_the_planet && !std::isnan(sample);
            });
        }
        return is_on_the_planet && point[0] > 0 && point[1] > 0 && point[0] < size.width &&
               point[1] < size.height;
    };
    std::vector<DrawnLine> lines;
    const auto add = [&](const DrawnLine& ring) {
        bool goes_on = false;
        for (std::size_t next = 1; next < ring.size(); ++next) {
            const bool is_drawn = is_inside(ring[next - 1]) || is_inside(ring[next]);
            if (is_drawn && !goes_on) lines.push_back({ring[next - 1]});
            if (is_drawn) lines.back().push_back(ring[next]);
            goes_on = is_drawn;
        }
    };
    for (const DrawnShape& shape : shapes) std::ranges::for_each(shape, add);
    return lines;
}

std::vector<DrawnShape> lakes_of(const Job& job, const Drawing& drawing) {
    return shapes_above(job, drawing.lakes, 0.5, drawing.least_lake);
}

double level_of_lake(const Drawing& drawing, const DrawnLine& shore) {
    constexpr std::size_t levels_wanted = 32;
    std::vector<float> levels;
    for (std::size_t i = 0; i < shore.size() && levels.size() < levels_wanted; ++i) {
        for_pixels_around(drawing.lake_levels, shore[i], [&](float level) {
            if (!std::isnan(level)) levels.push_back(level);
        });
    }
    std::ranges::sort(levels);
    return levels.empty() ? drawing.sea_level.value_or(0) : levels[levels.size() / 2];
}

} // namespace cratona
