#pragma once

#include "maps/map.hpp"
#include "maps/sea_ice.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {

/// The one classification of the land into materials, by its weather, slope, ground and water.
/// Weights, colours and objects all follow from it.
class StandardCover {
public:
    StandardCover(const Job& job, const Surface& surface);

    [[nodiscard]] Habitats at(const Probe& probe) const;
    /// The same if any of the places is land. If none is, it returns false, and fills in only what
    /// the sea's surface needs.
    bool classify_any_land(const Probe& probe, Habitats& habitats) const;

    /// How thickly each of `standard_scatters` lies, from 0 to 1.
    [[nodiscard]] std::array<Batch, standard_scatters.size()> densities(const Habitats& habitats,
                                                                        int count) const;

    /// A depth of the sea times this is one on Earth. A small island stands in for a larger one,
    /// whose shallows would be as wide.
    [[nodiscard]] float depth_scale() const { return depth_scale_; }
    /// From 1 on land so small that single woods show, to 0.
    [[nodiscard]] float closeness() const { return closeness_; }
    /// Whether it is a planet, or cut from one.
    [[nodiscard]] bool has_provinces() const { return provinces_ != nullptr; }

private:
    struct Traces;
    /// What only the classification itself needs of a batch.
    struct Near {
        Batch shade; ///< Positive where the ground faces away from the sun.
        Batch wetness;
        Batch glade;
        Batch rivers;
        Batch lakes;
        Batch roads;
        Batch sites;
        Batch summit_chill; ///< In kelvin.
    };
    /// The places as its noise wants them.
    [[nodiscard]] Points anchored(const Points& places) const;
    /// The heights, the weather, the noise, the waters and the sea ice; and then the rest.
    void read_climate(const Probe& probe, Habitats& habitats) const;
    void classify(const Probe& probe, Habitats& habitats) const;
    void classify_plants(Near& near, int count, Habitats& habitats) const;
    void classify_soil(const Near& near, int count, Habitats& habitats) const;
    void classify_lasting_snow(const Near& near, int count, Habitats& habitats) const;
    void classify_snow(const Near& near, int count, Habitats& habitats) const;
    void classify_top(const Near& near, int count, Habitats& habitats) const;

    Surface surface_;
    ProbePlaces places_;
    std::shared_ptr<const Climate> climate_;
    std::shared_ptr<const Provinces> provinces_; ///< May be null.
    FieldPtr wetness_;                           ///< From 0 to 1, by the land's own shape.
    GroundCover cover_;
    std::shared_ptr<const Waters> waters_; ///< Null unless they are shown.
    std::shared_ptr<const Traces> traces_;
    Noise patches_;
    Noise soils_;
    Noise glades_;
    SeaIce sea_ice_;
    float sea_level_;
    float datum_; ///< What altitudes are counted from: the sea, or else 0 m.
    float slope_scale_;
    float depth_scale_;
    float beach_height_;
    float aspect_scale_;
    float closeness_;
    float fineness_; ///< From 1 where cells are so small that banks show, to 0.
};

/// What it reads of a world, as a value for `MapType::reads`.
[[nodiscard]] MapReads reads_standard_cover(const World& world);

} // namespace cratona
