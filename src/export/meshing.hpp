#pragma once

#include "formats/raster.hpp"
#include "maps/map.hpp"
#include "mesh/mesh.hpp"

namespace cratona {

struct MeshOptions {
    /// In metres before exaggeration. None keeps every sample.
    std::optional<double> largest_error;
    double exaggeration = 1;
};

/// Throws a UsageError unless a globe's lowest ground, once exaggerated, lies outside its centre.
void check_lowest_radius(double metres);

/// From a raster of float heights. Its texture is a raster of the same size.
[[nodiscard]] Mesh flat_mesh(const Job& job, const Raster& heights, const MeshOptions& options);

/// A closed globe with `side` samples along the edges of its cube. Its texture is that atlas.
[[nodiscard]] Mesh globe_mesh(const Job& job, const Map& heights, int side,
                              const MeshOptions& options);

} // namespace cratona
