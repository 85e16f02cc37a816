#include "support/readers.hpp"

#include <gdal.h>
#include <ogr_srs_api.h>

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

} // namespace cratona::test
