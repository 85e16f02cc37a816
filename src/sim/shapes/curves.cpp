// Cubic Hermite curves, whose tangents shorten at sharp corners and by short sides, so that they
// never swing wide of what was drawn. Raggedness is a chain of ever finer displacements by noise,
// each too gentle to fold the curve.
#include "sim/shapes/curves.hpp"

#include "base/portable_math.hpp"

namespace cratona {
namespace {

constexpr double most_curve_spots = 12000;

namespace raggedness {
constexpr int stages = 5;
constexpr double finer_by = 2.3;
/// The deviation of a stage's displacement, in its wavelengths.
constexpr double first_amplitude = 0.115;
constexpr double amplitude = 0.085;
/// How much of the fine stages is left in a bay, where beaches smooth the shore.
constexpr double left_in_bays = 0.3;
} // namespace raggedness

Spot tangent_at(std::span<const Spot> points, std::size_t index, const Rounding& rounding) {
    const std::size_t count = points.size();
    const Spot before = points[index] - points[(index + count - 1) % count];
    const Spot after = points[(index + 1) % count] - points[index];
    if (rounding.roundness < 0) return {};
    if (!rounding.is_closed && index == 0) return after;
    if (!rounding.is_closed && index + 1 == count) return before;
    const double straightness = inner(unit_of(before), unit_of(after));
    return unit_of(unit_of(before) + unit_of(after)) *
           (std::min(norm(before), norm(after)) *
            lerp(std::max(straightness, 0.0), 1.0, rounding.roundness));
}

/// Takes out, between each two drawn points, what has moved those two.
void pin(const DrawnCurve& curve, Spots& moved) {
    Spots errors;
    for (const std::size_t index : curve.drawn) errors.push_back(moved[index] - curve.spots[index]);
    for (std::size_t point = 0; point < errors.size(); ++point) {
        const std::size_t first = curve.drawn[point];
        const std::size_t end = point + 1 < errors.size() ? curve.drawn[point + 1] : moved.size();
        for (std::size_t i = first; i < end; ++i) {
            const double share = static_cast<double>(i - first) / static_cast<double>(end - first);
            moved[i] = moved[i] - between(errors[point], errors[(point + 1) % errors.size()],
                                          smoothstep(0.0, 1.0, share));
        }
    }
}

/// For each spot, about the metres between the drawn points around it. Noise that is coarser than
/// that would be pinned out again, and could fold the curve on the way.
std::vector<double> gaps_between_drawn(const DrawnCurve& curve) {
    const std::size_t count = curve.drawn.size();
    const auto gap_after = [&](std::size_t point) {
        point = curve.is_closed ? point % count : std::min(point, count - 2);
        return norm(curve.spots[curve.drawn[(point + 1) % count]] -
                    curve.spots[curve.drawn[point]]);
    };
    std::vector<double> gaps;
    for (std::size_t point = 0; point < count; ++point) {
        const std::size_t first = curve.drawn[point];
        const std::size_t end = point + 1 < count ? curve.drawn[point + 1] : curve.spots.size();
        const double own = gap_after(point);
        const double from =
            std::min(own, gap_after(curve.is_closed || point == 0 ? point + count - 1 : point - 1));
        const double to = std::min(own, gap_after(point + 1));
        for (std::size_t i = first; i < end; ++i) {
            const double share = static_cast<double>(i - first) / static_cast<double>(end - first);
            gaps.push_back(std::min({own, from + 2 * own * share, to + 2 * own * (1 - share)}));
        }
    }
    return gaps;
}

/// One pass of a box filter. Beyond an open end the values are reflected through it.
template <class T>
std::vector<T> box_filtered(const std::vector<T>& values, int reach, bool is_closed) {
    const int count = static_cast<int>(values.size());
    const auto at = [&](int index) {
        if (is_closed) return values[wrapped(index, count)];
        const int end = std::clamp(index, 0, count - 1);
        return values[end] * 2 - values[std::clamp(2 * end - index, 0, count - 1)];
    };
    std::vector<T> means(values.size());
    T sum{};
    for (int i = -reach; i < reach; ++i) sum = sum + at(i);
    for (int i = 0; i < count; ++i) {
        sum = sum + at(i + reach);
        means[i] = sum * (1.0 / (2 * reach + 1));
        sum = sum - at(i - reach);
    }
    return means;
}

template <class T>
std::vector<T> bell_filtered(std::vector<T> values, int reach, bool is_closed) {
    reach = std::min(reach, static_cast<int>(values.size()) / 4);
    for (const int part : {(reach + 1) / 2, reach / 2, (reach + 1) / 2})
        values = box_filtered(values, part, is_closed);
    return values;
}

} // namespace

DrawnCurve curve_through(std::span<const Spot> points, const Rounding& rounding) {
    const double step =
        std::max(rounding.step, length_along(points, rounding.is_closed) / most_curve_spots);
    DrawnCurve curve{.is_closed = rounding.is_closed};
    for (std::size_t index = 0; index < points.size(); ++index) {
        const std::size_t next = (index + 1) % points.size();
        curve.drawn.push_back(curve.spots.size());
        curve.spots.push_back(points[index]);
        if (next == 0 && !rounding.is_closed) break;
        const Spot leaving = tangent_at(points, index, rounding);
        const Spot arriving = tangent_at(points, next, rounding);
        const int parts = static_cast<int>(std::ceil(norm(points[next] - points[index]) / step));
        // Four spots for each that is kept, since a cubic does not run at an even pace.
        Spots fine;
        for (int part = 0; parts > 1 && part <= 4 * parts; ++part) {
            const double t = part / (4.0 * parts);
            fine.push_back(between(points[index], points[next], smoothstep(0.0, 1.0, t)) +
                           (leaving * (1 - t) - arriving * t) * (t * (1 - t)));
        }
        if (fine.empty()) continue;
        const Spots even = evenly_spaced(fine, length_along(fine) / parts);
        curve.spots.insert(curve.spots.end(), even.begin() + 1, even.end() - 1);
    }
    return curve;
}

Spots ragged(const Figure& figure, const DrawnCurve& curve, double wavelength, double amount) {
    using namespace raggedness;
    Spots moved = curve.spots;
    const std::vector<double> gaps = gaps_between_drawn(curve);
    const auto pushes = noise_along(figure.noise("bays", {wavelength}), moved);
    const Spots course = smoothed(moved, 24, curve.is_closed);
    for (std::size_t i = 0; i < moved.size(); ++i) {
        moved[i] = moved[i] +
                   to_the_right(heading_at(course, i, curve.is_closed)) *
                       (pushes[i] * first_amplitude * std::min(wavelength, 2 * gaps[i]) * amount);
    }
    pin(curve, moved);

    const auto rockiness = noise_along(figure.noise("rocks", {1.3 * wavelength}), moved);
    for (int stage = 1; stage < stages; ++stage) {
        wavelength /= finer_by;
        const std::string name = std::to_string(stage);
        const auto east = noise_along(figure.noise("east" + name, {wavelength}), moved);
        const auto south = noise_along(figure.noise("south" + name, {wavelength}), moved);
        for (std::size_t i = 0; i < moved.size(); ++i) {
            const double rough =
                lerp(left_in_bays, 1.0, smoothstep<double>(-1, 0.6, rockiness[i])) *
                std::min(1.0, 2 * gaps[i] / wavelength);
            moved[i] =
                moved[i] + Spot{east[i], south[i]} * (amplitude * wavelength * amount * rough);
        }
    }
    pin(curve, moved);
    return moved;
}

double length_along(std::span<const Spot> line, bool is_closed) {
    double length = is_closed ? norm(line.front() - line.back()) : 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += norm(line[i] - line[i - 1]);
    return length;
}

Spots evenly_spaced(std::span<const Spot> line, double step) {
    const double length = length_along(line);
    const int parts = std::max(1, static_cast<int>(std::lround(length / step)));
    Spots even{line.front()};
    double passed = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const double next = passed + norm(line[i] - line[i - 1]);
        while (std::ssize(even) < parts) {
            const double wanted = length * static_cast<double>(even.size()) / parts;
            if (wanted >= next) break;
            even.push_back(between(line[i - 1], line[i], (wanted - passed) / (next - passed)));
        }
        passed = next;
    }
    even.push_back(line.back());
    return even;
}

Spots smoothed(Spots line, int reach, bool is_closed) {
    return bell_filtered(std::move(line), reach, is_closed);
}

std::vector<float> smoothed(std::vector<float> values, int reach) {
    const auto means =
        bell_filtered(std::vector<double>(values.begin(), values.end()), reach, false);
    std::ranges::transform(means, values.begin(),
                           [](double mean) { return static_cast<float>(mean); });
    return values;
}

Spots coarsened(const Spots& ring, int stride) {
    constexpr int fewest_spots = 12;
    stride = std::clamp(static_cast<int>(ring.size()) / fewest_spots, 1, stride);
    const Spots even = smoothed(ring, stride, true);
    Spots kept;
    for (std::size_t i = 0; i < even.size(); i += stride) kept.push_back(even[i]);
    return kept;
}

Spot heading_at(std::span<const Spot> line, std::size_t index, bool is_closed) {
    const std::size_t count = line.size();
    const std::size_t before = is_closed || index > 0 ? (index + count - 1) % count : index;
    const std::size_t after = is_closed || index + 1 < count ? (index + 1) % count : index;
    return unit_of(line[after] - line[before]);
}

} // namespace cratona
