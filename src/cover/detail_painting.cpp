// The standard materials' details. Blades, needles and stones are strewn one by one over noise, and
// the highest shows. Lengths are in texels, and all that leaves one edge comes in at the other.
#include "cover/detail_painting.hpp"

#include "base/hash.hpp"
#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "cover/detail.hpp"

namespace cratona {
namespace {

using Tint = std::array<float, 3>;

Tint tint_between(std::uint32_t from, std::uint32_t to, float share, float brightness = 1) {
    const auto channel = [&](int shift) {
        return brightness * lerp(static_cast<float>((from >> shift) & 0xff),
                                 static_cast<float>((to >> shift) & 0xff),
                                 quick::clamp(share, 0, 1));
    };
    return {channel(16), channel(8), channel(0)};
}

/// Numbers from 0 to 1 for one thing.
class Dice {
public:
    Dice(int salt, int number) : state_(hash_of(salt, number)) {}
    float operator()() { return 0.5F + 0.5F * signed_unit(state_ = mix(state_ + 1)); }

private:
    std::uint64_t state_;
};

float lattice_value(int salt, int x, int y, int period) {
    return signed_unit(
        mix((std::uint64_t{1} << 40) * salt + (1 << 20) * (x & (period - 1)) + (y & (period - 1))));
}

/// Value noise of about -1 to 1. `period`, a power of two, counts its largest bumps across the
/// picture.
float mottle(int salt, float x, float y, int period, int octaves, float gain = 0.6F) {
    float sum = 0;
    float amplitude = 0.7F;
    for (int octave = 0; octave < octaves; ++octave, period *= 2, amplitude *= gain) {
        const float u =
            x * static_cast<float>(period) / detail_side + 0.37F * static_cast<float>(octave + 64);
        const float v =
            y * static_cast<float>(period) / detail_side + 0.61F * static_cast<float>(octave + 64);
        const auto left = static_cast<int>(u);
        const auto top = static_cast<int>(v);
        const auto along = [&](int row) {
            return lerp(lattice_value(salt + 31 * octave, left, row, period),
                        lattice_value(salt + 31 * octave, left + 1, row, period),
                        smoothstep(0.0F, 1.0F, u - static_cast<float>(left)));
        };
        sum += amplitude * lerp(along(top), along(top + 1),
                                smoothstep(0.0F, 1.0F, v - static_cast<float>(top)));
    }
    return sum;
}

/// A stone, a leaf or a blade.
struct Piece {
    float length;
    float width;
    Tint colour;
    float base; ///< The height of its rim.
    float rise; ///< How much higher its middle is.
    bool is_angular = false;
};

class Canvas {
public:
    template <class Paint>
    explicit Canvas(const Paint& paint) {
        for (int y = 0; y < detail_side; ++y) {
            for (int x = 0; x < detail_side; ++x)
                grains_.push_back(paint(static_cast<float>(x), static_cast<float>(y)));
        }
    }

    /// `make(dice, x, y)` gives each piece.
    template <class Make>
    Canvas& strew(int salt, int count, const Make& make) {
        for (int number = 0; number < count; ++number) {
            Dice dice(salt, number);
            const float x = dice() * detail_side;
            const float y = dice() * detail_side;
            const Piece piece = make(dice, x, y);
            lay(piece, x, y, dice);
        }
        return *this;
    }

    /// What lies lower than the ground around it gets less of the sky.
    std::vector<Grain> shaded(float strength) {
        std::vector<Grain> lit = grains_;
        for (int index = 0; index < std::ssize(lit); ++index) {
            float above = 0;
            for (const int step : {-5, -2, 2, 5}) {
                const int x = index % detail_side;
                const int y = index / detail_side;
                above += std::max(0.0F, at(x + step, y).height - lit[index].height) +
                         std::max(0.0F, at(x, y + step).height - lit[index].height);
            }
            for (float& channel : lit[index].colour) channel /= 1 + strength * above;
        }
        return lit;
    }

private:
    Grain& at(int x, int y) {
        return grains_[(y & (detail_side - 1)) * detail_side + (x & (detail_side - 1))];
    }

