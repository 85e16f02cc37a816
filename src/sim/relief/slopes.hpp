#pragma once

#include "grid/probe.hpp"

#include <vector>

namespace cratona {

/// The rise over the run: towards the east, towards the north, and the steepest. NaN off the
/// planet.
struct Gradients {
    Batch east;
    Batch north;
    Batch slope;
};

/// The one definition of slope: central differences over a cell to either side, and one-sided ones
/// at a plain border. The field must outlive it.
class Slopes {
public:
    explicit Slopes(const Field& heights);

    [[nodiscard]] Gradients at(const Probe& probe) const;

private:
    void at_plane_samples(const Probe& probe, Gradients& gradients) const;
    void at_cube_samples(const Probe& probe, Gradients& gradients) const;
    void between_samples(const Points& places, Gradients& gradients) const;

    const Field& heights_;
    std::vector<float> tangents_; ///< Where a planet's columns and rows lie on a face.
};

/// The steepest rise at every sample. The result is not finished.
[[nodiscard]] Field slopes_of(const Job& job, const Field& heights);

/// How rugged a whole terrain is: the root mean square of the rise over the run between
/// neighbouring samples, from a fixed selection of rows.
[[nodiscard]] double ruggedness(const Field& heights);

/// The factor that makes the ground's slopes steep enough to see; 1 if they are.
[[nodiscard]] double visible_slope_boost(const Field& heights);

} // namespace cratona
