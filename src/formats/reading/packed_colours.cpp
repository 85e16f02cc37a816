#include "formats/reading/packed_colours.hpp"

namespace cratona {
namespace {

/// In metres: all the ground that such tiles show, with a margin.
constexpr Range earth_heights{-11'500, 9500};
/// Of the whole span. Neighbours in noise differ by a third of it.
constexpr double most_mean_step = 0.2;

/// On gentle ground, a lower byte falls by nearly 256 where the higher one rises by 1.
constexpr double least_carries = 8;
constexpr double least_fall_at_carry = 64;
/// On rough ground it is noise, whose mean step is 85, while the higher one is still smooth.
constexpr double least_step_of_noise = 64;
constexpr double least_step_ratio = 3;
constexpr std::size_t least_values_of_noise = 64;

double packed_number(double red, double green, double blue) {
    return 65536 * red + 256 * green + blue;
}

} // namespace

double unpacked(Encoding encoding, double red, double green, double blue) {
    if (encoding == Encoding::terrain_rgb) return packed_number(red, green, blue) / 10 - 10'000;
    if (encoding == Encoding::terrarium) return packed_number(red, green, blue) / 256 - 32768;
    return 256 * red + green;
}

bool PackingEvidence::Digit::is_a_remainder() const {
    return (carries >= least_carries && fall_at_carries > least_fall_at_carry * carries) ||
           (values.count() >= least_values_of_noise && higher_steps > 0 &&
            own_steps > least_step_of_noise * changes &&
            own_steps > least_step_ratio * higher_steps);
}

void PackingEvidence::add_pair(const Colour& a, const Colour& b) {
    ++pairs_;
    packed_steps_ += std::abs(packed_number(b[0] - a[0], b[1] - a[1], b[2] - a[2]));
    for (std::size_t i = 0; i < digits_.size(); ++i) {
        // The byte above blue wraps too, so red counts with it.
        const int higher = i == 0 ? b[0] - a[0] : 256 * (b[0] - a[0]) + b[1] - a[1];
        const int own = b[i + 1] - a[i + 1];
        Digit& digit = digits_[i];
        if (higher == 0 && own == 0) continue;
        ++digit.changes;
        digit.own_steps += std::abs(own);
        digit.higher_steps += std::abs(higher);
        digit.values[b[i + 1]] = true;
        if (std::abs(higher) != 1) continue;
        ++digit.carries;
        digit.fall_at_carries -= own * higher;
    }
}

void PackingEvidence::add_row(const SampleRow& row) {
    above_.resize(row.mask.size());
    for (std::size_t x = 0; x < above_.size(); ++x) {
        if (row.mask[x] == 0) {
            above_[x].reset();
            continue;
        }
        const auto byte = [&](int plane) { return static_cast<int>(row.planes[plane][x]) & 255; };
        const Colour colour{byte(0), byte(1), byte(2)};
        const double number = packed_number(colour[0], colour[1], colour[2]);
        packed_ = packed_.value_or(Range{number, number}).united({number, number});
        if (const auto& north = above_[x]) add_pair(*north, colour);
        if (const auto west = x > 0 ? above_[x - 1] : std::nullopt) add_pair(*west, colour);
        above_[x] = colour;
    }
}

Encoding PackingEvidence::encoding() const {
    if (!packed_ || packed_steps_ > most_mean_step * pairs_ * packed_->span())
        return Encoding::brightness;
    const Range packed = *packed_;
    const auto gives_earths_heights = [&](Encoding encoding) {
        return unpacked(encoding, 0, 0, packed.low) >= earth_heights.low &&
               unpacked(encoding, 0, 0, packed.high) <= earth_heights.high;
    };
    const auto has_one_red = [&](double red) {
        return packed.low >= packed_number(red, 0, 0) && packed.high < packed_number(red + 1, 0, 0);
    };
    const auto& [green, blue] = digits_;
    // All but the highest and the deepest ground has a red of 1 in Terrain-RGB, as no picture has.
    if (gives_earths_heights(Encoding::terrain_rgb) && (blue.is_a_remainder() || has_one_red(1)))
        return Encoding::terrain_rgb;
    // In Terrarium, that of lowland is 128.
    const bool is_lowland = has_one_red(128) && (blue.is_a_remainder() || blue.own_steps == 0);
    if (!green.is_a_remainder() && !is_lowland) return Encoding::brightness;
    return gives_earths_heights(Encoding::terrarium) ? Encoding::terrarium : Encoding::rg16;
}

} // namespace cratona
