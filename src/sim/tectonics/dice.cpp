// Directions that are even over the sphere, and domain warping by one noise for each axis.
#include "sim/tectonics/dice.hpp"

#include "base/portable_math.hpp"

namespace cratona {

Direction Dice::direction() const {
    const double up = (*this)("up").between(-1, 1);
    const double angle = (*this)("round").between(0, 2 * pi);
    const double ring = std::sqrt(1 - up * up);
    return {ring * portable::sin(angle), up, ring * portable::cos(angle)};
}

Field Dice::field(const Fractal& fractal) const {
    Field result(layout_grid());
    const Noise source = noise(fractal, result.grid().cell_x);
    for_each_point(Job(), result, [&](const Points& points, std::span<float> values) {
        std::copy_n(noise_at(source, points).begin(), values.size(), values.begin());
    });
    result.fill_ghosts();
    return result;
}

PlaceWarp::PlaceWarp(const Dice& dice, const WarpShape& shape)
    : distance_(static_cast<float>(shape.distance_km)),
      axes_{dice(0).noise(shape.fractal()), dice(1).noise(shape.fractal()),
            dice(2).noise(shape.fractal())} {}

Points PlaceWarp::operator()(const Points& points) const {
    const std::array shifts{noise_at(axes_[0], points), noise_at(axes_[1], points),
                            noise_at(axes_[2], points)};
    Points moved = points;
    for (int i = 0; i < points.count; ++i) {
        moved.x[i] += distance_ * shifts[0][i];
        moved.y[i] += distance_ * shifts[1][i];
        moved.z[i] += distance_ * shifts[2][i];
    }
    return moved;
}

Field wandering(const Job& job, const Field& field, const Dice& dice, const WarpShape& shape) {
    const PlaceWarp warp(dice, shape);
    Field bent(field.grid());
    for_each_point(job, bent, [&](const Points& places, std::span<float> values) {
        const Points moved = warp(places);
        Batch read;
        Probe(field.grid(), moved).read(field, read);
        std::copy_n(read.begin(), places.count, values.begin());
    });
    bent.fill_ghosts();
    return bent;
}

std::vector<Direction> warped_cells(const PlaceWarp& warp) {
    std::vector<Direction> result(globe().cells().storage_size());
    Field visited(layout_grid());
    for_each_point(Job(), visited, [&](const Points& points, std::span<float> values) {
        const Points moved = warp(points);
        for (int i = 0; i < points.count; ++i)
            result[values.data() - visited.data() + i] = normalised(moved.at(i));
    });
    return result;
}

} // namespace cratona
