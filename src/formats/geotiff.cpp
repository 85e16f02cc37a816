#include "base/parallel.hpp"
#include "formats/format.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/reading/gdal_input.hpp"

#include <fmt/format.h>
#include <ogr_spatialref.h>

#include <array>
#include <limits>

namespace cratona {
namespace {

void georeference(GDALDataset& dataset, Georeference place) {
    OGRSpatialReference reference;
    if (!place.system.empty() &&
        reference.SetFromUserInput(place.system.c_str(),
                                   OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get()) ==
            OGRERR_NONE) {
        dataset.SetSpatialRef(&reference);
    }
    dataset.SetGeoTransform(place.transform.data());
}

CPLStringList creation_options(const Raster& raster, Bands bands) {
    CPLStringList options;
    options.SetNameValue("COMPRESS", "DEFLATE");
    options.SetNameValue("ZLEVEL", "1");
    options.SetNameValue("NUM_THREADS", std::to_string(thread_count()).c_str());
    options.SetNameValue("PREDICTOR", raster.type == SampleType::float32 ? "3" : "2");
    options.SetNameValue("BIGTIFF", "IF_SAFER");
    options.SetNameValue("BLOCKYSIZE", std::to_string(bands.rows_per_band).c_str());
    if (raster.channels >= 3) options.SetNameValue("PHOTOMETRIC", "RGB");
    if (raster.channels == 4) options.SetNameValue("ALPHA", "YES");
    return options;
}

std::string geotiff_note(const Georeference& place) {
    const GdalScope gdal;
    const MemoryFolder memory;
    const std::string trial = memory.path_of("trial.tif");
    GDALDriver* driver = GetGDALDriverManager()->GetDriverByName("GTiff");
    georeference(*GDALDatasetUniquePtr(driver->Create(trial.c_str(), 1, 1, 1, GDT_Byte, nullptr)),
                 place);
    const GDALDatasetUniquePtr written(GDALDataset::Open(trial.c_str(), GDAL_OF_RASTER));
    const bool is_held = written && written->GetSpatialRef() != nullptr &&
                         written->GetSpatialRef()->IsProjected() != 0;
    if (is_held) return {};
    const std::unique_ptr<char, decltype(&VSIFree)> text(
        CPLEscapeString(place.system.c_str(), -1, CPLES_XML), VSIFree);
    return fmt::format("<PAMDataset>\n  <SRS>{}</SRS>\n</PAMDataset>\n", text.get());
}

/// Whether the file reaches to the end of its last strip.
bool is_whole_geotiff(const std::filesystem::path& file, int last_strip) {
    const GdalScope gdal;
    const SharedDataset dataset = open_dataset({file.string(), file}, {"GTiff"});
    const auto noted = [&](std::string_view what) {
        const std::string key = fmt::format("BLOCK_{}_0_{}", what, last_strip);
        const char* text = dataset->GetRasterBand(1)->GetMetadataItem(key.c_str(), "TIFF");
        return text == nullptr ? 0 : std::stoull(text);
    };
    return dataset && noted("SIZE") > 0 &&
           noted("OFFSET") + noted("SIZE") <= std::filesystem::file_size(file);
}

/// Newer GDALs keep the system's reason to themselves, but one more write meets it again.
[[noreturn]] void fail_to_write(StagedFile& file, std::string_view gdals_reason) {
    constexpr std::size_t more_than_a_block = 1 << 20;
    file.write(std::string(more_than_a_block, '\0'));
    file.finish();
    file.fail_because(gdals_reason);
}

void write_geotiff(const Job& job, const Content& content, StagedFile& file) {
    const Raster& raster = content.raster;
    const int width = raster.size.width;
    const GDALDataType type = raster.type == SampleType::float32 ? GDT_Float32 : GDT_Byte;
    const Bands bands = Bands::of(raster.size.height, width);
    const auto check = [&](const GdalScope& gdal) {
        if (gdal.failed()) fail_to_write(file, gdal.first_error());
    };

    const GdalScope gdal;
    GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        file.staging_path().c_str(), width, raster.size.height, raster.channels, type,
        creation_options(raster, bands).List()));
    check(gdal);
    georeference(*dataset, raster.scale.georeference);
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
    // Newer GDALs do not report a write that fails as the file is closed.
    if (!is_whole_geotiff(file.staging_path(), bands.count() - 1))
        fail_to_write(file, "the disk did not take all of it");
}

/// A GeoTIFF bears no name, but no other program cuts its strips as Cratona does.
bool is_own_geotiff(const std::filesystem::path& file, std::string_view /*start*/) {
    const GdalScope gdal;
    const SharedDataset dataset = open_dataset(InputFile::on_disk(file), {"GTiff"});
    if (!dataset || dataset->GetRasterCount() == 0) return false;
    const Size size{dataset->GetRasterXSize(), dataset->GetRasterYSize()};
    Size strip;
    dataset->GetRasterBand(1)->GetBlockSize(&strip.width, &strip.height);
    const int rows = std::min(Bands::of(size.height, size.width).rows_per_band, size.height);
    return strip == Size{size.width, rows} &&
           dataset->GetMetadataItem("PREDICTOR", "IMAGE_STRUCTURE") != nullptr;
}

} // namespace

Format geotiff_format() {
    return {.name = "geotiff",
            .label = "GeoTIFF in metres",
            .extensions = {".tif", ".tiff"},
            .kind = FormatKind::data,
            .write = write_geotiff,
            .is_own = is_own_geotiff,
            .is_for_pictures = true,
            .has_alpha = true,
            .keeps_voids = true,
            .projection_note = geotiff_note};
}

} // namespace cratona
