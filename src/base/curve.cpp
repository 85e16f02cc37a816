#include "base/curve.hpp"

namespace cratona {

Curve::Curve(CurvePoints points) : points_(std::move(points)) {
    const auto run = [&](std::size_t i) { return points_[i + 1].x - points_[i].x; };
    const auto secant = [&](std::size_t i) { return (points_[i + 1].y - points_[i].y) / run(i); };
    slopes_.push_back(secant(0));
    for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
        const double before = 2 * run(i) + run(i - 1);
        const double after = run(i) + 2 * run(i - 1);
        const bool turns = secant(i - 1) * secant(i) <= 0;
        slopes_.push_back(turns ? 0
                                : (before + after) / (before / secant(i - 1) + after / secant(i)));
    }
    slopes_.push_back(secant(points_.size() - 2));
}

double Curve::operator()(double x) const {
    if (x <= points_.front().x) return points_.front().y;
    if (x >= points_.back().x) return points_.back().y;
    std::size_t i = 0;
    while (points_[i + 1].x < x) ++i;
    const double run = points_[i + 1].x - points_[i].x;
    const double rise = points_[i + 1].y - points_[i].y;
    const double t = (x - points_[i].x) / run;
    const double bow = (slopes_[i] * run - rise) * (1 - t) - (slopes_[i + 1] * run - rise) * t;
    return points_[i].y + t * (rise + (1 - t) * bow);
}

} // namespace cratona
