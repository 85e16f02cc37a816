// Opens files with GDAL so that none can lead to another, and reads what they declare.
#pragma once

#include "formats/gdal_scope.hpp"
#include "formats/reading/samples.hpp"

namespace cratona {

using SharedDataset = std::shared_ptr<GDALDataset>;

/// Null if none of the drivers opens it. An `.aux.xml` beside it is read, and never written.
/// Never ask the dataset for its masks, its overviews or its list of files: GDAL would open what
/// lies beside it, and any path that it names, with any driver.
[[nodiscard]] SharedDataset open_dataset(const InputFile& input, std::vector<const char*> drivers,
                                         unsigned kind = GDAL_OF_RASTER);

/// Reads the rows of bands, and lets GDAL keep only the blocks that the next row needs.
class BandRows {
public:
    /// `mask` may be null. `owners` keep the bands alive.
    BandRows(InputFile input, std::vector<GDALRasterBand*> bands, GDALRasterBand* mask,
             std::vector<SharedDataset> owners);

    void operator()(int y, SampleRow& row);

private:
    void read(GDALRasterBand& band, int y, void* samples, GDALDataType type);

    InputFile input_;
    std::vector<GDALRasterBand*> bands_;
    GDALRasterBand* mask_;
    std::vector<SharedDataset> owners_;
    int block_row_ = 0;
};

/// The samples of an open raster.
[[nodiscard]] Samples samples_of(const InputFile& input, const SharedDataset& dataset,
                                 const ReadOptions& options);

/// libjpeg only warns of a broken file, and paints the rest grey. Stray bytes do no harm.
void check_jpeg_warning(const InputFile& input, const std::string& warning);

} // namespace cratona
