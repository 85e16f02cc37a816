#pragma once

#include "document/world.hpp"
#include "grid/field.hpp"
#include "grid/georeference.hpp"
#include "grid/plates.hpp"
#include "grid/surroundings.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace cratona {

/// The channel that is 1 where an imported file had no data. The heights there are filled in.
inline constexpr std::string_view voids_channel = "voids";
/// The thickness in metres of loose ground that erosion has left.
inline constexpr std::string_view sediment_channel = "sediment";

/// What a layer takes and returns. Its fields are shared and immutable, so copies are cheap.
struct Terrain {
    FieldPtr heights; ///< In metres.
    std::map<std::string, FieldPtr, std::less<>> channels;
    /// The black and white of the integer picture that the terrain started from.
    std::optional<Range> full_scale;
    /// That of the elevation file that it started from.
    std::optional<SurveyPlace> place;
    /// Either may be null.
    std::shared_ptr<const Plates> plates;
    std::shared_ptr<const Surroundings> surroundings;
    /// Covers all that produced it. The evaluator sets it.
    std::uint64_t key = 0;

    [[nodiscard]] const Grid& grid() const { return heights->grid(); }

    /// The heights of black and white.
    [[nodiscard]] Range scale() const {
        return heights->range().united(full_scale.value_or(heights->range()));
    }
    /// If the world inverts: a shown height is this less the terrain's.
    [[nodiscard]] std::optional<double> mirror_in(const World& world) const {
        if (!world.invert) return std::nullopt;
        return world.sea_level ? 2 * *world.sea_level : scale().low + scale().high;
    }

    /// Null if there is none of that name.
    [[nodiscard]] FieldPtr channel(std::string_view name) const {
        const auto found = channels.find(name);
        return found == channels.end() ? nullptr : found->second;
    }

    [[nodiscard]] std::size_t byte_size() const {
        return heights->byte_size() * (1 + channels.size());
    }

    /// Gives up the heights for a layer to change: without a copy, if nothing else holds them.
    [[nodiscard]] Field take_heights() {
        const FieldPtr taken = std::move(heights);
        if (taken.use_count() > 1) return taken->copy();
        return std::move(*std::const_pointer_cast<Field>(taken));
    }
};

} // namespace cratona
