#pragma once

#include "model/surroundings.hpp"
#include "sim/region/valleys.hpp"

namespace cratona {

struct RegionRecipe {
    Footprint footprint;
    double span = 0; ///< In metres.
    std::uint64_t seed = 0;
    double detail = 1;  ///< A factor on the relief that is added.
    double erosion = 1; ///< From 0 to 1.
};

/// A region before it is eroded. The heights are the sum of bases and relief.
struct RoughLand {
    /// The level that the land drains to: the water's surface, or the nearest rivers' beds.
    Field bases;
    Field relief; ///< Negative under water.
};

/// All that a region takes from its planet. A chart is small, and the same at every size.
class Chart {
public:
    Chart(const Job& job, const PlanetSurvey& survey, const RegionRecipe& recipe);

    [[nodiscard]] RoughLand land_on(const Job& job, const Grid& grid) const {
        return land_on(job, grid, valleys_);
    }

    [[nodiscard]] const std::vector<Stream>& streams() const { return streams_; }
    [[nodiscard]] double planet_cell() const { return planet_cell_; }
    [[nodiscard]] float sea() const { return sea_; }
    [[nodiscard]] Range planet_heights() const { return planet_heights_; }
    [[nodiscard]] const std::shared_ptr<const RegionalWeather>& weather() const { return weather_; }
    [[nodiscard]] const std::shared_ptr<const Provinces>& provinces() const { return provinces_; }
    [[nodiscard]] std::size_t byte_size() const {
        return 5 * tops_.byte_size() + 3 * valleys_.walls.byte_size();
    }

private:
    [[nodiscard]] Field sampled(const Job& job, const Field& planet, Sampling sampling) const;
    void trace_shores(const Job& job, const PlanetSurvey& survey);
    void make_up_for_valleys(const Job& job, const PlanetSurvey& survey, const Valleys& valleys);
    [[nodiscard]] RoughLand land_on(const Job& job, const Grid& grid, const Valleys& valleys) const;

    RegionRecipe recipe_;
    double planet_cell_;
    float sea_;
    Range planet_heights_;
    /// The grid of the fields below: coarse, and wider than the region, so that nothing in it
    /// depends on where the border lies.
    Grid sheet_;
    Field tops_; ///< The mean heights between the valleys.
    Field ruggedness_;
    Field shores_; ///< From -1 in open water to 1 inland.
    Field levels_; ///< The surface of the nearest water.
    Field depths_;
    std::vector<Stream> streams_;
    Field beds_;
    Valleys valleys_;
    std::shared_ptr<const RegionalWeather> weather_;
    std::shared_ptr<const Provinces> provinces_;
};

} // namespace cratona
