#include "formats/reading/gdal_input.hpp"

#include <gdal_pam.h>

#include <utility>

namespace cratona {
namespace {

/// GDAL keeps in an `.aux.xml` what a format cannot hold, and so does Cratona. If that fails GDAL
/// turns to an `.aux`, which it opens with any driver.
bool may_read_sidecar(const InputFile& input) {
    return input.sidecar(".aux.xml") && !input.sidecar(".aux") && !input.sibling(".aux");
}

} // namespace

SharedDataset open_dataset(const InputFile& input, std::vector<const char*> drivers,
                           unsigned kind) {
    drivers.push_back(nullptr);
    const CPLConfigOptionSetter sidecar("GDAL_PAM_ENABLED", may_read_sidecar(input) ? "YES" : "NO",
                                        false);
    GDALDatasetUniquePtr dataset(GDALDataset::Open(input.gdal_path.c_str(), kind, drivers.data()));
    if (auto* described = dynamic_cast<GDALPamDataset*>(dataset.get())) {
        // Some drivers read the sidecar only when they are first asked.
        std::ignore = described->GetSpatialRef();
        described->SetPamFlags(described->GetPamFlags() | GPF_NOSAVE);
    }
    return dataset;
}

BandRows::BandRows(InputFile input, std::vector<GDALRasterBand*> bands, GDALRasterBand* mask,
                   std::vector<SharedDataset> owners)
    : input_(std::move(input)), bands_(std::move(bands)), mask_(mask), owners_(std::move(owners)) {}

void BandRows::operator()(int y, SampleRow& row) {
    Size block;
    bands_.front()->GetBlockSize(&block.width, &block.height);
    if (const int block_row = y / std::max(1, block.height);
        std::exchange(block_row_, block_row) != block_row) {
        for (GDALRasterBand* band : bands_.front()->GetDataset()->GetBands())
            band->FlushCache(false);
        if (mask_ != nullptr) mask_->FlushCache(false);
    }
    for (std::size_t i = 0; i < bands_.size(); ++i)
        read(*bands_[i], y, row.planes[i].data(), GDT_Float64);
    if (mask_ != nullptr) read(*mask_, y, row.mask.data(), GDT_Byte);
}

void BandRows::read(GDALRasterBand& band, int y, void* samples, GDALDataType type) {
    const GdalErrors errors;
    const int width = band.GetXSize();
    if (band.RasterIO(GF_Read, 0, y, width, 1, samples, width, 1, type, 0, 0, nullptr) != CE_None)
        input_.refuse_as_damaged(errors.first_error());
    check_jpeg_warning(input_, errors.first_warning());
}

void check_jpeg_warning(const InputFile& input, const std::string& warning) {
    const auto says = [&](const char* words) { return warning.find(words) != std::string::npos; };
    if (!says("libjpeg") && !says("JPEGLib")) return;
    const bool is_damage = says("remature end") || says("Corrupt JPEG data");
    if (is_damage && !says("extraneous bytes")) input.refuse_as_damaged(warning);
    if (!says("libjpeg")) return;
    // Only the first warning is passed on, so a harmless one could hide that the end is missing.
    const std::string bytes = input.bytes(Job());
    if (bytes.find("\xff\xd9", bytes.rfind("\xff\xda")) == std::string::npos)
        input.refuse_as_damaged();
}

} // namespace cratona
