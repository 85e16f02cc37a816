#include "maps/surface.hpp"

namespace cratona {

Surface::Surface(Terrain terrain, const World& world, std::shared_ptr<Cache> cache)
    : terrain_(std::move(terrain)),
      world_(world),
      scale_(terrain_.scale()),
      mirror_(terrain_.mirror_in(world)),
      cache_(cache ? std::move(cache) : std::make_shared<Cache>(SIZE_MAX)) {}

} // namespace cratona
