#include "support/readers.hpp"

#include <cpl_string.h>
#include <fmt/format.h>
#include <gdal.h>
#include <gdal_utils.h>
#include <ogr_spatialref.h>
#include <ogr_srs_api.h>

#include <cmath>

namespace cratona::test {
namespace {

void transfer(GDALDatasetH dataset, GDALRWFlag direction, GeoRaster& raster) {
    if (GDALRasterIO(GDALGetRasterBand(dataset, 1), direction, 0, 0, raster.width, raster.height,
                     raster.values.data(), raster.width, raster.height, GDT_Float32, 0,
                     0) != CE_None) {
        throw std::runtime_error(CPLGetLastErrorMsg());
    }
}

} // namespace

GeoRaster read_raster(const fs::path& file) {
    GDALAllRegister();
    GDALDatasetH dataset = GDALOpen(file.c_str(), GA_ReadOnly);
    if (dataset == nullptr) throw std::runtime_error(CPLGetLastErrorMsg());
    GeoRaster raster{GDALGetRasterXSize(dataset), GDALGetRasterYSize(dataset)};
    raster.values.resize(raster.width * raster.height);
    transfer(dataset, GF_Read, raster);
    int has_no_data = 0;
    const double no_data = GDALGetRasterNoDataValue(GDALGetRasterBand(dataset, 1), &has_no_data);
    if (has_no_data != 0) raster.no_data = no_data;
    if (std::array<double, 6> transform{};
        GDALGetGeoTransform(dataset, transform.data()) == CE_None) {
        raster.transform = transform;
    }
    OGRSpatialReferenceH reference = GDALGetSpatialRef(dataset);
    if (reference != nullptr && OSRIsLocal(reference) == 0) {
        char* text = nullptr;
        OSRExportToProj4(reference, &text);
        raster.proj = text;
        VSIFree(text);
    }
    GDALClose(dataset);
    return raster;
}

void write_raster(const fs::path& file, GeoRaster raster, const char* type) {
    GDALAllRegister();
    GDALDatasetH memory = GDALCreate(GDALGetDriverByName("MEM"), "", raster.width, raster.height, 1,
                                     GDALGetDataTypeByName(type), nullptr);
    transfer(memory, GF_Write, raster);
    if (raster.transform) GDALSetGeoTransform(memory, raster.transform->data());
    if (raster.no_data) GDALSetRasterNoDataValue(GDALGetRasterBand(memory, 1), *raster.no_data);
    if (!raster.proj.empty()) {
        OGRSpatialReferenceH reference = OSRNewSpatialReference(nullptr);
        OSRImportFromProj4(reference, raster.proj.c_str());
        GDALSetSpatialRef(memory, reference);
        OSRRelease(reference);
    }
    const char* driver = file.extension() == ".png" ? "PNG" : "GTiff";
    if (file.extension() == ".jpg") driver = "JPEG";
    GDALClose(GDALCreateCopy(GDALGetDriverByName(driver), file.c_str(), memory, 0, nullptr, nullptr,
                             nullptr));
    GDALClose(memory);
}

GeoRaster hilly_survey(int side) {
    GeoRaster survey{side,
                     side,
                     {},
                     std::array<double, 6>{500'000, 30, 0, 5'000'000, 0, -30},
                     "+proj=utm +zone=32 +datum=WGS84 +units=m +no_defs",
                     -9999};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool is_void = 4 * x / side == 1 && 4 * y / side == 1;
            const double height = 400 + 200 * std::sin(9.0 * x / side) * std::cos(7.0 * y / side);
            survey.values.push_back(static_cast<float>(is_void ? -9999 : height));
        }
    }
    return survey;
}

void write_drawing(const fs::path& file, int width, int height,
                   const std::function<unsigned(double, double)>& colour_at) {
    std::string bytes = "P6 " + std::to_string(width) + " " + std::to_string(height) + " 255\n";
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const unsigned colour = colour_at((x + 0.5) / width, (y + 0.5) / height);
            for (const unsigned shift : {16U, 8U, 0U}) bytes += static_cast<char>(colour >> shift);
        }
    }
    write_file(file, bytes);
}

void translate_raster(const fs::path& from, const fs::path& to, const std::string& options) {
    CPLStringList words(CSLTokenizeString(options.c_str()));
    GDALTranslateOptions* parsed = GDALTranslateOptionsNew(words.List(), nullptr);
    GDALDatasetH source = GDALOpen(from.c_str(), GA_ReadOnly);
    GDALClose(GDALTranslate(to.c_str(), source, parsed, nullptr));
    GDALClose(source);
    GDALTranslateOptionsFree(parsed);
}

std::array<double, 2> degrees_at(const fs::path& file, int x, int y) {
    const GeoRaster raster = read_raster(file);
    const auto& t = raster.transform.value();
    std::array place{t[0] + (x + 0.5) * t[1], t[3] + (y + 0.5) * t[5]};
    OGRSpatialReference own;
    own.importFromProj4(raster.proj.c_str());
    OGRSpatialReference angles;
    angles.CopyGeogCSFrom(&own);
    for (OGRSpatialReference* system : {&own, &angles})
        system->SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    const std::unique_ptr<OGRCoordinateTransformation> to_angles(
        OGRCreateCoordinateTransformation(&own, &angles));
    if (!to_angles || to_angles->Transform(1, place.data(), &place[1]) == 0)
        throw std::runtime_error(CPLGetLastErrorMsg());
    return place;
}

std::vector<float> read_raw_file(const fs::path& file, int width, int height, bool floats) {
    if (fs::file_size(file) != (floats ? 4U : 2U) * width * height)
        throw std::runtime_error("Not of that size: " + file.string());
    const Scratch scratch;
    fs::copy_file(file, scratch / "a.bin");
    write_file(
        scratch / "a.hdr",
        fmt::format("ENVI\nsamples = {}\nlines = {}\nbands = 1\ndata type = {}\nbyte order = 0\n",
                    width, height, floats ? 4 : 12));
    return read_raster(scratch / "a.bin").values;
}

} // namespace cratona::test
