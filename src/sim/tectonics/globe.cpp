// Geometry on the layout's cube sphere: a distance transform by propagating the nearest source from
// cell to cell, quantiles of area by bisection, and Rodrigues' rotation formula.
// The transform is approximate, since a cell only learns of its neighbours' sources.
#include "sim/tectonics/globe.hpp"

#include "base/portable_math.hpp"

#include <deque>

namespace cratona {

Globe::Globe()
    : cells_(layout_grid()),
      directions_(cells_.storage_size()),
      neighbours_(cells_.storage_size()),
      shares_(cells_.storage_size()) {
    for (int row = 0; row < cells_.rows(); ++row) {
        for (int x = 0; x < cells_.columns(); ++x) {
            const FaceCell place = cells_.place_in_row(row, x);
            const Cell cell = all_.emplace_back(cells_.at(place));
            directions_[cell] = normalised(cells_.position(place));
            shares_[cell] =
                static_cast<float>(cells_.areas(row)[x] / (4 * pi * globe_radius * globe_radius));
            for (int way = 0; way < 8; ++way) {
                const Cell other = cells_.neighbour(place, way);
                neighbours_[cell][way] = other == no_cell ? cell : other;
            }
        }
    }
}

float Globe::exceeded_on(const Field& field, double share) const {
    constexpr int halvings = 18;
    Range range{1e30, -1e30};
    for (const Cell cell : all_) range = range.united({field.data()[cell], field.data()[cell]});
    for (int halving = 0; halving < halvings; ++halving) {
        const auto middle = static_cast<float>((range.low + range.high) / 2);
        double above = 0;
        for (const Cell cell : all_) above += field.data()[cell] > middle ? shares_[cell] : 0;
        (above > share ? range.low : range.high) = middle;
    }
    return static_cast<float>(range.high);
}

/// Each cell offers its source to its neighbours, until none finds a nearer one.
std::vector<Cell> Globe::nearest(const std::function<bool(Cell)>& is_source) const {
    std::vector<Cell> sources(cells_.storage_size(), no_cell);
    std::vector<double> closeness(cells_.storage_size(), -2);
    std::vector<bool> is_waiting(cells_.storage_size());
    std::deque<Cell> waiting;
    for (const Cell cell : all_) {
        if (!is_source(cell)) continue;
        sources[cell] = cell;
        closeness[cell] = 2;
        waiting.push_back(cell);
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        const Cell source = sources[waiting.front()];
        is_waiting[waiting.front()] = false;
        for (const Cell next : neighbours_[waiting.front()]) {
            const double offered = dot(directions_[next], directions_[source]);
            if (offered <= closeness[next]) continue;
            sources[next] = source;
            closeness[next] = offered;
            if (!is_waiting[next]) waiting.push_back(next);
            is_waiting[next] = true;
        }
    }
    return sources;
}

float Globe::distance(Cell from, Cell to) const {
    return to == no_cell ? static_cast<float>(pi * globe_radius)
                         : arc_between(directions_[from], directions_[to]);
}

Field Globe::distances(const std::function<bool(Cell)>& is_source) const {
    const std::vector<Cell> sources = nearest(is_source);
    return field([&](Cell cell) { return distance(cell, sources[cell]); });
}

Field Globe::signed_distances(const std::function<bool(Cell)>& is_inside) const {
    std::array<std::vector<Cell>, 2> sources;
    for_each_band(Job(), {2, 1}, [&](Band side) {
        sources[side.index] =
            nearest([&](Cell cell) { return is_inside(cell) == (side.index == 0); });
    });
    const auto half_cell = static_cast<float>(cells_.grid().cell_x / 2);
    return field([&](Cell cell) {
        return is_inside(cell) ? distance(cell, sources[1][cell]) - half_cell
                               : half_cell - distance(cell, sources[0][cell]);
    });
}

const Globe& globe() {
    static const Globe shared;
    return shared;
}

/// The chord, lengthened by the first terms of the arcsine. It falls short only near the far side.
float arc_between(const Direction& from, const Direction& to) {
    constexpr double higher_terms = 0.35; // Tuned to stand for the rest of the series.
    const double half = length_of(to - from) / 2;
    const double square = half * half;
    return static_cast<float>(2 * globe_radius * half *
                              (1 + square * (1.0 / 6 + square * square * higher_terms)));
}

Direction turned(const Direction& place, const Direction& axis) {
    const double angle = length_of(axis);
    const Direction unit = normalised(axis);
    const double cosine = portable::cos(angle);
    return place * cosine + cross(unit, place) * portable::sin(angle) +
           unit * (dot(unit, place) * (1 - cosine));
}

} // namespace cratona
