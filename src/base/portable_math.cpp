#include "base/portable_math.hpp"

#include <cmath>

namespace cratona::portable {
namespace {

/// sin(angle + quarter_turns * pi / 2), by Taylor series within an eighth of a turn.
double shifted_sine(double angle, int quarter_turns) {
    const double nearest = std::floor(angle / (pi / 2) + 0.5);
    const double rest = angle - nearest * (pi / 2);
    const int quadrant = wrapped(static_cast<int>(std::fmod(nearest, 4.0)) + quarter_turns, 4);
    const bool sine_series = quadrant % 2 == 0;

    double sum = 1;
    for (int power = sine_series ? 17 : 16; power > 1; power -= 2) {
        sum = 1 - sum * rest * rest / (power * (power - 1));
    }
    if (sine_series) sum *= rest;
    return quadrant < 2 ? sum : -sum;
}

/// For tangents from 0 to 1. Halving the angle twice makes the Taylor series converge quickly.
double small_atan(double tangent) {
    for (int halving = 0; halving < 2; ++halving) tangent /= 1 + std::sqrt(1 + tangent * tangent);
    double sum = 0;
    for (int power = 21; power > 0; power -= 2) sum = 1.0 / power - sum * tangent * tangent;
    return 4 * sum * tangent;
}

} // namespace

double sin(double angle) {
    return shifted_sine(angle, 0);
}

double cos(double angle) {
    return shifted_sine(angle, 1);
}

double tan(double angle) {
    return sin(angle) / cos(angle);
}

double atan2(double y, double x) {
    const double across = std::abs(x);
    const double up = std::abs(y);
    if (across == 0 && up == 0) return 0;
    const double angle = up <= across ? small_atan(up / across) : pi / 2 - small_atan(across / up);
    return std::copysign(x < 0 ? pi - angle : angle, y);
}

} // namespace cratona::portable
