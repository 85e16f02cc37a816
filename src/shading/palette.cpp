#include "shading/palette.hpp"

#include "base/portable_math.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <span>

namespace cratona {
namespace {

constexpr float sand_height_m = 5;
/// How much of the relief's light and shade shows. Water hides most of what lies below it.
constexpr float land_shading = 0.62F;
constexpr float seabed_shading = 0.25F;

void fill_ramp(std::span<Rgba> ramp, const ColourStops& stops) {
    std::size_t next = 0;
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        const double root = static_cast<double>(step) / static_cast<double>(ramp.size() - 1);
        const double share = root * root;
        while (next < stops.size() && stops[next].place <= share) ++next;
        const ColourStop& from = stops[next == 0 ? 0 : next - 1];
        const ColourStop& to = stops[std::min(next, stops.size() - 1)];
        ramp[step] = mixed(
            rgba_of(from.rgb), rgba_of(to.rgb),
            static_cast<float>(&from == &to ? 0 : (share - from.place) / (to.place - from.place)));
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

} // namespace

Palette::Palette(const ColourBands& bands, Range heights, std::optional<double> sea_level)
    : shore_(static_cast<float>(sea_level.value_or(heights.low))),
      sand_top_(sea_level ? sand_height_m : -1),
      per_depth_(inverse_or_zero(shore_ - heights.low)),
      per_height_(inverse_or_zero(heights.high - shore_)) {
    fill_ramp({entries_.data(), steps}, bands.land);
    // With no sea, a stroke can still dig below the range that the picture holds on to.
    fill_ramp({&entries_[steps], steps}, sea_level ? bands.sea : ColourStops{bands.land.front()});
    entries_[sand_entry] = rgba_of(bands.sand);
}

Rgba Palette::colour_at(float height) const {
    Rgba colour{};
    paint(Batch{{height}}, Batch{{1}}, 1, &colour);
    return colour;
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
        factor[i] = std::max(0.0F, 1 + (light[i] - 1) * (wet ? seabed_shading : land_shading));
    }
    std::array<std::int32_t, batch_size> words;
    for (int i = 0; i < count; ++i) std::memcpy(&words[i], &entries_[entry[i]], sizeof(Rgba));
    for (int i = 0; i < count; ++i) words[i] = brightened(words[i], factor[i]);
    std::memcpy(colours, words.data(), count * sizeof(Rgba));
}

} // namespace cratona
