// What drawn rivers, lakes and roads mean to the water of a terrain.
#pragma once

#include "model/terrain.hpp"
#include "sim/water/waters.hpp"

namespace cratona {

[[nodiscard]] bool has_any(const Features& features, std::initializer_list<FeatureKind> kinds);

/// The cells of drawn rivers and lakes, in order, for a flow graph to end in.
[[nodiscard]] std::vector<Sink> drawn_sinks(const Job& job, const Terrain& terrain);

/// The thicknesses of its sand and ice, under which water runs on unseen.
[[nodiscard]] std::vector<FieldPtr> covers_over_water(const Terrain& terrain);

/// How the terrain drains: under those and the embankments of its roads, and over its lakes at
/// their levels. No water stands over a road or a site. `drain` gets that surface, and the cells of
/// the lakes that have no outlet.
[[nodiscard]] Drainage drain_with_shapes(
    const Job& job, const Terrain& terrain,
    const std::function<Drainage(const Field& surface, std::vector<Sink>)>& drain);

/// None if the terrain has no river, lake, road or site.
[[nodiscard]] std::optional<DrawnWaters> drawn_waters(const Job& job, const Terrain& terrain,
                                                      float sea_level);

/// The share of each sample that roads or sites cover, where they lie on the ground.
[[nodiscard]] Field ground_cover(const Job& job, const Terrain& terrain,
                                 std::initializer_list<FeatureKind> kinds);

/// The same for the decks of bridges, if each were `widening` times as wide.
[[nodiscard]] Field bridge_cover(const Job& job, const Terrain& terrain, double widening);

} // namespace cratona
