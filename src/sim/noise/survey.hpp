#pragma once

#include "grid/cube.hpp"
#include "grid/points.hpp"

#include <functional>
#include <vector>

namespace cratona {

using PointFunction = std::function<void(const Points&, Batch& values)>;

/// Measures a function of position on a reference grid. What it finds does not depend on the size
/// that is rendered later.
class Survey {
public:
    Survey(const Job& job, const Grid& reference, PointFunction function);

    /// The value that this share of the area lies below.
    [[nodiscard]] float quantile(double share) const;

    /// The lowest and highest value anywhere, found by climbing from the most extreme samples.
    [[nodiscard]] Range extremes() const;

private:
    struct Sample {
        float value;
        float area;
        std::array<float, 3> position;
    };

    [[nodiscard]] float climb(float upwards) const;
    [[nodiscard]] std::array<float, 3> onto_world(Direction position) const;

    Grid reference_;
    PointFunction function_;
    std::vector<Sample> samples_;
};

} // namespace cratona
