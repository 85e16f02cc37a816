#pragma once

#include "base/cache.hpp"
#include "base/hash.hpp"
#include "document/evaluator.hpp"
#include "sim/relief/slopes.hpp"

namespace cratona {

/// A terrain as its world shows it: the final one, or the land below a mask. Maps read it through
/// here alone, so none of them knows of the world's invert.
///
/// Invert is applied as heights are read, so it costs neither time nor a copy.
class Surface {
public:
    /// Gives the mask of the layer with that id, on any grid of the world. Null if it has none.
    using Masks = std::function<FieldPtr(const Job&, const std::string& id, const Grid&)>;

    /// With a cache, what is derived from the terrain is shared with later surfaces of it. Without
    /// a document, it has the standard materials and objects.
    Surface(Terrain terrain, const World& world, std::shared_ptr<Cache> cache = nullptr,
            Masks masks = nullptr, std::shared_ptr<const Document> document = nullptr);

    /// The result of `make()`, which depends on the shown heights and on what `key` covers.
    template <class T, class Make>
    [[nodiscard]] std::shared_ptr<const T> derived(std::uint64_t key, const Make& make) const {
        return cache_->obtain<T>(hash_of(terrain_.key, mirror_.has_value(), key), make);
    }

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Grid& grid() const { return terrain_.grid(); }
    [[nodiscard]] const Masks& masks() const { return masks_; }
    /// That whose materials and scatters it has.
    [[nodiscard]] const Document& document() const { return *document_; }
    /// Another terrain of the same document.
    [[nodiscard]] Surface with(Terrain terrain, std::shared_ptr<Cache> cache, Masks masks) const {
        return {std::move(terrain), world_, std::move(cache), std::move(masks), document_};
    }

    /// These three are of the ground as it is shown.
    [[nodiscard]] Batch heights_at(const Probe& probe) const;
    [[nodiscard]] Gradients gradients_at(const Probe& probe) const;
    [[nodiscard]] FieldPtr heights(const Job& job) const;
    /// Null if it has none. A thickness is lost when the ground is turned over.
    [[nodiscard]] FieldPtr channel(const ChannelType& type) const;
    /// None if the ground is turned over, which makes a lake a hill.
    [[nodiscard]] std::span<const Features::value_type> features() const {
        return mirror_ ? std::span<const Features::value_type>() : terrain_.features;
    }
    /// Far below all ground if there is no sea.
    [[nodiscard]] float sea_level() const;

    /// If inverted: a shown height is this less the terrain's.
    [[nodiscard]] std::optional<double> mirror() const { return mirror_; }
    [[nodiscard]] float shown(float height) const {
        return mirror_ ? static_cast<float>(*mirror_ - height) : height;
    }

    /// The lowest and highest shown heights.
    [[nodiscard]] Range range() const { return mirrored(terrain_.heights->range(), mirror_); }
    /// The shown heights of black and white.
    [[nodiscard]] Range scale() const { return mirrored(scale_, mirror_); }
    /// The shown heights that a palette spans. A region keeps the bands of its parent.
    [[nodiscard]] Range colour_scale() const {
        return surroundings() != nullptr ? surroundings()->parent_heights : scale();
    }
    /// Null unless it is a region, and the right way up.
    [[nodiscard]] const Surroundings* surroundings() const {
        return mirror_ ? nullptr : terrain_.surroundings.get();
    }

    /// The same for a tiled one.
    [[nodiscard]] const Tiling* tiling() const {
        return surroundings() != nullptr && surroundings()->tiling ? &*surroundings()->tiling
                                                                   : nullptr;
    }
    /// The metres from the sea, or else from the lowest ground, to the highest.
    [[nodiscard]] double relief() const;

    [[nodiscard]] static Range mirrored(Range range, std::optional<double> mirror) {
        return mirror ? Range{*mirror - range.high, *mirror - range.low} : range;
    }

private:
    Terrain terrain_;
    World world_;
    Range scale_;
    std::optional<double> mirror_;
    std::shared_ptr<const Slopes> slopes_;
    std::shared_ptr<Cache> cache_;
    Masks masks_;
    std::shared_ptr<const Document> document_;
};

/// A document's final terrain, with its masks. The evaluator must outlive any reading of those.
[[nodiscard]] Surface render_surface(const Job& job, Evaluator& evaluator, const Document& document,
                                     const Grid& grid, std::shared_ptr<Cache> cache = nullptr);

/// The same flat land on other samples, with the same black and white.
[[nodiscard]] Surface resampled(const Job& job, const Surface& surface, const Grid& grid);

} // namespace cratona