    void lay(const Piece& piece, float x, float y, Dice& dice) {
        const double angle = 2 * pi * dice();
        const auto ahead_x = static_cast<float>(portable::cos(angle));
        const auto ahead_y = static_cast<float>(portable::sin(angle));
        const std::array skews{dice() - 0.5F, dice() - 0.5F, 0.6F + 0.4F * dice(), dice() - 0.5F};
        const auto reach_x =
            static_cast<int>(std::abs(ahead_x) * piece.length + std::abs(ahead_y) * piece.width) +
            1;
        const auto reach_y =
            static_cast<int>(std::abs(ahead_y) * piece.length + std::abs(ahead_x) * piece.width) +
            1;
        for (int row = static_cast<int>(y) - reach_y; row <= static_cast<int>(y) + reach_y; ++row) {
            for (int column = static_cast<int>(x) - reach_x;
                 column <= static_cast<int>(x) + reach_x; ++column) {
                const float right = static_cast<float>(column) - x;
                const float down = static_cast<float>(row) - y;
                const float u = (right * ahead_x + down * ahead_y) / piece.length;
                const float v = (down * ahead_x - right * ahead_y) / piece.width;
                const float out =
                    piece.is_angular
                        ? 1.3F * std::max({std::abs(u + skews[0] * v), std::abs(v + skews[1] * u),
                                           skews[2] * (u + v)})
                        : u * u + v * v;
                const float profile =
                    piece.is_angular
                        ? std::min(2.5F * (1 - out), 0.8F + 0.6F * skews[3] * u + 0.3F * v)
                        : 1 - out;
                const float height = piece.base + piece.rise * profile;
                Grain& grain = at(column, row);
                if (out >= 1 || height <= grain.height) continue;
                const float light =
                    0.82F + 0.22F * profile + 0.07F * lattice_value(5, column, row, detail_side);
                grain = {
                    {piece.colour[0] * light, piece.colour[1] * light, piece.colour[2] * light},
                    height};
            }
        }
    }

