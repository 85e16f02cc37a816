// Pictures and elevation files, as GDAL's classic drivers give them.
#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/gdal_input.hpp"
#include "formats/reading/readable_formats.hpp"
#include "formats/reading/readers.hpp"
#include "formats/reading/tiff_tags.hpp"
#include "formats/reading/truncation.hpp"
#include "formats/scale_notes.hpp"

#include <bit>

namespace cratona {
namespace {

bool is_by(GDALDataset& dataset, std::initializer_list<std::string_view> drivers) {
    return std::ranges::count(drivers, std::string_view(dataset.GetDriverName())) > 0;
}

std::optional<double> noted_number(GDALMajorObject& object, const char* key,
                                   const char* domain = "") {
    const char* text = object.GetMetadataItem(key, domain);
    return text != nullptr ? parse_number(text) : std::nullopt;
}

bool has_colour_bands(GDALDataset& dataset) {
    return dataset.GetRasterCount() >= 3 &&
           dataset.GetRasterBand(1)->GetColorInterpretation() == GCI_RedBand;
}

/// TIFF holds both kinds. A place, a scale or a unit makes it an elevation file, but colours of
/// eight bits are always a picture.
bool is_picture(GDALDataset& dataset, const Declarations& declared) {
    const GDALDataType type = dataset.GetRasterBand(1)->GetRasterDataType();
    if (type == GDT_Byte && has_colour_bands(dataset)) return true;
    if (declared.scale != 1 || declared.offset != 0 || !declared.unit.empty()) return false;
    if (is_by(dataset, {"PNG", "JPEG", "BMP", "GIF", "WEBP", "TGA"})) return true;
    return is_by(dataset, {"GTiff", "JP2OpenJPEG"}) && (type == GDT_Byte || type == GDT_UInt16) &&
           !declared.transform;
}

/// By its number or its description.
int band_number(const InputFile& input, GDALDataset& dataset, const std::string& wanted) {
    if (wanted.empty()) return 1;
    for (GDALRasterBand* band : dataset.GetBands()) {
        if (parse_integer(wanted) == band->GetBand() || same_name(band->GetDescription(), wanted))
            return band->GetBand();
    }
    input.refuse(say("it has no band \"{}\". Set import.variable to a number from 1 to {}", wanted,
                     dataset.GetRasterCount()));
}

GDALRasterBand* alpha_of(GDALDataset& dataset, const GDALRasterBand& heights) {
    for (GDALRasterBand* band : dataset.GetBands()) {
        if (band != &heights && band->GetColorInterpretation() == GCI_AlphaBand) return band;
    }
    return nullptr;
}

/// GDAL's mask of a file: a TIFF within it or beside it. Null if it has none.
SharedDataset mask_of(const InputFile& input, GDALDataset& dataset) {
    std::optional<InputFile> file = input.sidecar(".msk");
    if (const int directory = is_by(dataset, {"GTiff"}) ? tags_of_tiff(input).mask_directory : 0)
        file = InputFile{fmt::format("GTIFF_DIR:{}:{}", directory, input.gdal_path), input.shown};
    SharedDataset mask = file ? open_dataset(*file, {"GTiff"}) : nullptr;
    const bool fits = mask && mask->GetRasterCount() > 0 &&
                      mask->GetRasterXSize() == dataset.GetRasterXSize() &&
                      mask->GetRasterYSize() == dataset.GetRasterYSize();
    return fits ? mask : nullptr;
}

/// As EXIF and TIFF number them.
Turn turn_for(double orientation) {
    const auto is_in = [&](std::initializer_list<double> numbers) {
        return std::ranges::count(numbers, orientation) > 0;
    };
    return {is_in({2, 3, 7, 8}), is_in({3, 4, 6, 7}), is_in({5, 6, 7, 8})};
}

void declare_place(const InputFile& input, GDALDataset& dataset, Declarations& declared) {
    const OGRSpatialReference* system = dataset.GetSpatialRef();
    GeoTransform transform{};
    if (dataset.GetGeoTransform(transform.data()) != CE_None) {
        declared.turn = turn_for(is_by(dataset, {"GTiff"})
                                     ? tags_of_tiff(input).orientation
                                     : noted_number(dataset, "EXIF_Orientation").value_or(1));
    } else if (is_by(dataset, {"Terragen", "Leveller"})) {
        // These give only a spacing, with north at the top whatever its sign says.
        const double metres = system != nullptr ? system->GetLinearUnits() : 1;
        declared.cell = {std::abs(transform[1]) * metres, std::abs(transform[5]) * metres};
    } else {
        declared.transform = transform;
        if (system != nullptr) declared.system = *system;
    }
    const auto cell_x = noted_number(dataset, scale_notes::cell_x);
    const auto cell_y = noted_number(dataset, scale_notes::cell_y);
    if (!cell_x || !cell_y) return;
    declared.cell = {*cell_x, *cell_y};
    declared.planet_radius = noted_number(dataset, scale_notes::planet_radius);
}

void declare_heights(GDALDataset& dataset, GDALRasterBand& band, Declarations& declared) {
    declared.scale = band.GetScale();
    declared.offset = band.GetOffset();
    declared.unit = band.GetUnitType();
    int has_no_data = 0;
    const double no_data = band.GetNoDataValue(&has_no_data);
    if (has_no_data != 0) {
        declared.no_data =
            GDALAdjustValueToDataType(band.GetRasterDataType(), no_data, nullptr, nullptr);
        // As in those that Cratona writes.
        declared.marks_its_voids = std::isnan(no_data) && declared.unit == "m";
    }
    // A netCDF that was converted keeps its attributes.
    if (const char* up = band.GetMetadataItem("positive"); up != nullptr && same_name(up, "down"))
        declared.measure = Measure::depth;
    declared.may_be_shares = GDALDataTypeIsFloating(band.GetRasterDataType()) != 0 &&
                             is_by(dataset, {"GTiff"}) && !declared.transform;
}

/// Before 3.10.1, GDAL hands over the 16-bit samples of an interlaced PNG with their bytes swapped.
bool comes_byte_swapped(const InputFile& input, GDALDataset& dataset) {
    constexpr std::size_t bytes_to_interlace_method = 29;
    return GDAL_VERSION_NUM < GDAL_COMPUTE_VERSION(3, 10, 1) && is_by(dataset, {"PNG"}) &&
           dataset.GetRasterBand(1)->GetRasterDataType() == GDT_UInt16 &&
           input.start(bytes_to_interlace_method).back() == 1;
}

/// Passes each sample of each row through `change` once it is read.
template <class Change>
void amend_samples(Samples& samples, Change change) {
    const int planes = samples.has_colours ? 3 : 1;
    samples.read_row = [=, read = std::move(samples.read_row)](int y, SampleRow& row) {
        read(y, row);
        for (int i = 0; i < planes; ++i)
            std::ranges::transform(row.planes[i], row.planes[i].begin(), change);
    };
}

void look_up_colours(const GDALColorTable& table, Samples& samples) {
    std::vector<GDALColorEntry> palette(std::max(1, table.GetColorEntryCount()));
    for (int i = 0; i < table.GetColorEntryCount(); ++i) palette[i] = *table.GetColorEntry(i);
    samples.has_colours = true;
    samples.declared.white = 255;
    samples.read_row = [=, read = std::move(samples.read_row)](int y, SampleRow& row) {
        read(y, row);
        auto& [red, green, blue] = row.planes;
        for (std::size_t x = 0; x < red.size(); ++x) {
            const GDALColorEntry& entry =
                palette[std::min(static_cast<std::size_t>(red[x]), palette.size() - 1)];
            std::tie(red[x], green[x], blue[x]) = std::tuple(entry.c1, entry.c2, entry.c3);
        }
    };
}

void declare_picture(const InputFile& input, GDALDataset& dataset, Samples& samples) {
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    Declarations& declared = samples.declared;
    const double bits = noted_number(band, "NBITS", "IMAGE_STRUCTURE")
                            .value_or(GDALGetDataTypeSizeBits(band.GetRasterDataType()));
    const double white = std::ldexp(1, static_cast<int>(std::clamp(bits, 1.0, 16.0))) - 1;
    declared.white = white;
    declared.is_lossy = is_by(dataset, {"JPEG"});
    // A PNG's transparent colour is no void.
    if (is_by(dataset, {"PNG", "GIF"}) || samples.has_colours || band.GetColorTable() != nullptr)
        declared.no_data.reset();
    if (dataset.GetMetadataItem("MINISWHITE", "IMAGE_STRUCTURE") != nullptr) {
        // GDAL gives such a TIFF a palette, which has only eight bits.
        amend_samples(samples, [=](double sample) { return white - sample; });
    } else if (const GDALColorTable* table = band.GetColorTable()) {
        look_up_colours(*table, samples);
    }

    const auto low = noted_number(dataset, scale_notes::black);
    const auto high = noted_number(dataset, scale_notes::white);
    if (low && high && *low <= *high) declared.full_scale = {*low, *high};
    if (noted_number(dataset, scale_notes::cell_x) && !low) {
        samples.notes.push_back(say(
            "{} was exported as a picture, not as a heightmap. Its brightness was taken as height.",
            input.name()));
    }
}

std::string kind_of(GDALDataset& dataset, const Declarations& declared) {
    if (is_by(dataset, {"GTiff"}) && declared.transform) return "GeoTIFF";
    for (const ReadableFormat& format : readable_formats()) {
        if (format.driver != nullptr && is_by(dataset, {format.driver}))
            return translated(format.label);
    }
    return dataset.GetDriverName();
}

} // namespace

Samples samples_of(const InputFile& input, const SharedDataset& dataset,
                   const ReadOptions& options) {
    if (dataset->GetRasterCount() == 0) input.refuse("it holds no single raster");
    if (dataset->GetRasterBand(1)->GetColorInterpretation() == GCI_CyanBand)
        input.refuse("its colours are CMYK. Save it in grey or in RGB");
    Samples samples{.size = {dataset->GetRasterXSize(), dataset->GetRasterYSize()}};
    GDALRasterBand& band = *dataset->GetRasterBand(band_number(input, *dataset, options.variable));
    declare_place(input, *dataset, samples.declared);
    declare_heights(*dataset, band, samples.declared);
    samples.kind = kind_of(*dataset, samples.declared);

    const bool shows = is_picture(*dataset, samples.declared);
    samples.has_colours = options.variable.empty() &&
                          (shows ? dataset->GetRasterCount() >= 3 : has_colour_bands(*dataset));
    std::vector bands{&band};
    if (samples.has_colours)
        bands.insert(bands.end(), {dataset->GetRasterBand(2), dataset->GetRasterBand(3)});
    GDALRasterBand* alpha = alpha_of(*dataset, band);
    const SharedDataset mask = mask_of(input, *dataset);
    samples.read_row =
        BandRows(input, bands, mask ? mask->GetRasterBand(1) : alpha, {dataset, mask});
    if (comes_byte_swapped(input, *dataset)) {
        amend_samples(samples, [](double sample) {
            return std::rotl(static_cast<std::uint16_t>(sample), 8);
        });
    }
    if (shows) declare_picture(input, *dataset, samples);
    if ((!shows || !options.variable.empty()) &&
        dataset->GetRasterCount() > (alpha != nullptr ? 2 : 1))
        samples.kind += say(", band {} of {}", band.GetBand(), dataset->GetRasterCount());
    return samples;
}

Samples read_with_gdal(const Job& /*job*/, const InputFile& input, const ReadOptions& options) {
    std::vector<const char*> drivers;
    for (const ReadableFormat& format : readable_formats()) {
        if (format.driver != nullptr && format.read == nullptr) drivers.push_back(format.driver);
    }
    const GdalErrors errors;
    if (const SharedDataset dataset = open_dataset(input, drivers)) {
        Samples samples = samples_of(input, dataset, options);
        check_jpeg_warning(input, errors.first_warning());
        check_length(input, *dataset);
        return samples;
    }
    if (errors.failed()) input.refuse_as_damaged(errors.first_error());
    if (input.extension() == ".hgt")
        input.refuse("an SRTM tile must be whole and keep its name, such as N44W072.hgt");
    input.refuse("it is not a picture, nor an elevation file of a kind that holds its own samples");
}

} // namespace cratona
