#pragma once

#include "grid/field.hpp"
#include "grid/georeference.hpp"
#include "model/bedding.hpp"
#include "model/channel.hpp"
#include "model/feature.hpp"
#include "model/plates.hpp"
#include "model/surroundings.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace cratona {

/// What a layer takes and returns. Its fields are shared and immutable, so copies are cheap.
struct Terrain {
    FieldPtr heights; ///< In metres.
    std::vector<Channel> channels;
    /// Only in a layer's own result, and only if it does not fill the world: from 0 where it is
    /// absent to 1. Blending uses it up.
    FieldPtr presence;
    /// The black and white of the integer picture that the terrain started from.
    std::optional<Range> full_scale;
    /// Where the elevation file that the terrain started from lies on its map.
    std::optional<SurveyPlace> place;
    /// Either may be null.
    std::shared_ptr<const Plates> plates;
    std::shared_ptr<const Surroundings> surroundings;
    std::optional<Bedding> bedding;
    Features features;
    /// What had to be assumed about its files, or could not be made as it was asked for.
    std::vector<std::string> notes;
    /// Covers all that produced it. The evaluator sets it on each layer's result.
    std::uint64_t key = 0;

    [[nodiscard]] const Grid& grid() const { return heights->grid(); }

    /// The heights of black and white.
    [[nodiscard]] Range scale() const {
        return heights->range().united(full_scale.value_or(heights->range()));
    }
    /// Null if it has none.
    [[nodiscard]] FieldPtr channel(const ChannelType& type) const {
        const auto found = std::ranges::find(channels, &type, &Channel::type);
        return found == channels.end() ? nullptr : found->values;
    }

    /// All 0 if it has none.
    [[nodiscard]] Field copy_of(const ChannelType& type) const {
        const FieldPtr values = channel(type);
        return values ? values->copy() : Field(grid(), 0);
    }

    /// The values go with the present heights, so set those first.
    void set_channel(const ChannelType& type, FieldPtr values) {
        std::erase_if(channels, [&](const Channel& channel) { return channel.type == &type; });
        channels.push_back(
            {&type, std::move(values), type.kind == ChannelKind::thickness ? heights : nullptr});
    }

    /// A note about one layer starts with its id and a colon. The evaluator puts the layer's title
    /// there last of all, since a cached terrain outlives a renaming.
    void add_note_about(const std::string& layer_id, const std::string& text) {
        notes.push_back(layer_id + ": " + text);
    }

    [[nodiscard]] std::size_t byte_size() const {
        return heights->byte_size() * (1 + channels.size());
    }

    /// Gives up the heights for a layer to change.
    [[nodiscard]] Field take_heights() { return unshared(std::move(heights)); }
};

} // namespace cratona
