#include "maps/palette.hpp"

#include "base/portable_math.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <span>

namespace cratona {
namespace {

struct Stop {
    /// A planet has wide lowlands under rare peaks; flat land has as much high ground as low.
    float on_planet;
    float on_flat;
    std::array<float, 3> colour;
};

constexpr std::array<Stop, 6> sea_stops{{
    {0.000F, 0.00F, {{128, 198, 214}}}, // shelf
    {0.015F, 0.08F, {{92, 170, 204}}},
    {0.070F, 0.28F, {{52, 124, 182}}},
    {0.250F, 0.60F, {{30, 82, 150}}}, // deep sea
    {0.480F, 0.85F, {{20, 56, 120}}},
    {1.000F, 1.00F, {{14, 40, 96}}},
}};

constexpr std::array<Stop, 9> land_stops{{
    {0.000F, 0.00F, {{62, 120, 66}}}, // lowland
    {0.030F, 0.14F, {{88, 142, 72}}},
    {0.075F, 0.32F, {{140, 166, 88}}},
    {0.140F, 0.48F, {{190, 182, 112}}}, // upland
    {0.240F, 0.62F, {{176, 144, 94}}},
    {0.380F, 0.75F, {{134, 110, 90}}}, // rock
    {0.500F, 0.85F, {{146, 136, 130}}},
    {0.600F, 0.92F, {{236, 238, 242}}}, // snow
    {1.000F, 1.00F, {{255, 255, 255}}},
}};

constexpr float sand_height = 5;
constexpr Rgba sand{222, 208, 158, 255};

void fill_ramp(std::span<Rgba> ramp, std::span<const Stop> stops, Shape shape) {
    const auto place = shape == Shape::planet ? &Stop::on_planet : &Stop::on_flat;
    std::size_t next = 1;
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        const float root = static_cast<float>(step) / static_cast<float>(ramp.size() - 1);
        const float share = root * root;
        while (stops[next].*place < share) ++next;
        const Stop& from = stops[next - 1];
        const Stop& to = stops[next];
        const float blend = (share - from.*place) / (to.*place - from.*place);
        const auto channel = [&](int i) {
            return static_cast<std::uint8_t>(
                std::lround(lerp(from.colour[i], to.colour[i], blend)));
        };
        ramp[step] = {channel(0), channel(1), channel(2), 255};
    }
}

/// On an Rgba as one word, which lets the compiler work on several at once.
std::int32_t brightened(std::int32_t colour, float factor) {
    static_assert(std::endian::native == std::endian::little);
    const auto channel = [&](int shift) {
        const auto level = static_cast<float>((colour >> shift) & 0xff);
        return static_cast<std::int32_t>(std::min(level * factor + 0.5F, 255.0F)) << shift;
    };
    return channel(0) | channel(8) | channel(16) | (colour & ~0xffffff);
}

float per(double length) {
    return length > 0 ? static_cast<float>(1 / length) : 0;
}

} // namespace

Palette::Palette(Shape shape, Range heights, std::optional<double> sea_level)
    : shore_(static_cast<float>(sea_level.value_or(heights.low))),
      sand_top_(sea_level ? sand_height : -1),
      per_depth_(per(shore_ - heights.low)),
      per_height_(per(heights.high - shore_)) {
    fill_ramp({entries_.data(), steps}, land_stops, sea_level ? shape : Shape::flat);
    fill_ramp({&entries_[steps], steps}, sea_level ? std::span<const Stop>(sea_stops) : land_stops,
              shape);
    entries_[sand_entry] = sand;
}

/// In three loops without branches, of which the compiler vectorises the first and the last.
void Palette::paint(const Batch& heights, const Batch& light, int count, Rgba* colours) const {
    std::array<int, batch_size> entry;
    Batch factor;
    for (int i = 0; i < count; ++i) {
        const float above = heights[i] - shore_;
        const bool wet = above < 0;
        // Steps that shrink towards the shore keep the narrow bands there sharp.
        const float share = std::min(1.0F, std::max(-above * per_depth_, above * per_height_));
        const int step = static_cast<int>(std::sqrt(share) * (steps - 1));
        const int dry = above <= sand_top_ ? sand_entry : step;
        entry[i] = wet ? steps + step : dry;
        entry[i] = std::isnan(above) ? clear_entry : entry[i];
        // Water hides most of the relief below it.
        factor[i] = std::max(0.0F, 1 + (light[i] - 1) * (wet ? 0.25F : 0.62F));
    }
    std::array<std::int32_t, batch_size> words;
    for (int i = 0; i < count; ++i) std::memcpy(&words[i], &entries_[entry[i]], sizeof(Rgba));
    for (int i = 0; i < count; ++i) words[i] = brightened(words[i], factor[i]);
    std::memcpy(colours, words.data(), count * sizeof(Rgba));
}

} // namespace cratona
