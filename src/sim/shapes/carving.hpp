// How a shape is worked into the land.
#pragma once

#include "model/terrain.hpp"
#include "sim/shapes/plane.hpp"

namespace cratona {

/// Changes the heights at some spots of a shape's plane. It sets `exact`, which starts at 0, to 1
/// where the shape's own guarantee needs the new height.
using Carving = std::function<void(const Points& spots, Batch& heights, Batch& exact)>;

enum class Earthworks {
    /// Where it is exact, it wins over all but frozen ground.
    natural,
    /// It yields to all that earlier shapes have set, and what it raises is an embankment.
    road,
};

/// Carves a shape into the land within a box. Its banks spare what earlier shapes have set.
void carve_within(const Job& job, const ShapePlane& plane, const SpotBox& box,
                  const Carving& carving, Terrain& terrain, Earthworks works = Earthworks::natural);

/// The same for a shape that sees the world's places, as one must that reaches everywhere.
void carve_places(const Job& job, const Disc& disc, const Carving& carving, Terrain& terrain,
                  Earthworks works = Earthworks::natural);

} // namespace cratona
