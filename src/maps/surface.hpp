#pragma once

#include "document/terrain.hpp"
#include "document/world.hpp"

namespace cratona {

/// The final terrain of a document, as its world shows it.
///
/// Invert is applied as heights are read, so it costs neither time nor a copy.
class Surface {
public:
    Surface(Terrain terrain, const World& world);

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }

    /// If inverted: a shown height is this less the terrain's.
    [[nodiscard]] std::optional<double> mirror() const { return mirror_; }
    [[nodiscard]] float shown(float height) const {
        return mirror_ ? static_cast<float>(*mirror_ - height) : height;
    }

    /// The lowest and highest shown heights.
    [[nodiscard]] Range range() const { return mirrored(terrain_.heights->range(), mirror_); }
    /// The shown heights of black and white.
    [[nodiscard]] Range scale() const { return mirrored(scale_, mirror_); }

    [[nodiscard]] static Range mirrored(Range range, std::optional<double> mirror) {
        return mirror ? Range{*mirror - range.high, *mirror - range.low} : range;
    }

private:
    Terrain terrain_;
    World world_;
    Range scale_;
    std::optional<double> mirror_;
};

} // namespace cratona
