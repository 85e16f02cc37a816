#include "export/pixel_run.hpp"

#include "export/graticule.hpp"

namespace cratona {

void read_as_colours(const Map& map, const Probe& probe, Rgba* colours) {
    if (map.read_colours) return map.read_colours(probe, colours);
    const Levels levels(map, 255);
    Batch values;
    map.read_values(probe, values);
    for (int i = 0; i < probe.count(); ++i) {
        const auto grey = static_cast<std::uint8_t>(levels(values[i]));
        colours[i] = std::isnan(values[i]) ? Rgba{} : Rgba{grey, grey, grey, 255};
    }
}

void clear_voids(const Map& map, const Probe& probe, Rgba* colours) {
    if (!map.voids) return;
    Batch voids;
    probe.read(*map.voids, voids);
    for (int i = 0; i < probe.count(); ++i) {
        if (voids[i] > 0.5F) colours[i] = {};
    }
}

PixelRun::PixelRun(const Grid& grid, const OptionalLayout& layout, int row, int column, int count) {
    if (!layout) {
        probe_.emplace(row, column, count);
        return;
    }
    directions_.emplace().count = count;
    layout->directions(row, column, *directions_);
    probe_.emplace(grid, *directions_);
    if (layout->graticule > 0) graticule_ink(*layout, row, column, *directions_, ink_.emplace());
}

void PixelRun::read_colours(const Map& map, Rgba* colours) const {
    read_as_colours(map, *probe_, colours);
    for (int i = 0; ink_ && i < probe_->count(); ++i) {
        for (std::uint8_t* level : {&colours[i].red, &colours[i].green, &colours[i].blue})
            *level = inked(*level, (*ink_)[i]);
    }
}

} // namespace cratona
