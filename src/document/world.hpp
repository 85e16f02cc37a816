#pragma once

#include "document/settings.hpp"
#include "grid/footprint.hpp"
#include "model/climate_settings.hpp"

#include <optional>

namespace cratona {

inline constexpr int largest_flat_size = 32769;
inline constexpr int smallest_planet_size = 16;
inline constexpr int largest_planet_size = 32768;
inline constexpr Range height_limits{-1e6, 1e6};
inline constexpr Range stroke_size_limits{1e-6, 1e10};

enum class Display { grey, color };
enum class Colouring { bands, natural, atlas };

[[nodiscard]] const Schema& world_schema();

/// The settings of a document's world, as code wants them.
struct World {
    explicit World(const Settings& settings);

    Shape shape;
    Size size; ///< Samples; of a planet, those of its equirectangular map.
    std::uint64_t seed;
    double extent;
    std::optional<double> aspect;
    double radius;
    bool wrap;
    std::optional<double> sea_level;
    bool invert;
    Display display;
    double shading; ///< Strength; 0 if it is off.
    std::string palette;
    ColourStops land_colours; ///< Empty for those of the palette.
    ColourStops sea_colours;
    Colouring colouring;
    std::optional<double> month; ///< None for the growing season everywhere.
    bool shows_water;
    double rivers;
    ClimateSettings climate;
    /// Of a region: where it lies in its parent.
    std::optional<Footprint> footprint;
    bool is_region = false;
    bool is_tiled = false;         ///< A region that meets its neighbours.
    bool lies_on_a_planet = false; ///< A region of one, or of such a region.

    [[nodiscard]] bool is_planet() const { return shape == Shape::planet; }
    /// Whether most land lies just above the sea, as on Earth.
    [[nodiscard]] bool has_lowlands() const {
        return (is_planet() || lies_on_a_planet) && sea_level;
    }
    /// If it inverts: a shown height is this less that of a terrain whose black and white are
    /// `scale`.
    [[nodiscard]] std::optional<double> mirror_for(Range scale) const {
        if (!invert) return std::nullopt;
        return sea_level ? 2 * *sea_level : scale.low + scale.high;
    }
    /// The same world as its layers see it: without its invert, and in no month.
    [[nodiscard]] World upright() const {
        World same = *this;
        same.invert = false;
        same.month.reset();
        return same;
    }
    /// Its month, from -1 in January to 1 in July.
    [[nodiscard]] std::optional<float> season() const;
    /// Metres across flat land, or from pole to pole over a planet.
    [[nodiscard]] double span() const;

    [[nodiscard]] Grid grid() const { return grid_within(largest_flat_size); }
    /// The same ground with at most this many samples along either side of its map.
    [[nodiscard]] Grid grid_within(int longest_side) const;
    /// A coarse grid of the whole world that is the same at every size.
    [[nodiscard]] Grid reference_grid() const;
    /// The sample spacing at the largest size.
    [[nodiscard]] double finest_spacing() const;

    /// Covers what a layer may depend on, beside its grid.
    [[nodiscard]] std::uint64_t key() const;
};

/// For conditions that do not depend on the world, such as those of files and records.
[[nodiscard]] const World& any_world();

inline constexpr Condition on_a_planet{
    [](const Settings&, const World& world) { return world.is_planet(); }, "to a planet"};
inline constexpr Condition on_flat_land{
    [](const Settings&, const World& world) { return !world.is_planet(); }, "to flat land"};
inline constexpr Condition on_free_flat_land{
    [](const Settings&, const World& world) { return !world.is_planet() && !world.is_region; },
    "to flat land that is no region"};
inline constexpr Condition with_a_sea{
    [](const Settings&, const World& world) { return world.sea_level.has_value(); },
    "when world.sea is true"};
inline constexpr Condition outside_regions{
    [](const Settings&, const World& world) { return !world.is_region; }, "outside regions"};

/// Sets a world parameter, keeping size and shape consistent: a size that the shape does not allow
/// throws a UsageError, and a new shape takes the nearest size that it allows.
void set_world_value(Settings& world, std::string_view name, Value value);

} // namespace cratona
