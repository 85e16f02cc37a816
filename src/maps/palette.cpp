#include "maps/palette.hpp"

#include "base/portable_math.hpp"

#include <span>

namespace cratona {
namespace {

struct Stop {
    /// A planet has wide lowlands under rare peaks; flat land has as much high ground as low.
    float on_planet;
    float on_flat;
    Colour colour;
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

void fill_ramp(std::span<Colour> ramp, std::span<const Stop> stops, Shape shape) {
    const auto place = shape == Shape::planet ? &Stop::on_planet : &Stop::on_flat;
    std::size_t next = 1;
    for (std::size_t step = 0; step < ramp.size(); ++step) {
        const float root = static_cast<float>(step) / static_cast<float>(ramp.size() - 1);
        const float share = root * root;
        while (stops[next].*place < share) ++next;
        const Stop& from = stops[next - 1];
        const Stop& to = stops[next];
        const float blend = (share - from.*place) / (to.*place - from.*place);
        for (std::size_t i = 0; i < from.colour.size(); ++i) {
            ramp[step][i] = lerp(from.colour[i], to.colour[i], blend);
        }
    }
}

float per(double length) {
    return length > 0 ? static_cast<float>(1 / length) : 0;
}

} // namespace

Palette::Palette(Shape shape, Range heights, std::optional<double> sea_level)
    : has_sea_(sea_level.has_value()),
      shore_(static_cast<float>(sea_level.value_or(heights.low))),
      per_depth_(per(shore_ - heights.low)),
      per_height_(per(heights.high - shore_)) {
    fill_ramp(sea_, sea_stops, shape);
    fill_ramp(land_, land_stops, has_sea_ ? shape : Shape::flat);
}

} // namespace cratona