    std::vector<Grain> grains_;
};

std::vector<Grain> grass_detail() {
    return Canvas([](float, float) {
               return Grain{tint_between(0x485028, 0x485028, 0), 0.1F};
           })
        .strew(1, 42000,
               [](Dice& dice, float x, float y) {
                   const float tuft = mottle(2, x, y, 16, 2);
                   const float dryness =
                       0.3F + 0.35F * mottle(3, x, y, 4, 3) + 0.9F * (dice() - 0.5F);
                   return Piece{4 + 9 * dice(), 0.85F,
                                tint_between(0x628036, 0xa8a060, dryness, 0.85F + 0.3F * dice()),
                                0.3F + 0.2F * tuft + 0.3F * dice(), 0.15F};
               })
        .shaded(0.35F);
}

std::vector<Grain> forest_floor_detail() {
    const auto moss = [](float x, float y) { return 0.35F + 0.7F * mottle(4, x, y, 8, 4, 0.8F); };
    return Canvas([&](float x, float y) {
               return Grain{tint_between(0x4c402c, 0x4a5c2c, moss(x, y),
                                         1 + 0.25F * mottle(5, x, y, 128, 2)),
                            0.25F + 0.2F * moss(x, y)};
           })
        .strew(6, 14000,
               [](Dice& dice, float, float) {
                   return Piece{4 + 5 * dice(), 0.7F, tint_between(0x54442c, 0x80683c, dice()),
                                0.1F + 0.3F * dice(), 0.05F};
               })
        .strew(7, 2400,
               [](Dice& dice, float, float) {
                   const float length = 4 + 4 * dice();
                   const float brightness = 0.8F + 0.3F * dice();
                   return Piece{length, 0.55F * length,
                                tint_between(0x586034, 0x8c7040, dice(), brightness),
                                0.2F + 0.3F * dice(), 0.1F};
               })
        .strew(8, 50,
               [](Dice& dice, float, float) {
                   return Piece{15 + 35 * dice(), 1.4F, tint_between(0x40362a, 0x787058, dice()),
                                0.5F, 0.15F};
               })
        .shaded(0.4F);
}

/// The blocks between joints: each is a tilted face, with a crack where two meet.
Grain jointed_face(int salt, float x, float y, int across, int down) {
    const float u = x * static_cast<float>(across) / detail_side + static_cast<float>(across);
    const float v = y * static_cast<float>(down) / detail_side + static_cast<float>(down);
    float nearest = 9;
    float second = 9;
    Grain face{};
    for (int cell = 0; cell < 9; ++cell) {
        const int column = static_cast<int>(u) + cell % 3 - 1;
        const int row = static_cast<int>(v) + cell / 3 - 1;
        const auto own = [&](int number) {
            return lattice_value(salt + number, column % across, row % down, detail_side);
        };
        const float right = u - static_cast<float>(column) - 0.5F - 0.48F * own(0);
        const float below = v - static_cast<float>(row) - 0.5F - 0.48F * own(1);
        const float distance =
            std::max(std::abs(right + 0.25F * below), std::abs(below - 0.15F * right));
        second = std::min(second, std::max(nearest, distance));
        if (distance >= nearest) continue;
        nearest = distance;
        face = {{own(2), own(3), 0},
                0.45F * own(4) + 0.6F * own(5) * right + 0.6F * own(3) * below};
    }
    face.colour[2] = second - nearest;
    return face;
}

std::vector<Grain> rock_detail() {
    return Canvas([](float x, float y) {
               const float bent_x = x + 12 * mottle(9, x, y, 8, 4);
               const float bent_y = y + 9 * mottle(10, x, y, 8, 4);
               const Grain block = jointed_face(11, bent_x, bent_y, 4, 7);
               const Grain flake = jointed_face(21, bent_x, bent_y, 13, 24);
               const float open = smoothstep(-0.3F, 0.5F, mottle(30, x, y, 8, 2));
               const float crack = open * (smoothstep(0.05F, 0.0F, block.colour[2]) +
                                           0.35F * smoothstep(0.09F, 0.0F, flake.colour[2]));
               const float grit = mottle(31, x, y, 32, 4, 0.8F);
               const float lichen = smoothstep(0.3F, 0.7F, mottle(32, x, y, 8, 5, 0.8F));
               return Grain{
                   tint_between(
                       0x808082, 0x928670, 0.3F + 0.25F * block.colour[1] + 0.6F * lichen,
                       (1 + 0.08F * block.colour[0] + 0.06F * flake.colour[0] + 0.1F * grit) *
                           (1 - 0.4F * crack)),
                   0.52F + 0.36F * block.height + 0.13F * flake.height + 0.025F * grit -
                       0.06F * crack};
           })
        .shaded(0.7F);
}

/// Many small stones and a few large ones.
auto stones(float smallest, float largest, bool are_angular, float tallest) {
    return [=](Dice& dice, float, float) {
        const float bulk = quick::pow(dice(), 9);
        const float length = lerp(smallest, largest, bulk) * (0.7F + 0.6F * dice());
        const float width = length * (0.55F + 0.35F * dice());
        const float brightness = 0.78F + 0.4F * dice();
        return Piece{length,
                     width,
                     tint_between(0x98989a, 0xb0a288, dice(), brightness),
                     0.12F + tallest * (0.3F * dice() + 0.2F * bulk),
                     tallest * (0.15F + 0.3F * bulk),
                     are_angular};
    };
}

/// Earth or sand with nothing on it.
Canvas fines(std::uint32_t from, std::uint32_t to, float graininess, float height) {
    return Canvas([=](float x, float y) {
        const float lump = mottle(40, x, y, 8, 5);
        const float grain = mottle(41, x, y, 256, 2, 1);
        return Grain{tint_between(from, to, 0.5F + 0.6F * lump, 1 + graininess * grain),
                     height * (1 + 0.35F * lump) + 0.1F * graininess * grain};
    });
}

std::vector<Grain> sand_detail() {
    constexpr float ripples_across = 18;
    return Canvas([](float x, float y) {
               const float phase =
                   (y + x / 3) * ripples_across / detail_side + 1.1F * mottle(50, x, y, 8, 2);
               const float within = phase - quick::floor(phase);
               const float ripple = smoothstep(0.0F, 0.7F, within) *
                                    smoothstep(1.0F, 0.7F, within) *
                                    smoothstep(-0.8F, 0.4F, mottle(51, x, y, 4, 2));
               const float grain = mottle(52, x, y, 256, 2, 1);
               return Grain{tint_between(0xd0bc90, 0xdccca0, ripple + 0.4F * mottle(53, x, y, 8, 3),
                                         1 + 0.05F * grain),
                            0.3F + 0.16F * ripple + 0.004F * grain};
           })
        .shaded(0.15F);
}

} // namespace

std::vector<Grain> painted_detail(Look look) {
    switch (look) {
    case Look::grass:
        return grass_detail();
    case Look::forest_floor:
        return forest_floor_detail();
    case Look::rock:
        return rock_detail();
    case Look::scree:
        return fines(0x787268, 0x8c8478, 0.2F, 0.12F)
            .strew(60, 7000, stones(4.5F, 26, true, 1))
            .shaded(0.45F);
    case Look::sand:
        return sand_detail();
    case Look::gravel:
        return fines(0x80786a, 0x948a78, 0.2F, 0.14F)
            .strew(61, 8000, stones(3.5F, 15, false, 0.9F))
            .shaded(0.45F);
    case Look::mud:
        return fines(0x60523e, 0x74664c, 0.07F, 0.35F).shaded(0.5F);
    case Look::snow:
        return fines(0xe4eaf4, 0xf4f6fa, 0.015F, 0.6F).shaded(0.1F);
    case Look::road:
        break;
    }
    return fines(0xa89878, 0xbcac8c, 0.13F, 0.2F)
        .strew(62, 5000, stones(1.6F, 6, true, 0.45F))
        .shaded(0.5F);
}

} // namespace cratona
