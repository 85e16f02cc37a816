#include "formats/drawing.hpp"

#include "base/error.hpp"
#include "formats/gdal_scope.hpp"

#include <gdal_alg.h>
#include <ogrsf_frmts.h>

namespace cratona {
namespace {

int go_on_unless_cancelled(double /*done*/, const char* /*message*/, void* job) {
    return static_cast<int>(!static_cast<const Job*>(job)->cancelled());
}

DrawnShape shape_of(const OGRPolygon& polygon) {
    DrawnShape shape;
    for (const OGRLinearRing* ring : polygon) {
        if (ring->get_Area() < 1) continue;
        DrawnLine& line = shape.emplace_back();
        for (const OGRPoint& point : *ring) line.push_back({point.getX(), point.getY()});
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
    const GDALDatasetUniquePtr store(
        drivers.GetDriverByName("Memory")->Create("", 0, 0, 0, GDT_Unknown, nullptr));
    if (gdal.failed()) fail("The outlines could not be traced: {}", gdal.first_error());
    std::array<double, 6> in_pixels{0, 1, 0, 0, 0, 1};
    samples->SetGeoTransform(in_pixels.data());
    auto bytes = raster.read_all(job.silent());
    GDALRasterBand* band = samples->GetRasterBand(1);
    std::ignore = band->RasterIO(GF_Write, 0, 0, width, height, bytes.data(), width, height,
                                 GDT_Float32, 0, 0, nullptr);

    OGRLayer* layer = store->CreateLayer("shapes", nullptr, wkbMultiPolygon);
    OGRFieldDefn highest("highest", OFTReal);
    layer->CreateField(&highest);
    CPLStringList options;
    options.SetNameValue("FIXED_LEVELS", fmt::format("{}", level).c_str());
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
                shapes.push_back(shape_of(*polygon));
        }
    }
    return shapes;
}

std::vector<DrawnLine> inner_outlines(const std::vector<DrawnShape>& shapes, Size size) {
    const auto is_inside = [&](const std::array<double, 2>& point) {
        return point[0] > 0 && point[1] > 0 && point[0] < size.width && point[1] < size.height;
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

} // namespace cratona
