#include "base/parallel.hpp"
#include "formats/format.hpp"
#include "formats/gdal_scope.hpp"

#include <ogr_spatialref.h>

#include <array>
#include <limits>

namespace cratona {
namespace {

void georeference(GDALDataset& dataset, const Raster& raster) {
    const RasterScale& scale = raster.scale;
    const Size size = raster.size;
    OGRSpatialReference reference;
    std::array<double, 6> transform{};
    if (scale.equirect) {
        reference.SetGeogCS("Planet", "Planet", "Planet", *scale.planet_radius, 0);
        transform = {-180, 360.0 / size.width, 0, 90, 0, -180.0 / size.height};
    } else {
        // The south-west sample lies at the origin.
        reference.SetLocalCS("Terrain");
        reference.SetLinearUnits(SRS_UL_METER, 1);
        transform = {-scale.cell_x / 2, scale.cell_x, 0, (size.height - 0.5) * scale.cell_y, 0,
                     -scale.cell_y};
    }
    dataset.SetSpatialRef(&reference);
    dataset.SetGeoTransform(transform.data());
}

CPLStringList creation_options(const Raster& raster, Bands bands) {
    CPLStringList options;
    options.SetNameValue("COMPRESS", "DEFLATE");
    options.SetNameValue("ZLEVEL", "1");
    options.SetNameValue("PREDICTOR", raster.type == SampleType::float32 ? "3" : "2");
    options.SetNameValue("BIGTIFF", "IF_SAFER");
    options.SetNameValue("BLOCKYSIZE", std::to_string(bands.rows_per_band).c_str());
    if (raster.channels >= 3) options.SetNameValue("PHOTOMETRIC", "RGB");
    if (raster.channels == 4) options.SetNameValue("ALPHA", "YES");
    return options;
}

} // namespace

void write_geotiff(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    const int width = raster.size.width;
    const GDALDataType type = raster.type == SampleType::float32 ? GDT_Float32 : GDT_Byte;
    const Bands bands = Bands::of(raster.size.height, width);
    const auto check = [&](const GdalScope& gdal) {
        if (gdal.failed()) file.fail_because(gdal.first_error());
    };

    const GdalScope gdal;
    GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        file.staging_path().c_str(), width, raster.size.height, raster.channels, type,
        creation_options(raster, bands).List()));
    check(gdal);
    georeference(*dataset, raster);
    if (raster.type == SampleType::float32) {
        dataset->GetRasterBand(1)->SetNoDataValue(std::numeric_limits<double>::quiet_NaN());
        if (raster.scale.heights) dataset->GetRasterBand(1)->SetUnitType("m");
    }

    const GSpacing sample = raster.sample_bytes();
    stream_bands(job, bands, [&](Band band) {
        return [&, band, samples = raster.read_rows(band.begin, band.end)]() mutable {
            const GdalScope on_this_thread;
            const int rows = band.end - band.begin;
            if (dataset->RasterIO(GF_Write, 0, band.begin, width, rows, samples.data(), width, rows,
                                  type, raster.channels, nullptr, sample * raster.channels,
                                  sample * raster.channels * width, sample) == CE_None) {
                // GDAL would otherwise hold strips, and write them in an order of its own.
                for (GDALRasterBand* channel : dataset->GetBands()) channel->FlushCache(false);
            }
            check(on_this_thread);
        };
    });
    dataset.reset();
    check(gdal);
}

} // namespace cratona
