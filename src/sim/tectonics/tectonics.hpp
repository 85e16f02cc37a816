// docs/planets.md describes the model.
#pragma once

#include "base/cache.hpp"
#include "model/plates.hpp"

#include <functional>

namespace cratona {

struct TectonicRecipe {
    std::uint64_t seed = 0;
    int plates = 15;
    int continents = 6;
    double land = 0.29;
    double mountain_height = 1;
    double age = 160; ///< Million years since the supercontinent broke up.
    /// If set, the sketch gives the continents on any grid of a planet: positive on land.
    std::function<Field(const Grid&)> sketch;
    std::uint64_t sketch_key = 0;
    PlateEdits edits;
    /// From 0 to 1: how many gulfs, peninsulas and archipelagos the coasts have.
    double ragged = 0;
    /// If set, it gives changes to the continents: above 0 for new land, and below 0 for new sea.
    std::function<Field(const Grid&)> paint;
    std::uint64_t paint_key = 0;
};

struct TectonicPlanet {
    Field heights; ///< Sea level is 0. The field is not finished.
    std::shared_ptr<const Plates> plates;
};

/// The same samples as a field of a planet, on a globe of another radius. The ghosts are filled.
[[nodiscard]] Field on_grid(const Grid& grid, const Field& field);

/// The stages that are the same at every size are kept in the cache.
[[nodiscard]] TectonicPlanet tectonic_planet(const Job& job, const TectonicRecipe& recipe,
                                             Cache& cache, const Grid& grid);

} // namespace cratona
