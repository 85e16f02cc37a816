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
/// first and the last it goes straight on.
class Curve {
public:
    explicit Curve(CurvePoints points);

    [[nodiscard]] double operator()(double x) const;

private:
    CurvePoints points_;
    std::vector<double> slopes_;
};

} // namespace cratona
