#include "formats/reading/packed_colours.hpp"

namespace cratona {
namespace {

/// In metres: all the ground that such tiles show, with a margin.
constexpr Range earth_heights{-11'500, 9500};
/// Level land by the sea has no stairs to go by, but hardly a picture keeps to these few colours.
constexpr Range lowland_heights{-100, 100};
/// Of the whole span. Neighbours in noise differ by a third of it.
constexpr double most_mean_step = 0.2;

/// On smooth ground, a lower byte makes up for the stairs of the higher one. Noise does so by
/// chance at one stair in nine.
constexpr double least_bends = 8;
constexpr double least_share_undone = 0.3;
constexpr int most_bend_left = 64;
constexpr std::size_t least_values = 16;
/// On rough ground it is noise, whose mean step is 85, while the higher one is still smooth.
constexpr double least_step_of_noise = 64;
constexpr double least_step_ratio = 3;
constexpr std::size_t least_values_of_noise = 64;

double packed_number(double red, double green, double blue) {
    return 65536 * red + 256 * green + blue;
}

/// Tiles are black or white where they have no data, and both lie far from any ground.
bool is_blank_colour(double number) {
    return number == 0 || number == packed_number(255, 255, 255);
}

} // namespace

double unpacked(Encoding encoding, double red, double green, double blue) {
    if (encoding != Encoding::rg16 && is_blank_colour(packed_number(red, green, blue)))
        return no_sample;
    if (encoding == Encoding::terrain_rgb) return packed_number(red, green, blue) / 10 - 10'000;
    if (encoding == Encoding::terrarium) return packed_number(red, green, blue) / 256 - 32768;
    return 256 * red + green;
}

bool PackingEvidence::Digit::is_a_remainder() const {
    return (values.count() >= least_values && bends >= least_bends &&
            bends_undone > least_share_undone * bends) ||
           (values.count() >= least_values_of_noise && higher_steps > 0 &&
            own_steps > least_step_of_noise * changes &&
            own_steps > least_step_ratio * higher_steps);
}

void PackingEvidence::add_line(const Colour& a, const Colour& b, const Colour& c) {
    ++pairs_;
    packed_steps_ += std::abs(packed_number(b[0] - a[0], b[1] - a[1], b[2] - a[2]));
    for (std::size_t i = 0; i < digits_.size(); ++i) {
        // The byte above blue wraps too, so red counts with it.
        const auto higher_of = [&](const Colour& colour) {
            return i == 0 ? colour[0] : 256 * colour[0] + colour[1];
        };
        const int higher = higher_of(b) - higher_of(a);
        const int own = b[i + 1] - a[i + 1];
        Digit& digit = digits_[i];
        if (const int bend = higher_of(c) - higher_of(b) - higher; std::abs(bend) == 1) {
            ++digit.bends;
            digit.bends_undone +=
                std::abs(256 * bend + c[i + 1] - b[i + 1] - own) < most_bend_left ? 1 : 0;
        }
        if (higher == 0 && own == 0) continue;
        ++digit.changes;
        digit.own_steps += std::abs(own);
        digit.higher_steps += std::abs(higher);
        digit.values[b[i + 1]] = true;
    }
}

void PackingEvidence::add_row(const SampleRow& row) {
    std::rotate(rows_.begin(), rows_.begin() + 2, rows_.end());
    for (auto& colours : rows_) colours.resize(row.mask.size());
    using Maybe = std::optional<Colour>;
    const auto add = [&](const Maybe& a, const Maybe& b, const Maybe& c) {
        if (a && b && c) add_line(*a, *b, *c);
    };
    std::vector<Maybe>& here = rows_[0];
    for (std::size_t x = 0; x < here.size(); ++x) {
        const auto byte = [&](int plane) {
            return row.mask[x] == 0 ? 0 : static_cast<int>(row.planes[plane][x]) & 255;
        };
        const Colour colour{byte(0), byte(1), byte(2)};
        const double number = packed_number(colour[0], colour[1], colour[2]);
        here[x].reset();
        if (is_blank_colour(number)) continue;
        here[x] = colour;
        packed_ = packed_.value_or(Range{number, number}).united({number, number});
        add(rows_[2][x], rows_[1][x], here[x]);
        if (x >= 2) add(here[x - 2], here[x - 1], here[x]);
    }
}

Encoding PackingEvidence::encoding() const {
    if (!packed_ || packed_steps_ > most_mean_step * pairs_ * packed_->span())
        return Encoding::brightness;
    const Range packed = *packed_;
    const auto lies_within = [&](Range heights, Encoding encoding) {
        return unpacked(encoding, 0, 0, packed.low) >= heights.low &&
               unpacked(encoding, 0, 0, packed.high) <= heights.high;
    };
    if (packed.span() == 0) return Encoding::brightness;
    if (lies_within(uses_blue() ? earth_heights : lowland_heights, Encoding::terrain_rgb))
        return Encoding::terrain_rgb;
    if (digits_[1].own_steps == 0 && lies_within(lowland_heights, Encoding::terrarium))
        return Encoding::terrarium;
    const bool is_packed =
        digits_[0].is_a_remainder() || (uses_blue() && packed.span() < 2 * 65536);
    if (is_packed && lies_within(earth_heights, Encoding::terrarium)) return Encoding::terrarium;
    return digits_[0].is_a_remainder() ? Encoding::rg16 : Encoding::brightness;
}

} // namespace cratona
