// A pyramid's rivers on the samples of a region.
#pragma once

#include "model/surroundings.hpp"
#include "sim/tiles/patch.hpp"
#include "sim/tiles/sample_places.hpp"

#include <map>

namespace cratona {

class RegionRivers {
public:
    RegionRivers(const TileLattice& lattice, const SamplePlaces& places);

    /// Takes those of a patch that are large enough to be seen. Patches may overlap.
    void take(const Patch& patch);

    /// Gives each river that is too narrow for the pyramid's cells a bed among the samples, which
    /// never rises. Ground that is `spared` above 0 stays.
    void cut_beds(const Field& spared, Field& heights, Field& lake_levels) const;

    /// In the region's own places.
    [[nodiscard]] std::vector<RiverLine> lines() const;
    [[nodiscard]] std::vector<Inflow> inflows() const;

private:
    struct Point {
        RiverNode node;
        Direction spot; ///< As in `SamplePlaces`.
        Direction local;
    };

    /// Null if it is not among them.
    [[nodiscard]] const Point* receiver_of(const Point& point) const;
    [[nodiscard]] bool holds(const Point& point, double margin_cells) const;

    TileLattice lattice_;
    SamplePlaces places_;
    std::map<std::uint64_t, Point> points_;
};

} // namespace cratona
