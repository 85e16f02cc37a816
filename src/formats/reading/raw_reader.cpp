// Bare samples, row by row. Their length gives the size, and their type is the one in which they
// look like ground: neighbours differ far less than the whole does.
#include "base/translation.hpp"
#include "formats/reading/readers.hpp"

#include <nlohmann/json.hpp>

#include <bit>
#include <cmath>

namespace cratona {
namespace {

/// Roughness is the mean step between neighbours over the mean distance from the average. Noise has
/// about 1.4, and ground of 64 samples a side about 0.1.
constexpr double most_roughness_of_ground = 0.5;
constexpr double least_roughness_of_noise = 1;
constexpr int rows_judged = 32;
constexpr int least_side_judged = 16;
/// Metres. Signed and float samples are heights, and no planet has any farther from 0.
constexpr double farthest_height = 25'000;

struct RawShape {
    RawType type;
    Size size;
};

std::size_t bytes_in(RawType type) {
    if (type == RawType::u8) return 1;
    return type == RawType::f32 ? 4 : 2;
}

std::string label_of(RawType type) {
    constexpr std::array labels{"",
                                "8-bit RAW",
                                "16-bit RAW",
                                "16-bit big-endian RAW",
                                "Signed 16-bit RAW",
                                "Signed 16-bit big-endian RAW",
                                "Float RAW"};
    return translated(labels.at(static_cast<std::size_t>(type)));
}

double sample_at(const std::uint8_t* bytes, RawType type) {
    using enum RawType;
    if (type == u8) return bytes[0];
    const bool is_big = type == u16be || type == i16be;
    const auto word =
        static_cast<std::uint16_t>(bytes[is_big ? 1 : 0] | bytes[is_big ? 0 : 1] << 8);
    if (type == f32)
        return std::bit_cast<float>(word | bytes[2] << 16U | std::uint32_t{bytes[3]} << 24U);
    return type == i16 || type == i16be ? static_cast<std::int16_t>(word) : word;
}

void read_raw_row(const InputFile& input, VSILFILE* stream, RawShape shape, int y,
                  std::vector<double>& samples) {
    const std::size_t step = bytes_in(shape.type);
    std::vector<std::uint8_t> bytes(shape.size.width * step);
    if (VSIFSeekL(stream, bytes.size() * y, SEEK_SET) != 0 ||
        VSIFReadL(bytes.data(), bytes.size(), 1, stream) != 1)
        input.refuse("the file is truncated");
    for (int x = 0; x < shape.size.width; ++x) samples[x] = sample_at(&bytes[x * step], shape.type);
}

/// How some of the rows look in one shape.
class Texture {
public:
    Texture(const InputFile& input, RawShape shape) : shape_(shape) {
        const InputStream stream = input.open();
        std::vector<double> row(shape.size.width);
        for (int y = 0; y < shape.size.height; y += 1 + shape.size.height / rows_judged) {
            read_raw_row(input, stream.get(), shape, y, row);
            samples_.insert(samples_.end(), row.begin(), row.end());
        }
    }

    [[nodiscard]] double roughness() const {
        const double average = mean([](double /*a*/, double b) { return b; });
        const double spread = mean([&](double /*a*/, double b) { return std::abs(b - average); });
        return spread > 0 ? mean(step) / spread : 0;
    }

    /// Whether it is ground beyond doubt, were the file's length its only other evidence.
    [[nodiscard]] bool is_ground() const {
        if (shape_.size.width < least_side_judged) return false;
        if (shape_.type == RawType::f32 && !are_heights()) return false;
        // Bytes that are doubled into 16 bits are smooth as single bytes too.
        bool are_doubled = shape_.type == RawType::u8;
        for (std::size_t i = 1; i < samples_.size(); i += 2)
            are_doubled = are_doubled && samples_[i - 1] == samples_[i];
        return !are_doubled && roughness() < most_roughness_of_ground;
    }

