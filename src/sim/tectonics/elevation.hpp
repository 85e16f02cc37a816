#pragma once

#include "sim/tectonics/landforms.hpp"

namespace cratona {

struct ElevationRecipe {
    Dice dice;
    float young_height; ///< A factor on the young belts, as `old_height` is on the old.
    float old_height;
    /// How far noise moves the coast, as a share of the usual.
    float coast_freedom;
    float ragged; ///< From 0 to 1.
};

/// Heights in metres from the layout of crust and landforms. Sea level is 0.
class Elevation {
public:
    /// `continents`, `inland` and `forms` must outlive the elevation.
    Elevation(const ElevationRecipe& recipe, const Continents& continents, const Field& inland,
              const Landforms& forms);

    /// `lowering` sinks the continents, which settles the share of land. `roughness` is the height
    /// that finer detail should have.
    void evaluate(const Points& points, float lowering, Batch& heights, Batch& roughness) const;

    /// The lowering at which this share of the globe is land.
    [[nodiscard]] float lowering_for(const Job& job, double land) const;

private:
    struct Parts;
    struct Site;
    [[nodiscard]] Parts parts_at(const Points& points) const;
    void break_coasts(Site& site) const;
    void find_floor(const Site& site, Parts& parts) const;
    void find_land(const Site& site, Parts& parts) const;

    ElevationRecipe recipe_;
    const Continents& continents_;
    const Field& inland_;
    /// `inland_`, blurred: an islet has too little crust behind it for high mountains.
    Field backing_;
    const Landforms& forms_;
    PlaceWarp warp_;
    PlaceWarp belt_warp_;
    Noise detail_;
    Noise swells_;
    Noise plateaus_;
    Noise abyssal_hills_;
    Noise shelves_;
    Noise uplands_;
    Noise blocks_;
    Noise young_folds_;
    Noise old_folds_;
    Noise hills_;
    Noise gulfs_;
    Noise drowning_;
};

} // namespace cratona
