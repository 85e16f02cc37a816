#pragma once

#include "base/cache.hpp"
#include "document/terrain.hpp"
#include "document/world.hpp"

namespace cratona {

/// The final terrain of a document, as its world shows it.
///
/// Invert is applied as heights are read, so it costs neither time nor a copy.
class Surface {
public:
    /// With a cache, what is derived from the terrain is shared with later surfaces of it.
    Surface(Terrain terrain, const World& world, std::shared_ptr<Cache> cache = nullptr);

    /// The result of `make()`, which depends on the shown heights and on what `key` covers.
    template <class T, class Make>
    [[nodiscard]] std::shared_ptr<const T> derived(std::uint64_t key, const Make& make) const {
        return cache_->obtain<T>(hash_of(terrain_.key, mirror_.has_value(), key), make);
    }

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
    /// The shown heights that a palette spans. A region keeps the bands of its planet.
    [[nodiscard]] Range colour_scale() const {
        return surroundings() != nullptr ? surroundings()->planet_heights : scale();
    }
    /// Null unless it is a region, and the right way up.
    [[nodiscard]] const Surroundings* surroundings() const {
        return mirror_ ? nullptr : terrain_.surroundings.get();
    }

    [[nodiscard]] static Range mirrored(Range range, std::optional<double> mirror) {
        return mirror ? Range{*mirror - range.high, *mirror - range.low} : range;
    }

private:
    Terrain terrain_;
    World world_;
    Range scale_;
    std::optional<double> mirror_;
    std::shared_ptr<Cache> cache_;
};

} // namespace cratona