    /// For signed samples: whether they run smoothly through 0, or have the customary voids.
    [[nodiscard]] bool needs_its_sign() const {
        constexpr double steepest_shore = 8; // In mean steps.
        const auto crosses = [](double a, double b) { return (a < 0) != (b < 0) ? 1.0 : 0.0; };
        const double shore = mean([&](double a, double b) { return crosses(a, b) * step(a, b); });
        const bool has_voids =
            std::ranges::any_of(samples_, [&](double sample) { return is_void(sample); });
        return are_heights() && std::ranges::max(samples_) > 1 && std::ranges::min(samples_) < 0 &&
               (has_voids || shore < steepest_shore * mean(step) * mean(crosses));
    }

    /// For gentle ground in 16 bits: whether the high byte changes seldom, and as the low one
    /// wraps.
    [[nodiscard]] bool carries() const {
        const auto crosses = [](double a, double b) {
            return std::floor(a / 256) != std::floor(b / 256) ? 1.0 : 0.0;
        };
        return mean([&](double a, double b) { return crosses(a, b) * step(a, b); }) <
               128 * mean(crosses);
    }

private:
    static double step(double a, double b) { return std::abs(b - a); }

    [[nodiscard]] bool is_void(double sample) const {
        return shape_.type == RawType::f32 ? std::isnan(sample)
                                           : sample == -32768 || sample == -9999;
    }

    [[nodiscard]] bool are_heights() const {
        constexpr double least_height = 1e-12;
        return std::ranges::all_of(samples_, [&](double sample) {
            return is_void(sample) || sample == 0 ||
                   (std::abs(sample) < farthest_height && std::abs(sample) > least_height);
        });
    }

    /// Over all neighbours in a row.
    template <class Term>
    [[nodiscard]] double mean(const Term& term) const {
        double sum = 0;
        for (std::size_t i = 1; i < samples_.size(); ++i) {
            if (i % shape_.size.width != 0 && !is_void(samples_[i - 1]) && !is_void(samples_[i]))
                sum += term(samples_[i - 1], samples_[i]);
        }
        return sum / static_cast<double>(samples_.size());
    }

