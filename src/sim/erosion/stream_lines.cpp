// Streams are traced on the flow graph, smoothed along their main stems, and swung to either side
// where their floor gives them room. Widths and depths follow the drained area, as in hydraulic
// geometry. A larger stream also has a lower floodplain, with the bends that it has left. All
// constants are hand-tuned; an area `a` is in square kilometres.
#include "sim/erosion/stream_lines.hpp"

#include "base/hash.hpp"
#include "base/quick_math.hpp"
#include "base/transition.hpp"
#include "sim/erosion/model.hpp"
#include "sim/filter/blur.hpp"

namespace cratona {
namespace {

namespace reach {
constexpr float least_area = 0.004F;
constexpr int least_cells = 6;
constexpr int smoothing_passes = 6;
/// These are for an area of 1, each with the power of the area that it follows.
constexpr float depth_m = 1.5F;
constexpr float depth_exponent = 0.22F;
constexpr float half_width_m = 1.7F;
constexpr float width_exponent = 0.45F;
constexpr float bend_length_m = 42;
constexpr float swing_m = 15;
constexpr float bend_exponent = 0.3F;
/// Streams run straight where they are steeper than this.
constexpr float straight_slope = 0.12F;
constexpr Transition room{0.35F, 0.95F}; ///< By the share of the ground nearby that is floor.
constexpr int pieces_in_a_step = 2;
/// Bends crowd and spread, and grow and shrink, over these numbers of bends.
constexpr float crowding_bends = 4;
constexpr float crowding = 1.2F;
constexpr float swelling_bends = 7;
constexpr float swelling = 0.6F;
/// Older courses show from these areas on, and come and go over so many bends.
constexpr Transition has_a_past{0.125F, 0.5F};
constexpr float fading_bends = 5;
constexpr Transition showing{-0.4F, 0.5F};
constexpr float least_depth_m = 0.02F;
} // namespace reach

/// One of the lines along a stream, in multiples of the stream's own measures.
struct Course {
    float swing;
    float width;
    float bank_slope;
    float bed;     ///< How far it lies below the floor.
    float deepest; ///< How far it cuts into higher ground.
    bool is_old;
    bool is_patchy; ///< Whether it is silted up in places.
};
/// Today's channel, the floodplain around it, and the bends that it has left.
constexpr std::array<Course, 3> courses{{{1, 1, 0.6F, 1, 2, false, false},
                                         {1, 7, 0.22F, 0.45F, 0.4F, true, false},
                                         {1.5F, 1.2F, 0.22F, 0.65F, 0.6F, true, true}}};

/// Smooth noise along a line, from -1 to 1, with a knot at each whole number.
float wander(std::uint64_t seed, float along) {
    const float knot = quick::floor(along);
    const auto at = [&](int step) {
        return signed_unit(mix(seed + static_cast<std::uint64_t>(static_cast<int>(knot) + step)));
    };
    return cubic(at(-1), at(0), at(1), at(2), along - knot);
}

class StreamTracer {
public:
    StreamTracer(const Job& job, std::uint64_t seed, const FlowGraph& graph, const Field& ground,
                 const Field& rock)
        : seed_(seed), cells_(graph.cells) {
        const Grid& grid = ground.grid();
        const Field openness = blurred(
            job,
            computed(job, grid, [&](Cell cell) { return ground[cell] > rock[cell] ? 1.0F : 0.0F; }),
            std::max<double>(reach::swing_m, grid.coarsest_cell()));
        Buffer<float> areas(cells_.storage_size());
        graph.drained_areas(job, nullptr, areas.data());
        const float least =
            std::max(reach::least_area / per_square_km,
                     static_cast<float>(reach::least_cells * grid.cell_x * grid.cell_y));
        std::vector<int> node_of(cells_.storage_size(), -1);
        const auto add = [&](Cell cell, int below) {
            node_of[cell] = static_cast<int>(nodes_.size());
            nodes_.push_back({.place = cells_.position(cell),
                              .ground = ground[cell],
                              .area = areas[cell] * per_square_km,
                              .room = reach::room(openness[cell]),
                              .below = below < 0 ? node_of[cell] : below});
        };
        for (const Cell cell : graph.upstream(job)) {
            if (areas[cell] < least) continue;
            const Cell receiver = graph.receiver[cell];
            if (node_of[receiver] < 0) add(receiver, -1);
            add(cell, node_of[receiver]);
            int& stem = nodes_[node_of[receiver]].above;
            if (stem < 0 || nodes_[stem].area < nodes_.back().area) stem = node_of[cell];
        }
        for (int pass = 0; pass < reach::smoothing_passes; ++pass) straighten();
        measure();
    }

