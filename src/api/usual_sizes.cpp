#include "api/usual_sizes.hpp"

#include "export/engine.hpp"

#include <cmath>

namespace cratona {
namespace {

constexpr std::array usual_land_sides{257,  505,  513,  1009, 1024, 1025, 2017,
                                      2048, 2049, 4033, 4096, 4097, 8129, 8193};
constexpr std::array usual_planet_widths{512, 1024, 2048, 4096, 8192, 16384};

Size size_with_longer_side(int side, const World& world) {
    const auto [width, height] = world.size;
    if (world.is_planet() || world.aspect || width == height) return {side, 0};
    const double scale = (side - 1.0) / (std::max(width, height) - 1);
    const auto samples = [&](int present) {
        return 1 + std::max(1, static_cast<int>(std::lround((present - 1) * scale)));
    };
    return {samples(width), samples(height)};
}

} // namespace

std::vector<UsualSize> usual_sizes(const Document& document) {
    const World world = document.world();
    std::vector<UsualSize> sizes;
    using Sides = std::span<const int>;
    for (const int side :
         world.is_planet() ? Sides(usual_planet_widths) : Sides(usual_land_sides)) {
        const Size size = size_with_longer_side(side, world);
        Document resized = document;
        resized.world_settings.set("size", size);
        const Grid grid = resized.world().grid();
        UsualSize usual{.size = size, .cell = grid.cell_x, .is_present = grid == world.grid()};
        for (const Engine& engine : engines()) {
            if (!world.is_planet() && !engine.takes_a_model() &&
                engine.nearest_size(grid, {1, 1}) == Size{grid.width, grid.height})
                usual.engines.push_back(engine.label);
        }
        sizes.push_back(std::move(usual));
    }
    return sizes;
}

} // namespace cratona