    RawShape shape_;
    std::vector<double> samples_;
};

/// Little-endian and unsigned, unless that is plainly wrong.
RawType type_of_16_bits(const InputFile& input, Size size) {
    using enum RawType;
    if (size.width < least_side_judged) return u16;
    const RawType little = Texture(input, {i16, size}).needs_its_sign() ? i16 : u16;
    const RawType big = Texture(input, {i16be, size}).needs_its_sign() ? i16be : u16be;
    const Texture as_big(input, {big, size});
    const Texture as_little(input, {little, size});
    const bool is_plainer = 2 * as_big.roughness() < as_little.roughness() ||
                            (as_big.carries() && !Texture(input, {u16, size}).carries());
    return as_big.is_ground() && is_plainer ? big : little;
}

/// Those that a file of so many samples could have, the squarest first.
std::vector<Size> possible_sizes(std::uint64_t length, RawType type, int largest_side) {
    std::vector<Size> sizes;
    const std::uint64_t samples = length % bytes_in(type) == 0 ? length / bytes_in(type) : 0;
    for (auto height = static_cast<std::uint64_t>(std::sqrt(samples)); height >= 2; --height) {
        if (samples / height > static_cast<std::uint64_t>(largest_side)) break;
        if (samples % height == 0)
            sizes.push_back({static_cast<int>(samples / height), static_cast<int>(height)});
    }
    return sizes;
}

/// From the JSON that Unreal wants beside an oblong file, if it fits this one.
std::optional<Size> size_noted_beside(const InputFile& input, std::size_t sample_bytes) {
    constexpr std::size_t most_json_bytes = 4096;
    const auto file = input.sibling(".json");
    const auto json =
        nlohmann::json::parse(file ? file->start(most_json_bytes) : "", nullptr, false);
    const auto side = [&](const char* key) {
        return json.contains(key) && json[key].is_number_unsigned() ? json[key].get<std::uint16_t>()
                                                                    : 0;
    };
    const Size size{side("width"), side("height")};
    return size.area() * sample_bytes == input.length() ? std::optional(size) : std::nullopt;
}

[[noreturn]] void refuse_length(const InputFile& input, RawType type, const ReadOptions& options) {
    const std::uint64_t length = input.length();
    const auto sizes = possible_sizes(length, type, options.largest_side);
    const std::string path = input.shown.string();
    if (const auto size = options.raw_size) {
        throw RawSizeNeeded(
            say("Cannot read \"{}\": {}x{} samples take {} bytes, and it has {}.", path,
                size->width, size->height, size->area() * bytes_in(type), length),
            sizes);
    }
    if (length % bytes_in(type) != 0) {
        input.refuse(
            say("its length of {} bytes is no whole number of {}-bit samples. For other "
                "samples, set import.raw_type",
                length, 8 * bytes_in(type)));
    }
    if (sizes.empty()) {
        input.refuse(say("its length of {} bytes fits no rectangle with sides from 2 to {}", length,
                         options.largest_side));
    }
    throw RawSizeNeeded(say("Cannot read \"{}\": it is not square, and a RAW file does not say its "
                            "size. Give it as WxH, such as {}x{}.",
                            path, sizes[0].width, sizes[0].height),
                        sizes);
}

RawShape shape_of(const InputFile& input, const ReadOptions& options) {
    using enum RawType;
    const std::uint64_t length = input.length();
    const auto size_in = [&](RawType type) -> std::optional<Size> {
        if (const auto size =
                options.raw_size ? options.raw_size : size_noted_beside(input, bytes_in(type)))
            return size->area() * bytes_in(type) == length ? size : std::nullopt;
        const auto sizes = possible_sizes(length, type, options.largest_side);
        const bool is_square = !sizes.empty() && sizes[0].width == sizes[0].height;
        return is_square ? std::optional(sizes[0]) : std::nullopt;
    };
    const bool is_given = options.raw_type != automatic;
    const RawType usual = input.extension() == ".r32" ? f32 : u16;
    const RawType first = is_given ? options.raw_type : usual;
    if (const auto size = size_in(first))
        return {is_given || first == f32 ? first : type_of_16_bits(input, *size), *size};
    if (is_given || input.extension() != ".raw") refuse_length(input, first, options);

    constexpr int least_engine_side = 33;
    for (const RawType type : {f32, u8}) {
        const auto size = size_in(type);
        const bool has_no_rival =
            options.raw_size || (size && length % 2 != 0 && size->width >= least_engine_side);
        if (size && (has_no_rival || Texture(input, {type, *size}).is_ground()))
            return {type, *size};
    }
    refuse_length(input, first, options);
}

} // namespace

Samples read_raw(const Job& /*job*/, const InputFile& input, const ReadOptions& options) {
    // With no header, nothing else can tell a picture under the wrong name from heights.
    if (input.start(8) == "\x89PNG\r\n\x1a\n")
        input.refuse("it is a PNG, not a RAW file. Give it the extension .png");
    const RawShape shape = shape_of(input, options);
    checked_size(input, shape.size.width, shape.size.height, options);
    Samples samples{.kind = label_of(shape.type), .size = shape.size};
    samples.read_row = [=, stream = std::shared_ptr<VSILFILE>(input.open())](int y,
                                                                             SampleRow& row) {
        read_raw_row(input, stream.get(), shape, y, row.planes[0]);
    };
    samples.declared.turn.flip_y = options.raw_starts_in_the_south;
    samples.declared.may_be_shares = shape.type == RawType::f32;
    if (shape.type < RawType::i16) samples.declared.white = shape.type == RawType::u8 ? 255 : 65535;
    if (options.raw_type != RawType::automatic || shape.size.width < least_side_judged)
        return samples;
    if (Texture(input, shape).roughness() > least_roughness_of_noise) {
        samples.notes.push_back(
            say("{} looks like noise. If its samples are of another type, set import.raw_type.",
                input.name()));
    } else if (const Size twice{2 * shape.size.width, shape.size.height};
               shape.type == RawType::u16 && input.extension() == ".raw" &&
               Texture(input, {RawType::u8, twice}).is_ground()) {
        samples.notes.push_back(say(
            "{} was read in 16 bits, but could be {}x{} in 8. If so, set import.raw_type=u8 and "
            "import.raw_size.",
            input.name(), twice.width, twice.height));
    }
    return samples;
}

} // namespace cratona
