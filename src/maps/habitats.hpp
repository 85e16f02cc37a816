#pragma once

#include "maps/ground_cover.hpp"
#include "model/standard_set.hpp"

namespace cratona {

/// The time of year that shows if no month is set, as a share of high summer.
inline constexpr float growing_season = 0.85F;

/// The ground at a batch of places, as the standard set sees it.
struct Habitats {
    /// How much of each material is painted over those before it. That of grass is 1.
    std::array<Batch, look_count> coverage;

    WeatherBatch weather;
    /// Those of the planet. On other flat land all are 0 but the redness.
    Traits traits;
    Batch heights;
    Batch slopes;       ///< True ones, as rise over run.
    Batch patch;        ///< Noise, with a deviation of about 1.
    Batch ridge;        ///< From -1 in a valley of a planet to 1 on a crest.
    Batch season;       ///< The time of year that is shown, as `Weather` takes it.
    Batch summer;       ///< In °C, with the shade of slopes.
    Batch moisture;     ///< Rain over thirst, and more in hollows. Woods start at about 1.
    Batch woods;        ///< From 0 to 1: how well the place suits them, below the tree line.
    Batch water;        ///< The share that is river or lake.
    Batch depths;       ///< Of lakes.
    Batch frost;        ///< The kelvin by which it is too cold for open sea, on land too.
    Batch summer_frost; ///< The same in the growing season.
    Batch sea_ice;      ///< The share of any sea that is frozen.
    Batch lasting_snow; ///< The share that outlasts the summer.
    CoverShares ground;

    /// What a material stands for there, each as a share of it. These only tint it.
    Batch dry_sand;    ///< Of sand: desert soil.
    Batch beach_sand;  ///< Of sand.
    Batch dry_gravel;  ///< Of gravel: stony desert.
    Batch frost_scree; ///< Of scree: soil that is too cold for plants.
    Batch bare_ice;    ///< Of snow: glacier.
    Batch stony;       ///< Not a share: above 0, a planet's deserts are stone, and below it sand.
    Batch dormant;     ///< Of plants: those that the season's cold has browned.
};

} // namespace cratona
