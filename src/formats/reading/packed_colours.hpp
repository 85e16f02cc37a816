// Web maps and games pack heights into the bytes of a colour, with red the highest.
#pragma once

#include "formats/reading/samples.hpp"

#include <bitset>

namespace cratona {

/// Metres for Terrain-RGB and Terrarium, or NaN for a void, and a level up to 65535 for `rg16`.
[[nodiscard]] double unpacked(Encoding encoding, double red, double green, double blue);

/// Tells packed heights from a picture: in them, a lower byte is what is left over of a higher one.
class PackingEvidence {
public:
    /// Of 8-bit colours, from the top down.
    void add_row(const SampleRow& row);

    /// Brightness, unless the colours are packed beyond doubt.
    [[nodiscard]] Encoding encoding() const;
    /// Whether blue holds a third byte of the heights.
    [[nodiscard]] bool uses_blue() const { return digits_[1].is_a_remainder(); }

private:
    using Colour = std::array<int, 3>;

    /// How a byte changes between neighbours, beside the byte above it.
    struct Digit {
        double changes = 0;
        double own_steps = 0;
        double higher_steps = 0;
        double bends = 0; ///< Where the higher one's steps change by the least that they can.
        double bends_undone = 0; ///< Those that this one makes up for.
        std::bitset<256> values;

        [[nodiscard]] bool is_a_remainder() const;
    };

    void add_line(const Colour& a, const Colour& b, const Colour& c);

    std::array<std::vector<std::optional<Colour>>, 3> rows_; ///< The latest first.
    std::array<Digit, 2> digits_;                            ///< Green and blue.
    std::optional<Range> packed_;
    double pairs_ = 0;
    double packed_steps_ = 0;
};

} // namespace cratona
