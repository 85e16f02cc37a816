// The sky view factor of a level patch: the mean over all bearings of the squared cosine of the
// horizon's elevation (Dozier and Frew 1990).

#include "sim/relief/sky_view.hpp"

#include "base/portable_math.hpp"
#include "grid/ground.hpp"
#include "grid/probe.hpp"

namespace cratona {
namespace {

constexpr int bearings_searched = 12;
/// Each look along a bearing goes this many times as far as the one before.
constexpr double search_growth = 1.8;

/// The steepest rise towards the ground along `headings`, or 0 if it all lies lower.
Batch horizons(const Field& heights, const Points& places, const Batch& own, const Points& headings,
               Range distances) {
    Batch steepest{};
    Points ahead{.count = places.count};
    Batch there;
    for (double far = distances.high; far >= distances.low; far /= search_growth) {
        const auto distance = static_cast<float>(far);
        for (int i = 0; i < batch_size; ++i) {
            ahead.x[i] = places.x[i] + distance * headings.x[i];
            ahead.y[i] = places.y[i] + distance * headings.y[i];
            ahead.z[i] = places.z[i] + distance * headings.z[i];
        }
        Probe(heights.grid(), ahead).read(heights, there);
        for (int i = 0; i < places.count; ++i)
            steepest[i] = std::max(steepest[i], (there[i] - own[i]) / distance);
    }
    return steepest;
}

} // namespace

Field sky_view(const Job& job, const Field& heights, double exaggeration, Range distances) {
    const Grid& grid = heights.grid();
    const auto factor = static_cast<float>(exaggeration);
    Field view(grid);
    for_each_point(job, view, [&](const Points& places, std::span<float> shares) {
        job.throw_if_cancelled();
        Batch own;
        std::copy_n(heights.data() + (shares.data() - view.data()), places.count, own.begin());
        Points east;
        Points south;
        for (int i = 0; i < places.count; ++i) {
            const Bearings bearings = bearings_at(grid, places.at(i));
            east.put(i, bearings.east);
            south.put(i, bearings.south);
        }
        std::ranges::fill(shares, 0.0F);
        Points headings;
        for (int bearing = 0; bearing < bearings_searched; ++bearing) {
            const double angle = 2 * pi * bearing / bearings_searched;
            const double cosine = portable::cos(angle);
            const double sine = portable::sin(angle);
            for (int i = 0; i < places.count; ++i)
                headings.put(i, east.at(i) * cosine + south.at(i) * sine);
            const Batch rises = horizons(heights, places, own, headings, distances);
            for (int i = 0; i < places.count; ++i)
                shares[i] += 1 / (1 + factor * rises[i] * factor * rises[i]);
        }
        for (float& share : shares) share /= bearings_searched;
    });
    return view;
}

} // namespace cratona
