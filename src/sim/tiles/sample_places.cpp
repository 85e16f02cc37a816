// Reads a parent's fields through the one sampler.
#include "sim/tiles/sample_places.hpp"

namespace cratona {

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
