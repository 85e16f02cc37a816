// From a region's samples to its parent's cells and fields.
#include "sim/tiles/sample_places.hpp"

#include "base/portable_math.hpp"

namespace cratona {

void SamplePlaces::locate(const TileLattice& lattice, int column, int row,
                          std::span<LatticePlace> places) const {
    // On a planet, places between knots are interpolated. So many cells apart, the knots keep them
    // within a hundredth of a cell, if a cell is no larger than this share of the radius.
    constexpr int knot_step = 16;
    constexpr double widest_cell = 1e-4;
    const int count = static_cast<int>(places.size());
    const auto exact = [&](int at) { return lattice.place_of(position_at(column + at, row)); };
    if (grid_.cell_x > widest_cell * footprint_.radius()) {
        for (int i = 0; i < count; ++i) places[i] = exact(i);
        return;
    }
    // The knots are fixed to the whole region, so that all its parts have the same.
    const double first = (local_at(column, row)[0] + grid_.shift_x) / grid_.cell_x;
    int knot = -wrapped(static_cast<int>(std::floor(first + 0.25)), knot_step);
    for (LatticePlace before = exact(knot); knot < count; knot += knot_step) {
        const LatticePlace after = exact(knot + knot_step);
        for (int i = std::max(knot, 0); i < std::min(knot + knot_step, count); ++i) {
            const double share = 1.0 * (i - knot) / knot_step;
            places[i] = before.face != after.face
                            ? exact(i)
                            : LatticePlace{before.face, lerp(before.x, after.x, share),
                                           lerp(before.y, after.y, share)};
        }
        before = after;
    }
}

Field SamplePlaces::read(const Job& job, const Field& of_parent, Sampling sampling) const {
    Field field(grid_);
    for_each_band(job, field.bands(), [&](Band band) {
        for (int row = band.begin; row < band.end; ++row) {
            for (int column = 0; column < grid_.width; column += batch_size) {
                Points points{.count = std::min(batch_size, grid_.width - column)};
                for (int i = 0; i < points.count; ++i) points.put(i, position_at(column + i, row));
                const Probe probe(of_parent.grid(), points);
                Batch values;
                sampling == Sampling::smooth ? probe.read_smooth(of_parent, values)
                                             : probe.read(of_parent, values);
                std::copy_n(values.begin(), points.count, &field.row(row)[column]);
            }
        }
    });
    field.fill_ghosts();
    return field;
}

} // namespace cratona
