// Statistics of a function of position: quantiles from samples that are weighted by area, and
// extremes by stochastic hill climbing from many starts. The climb is local, so it can miss a
// narrow peak that no sample lies near.
#include "sim/noise/survey.hpp"

#include "base/hash.hpp"

#include <cmath>

namespace cratona {
namespace {

/// A weight in proportion to the area of the equi-angular cell that is centred at `position`.
float cube_cell_area(const std::array<float, 3>& position) {
    const auto [face, s, t] = face_point_of({position[0], position[1], position[2]});
    const double distance = std::sqrt(1 + s * s + t * t);
    return static_cast<float>((1 + s * s) * (1 + t * t) / (distance * distance * distance));
}

} // namespace

Survey::Survey(const Job& job, const Grid& reference, PointFunction function)
    : reference_(reference), function_(std::move(function)), samples_(reference.samples()) {
    const GridPoints grid_points(reference);
    constexpr int samples_per_band = 4096;
    for_each_band(
        job, Bands::of(reference.rows(), reference.width, samples_per_band), [&](Band band) {
            Points points;
            Batch values;
            for (int row = band.begin; row < band.end; ++row) {
                for (int column = 0; column < reference.width; column += batch_size) {
                    grid_points.fill(row, column, points);
                    function_(points, values);
                    for (int i = 0; i < points.count; ++i) {
                        const std::array position{points.x[i], points.y[i], points.z[i]};
                        samples_[Size{reference.width, row}.area() + column + i] = {
                            values[i], reference.is_planet() ? cube_cell_area(position) : 1,
                            position};
                    }
                }
            }
        });
}

float Survey::quantile(double share) const {
    std::vector<std::pair<float, float>> by_value;
    double total = 0;
    for (const Sample& sample : samples_) {
        by_value.emplace_back(sample.value, sample.area);
        total += sample.area;
    }
    std::ranges::sort(by_value);
    double below = 0;
    for (const auto& [value, area] : by_value) {
        below += area;
        if (below >= share * total) return value;
    }
    return by_value.back().first;
}

Range Survey::extremes() const {
    return {climb(-1), climb(1)};
}

/// The best few samples each try random steps that shrink, and keep those that gain.
float Survey::climb(float upwards) const {
    constexpr int climbers = 32;
    constexpr int tries = batch_size / climbers;
    constexpr int rounds = 48;
    constexpr double shrinking = 0.9; // What is left of the step after each round.
    const auto better = [&](const Sample& a, const Sample& b) {
        return a.value != b.value ? a.value * upwards > b.value * upwards : a.position < b.position;
    };
    std::vector<Sample> best(climbers);
    std::partial_sort_copy(samples_.begin(), samples_.end(), best.begin(), best.end(), better);

    Points points{.count = batch_size};
    Batch values;
    double step = reference_.coarsest_cell();
    for (int round = 0; round < rounds; ++round, step *= shrinking) {
        for (int i = 0; i < batch_size; ++i) {
            Direction tried{};
            for (int axis = 0; axis < 3; ++axis) {
                tried[axis] =
                    best[i / tries].position[axis] + step * signed_unit(hash_of(round, i, axis));
            }
            const auto position = onto_world(tried);
            points.x[i] = position[0];
            points.y[i] = position[1];
            points.z[i] = position[2];
        }
        function_(points, values);
        for (int i = 0; i < batch_size; ++i) {
            const Sample tried{values[i], 0, {points.x[i], points.y[i], points.z[i]}};
            if (better(tried, best[i / tries])) best[i / tries] = tried;
        }
    }
    return std::ranges::min(best, better).value;
}

std::array<float, 3> Survey::onto_world(Direction position) const {
    auto& [x, y, z] = position;
    if (reference_.is_planet()) {
        const double scale = reference_.radius / std::sqrt(x * x + y * y + z * z);
        return {static_cast<float>(x * scale), static_cast<float>(y * scale),
                static_cast<float>(z * scale)};
    }
    const auto inside = [](double at, double length) {
        return static_cast<float>(std::clamp(at, -length / 2, length / 2));
    };
    return {inside(x, reference_.length_x()), inside(y, reference_.length_y()), 0};
}

} // namespace cratona
