#pragma once

#include <vector>

namespace cratona {

struct CurvePoint {
    double x;
    double y;

    bool operator==(const CurvePoint&) const = default;
};

/// At least two, with x rising.
using CurvePoints = std::vector<CurvePoint>;

/// A smooth curve through points that never overshoots them (Fritsch and Butland 1984). Beyond the
/// first and the last it is level.
class Curve {
public:
    explicit Curve(CurvePoints points);

    [[nodiscard]] double operator()(double x) const;

    /// The slope at the first point and at the last.
    [[nodiscard]] double first_slope() const { return slopes_.front(); }
    [[nodiscard]] double last_slope() const { return slopes_.back(); }

private:
    CurvePoints points_;
    std::vector<double> slopes_;
};

} // namespace cratona