    [[nodiscard]] std::vector<StreamPiece> streams() const {
        std::vector<StreamPiece> all;
        for (int age = 0; age < std::ssize(courses); ++age) trace(age, all);
        return all;
    }

private:
    struct Node {
        Direction place;
        float ground;
        float area;
        float room;      ///< From 0 between slopes to 1 on an open floor.
        int below;       ///< An outlet's is itself. It comes earlier in the list.
        int above = -1;  ///< On the main stem.
        float bends = 0; ///< How many lie between here and the outlet.
        float slope = 0;
    };

    static float depth_of(const Node& node) {
        return reach::depth_m * quick::pow(node.area, reach::depth_exponent) *
               smoothstep(reach::least_area, 5 * reach::least_area, node.area);
    }

    void straighten() {
        for (Node& node : nodes_) {
            if (node.above < 0 || &nodes_[node.below] == &node) continue;
            node.place = node.place + (cells_.between(node.place, nodes_[node.below].place) +
                                       cells_.between(node.place, nodes_[node.above].place)) *
                                          0.25;
        }
    }

    void measure() {
        constexpr float slope_memory = 0.7F; // The share of the slope below that a node takes over.
        for (Node& node : nodes_) {
            const Node& below = nodes_[node.below];
            const auto length =
                static_cast<float>(length_of(cells_.between(node.place, below.place)));
            constexpr int starts = 1000; // So that no two rivers have the same bends.
            if (&below == &node) node.bends = static_cast<float>(mix(seed_ + node.below) % starts);
            node.bends = below.bends + length / (reach::bend_length_m *
                                                 quick::pow(node.area, reach::bend_exponent));
            node.slope = lerp((node.ground - below.ground) / std::max(length, 1e-3F), below.slope,
                              slope_memory);
        }
    }

    /// Where the stream of that age passes a node.
    [[nodiscard]] Direction swung(int age, const Node& node) const {
        const Direction ahead = cells_.between(node.place, nodes_[nodes_[node.below].below].place);
        const double length = length_of(ahead);
        if (length == 0) return node.place;
        const float along =
            node.bends +
            reach::crowding * wander(hash_of(seed_, age, 1), node.bends / reach::crowding_bends);
        const float swell = 1 + reach::swelling * wander(hash_of(seed_, age, 2),
                                                         node.bends / reach::swelling_bends);
        const float swing = reach::swing_m * courses[age].swing *
                            quick::pow(node.area, reach::bend_exponent) *
                            wander(hash_of(seed_, age), along) * swell * node.room *
                            smoothstep(reach::straight_slope, 0.0F, node.slope);
        return node.place + Direction{ahead[1], -ahead[0], 0} * (swing / length);
    }

    /// A piece of that age without its ends.
    [[nodiscard]] StreamPiece section_of(int age, const Node& node) const {
        constexpr float narrowest = 0.4F; // Of an old course, as a share of its usual width.
        const Course& course = courses[age];
        const float shown =
            reach::showing(wander(hash_of(seed_, age, 3), node.bends / reach::fading_bends));
        const float size = course.is_old ? node.room * reach::has_a_past(node.area) : 1;
        return {.half_width = reach::half_width_m * course.width *
                              quick::pow(node.area, reach::width_exponent) *
                              (course.is_old ? narrowest + shown : 1),
                .bank_slope = course.bank_slope,
                .deepest = depth_of(node) * course.deepest * size * (course.is_patchy ? shown : 1)};
    }

    void trace(int age, std::vector<StreamPiece>& all) const {
        std::vector<Direction> places;
        places.reserve(nodes_.size());
        for (const Node& node : nodes_) places.push_back(swung(age, node));
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            const Node& node = nodes_[index];
            StreamPiece stream = section_of(age, node);
            if (stream.deepest < reach::least_depth_m || node.below == index) continue;
            const std::array run{index, node.below, nodes_[node.below].below};
            const auto at = [&](int piece) {
                const auto weights =
                    spline_weights(static_cast<float>(piece) / reach::pieces_in_a_step);
                Direction place = places[index];
                float bed = 0;
                for (int k = 0; k < 3; ++k) {
                    place = place + cells_.between(places[index], places[run[k]]) * weights[k];
                    bed += weights[k] *
                           (nodes_[run[k]].ground - courses[age].bed * depth_of(nodes_[run[k]]));
                }
                return StreamPiece::End{static_cast<float>(place[0]), static_cast<float>(place[1]),
                                        bed};
            };
            for (int piece = 0; piece < reach::pieces_in_a_step; ++piece) {
                stream.from = at(piece);
                stream.to = at(piece + 1);
                all.push_back(stream);
            }
        }
    }

    std::uint64_t seed_;
    const Cells& cells_;
    std::vector<Node> nodes_;
};

} // namespace

std::vector<StreamPiece> streams_of(const Job& job, std::uint64_t seed, const FlowGraph& graph,
                                    const Field& ground, const Field& rock) {
    return StreamTracer(job, seed, graph, ground, rock).streams();
}

} // namespace cratona
