#include "formats/band_reader.hpp"

#include "base/text.hpp"
#include "formats/ground_spacing.hpp"
#include "formats/readers.hpp"
#include "formats/scale_notes.hpp"

#include <gdal_priv.h>

#include <array>
#include <bit>
#include <fstream>
#include <limits>

namespace cratona {
namespace {

/// The luma of Rec. 601. Whole weights give a gray back exactly.
double brightness(double red, double green, double blue) {
    return (299 * red + 587 * green + 114 * blue) / 1000;
}

/// These are shares of white. Channels that differ by more make a colour, not a tinted gray.
constexpr double least_chroma = 0.1;
/// Water has this much more blue than red, and no more than that much more green than blue.
constexpr double least_blue_over_red = 0.05;
constexpr double most_green_over_blue = 0.1;

/// TIFF holds both kinds: unsigned samples without a place on the map are a picture.
bool is_picture(GDALDataset& dataset) {
    const std::string_view driver = dataset.GetDriverName();
    for (const char* picture : {"PNG", "JPEG", "BMP", "GIF", "WEBP", "PNM", "TGA"}) {
        if (driver == picture) return true;
    }
    if (driver != "GTiff" && driver != "JP2OpenJPEG") return false;
    const GDALDataType type = dataset.GetRasterBand(1)->GetRasterDataType();
    std::array<double, 6> transform{};
    return (type == GDT_Byte || type == GDT_UInt16) &&
           (dataset.GetRasterCount() >= 3 || dataset.GetGeoTransform(transform.data()) != CE_None);
}

/// Before 3.10.1, GDAL hands over the 16-bit samples of an interlaced PNG with their bytes swapped.
bool comes_byte_swapped(GDALDataset& dataset) {
    constexpr int interlace_method_offset = 28;
    return GDAL_VERSION_NUM < GDAL_COMPUTE_VERSION(3, 10, 1) &&
           std::string_view(dataset.GetDriverName()) == "PNG" &&
           dataset.GetRasterBand(1)->GetRasterDataType() == GDT_UInt16 &&
           std::ifstream(dataset.GetDescription()).ignore(interlace_method_offset).get() == 1;
}

double metres_in(std::string_view unit) {
    const std::vector<std::pair<double, std::vector<std::string_view>>> units{
        {0.3048, {"ft", "foot", "feet", "international foot"}},
        {1200.0 / 3937, {"US survey foot", "US survey feet", "us-ft", "ftUS", "sft"}},
        {1000, {"km", "kilometre", "kilometres", "kilometer", "kilometers"}},
        {0.1, {"dm", "decimetre", "decimeter"}},
        {0.01, {"cm", "centimetre", "centimetres", "centimeter", "centimeters"}},
        {0.001, {"mm", "millimetre", "millimetres", "millimeter", "millimeters"}}};
    for (const auto& known : units) {
        if (std::ranges::any_of(known.second,
                                [&](std::string_view name) { return same_name(unit, name); }))
            return known.first;
    }
    return 1;
}

} // namespace

BandReader::BandReader(GDALDataset& dataset, Tone tone)
    : dataset_(dataset), tone_(tone), swapped_(comes_byte_swapped(dataset)) {
    if (is_picture(dataset)) {
        set_up_picture();
    } else {
        set_up_survey();
    }
    samples_.resize(Size{dataset.GetRasterXSize(), channels_}.area());
}

void BandReader::set_up_picture() {
    GDALRasterBand& band = *dataset_.GetRasterBand(1);
    channels_ = dataset_.GetRasterCount() >= 3 ? 3 : 1;
    int bits = GDALGetDataTypeSizeBits(band.GetRasterDataType());
    if (const char* fewer = band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE")) {
        bits = static_cast<int>(parse_integer(fewer).value_or(bits));
    }
    if (const GDALColorTable* table = band.GetColorTable()) {
        for (int i = 0; i < table->GetColorEntryCount(); ++i) {
            const GDALColorEntry& entry = *table->GetColorEntry(i);
            palette_.push_back({1.0 * entry.c1, 1.0 * entry.c2, 1.0 * entry.c3});
        }
        bits = 8;
    }

    const auto black = noted_number(dataset_, scale_notes::black);
    const auto white = noted_number(dataset_, scale_notes::white);
    full_scale_ = black && white && *black <= *white ? Range{*black, *white} : picture_heights;
    metres_at_zero_ = full_scale_->low;
    white_ = (1 << bits) - 1;
    metres_per_step_ = full_scale_->span() / white_;
}

void BandReader::set_up_survey() {
    GDALRasterBand& band = *dataset_.GetRasterBand(1);
    int has_no_data = 0;
    const double no_data = band.GetNoDataValue(&has_no_data);
    if (has_no_data != 0) {
        no_data_ = GDALAdjustValueToDataType(band.GetRasterDataType(), no_data, nullptr, nullptr);
    }
    const double unit = metres_in(band.GetUnitType());
    metres_per_step_ = band.GetScale() * unit;
    metres_at_zero_ = band.GetOffset() * unit;
}

double BandReader::sample_of(const std::array<double, 3>& colour) {
    const auto [red, green, blue] = colour;
    if (std::ranges::max(colour) - std::ranges::min(colour) > least_chroma * white_)
        ++coloured_pixels_;
    if (tone_ == Tone::brightness) return brightness(red, green, blue);
    const double blueness = std::min(blue - red - least_blue_over_red * white_,
                                     blue - green + most_green_over_blue * white_);
    return std::clamp(white_ / 2 + blueness, 0.0, white_);
}

bool BandReader::read(int row, std::span<double> metres) {
    const int width = dataset_.GetRasterXSize();
    if (dataset_.RasterIO(GF_Read, 0, row, width, 1, samples_.data(), width, 1, GDT_Float64,
                          channels_, nullptr, 0, 0, 0) != CE_None) {
        return false;
    }
    if (swapped_) {
        for (double& sample : samples_) sample = std::rotl(static_cast<std::uint16_t>(sample), 8);
    }
    for (int x = 0; x < width; ++x) {
        double sample = samples_[x];
        if (channels_ == 3) {
            sample = sample_of({sample, samples_[width + x], samples_[2 * width + x]});
        } else if (!palette_.empty()) {
            sample = sample_of(
                palette_[std::min(static_cast<std::size_t>(sample), palette_.size() - 1)]);
        }
        metres[x] = sample == no_data_ ? std::numeric_limits<double>::quiet_NaN()
                                       : metres_at_zero_ + sample * metres_per_step_;
    }
    return true;
}

} // namespace cratona
