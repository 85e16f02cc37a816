#pragma once

#include "grid/probe.hpp"
#include "maps/legend.hpp"
#include "maps/surface.hpp"

#include <functional>

namespace cratona {

/// What a map's numbers are like. It says how they become greys, and how a mask cuts them.
enum class MapKind {
    linear,
    logarithmic, ///< Equal steps stand for equal factors.
    incline,     ///< Degrees from level.
    bearing,     ///< Compass degrees, which wrap. Below 0 there is no direction.
    share,       ///< From 0 to 1, and so a mask as it is.
    classes,
    colours, ///< It has no numbers.
};

/// What a mask's blur smooths for a term by a map.
enum class Blurring {
    weights,
    land, ///< For a map that follows from the heights nearby.
    flux, ///< For a map of what passes through each sample.
};

/// Something that can be read anywhere on a surface, from any thread: numbers, colours or both.
/// It keeps alive all that it needs.
struct Map {
    /// Numbers in the map's own unit, before `mirror`. NaN off the planet.
    std::function<void(const Probe&, Batch&)> read_values;
    Range scale{0, 1}; ///< The shown numbers of black and white.
    /// Transparent black off the planet.
    std::function<void(const Probe&, Rgba*)> read_colours;
    /// If set, its data, where `read_colours` only pictures that.
    std::function<void(const Probe&, Rgba*)> read_channels;
    Legend legend; ///< Of its colours.
    /// If set, must be called when the heights of a disc have been changed in place.
    std::function<void(const Disc&)> refresh;
    /// If set, the number that parts two kinds of ground, as sea level does.
    std::optional<double> datum;
    FieldPtr field; ///< If set, the numbers at the samples.
    /// If set, the number that is shown is this less the one that is read.
    std::optional<double> mirror;
    bool is_height = false;

    /// `MapType::derive` fills in these four.
    Grid grid;
    FieldPtr voids; ///< May be null.
    MapKind kind = MapKind::linear;
    std::string_view unit;
};

/// The numbers of a field, between its samples too.
[[nodiscard]] Map map_of_field(const FieldPtr& field, Range scale = {0, 1});

/// The same for metres that are mostly near 0, on a logarithmic scale.
[[nodiscard]] Map map_of_thickness(const FieldPtr& field);

/// What may be asked of a map beside its name.
struct MapOptions {
    bool green_is_south = false;
    std::optional<double> exaggeration;
    bool is_unlit = false; ///< For a view that has a sun of its own.
    std::string layer;     ///< The id of the layer whose mask it is.
};

/// What a map reads beside the terrain and `World::key`. A mask is made again when that changes.
struct MapReads {
    bool climate = false;
    /// How the land drains, which follows the climate and takes much memory.
    bool drainage = false;
    bool waters = false; ///< Which rivers and lakes are shown.
    bool shading = false;
    bool month = false;

    [[nodiscard]] std::uint64_t key(const World& world) const;
};

struct MapType {
    std::string_view name;
    std::string_view label;
    std::string_view help;
    Map (*make)(const Job&, const Surface&, const MapOptions&);
    MapKind kind = MapKind::linear;
    std::string_view unit;
    /// What it reads in a world like this. If not set, nothing more.
    MapReads (*reads)(const World&) = nullptr;
    Blurring blurring = Blurring::weights;
    /// About the bytes that making it holds for each sample, beside the terrain and its drainage.
    double bytes_held = 2;
    bool is_tinted = false;     ///< It has numbers, which pictures show as colours.
    bool fills_alpha = false;   ///< Its fourth channel is data.
    bool is_for_the_eye = true; ///< Its colours are sRGB, and a graticule may be drawn on it.
    bool takes_exaggeration = false;
    bool is_of_materials = false;
    /// Whether a sample of a tiled region depends on more than the ground right beside it. If so,
    /// the map cannot be made part by part.
    bool reaches_far = false;
    /// If set, whether it means anything for a document.
    bool (*applies)(const Document&) = nullptr;

    [[nodiscard]] bool is_colour() const { return kind == MapKind::colours; }
    [[nodiscard]] MapReads reads_in(const World& world) const {
        return reads != nullptr ? reads(world) : MapReads();
    }
    /// About the bytes that deriving it holds for each sample, beside the terrain.
    [[nodiscard]] double bytes_per_sample(const World& world) const;
    [[nodiscard]] Map derive(const Job& job, const Surface& surface,
                             const MapOptions& options = {}) const;
};

/// These four are values for `MapType::reads`.
[[nodiscard]] MapReads reads_climate(const World& world);
[[nodiscard]] MapReads reads_drainage(const World& world);
[[nodiscard]] MapReads reads_waters(const World& world);
[[nodiscard]] MapReads reads_shown_waters(const World& world);

} // namespace cratona
