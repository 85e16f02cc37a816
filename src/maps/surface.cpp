#include "maps/surface.hpp"

namespace cratona {

Surface::Surface(Terrain terrain, const World& world, std::shared_ptr<Cache> cache)
    : terrain_(std::move(terrain)),
      world_(world),
      scale_(terrain_.heights->range()),
      cache_(cache ? std::move(cache) : std::make_shared<Cache>(SIZE_MAX)) {
    if (terrain_.full_scale) scale_ = scale_.united(*terrain_.full_scale);
    if (world.invert) mirror_ = world.sea_level ? 2 * *world.sea_level : scale_.low + scale_.high;
}

} // namespace cratona
