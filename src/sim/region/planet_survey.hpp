#pragma once

#include "sim/province/provinces.hpp"
#include "sim/water/drainage.hpp"

namespace cratona {

/// As `PlanetSurvey::ruggedness`. `sea` and `surface` are as there, too.
[[nodiscard]] Field ruggedness_of(const Job& job, const Field& surface, float sea, bool has_sea);

enum class SurveyedWater { none, rivers, rivers_and_lakes };

/// What regions need to know of a planet, for each of its cells.
struct PlanetSurvey {
    /// With `SurveyedWater::none`, the beds lie far below the land.
    PlanetSurvey(const Job& job, const Terrain& shown, std::optional<double> sea_level,
                 const ClimateSettings& settings, std::uint64_t seed, SurveyedWater water);

    [[nodiscard]] const Grid& grid() const { return heights->grid(); }
    [[nodiscard]] std::size_t byte_size() const {
        return 14 * heights->byte_size() + provinces.byte_size();
    }

    FieldPtr heights;
    /// The sea's level or, if there is none, a height below all ground.
    float sea;
    bool spins_east;
    Climate climate;
    Provinces provinces;
    std::optional<Drainage> drainage;
    Field areas; ///< The square metres that drain through each cell.
    /// The heights, with the surface of the sea and of large lakes in place of their floors.
    Field surface;
    /// About how far the ground within a cell strays from the cell's height, in metres.
    Field ruggedness;
    /// The height of the cell's valley floor, which falls along every river.
    Field beds;

    [[nodiscard]] bool is_wet(Cell cell) const {
        return surface.data()[cell] > heights->data()[cell];
    }
};

} // namespace cratona
