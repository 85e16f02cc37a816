#pragma once

#include "grid/footprint.hpp"
#include "grid/probe.hpp"
#include "sim/tiles/tile_lattice.hpp"

#include <cmath>

namespace cratona {

/// Where a region's samples lie in its parent. On flat land, regions that share a sample find the
/// same bits for it, however their frames were rounded.
class SamplePlaces {
public:
    SamplePlaces(const Footprint& footprint, const Grid& grid)
        : footprint_(footprint), grid_(grid) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Footprint& footprint() const { return footprint_; }

    [[nodiscard]] Direction local_at(int column, int row) const {
        return {(column - (grid_.width - 1) / 2.0) * grid_.cell_x,
                (row - (grid_.height - 1) / 2.0) * grid_.cell_y, 0};
    }
    [[nodiscard]] Direction position_at(int column, int row) const {
        return settled(footprint_.in_parent(local_at(column, row)));
    }

    /// Those of a row from a column on, as places of a level.
    void locate(const TileLattice& lattice, int column, int row,
                std::span<LatticePlace> places) const;

    /// A field of the parent at each sample, with the ghosts filled.
    [[nodiscard]] Field read(const Job& job, const Field& of_parent, Sampling sampling) const;

    /// Metres east and south in a plane that overlapping regions share where they can: that of flat
    /// land, or else the region's own.
    [[nodiscard]] Direction spot_at(int column, int row) const {
        return footprint_.is_on_a_planet() ? local_at(column, row) : position_at(column, row);
    }

private:
    /// To about a millimetre.
    [[nodiscard]] Direction settled(const Direction& position) const {
        if (footprint_.is_on_a_planet()) return position;
        // The odd offset keeps round numbers clear of where rounding would decide.
        const auto settle = [](double metres) { return std::floor(metres * 1024 + 0.4637) / 1024; };
        return {settle(position[0]), settle(position[1]), 0};
    }

    Footprint footprint_;
    Grid grid_;
};

} // namespace cratona
