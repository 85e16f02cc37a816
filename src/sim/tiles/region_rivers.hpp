// A pyramid's rivers on the samples of a region.
#pragma once

#include "model/surroundings.hpp"
#include "sim/tiles/patch.hpp"
#include "sim/tiles/sample_places.hpp"

namespace cratona {

class RegionRivers {
public:
    struct Point {
        RiverNode node;
        Direction spot; ///< As in `SamplePlaces`.
        Direction local;
        const Point* receiver = nullptr; ///< Null if it is not among them.
    };

    /// Adds those of a patch that are large enough to be seen. Patches may overlap.
    static void gather(const TileLattice& lattice, const SamplePlaces& places, const Patch& patch,
                       std::vector<Point>& points);

    RegionRivers(const TileLattice& lattice, const SamplePlaces& places, std::vector<Point> points);
    RegionRivers(const RegionRivers&) = delete;
    RegionRivers& operator=(const RegionRivers&) = delete;

    /// Gives each river that is too narrow for the pyramid's cells a bed among the samples, which
    /// never rises. Ground that is `spared` above 0 stays, and so does that under a lake.
    void cut_beds(const Field& spared, const Field& lake_levels, Field& heights) const;

    /// In the region's own places.
    [[nodiscard]] std::vector<RiverLine> lines() const;
    [[nodiscard]] std::vector<Inflow> inflows() const;

private:
    using CutSamples = std::vector<std::pair<Cell, float>>;

    void add_bed(const Point& from, const Field& heights, CutSamples& beds) const;
    [[nodiscard]] bool holds(const Point& point, double margin_cells) const;
    [[nodiscard]] std::size_t index_of(const Point& point) const { return &point - points_.data(); }

    float pyramid_cell_;
    SamplePlaces places_;
    std::vector<Point> points_; ///< By their ids.
};

} // namespace cratona
