#pragma once

#include "grid/probe.hpp"
#include "maps/legend.hpp"
#include "maps/palette.hpp"
#include "maps/surface.hpp"

#include <span>

namespace cratona {

/// Something that can be read anywhere on a surface, from any thread: numbers, colours or both.
/// It keeps alive all that it needs.
struct Map {
    Grid grid;

    /// Numbers in the map's own unit, before `mirror`. NaN off the planet.
    std::function<void(const Probe&, Batch&)> read_values;
    /// If set, the number that is shown is this less the one that is read.
    std::optional<double> mirror;
    Range scale;    ///< The shown numbers of black and white.
    FieldPtr voids; ///< May be null.
    bool is_height = false;

    /// Transparent black off the planet.
    std::function<void(const Probe&, Rgba*)> read_colours;

    /// If set, must be called when the heights of a disc have been changed in place.
    std::function<void(const Disc&)> refresh;

    /// Whether equal steps of gray stand for equal factors.
    bool is_logarithmic = false;
    std::string_view unit;
    Legend legend; ///< It may have no entries.
};

/// What an export may ask of a normal map.
struct MapOptions {
    bool green_is_south = false;
    std::optional<double> exaggeration;
};

using MapMaker = Map(const Job&, const Surface&, const MapOptions&);

struct MapType {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    MapMaker* make;
    bool is_colour = false;      ///< It has no numbers.
    bool is_tinted = false;      ///< It has numbers, which pictures show as colours.
    bool fills_alpha = false;    ///< Its fourth channel is data.
    bool is_for_the_eye = false; ///< A graticule may be drawn on it.
    bool takes_exaggeration = false;
    /// Whether it needs to know how the land drains, which takes much memory.
    bool follows_water = false;

    [[nodiscard]] Map derive(const Job& job, const Surface& surface,
                             const MapOptions& options = {}) const {
        return make(job, surface, options);
    }
};

/// The common ones first.
[[nodiscard]] std::span<const MapType> map_types();

/// Throws a UsageError that lists the maps if there is none of that name.
[[nodiscard]] const MapType& map_type(std::string_view name);

/// About the bytes that deriving this map holds for each sample, beside the terrain.
[[nodiscard]] double bytes_per_sample(const MapType& type, const World& world);

/// The map that a world's display stands for.
[[nodiscard]] const MapType& displayed_map(const World& world);

/// The same with no light on it, for a view that has a sun of its own.
[[nodiscard]] Map unlit_map(const Job& job, const Surface& surface);

} // namespace cratona
