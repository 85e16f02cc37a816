#include "formats/reading/truncation.hpp"

#include <gdal_priv.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace cratona {
namespace {

double big_endian_number(std::string_view bytes) {
    double number = 0;
    for (const unsigned char byte : bytes) number = number * 256 + byte;
    return number;
}

/// Walks the header of CDF-1, CDF-2 or CDF-5. Lengths are doubles, which cannot wrap around.
class ClassicHeader {
public:
    ClassicHeader(const InputFile& input, int version)
        : input_(input),
          stream_(input.open()),
          count_bytes_(version == 5 ? 8 : 4),
          offset_bytes_(version == 1 ? 4 : 8) {}

    /// In bytes from the file's start.
    double end_of_samples() {
        constexpr double streaming = 0xffff'ffff;
        number(4);
        double records = number(count_bytes_);
        if (records == streaming) records = 1;
        for_each_in_list([&] { dimensions_.push_back(number(count_bytes_)); });
        skip_attributes();
        std::vector<Extent> variables;
        for_each_in_list([&] { variables.push_back(variable()); });

        const bool are_padded = std::ranges::count(variables, true, &Extent::is_by_record) > 1;
        double record_bytes = 0;
        for (const Extent& extent : variables) {
            if (extent.is_by_record)
                record_bytes += are_padded ? padded(extent.bytes) : extent.bytes;
        }
        double end = 0;
        for (const Extent& extent : variables) {
            const double to_last_record = extent.is_by_record ? (records - 1) * record_bytes : 0;
            end = std::max(end, extent.begin + to_last_record + extent.bytes);
        }
        return end;
    }

private:
    struct Extent {
        double begin = 0;
        double bytes = 1; ///< In one record, if it has several.
        bool is_by_record = false;
    };

    static double padded(double bytes) { return 4 * std::ceil(bytes / 4); }

    void require(bool is_sound) const {
        if (!is_sound) input_.refuse_as_damaged();
    }

    double number(std::size_t length) {
        std::array<char, 8> bytes{};
        require(VSIFReadL(bytes.data(), length, 1, stream_.get()) == 1);
        return big_endian_number({bytes.data(), length});
    }

    void skip(double bytes) {
        require(bytes <= std::numeric_limits<std::int32_t>::max());
        const auto next = VSIFTellL(stream_.get()) + static_cast<vsi_l_offset>(padded(bytes));
        require(VSIFSeekL(stream_.get(), next, SEEK_SET) == 0);
    }

    /// Each entry starts with a name, and `read_rest` takes what follows that.
    void for_each_in_list(const std::function<void()>& read_rest) {
        constexpr double longest_name = 256;
        number(4);
        const double count = number(count_bytes_);
        for (std::int64_t i = 0; static_cast<double>(i) < count; ++i) {
            const double name_bytes = number(count_bytes_);
            require(name_bytes > 0 && name_bytes <= longest_name);
            skip(name_bytes);
            read_rest();
        }
    }

    double bytes_of_type() {
        constexpr std::array bytes{1, 1, 2, 4, 4, 8, 1, 2, 4, 8, 8};
        const double type = number(4);
        require(type >= 1 && type <= bytes.size());
        return bytes.at(static_cast<std::size_t>(type) - 1);
    }

    void skip_attributes() {
        for_each_in_list([&] {
            const double each = bytes_of_type();
            skip(each * number(count_bytes_));
        });
    }

    Extent variable() {
        Extent extent;
        const double rank = number(count_bytes_);
        for (std::int64_t i = 0; static_cast<double>(i) < rank; ++i) {
            const double index = number(count_bytes_);
            require(index < static_cast<double>(dimensions_.size()));
            const double length = dimensions_[static_cast<std::size_t>(index)];
            extent.is_by_record = extent.is_by_record || length == 0;
            extent.bytes *= std::max(length, 1.0);
        }
        skip_attributes();
        extent.bytes *= bytes_of_type();
        // The size that the header gives is wrong above 4 GB.
        number(count_bytes_);
        extent.begin = number(offset_bytes_);
        return extent;
    }

    const InputFile& input_;
    InputStream stream_;
    std::size_t count_bytes_;
    std::size_t offset_bytes_;
    std::vector<double> dimensions_; ///< Their lengths. That of the records is 0.
};

/// In bytes. 0 where the driver notices by itself.
double least_length_of(const InputFile& input, GDALDataset& dataset) {
    const std::string_view driver = dataset.GetDriverName();
    const double sample_bytes =
        GDALGetDataTypeSizeBytes(dataset.GetRasterBand(1)->GetRasterDataType()) *
        static_cast<double>(dataset.GetRasterCount()) * dataset.GetRasterXSize() *
        dataset.GetRasterYSize();
    if (GDALDataset::RawBinaryLayout layout; driver == "ENVI" && dataset.GetRawBinaryLayout(layout))
        return static_cast<double>(layout.nImageOffset) + sample_bytes;
    constexpr double pcraster_header_bytes = 256;
    if (driver == "PCRaster") return pcraster_header_bytes + sample_bytes;
    if (driver != "GPKG") return 0;
    // SQLite misses only a last page that is cut short. Its header has 1 for pages of 65,536 bytes.
    constexpr std::size_t page_size_at = 16;
    const double noted = big_endian_number(input.start(page_size_at + 2).substr(page_size_at));
    const double page = noted > 1 ? noted : 65'536;
    return page * std::ceil(static_cast<double>(input.length()) / page);
}

void check_reaches(const InputFile& input, double end) {
    if (end > 0 && static_cast<double>(input.length()) < end) input.refuse_as_damaged();
}

} // namespace

void check_length(const InputFile& input, GDALDataset& dataset) {
    check_reaches(input, least_length_of(input, dataset));
}

void check_netcdf_length(const InputFile& input) {
    const std::string magic = input.start(4);
    if (magic.size() == 4 && magic.starts_with("CDF"))
        check_reaches(input, ClassicHeader(input, magic.back()).end_of_samples());
}

} // namespace cratona
