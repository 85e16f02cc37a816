#include "gui/scene/decks.hpp"

namespace cratona::gui {
namespace {

/// In widths of the road, from the middle of its surface.
struct DeckCorner {
    double across;
    double up;
};
/// Once round, clockwise. The surface lies a little above the road, so that the banks do not show
/// through it.
constexpr std::array<DeckCorner, 8> deck_section{{{-0.58, 0.17},
                                                  {-0.5, 0.17},
                                                  {-0.5, 0.04},
                                                  {0.5, 0.04},
                                                  {0.5, 0.17},
                                                  {0.58, 0.17},
                                                  {0.58, -0.14},
                                                  {-0.58, -0.14}}};
constexpr std::size_t roadway_side = 2;
constexpr Direction roadway_colour{0.8, 0.73, 0.6};
constexpr Direction masonry_colour{0.88, 0.86, 0.82};
constexpr double deck_skylight = 0.3; ///< As a share of full sunlight.

using DeckRib = std::array<Direction, deck_section.size()>;

/// On land that tiles, a place beyond the border shows on the other side.
Direction shift_into_view(const Grid& grid, const Direction& place) {
    if (!grid.wrap) return {};
    return {-std::round(place[0] / grid.length_x()) * grid.length_x(),
            -std::round(place[1] / grid.length_y()) * grid.length_y(), 0};
}

DeckRib rib_at(const GroundModel& model, const Feature& bridge, std::size_t index,
               const Direction& shift) {
    const std::vector<Direction>& line = bridge.line;
    const Direction ahead =
        line[std::min(index + 1, line.size() - 1)] - line[std::max<std::size_t>(index, 1) - 1];
    const Direction up = bearings_at(model.grid(), line[index]).up;
    const Direction across = normalised(cross(up, ahead));
    const Direction middle = model.position_of(line[index] + shift, bridge.heights.at(index));
    DeckRib rib;
    for (std::size_t i = 0; i < rib.size(); ++i)
        rib[i] =
            middle + (across * deck_section[i].across + up * deck_section[i].up) * bridge.width;
    return rib;
}

} // namespace

std::vector<DeckVertex> deck_triangles(const GroundModel& model, const Direction& eye,
                                       const Direction& towards_sun) {
    std::vector<DeckVertex> vertices;
    const auto add_span = [&](const DeckRib& from, const DeckRib& to) {
        for (std::size_t side = 0; side < from.size(); ++side) {
            const std::size_t next = (side + 1) % from.size();
            const Direction normal =
                normalised(cross(to[side] - from[side], from[next] - from[side]));
            const double light = deck_skylight + std::max(0.0, dot(normal, towards_sun));
            const Direction colour =
                (side == roadway_side ? roadway_colour : masonry_colour) * std::sqrt(light);
            for (const Direction& corner :
                 {from[side], to[side], from[next], to[side], to[next], from[next]})
                vertices.push_back(
                    {to_floats((corner - eye) * (1 / model.scale())), to_floats(colour)});
        }
    };
    for (const auto& feature : model.surface().features()) {
        if (feature->kind != FeatureKind::bridge) continue;
        for (std::size_t i = 1; i < feature->line.size(); ++i) {
            const Direction shift = shift_into_view(model.grid(), feature->line[i]);
            if (model.contains(feature->line[i] + shift))
                add_span(rib_at(model, *feature, i - 1, shift), rib_at(model, *feature, i, shift));
        }
    }
    return vertices;
}

} // namespace cratona::gui
