// Turns the edges of a planet's flow graph into winding lines, by a hand-tuned heuristic. The
// cells' centres are jittered by a hash and smoothed along the main stream. Fractal noise then
// displaces each chord sideways, and fades out at its ends so that the lines join.
#include "sim/region/streams.hpp"

#include "base/portable_math.hpp"
#include "base/quick_math.hpp"
#include "sim/noise/noise.hpp"

namespace cratona {
namespace {

/// A length in `_cells` is in cells of the planet.
namespace meander {
constexpr int most_steps_per_cell = 400;
constexpr int shortest_chords_per_cell = 1000;
constexpr double wavelength_cells = 0.9;
constexpr double amplitude_cells = 0.06;
/// The bends fade in over a fifth of the chord at each end.
constexpr int fades_per_chord = 5;
constexpr double jitter_cells = 0.3;
/// A knot is a weighted mean of its own cell and the two beside it on the main stream.
constexpr double own_weight = 0.64;
constexpr double neighbour_weight = 0.18;
} // namespace meander

class StreamFinder {
public:
    StreamFinder(const PlanetSurvey& survey, const Footprint& footprint, double spacing,
                 std::uint64_t seed)
        : survey_(survey),
          graph_(survey.drainage->graph),
          footprint_(footprint),
          cell_(survey.grid().cell_x),
          step_(std::max(spacing, cell_ / meander::most_steps_per_cell)),
          seed_(seed),
          bends_({.seed = hash_of(seed, "bends"),
                  .feature_size = meander::wavelength_cells * cell_,
                  .octaves = 6,
                  .gain = 0.56,
                  .origin = footprint.centre()},
                 step_) {}

    [[nodiscard]] Stream stream_from(Cell cell) const {
        const Cell below = graph_.receiver[cell];
        const Direction start = footprint_.local_of(knot_of(cell));
        const Direction chord = footprint_.local_of(knot_of(below)) - start;
        Stream stream{.start = start,
                      .heading = normalised(chord),
                      .length = static_cast<float>(
                          std::max(length_of(chord), cell_ / meander::shortest_chords_per_cell)),
                      .beds = {survey_.beds.data()[cell], survey_.beds.data()[below]},
                      .area = survey_.areas.data()[cell],
                      .discharge = survey_.drainage->discharges.data()[cell],
                      .leaves_a_lake = survey_.is_wet(cell)};
        wind(stream);
        return stream;
    }

private:
    /// The cell's centre, jittered so that streams do not follow the grid's lines.
    [[nodiscard]] Direction loosened(Cell cell) const {
        const auto shift = [&](int axis) { return signed_unit(hash_of(seed_, cell, axis)); };
        return graph_.cells.position(cell) +
               Direction{shift(0), shift(1), shift(2)} * (meander::jitter_cells * cell_);
    }

    [[nodiscard]] Cell main_donor_of(Cell cell) const {
        Cell main = cell;
        const float* const areas = survey_.areas.data();
        for (int way = 0; way < std::ssize(ways); ++way) {
            const Cell next = graph_.cells.neighbour(graph_.cells.place_of(cell), way);
            if (next != no_cell && graph_.receiver[next] == cell &&
                (main == cell || areas[next] > areas[main]))
                main = next;
        }
        return main;
    }

    /// Where streams meet in a cell. The cell's neighbours along the main stream round the corner.
    [[nodiscard]] Direction knot_of(Cell cell) const {
        if (survey_.is_wet(cell)) return graph_.cells.position(cell);
        return loosened(cell) * meander::own_weight +
               (loosened(main_donor_of(cell)) + loosened(graph_.receiver[cell])) *
                   meander::neighbour_weight;
    }

    void wind(Stream& stream) const {
        const int steps = std::max(2, static_cast<int>(stream.length / step_));
        const auto size = static_cast<float>(meander::amplitude_cells * cell_);
        for (int first = 0; first <= steps; first += batch_size) {
            Points chord{.count = std::min(batch_size, steps + 1 - first)};
            const auto share = [&](int i) { return static_cast<float>(first + i) / steps; };
            for (int i = 0; i < chord.count; ++i)
                chord.put(i, stream.start + stream.heading * (share(i) * stream.length));
            Batch noise;
            bends_.evaluate(footprint_.offsets_of(chord), noise);
            for (int i = 0; i < chord.count; ++i) {
                const float from_end =
                    std::min(1.0F, meander::fades_per_chord * std::min(share(i), 1 - share(i)));
                stream.asides.push_back(size * noise[i] * from_end * (2 - from_end));
            }
        }
    }

