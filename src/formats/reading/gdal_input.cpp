#include "formats/reading/gdal_input.hpp"

#include "base/text.hpp"

#include <gdal_pam.h>

#include <utility>

namespace cratona {
namespace {

/// GDAL opens overviews and masks with any driver, so it is told of none but a mask that is a TIFF.
CPLStringList harmless_siblings(const InputFile& input) {
    const std::filesystem::path path = input.gdal_path;
    CPLStringList kept;
    kept.AddString(path.filename().c_str());
    const CPLStringList all(VSIReadDir(path.parent_path().c_str()));
    const std::string mask = lower_case(path.filename().string()) + ".msk";
    for (int i = 0; i < all.size(); ++i) {
        const std::string extension = extension_of(all[i]);
        if (extension == ".ovr" || extension == ".aux") continue;
        if (extension == ".msk") {
            if (lower_case(all[i]) != mask) continue;
            const std::string start = InputFile{path.parent_path() / all[i], all[i]}.start(4);
            const bool is_tiff = start.starts_with("II") || start.starts_with("MM");
            if (!is_tiff || start.find('\0') == std::string::npos) continue;
        }
        kept.AddString(all[i]);
    }
    return kept;
}

} // namespace

SharedDataset open_dataset(const InputFile& input, std::vector<const char*> drivers,
                           unsigned kind) {
    drivers.push_back(nullptr);
    const CPLStringList siblings = harmless_siblings(input);
    GDALDatasetUniquePtr dataset(
        GDALDataset::Open(input.gdal_path.c_str(), kind, drivers.data(), nullptr, siblings.List()));
    if (!dataset) return nullptr;
    // A file may name any path as its overviews, which GDAL opens as soon as it looks for a mask.
    const auto names_overviews = [&] {
        return dataset->GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS") != nullptr;
    };
    if (names_overviews()) dataset->SetMetadataItem("OVERVIEW_FILE", nullptr, "OVERVIEWS");
    if (auto* described = dynamic_cast<GDALPamDataset*>(dataset.get()))
        described->SetPamFlags(described->GetPamFlags() | GPF_NOSAVE);
    if (names_overviews()) input.refuse("it names another file as its overviews");
    return dataset;
}

BandRows::BandRows(InputFile input, std::vector<GDALRasterBand*> bands, GDALRasterBand* mask,
                   std::shared_ptr<void> owner)
    : input_(std::move(input)), bands_(std::move(bands)), mask_(mask), owner_(std::move(owner)) {}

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
