#include "formats/reading/point_grid.hpp"

#include "base/portable_math.hpp"
#include "base/translation.hpp"
#include "formats/gdal_scope.hpp"
#include "formats/reading/undeclared_voids.hpp"

#include <gdal_alg.h>

namespace cratona {
namespace {

/// In steps: how far rounding may have moved a point off its line.
constexpr double most_slip = 0.25;
/// Points whose coordinates are only rounded lie on a lattice too, but fill little of it and have
/// few neighbours on it.
constexpr double least_filled_share = 0.5;
constexpr double least_share_with_a_neighbour = 0.75;
constexpr double most_cells_per_point = 64;
constexpr std::size_t most_scattered_points = 5'000'000;

struct SurveyPoints {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> z;
};

/// Even steps along one axis.
struct Lattice {
    double first;
    double step;
    std::int64_t count;

    [[nodiscard]] std::int64_t index_of(double place) const {
        return std::llround((place - first) / step);
    }
};

/// None unless all the places lie on even steps.
std::optional<Lattice> lattice_of(std::vector<double> places) {
    std::ranges::sort(places);
    const double span = places.back() - places.front();
    const double same = span * 1e-6;
    std::vector<double> gaps;
    for (std::size_t i = 1; i < places.size(); ++i) {
        if (places[i] - places[i - 1] > same) gaps.push_back(places[i] - places[i - 1]);
    }
    if (gaps.empty()) return std::nullopt;
    std::ranges::sort(gaps);
    const double usual_gap = gaps[(gaps.size() - 1) / 2];
    std::int64_t steps = 0;
    for (const double gap : gaps) steps += std::llround(gap / usual_gap);
    const Lattice lattice{places.front(), span / static_cast<double>(steps), steps + 1};
    const auto lies_on_it = [&](double place) {
        return std::abs(std::remainder(place - lattice.first, lattice.step)) <
               most_slip * lattice.step;
    };
    return std::ranges::all_of(places, lies_on_it) ? std::optional(lattice) : std::nullopt;
}

Samples samples_on(std::string kind, Lattice east, Lattice north, std::vector<float> heights) {
    Samples samples = samples_in_memory(
        std::move(kind), {static_cast<int>(east.count), static_cast<int>(north.count)},
        std::move(heights));
    const double top = north.first + static_cast<double>(north.count - 1) * north.step;
    samples.declared.transform = {east.first - east.step / 2, east.step, 0,
                                  top + north.step / 2,       0,         -north.step};
    return samples;
}

std::optional<Samples> as_a_grid(const InputFile& input, const SurveyPoints& points,
                                 const ReadOptions& options) {
    const auto east = lattice_of(points.x);
    const auto north = lattice_of(points.y);
    const auto count = static_cast<double>(points.z.size());
    if (!east || !north) return std::nullopt;
    const double cells = static_cast<double>(east->count) * static_cast<double>(north->count);
    if (cells > most_cells_per_point * count) return std::nullopt;

    const Size size = checked_size(input, east->count, north->count, options);
    std::vector<float> heights(size.area(), height_or_void(no_sample));
    std::vector<bool> is_filled(size.area());
    std::size_t clashes = 0;
    for (std::size_t i = 0; i < points.z.size(); ++i) {
        const auto cell = (size.height - 1 - north->index_of(points.y[i])) * size.width +
                          east->index_of(points.x[i]);
        const float height = height_or_void(points.z[i]);
        clashes += std::abs(heights[cell] - height) > 0 ? 1 : 0;
        if (!std::isnan(height)) heights[cell] = height;
        is_filled[cell] = true;
    }
    double with_a_neighbour = 0;
    for (std::size_t cell = 1; cell < is_filled.size(); ++cell)
        with_a_neighbour += is_filled[cell] && is_filled[cell - 1] ? 1 : 0;
    if (count < least_filled_share * cells &&
        with_a_neighbour < least_share_with_a_neighbour * count)
        return std::nullopt;

    Samples samples =
        samples_on(say("Table of points on a grid"), *east, *north, std::move(heights));
    if (clashes > 0) {
        samples.notes.push_back(
            say("{} gives {} places a second height. The later ones were taken.", input.name(),
                clashes));
    }
    return samples;
}

/// Triangles would smear a number that stands for no data, so those points go first.
void drop_voids(SurveyPoints& points, const ReadOptions& options) {
    VoidEvidence evidence(0);
    evidence.add_row(points.z);
    const std::vector<double> voids =
        options.no_data ? std::vector{*options.no_data} : evidence.certain_numbers();
    SurveyPoints kept;
    for (std::size_t i = 0; i < points.z.size(); ++i) {
        const auto is_it = [&](double number) { return is_same_sample(points.z[i], number); };
        if (std::isnan(points.z[i]) || std::ranges::any_of(voids, is_it)) continue;
        kept.x.push_back(points.x[i]);
        kept.y.push_back(points.y[i]);
        kept.z.push_back(points.z[i]);
    }
    points = std::move(kept);
}

/// Qhull would print its own complaint about these.
bool lie_in_a_line(const SurveyPoints& points, double reach) {
    const auto from_first = [&](std::size_t i) {
        return std::array{points.x[i] - points.x[0], points.y[i] - points.y[0]};
    };
    std::array<double, 2> along{};
    for (std::size_t i = 0; i < points.x.size(); ++i) {
        const auto way = from_first(i);
        if (std::abs(way[0]) + std::abs(way[1]) > std::abs(along[0]) + std::abs(along[1]))
            along = way;
    }
    for (std::size_t i = 0; i < points.x.size(); ++i) {
        const auto way = from_first(i);
        if (std::abs(way[0] * along[1] - way[1] * along[0]) > 1e-6 * reach * reach) return false;
    }
    return true;
}

Samples triangulated(const Job& job, const InputFile& input, SurveyPoints points, bool in_degrees,
                     const ReadOptions& options) {
    drop_voids(points, options);
    const std::size_t count = points.z.size();
    if (count > most_scattered_points)
        input.refuse(say("it has more than {} scattered points", most_scattered_points));
    if (count < 3) input.refuse("it has fewer than three points with a height");
    const auto [west, east] = std::ranges::minmax(points.x);
    const auto [south, north] = std::ranges::minmax(points.y);
    // Triangles are drawn on the ground, and near the origin, where they have all their digits.
    const double shrink = in_degrees ? portable::cos((south + north) / 2 * radians_per_degree) : 1;
    for (double& x : points.x) x = (x - west) * shrink;
    for (double& y : points.y) y -= south;
    const double width = (east - west) * shrink;
    const double height = north - south;
    if (lie_in_a_line(points, std::max(width, height)))
        input.refuse("its points lie in one line, and so cover no ground");

    // Two cells to the points' mean distance keep the shape between them.
    constexpr double least_cells_along = 64;
    const double cell = std::min(std::sqrt(width * height / static_cast<double>(count)) / 2,
                                 std::max(width, height) / least_cells_along);
    const Size size = checked_size(input, std::llround(width / cell) + 1,
                                   std::llround(height / cell) + 1, options);
    const Lattice across{west, (east - west) / (size.width - 1), size.width};
    const Lattice up{south, height / (size.height - 1), size.height};

    std::vector<float> heights(size.area());
    const GDALGridLinearOptions linear{sizeof(GDALGridLinearOptions), 0, no_sample};
    const GdalErrors errors;
    Job watched = job;
    const double half = across.step * shrink / 2;
    const CPLErr result = GDALGridCreate(
        GGA_Linear, &linear, count, points.x.data(), points.y.data(), points.z.data(), -half,
        width + half, height + up.step / 2, -up.step / 2, size.width, size.height, GDT_Float32,
        heights.data(), go_on_unless_cancelled, &watched);
    job.throw_if_cancelled();
    if (result != CE_None)
        input.refuse(say("its points cannot be joined ({})", errors.first_error()));
    Samples samples = samples_on(say("Table of {} scattered points, joined by triangles", count),
                                 across, up, std::move(heights));
    samples.declared.marks_its_voids = true;
    return samples;
}

} // namespace

Samples grid_of_points(const Job& job, const InputFile& input, std::vector<double> points,
                       bool are_named_degrees, const ReadOptions& options) {
    SurveyPoints placed;
    for (std::size_t i = 0; i < points.size(); i += 3) {
        if (std::isnan(points[i] + points[i + 1])) continue;
        placed.x.push_back(points[i]);
        placed.y.push_back(points[i + 1]);
        placed.z.push_back(points[i + 2]);
    }
    const std::size_t placeless = points.size() / 3 - placed.z.size();
    points = std::vector<double>();
    if (std::ranges::all_of(placed.z, [](double height) { return std::isnan(height); }))
        input.refuse("none of its rows has both a place and a height");

    const auto is_latitude = [](double degrees) { return std::abs(degrees) <= 90; };
    const bool in_degrees = are_named_degrees && std::ranges::all_of(placed.y, is_latitude);
    const auto is_near_date_line = [](double degrees) { return std::abs(degrees) > 90; };
    if (in_degrees && std::ranges::all_of(placed.x, is_near_date_line) &&
        std::ranges::max(placed.x) > 0) {
        for (double& longitude : placed.x) longitude += longitude < 0 ? 360 : 0;
    }

    std::optional<Samples> grid = as_a_grid(input, placed, options);
    Samples samples =
        grid ? *std::move(grid) : triangulated(job, input, std::move(placed), in_degrees, options);
    if (in_degrees) samples.declared.system = degrees_on_earth();
    if (placeless > 0) {
        samples.notes.push_back(
            say("{} has rows with no place, which are left out: {}.", input.name(), placeless));
    }
    return samples;
}

} // namespace cratona
