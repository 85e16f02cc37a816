#include "maps/surface.hpp"

#include "grid/resample.hpp"
#include "sim/flow/flow_graph.hpp"

namespace cratona {

Surface::Surface(Terrain terrain, const World& world, std::shared_ptr<Cache> cache, Masks masks,
                 std::shared_ptr<const Document> document)
    : terrain_(std::move(terrain)),
      world_(world),
      scale_(terrain_.scale()),
      mirror_(world.mirror_for(scale_)),
      slopes_(std::make_shared<Slopes>(*terrain_.heights)),
      cache_(cache ? std::move(cache) : std::make_shared<Cache>(SIZE_MAX)),
      masks_(std::move(masks)),
      document_(document ? std::move(document) : std::make_shared<const Document>()) {}

Batch Surface::heights_at(const Probe& probe) const {
    Batch values;
    probe.read(*terrain_.heights, values);
    for (int i = 0; mirror_ && i < probe.count(); ++i) values[i] = shown(values[i]);
    return values;
}

Gradients Surface::gradients_at(const Probe& probe) const {
    Gradients gradients = slopes_->at(probe);
    for (int i = 0; mirror_ && i < probe.count(); ++i) {
        gradients.east[i] = -gradients.east[i];
        gradients.north[i] = -gradients.north[i];
    }
    return gradients;
}

FieldPtr Surface::heights(const Job& job) const {
    if (!mirror_) return terrain_.heights;
    return derived<Field>(hash_of("shown"), [&] {
        return cratona::mirrored(job, terrain_.heights->copy(), *mirror_);
    });
}

FieldPtr Surface::channel(const ChannelType& type) const {
    return mirror_ && type.kind == ChannelKind::thickness ? nullptr : terrain_.channel(type);
}

double Surface::relief() const {
    // A tiled region must not differ from its neighbours by its own highest peak.
    const Range heights = tiling() != nullptr ? colour_scale() : range();
    return std::max(1e-3, heights.high - std::max<double>(heights.low, sea_level()));
}

float Surface::sea_level() const {
    return static_cast<float>(world_.sea_level.value_or(no_sea));
}

Surface render_surface(const Job& job, Evaluator& evaluator, const Document& document,
                       const Grid& grid, std::shared_ptr<Cache> cache) {
    const FinalLand land{evaluator.render(job, document, grid),
                         cache ? std::move(cache) : std::make_shared<Cache>(SIZE_MAX)};
    const auto kept = std::make_shared<const Document>(document);
    const auto masks = [&evaluator, kept, land](const Job& its_job, const std::string& id,
                                                const Grid& wanted) {
        return evaluator.mask(its_job, *kept, id, wanted, &land);
    };
    return {land.terrain, document.world(), land.maps, masks, kept};
}

Surface resampled(const Job& job, const Surface& surface, const Grid& grid) {
    const Terrain& own = surface.terrain();
    Terrain terrain = own;
    terrain.full_scale = own.scale();
    terrain.heights = share(resample_plane(job, *own.heights, grid));
    terrain.channels.clear();
    for (const Channel& channel : own.channels)
        terrain.set_channel(*channel.type, share(resample_plane(job, *channel.values, grid)));
    if (own.surroundings)
        terrain.surroundings =
            std::make_shared<Surroundings>(own.surroundings->moved(own.grid(), grid));
    const auto masks = [of_own = surface.masks(), rendered = own.grid()](
                           const Job& its_job, const std::string& id, const Grid& wanted) {
        const FieldPtr weights = of_own(its_job, id, rendered);
        return weights ? share(resample_plane(its_job, *weights, wanted)) : nullptr;
    };
    return surface.with(std::move(terrain), nullptr, masks);
}

} // namespace cratona
