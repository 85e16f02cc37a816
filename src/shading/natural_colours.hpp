#pragma once

#include "cover/materials.hpp"
#include "maps/legend.hpp"
#include "shading/palette.hpp"
#include "sim/strata/beds.hpp"

namespace cratona {

/// Colours land by its materials, each as it is in the weather there.
class NaturalColours {
public:
    enum class Seen {
        from_above, ///< As by a satellite, with the crowns of woods and all water.
        bare,       ///< The ground under the trees and the water, which an engine adds itself.
    };

    NaturalColours(const Job& job, const Surface& surface, Seen seen = Seen::from_above);

    [[nodiscard]] const MaterialMix& mix() const { return mix_; }

    /// `light` is 1 on level ground.
    void paint(const Probe& probe, const Batch& light, Rgba* colours) const;
    /// The same with no light, for one who has classified the ground and weighed it already.
    void paint(const Probe& probe, const Habitats& habitats, std::span<const Batch> weights,
               Rgba* colours) const;

    /// For each material, its mean colour where it lies in this world.
    [[nodiscard]] std::vector<std::uint32_t> typical_colours() const;

    /// Of the materials, and of the sea.
    [[nodiscard]] Legend legend() const;

private:
    using Channels = std::array<Batch, 3>;

    [[nodiscard]] float bareness() const { return seen_ == Seen::bare ? 1 - afar_ : 0; }
    [[nodiscard]] Channels palette_at(const Batch& heights, int count) const;
    [[nodiscard]] Batch bands_at(const Probe& probe, const Habitats& habitats) const;
    [[nodiscard]] Channels ground_at(const Probe& probe, const Habitats& habitats,
                                     std::span<const Batch> weights) const;
    void add_waters(const Habitats& habitats, const Batch& light, int count,
                    Channels& colours) const;

    Surface surface_;
    MaterialMix mix_;
    Seen seen_;
    float afar_; ///< As in `Tints`.
    /// The beds and the thinner ones within them, which show as bands on bare ground.
    std::vector<Beds> beds_;
    FieldPtr bedded_;
    FieldPtr bed_offsets_;
    /// If the world has colours of its own, they are those of bare ground and the sea.
    std::optional<Palette> palette_;
};

} // namespace cratona
