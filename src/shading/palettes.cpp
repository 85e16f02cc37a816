#include "shading/palettes.hpp"

#include <span>

namespace cratona {
namespace {

struct PaletteStop {
    /// A planet with a sea has wide lowlands under rare peaks. Other land has as much high ground
    /// as low.
    double on_planet;
    double elsewhere;
    std::uint32_t rgb;
};

struct NamedPalette {
    std::string_view name;
    std::vector<PaletteStop> land;
    std::vector<PaletteStop> sea;
    std::uint32_t sand;
};

std::vector<PaletteStop> sea_of(const std::array<std::uint32_t, 6>& rgb) {
    return {{0, 0, rgb[0]},      {0.015, 0.08, rgb[1]}, {0.07, 0.28, rgb[2]},
            {0.25, 0.6, rgb[3]}, {0.48, 0.85, rgb[4]},  {1, 1, rgb[5]}};
}

std::vector<PaletteStop> land_of(const std::array<std::uint32_t, 9>& rgb) {
    return {{0, 0, rgb[0]},       {0.03, 0.14, rgb[1]}, {0.075, 0.32, rgb[2]},
            {0.14, 0.48, rgb[3]}, {0.24, 0.62, rgb[4]}, {0.38, 0.75, rgb[5]},
            {0.5, 0.85, rgb[6]},  {0.6, 0.92, rgb[7]},  {1, 1, rgb[8]}};
}

const NamedPalette& palette_named(std::string_view name) {
    static const std::vector<NamedPalette> palettes{
        {"atlas",
         land_of({0x3e7842, 0x588e48, 0x8ca658, 0xbeb670, 0xb0905e, 0x866e5a, 0x928882, 0xeceef2,
                  0xffffff}),
         sea_of({0x80c6d6, 0x5caacc, 0x347cb6, 0x1e5296, 0x143878, 0x0e2860}), 0xded09e},
        {"tropical",
         land_of({0x6aa04a, 0x468c3e, 0x307838, 0x2a6a36, 0x3a6c3a, 0x567444, 0x6e7454, 0x787064,
                  0x8c847c}),
         sea_of({0x9ce6da, 0x52cccc, 0x28a0be, 0x1672a6, 0x10508a, 0x0c3a70}), 0xf0e4bc},
        {"desert",
         land_of({0xd8b888, 0xd2a670, 0xb87048, 0xcc8c5a, 0x9e5638, 0xc47c50, 0xdcb080, 0xc09468,
                  0xa89468}),
         sea_of({0x8cc8bc, 0x62b0b0, 0x3c8ca0, 0x286a8a, 0x1e5072, 0x183c5c}), 0xe8d4a8},
        {"arctic",
         land_of({0x66705c, 0x7a7c66, 0x7c7870, 0x8e9096, 0xc4d0dc, 0xdce6ee, 0xe8eef4, 0xf2f6fa,
                  0xffffff}),
         sea_of({0xb4d4dc, 0x7ca8bc, 0x4a7896, 0x305878, 0x22405c, 0x182e46}), 0x9a968c},
        {"mars",
         land_of({0x5c3c30, 0x74462f, 0x94562f, 0xb06c3c, 0xc0824c, 0xcc965e, 0xd4a874, 0xdcbc90,
                  0xe8d8c0}),
         sea_of({0x7a5840, 0x6a4a38, 0x583c30, 0x48322c, 0x3c2a28, 0x302224}), 0x8c6444},
        {"moon",
         land_of({0x4a4b50, 0x56575b, 0x6a6a6c, 0x8e8d8b, 0xa5a39f, 0xb3b1ac, 0xbebcb7, 0xc8c6c1,
                  0xd6d4d0}),
         sea_of({0x606164, 0x58595d, 0x505156, 0x4a4b50, 0x44454b, 0x3e3f46}), 0x68686a},
    };
    return *std::ranges::find(palettes, name, &NamedPalette::name);
}

} // namespace

ColourBands bands_of(const World& world) {
    const bool has_lowlands = world.has_lowlands();
    const auto own_or = [&](const ColourStops& own, std::span<const PaletteStop> stops) {
        ColourStops bands = own;
        if (!own.empty()) return bands;
        for (const PaletteStop& stop : stops) {
            bands.push_back({has_lowlands ? stop.on_planet : stop.elsewhere, stop.rgb});
        }
        return bands;
    };
    const NamedPalette& palette = palette_named(world.palette);
    return {own_or(world.land_colours, palette.land), own_or(world.sea_colours, palette.sea),
            palette.sand};
}

} // namespace cratona