    const PlanetSurvey& survey_;
    const FlowGraph& graph_;
    const Footprint& footprint_;
    double cell_;
    double step_;
    std::uint64_t seed_;
    Noise bends_;
};

} // namespace

float Stream::aside_at(float share) const {
    const auto last = static_cast<int>(asides.size()) - 1;
    const int before = std::min(static_cast<int>(share * last), last - 1);
    return lerp(asides[before], asides[before + 1], share * last - before);
}

Direction Stream::place_at(float share) const {
    return start + heading * (share * length) +
           Direction{-heading[1], heading[0], 0} * aside_at(share);
}

std::pair<float, float> Stream::locate(float x, float y) const {
    const Direction from_start = Direction{x, y, 0} - start;
    const auto along = static_cast<float>(dot(from_start, heading));
    const auto aside = static_cast<float>(cross(heading, from_start)[2]);
    const float share = quick::clamp(along / length, 0, 1);
    constexpr int tries_each_way = 3;
    constexpr int steps_per_distance = 5;
    // The nearest point is no further along than the one abreast is away, so a few tries suffice.
    const float step = std::abs(aside - aside_at(share)) / (steps_per_distance * length);
    float least = std::numeric_limits<float>::max();
    for (int i = -tries_each_way; i <= tries_each_way; ++i) {
        const float there = quick::clamp(share + i * step, 0, 1);
        const float ahead = along - there * length;
        const float across = aside - aside_at(there);
        least = std::min(least, ahead * ahead + across * across);
    }
    return {share, std::sqrt(least)};
}

double stream_spacing(const Grid& planet, double span) {
    constexpr int most_streams_across = 110;
    return std::max(planet.cell_x, span / most_streams_across);
}

std::vector<Stream> streams_on(const PlanetSurvey& survey, const Footprint& footprint,
                               const Grid& sheet, double span, double spacing, std::uint64_t seed) {
    constexpr double corner_reach = 1.5;           // In half sides: a little over the root of 2.
    constexpr double least_area_in_spacings = 1.3; // In squares of the streams' spacing.
    // A river drains at least the region's area over this.
    constexpr int rivers_per_region = 256;
    if (!survey.drainage) return {};
    const FlowGraph& graph = survey.drainage->graph;
    const double apart = stream_spacing(survey.grid(), span);
    const double half = sheet.length_x() / 2;
    std::vector<Cell> sources;
    for (const SampleRect& part :
         rects_of(survey.grid(), {footprint.centre(), corner_reach * half})) {
        for (int index = 0; index < part.width() * part.height(); ++index) {
            const Cell cell = graph.cells.at(
                {part.face, part.left + index % part.width(), part.top + index / part.width()});
            const bool is_open_water = survey.is_wet(cell) && survey.is_wet(graph.receiver[cell]);
            if (is_open_water || graph.is_outlet(cell) ||
                survey.areas.data()[cell] < least_area_in_spacings * apart * apart)
                continue;
            const Direction local = footprint.local_of(graph.cells.position(cell));
            if (std::max(std::abs(local[0]), std::abs(local[1])) < half) sources.push_back(cell);
        }
    }
    std::ranges::sort(sources, {},
                      [&](Cell cell) { return std::pair(survey.areas.data()[cell], cell); });

    const StreamFinder finder(survey, footprint, spacing, seed);
    std::vector<Stream> streams;
    for (const Cell cell : sources) {
        Stream& stream = streams.emplace_back(finder.stream_from(cell));
        stream.is_river = stream.area >= span * span / rivers_per_region;
    }
    return streams;
}

std::vector<Cell> course_of(const Stream& stream, const Cells& cells) {
    const Grid& grid = cells.grid();
    const auto in_cells = [&](std::size_t point) {
        const Direction place = stream.place_at(static_cast<float>(point) /
                                                static_cast<float>(stream.asides.size() - 1));
        return Direction{place[0] / grid.cell_x + grid.width / 2.0,
                         place[1] / grid.cell_y + grid.height / 2.0, 0};
    };
    std::vector<Cell> course;
    const auto pass = [&](const Direction& at) {
        const bool is_inside =
            at[0] >= 0 && at[0] < grid.width && at[1] >= 0 && at[1] < grid.height;
        const Cell cell =
            is_inside ? cells.at({0, static_cast<int>(at[0]), static_cast<int>(at[1])}) : no_cell;
        if (course.empty() || course.back() != cell) course.push_back(cell);
    };
    pass(in_cells(0));
    for (std::size_t point = 1; point < stream.asides.size(); ++point) {
        const Direction from = in_cells(point - 1);
        const Direction way = in_cells(point) - from;
        const bool is_far = length_of(from) > length_of(way) + grid.width + grid.height;
        const int steps = is_far ? 1 : 1 + static_cast<int>(length_of(way));
        for (int step = 1; step <= steps; ++step)
            pass(from + way * (static_cast<double>(step) / steps));
    }
    return course;
}

} // namespace cratona
