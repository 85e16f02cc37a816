#include "layers/mask/band.hpp"

namespace cratona {
namespace {

using Edge = TermBand::Edge;

constexpr double full_turn = 360;
constexpr double right_angle = 90;
/// At a softness of 1, an edge fades over this share of the map's range on either side.
constexpr double softest_share = 0.25;

bool wants_typical_from(const Settings& term) {
    const bool is_automatic = term["from"] == Value(Automatic());
    if (!is_automatic) return !term.number_unless_automatic("from");
    return !term.number_unless_automatic("to") && kind_of(term) != MapKind::share;
}

/// The median leaves out the ground at the map's lowest value, such as the sea's distance of 0.
double typical_value(const SampledMap& map, MapKind kind) {
    if (map.datum) return *map.datum;
    if (kind == MapKind::logarithmic) return std::sqrt(map.usual.low * map.usual.high);
    std::vector<float> values;
    for (int row = 0; row < map.values->grid().rows(); ++row)
        std::ranges::copy_if(map.values->row(row), std::back_inserter(values),
                             [&](float value) { return value > map.usual.low; });
    if (values.empty()) return map.usual.low;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

TermBand slope_band(const Settings& term, TermValues& values) {
    const auto soft = term.number_unless_automatic("soft");
    TermBand band{.kind = MapKind::incline, .is_in_tangents = !soft};
    const auto measure = [&](double degrees) {
        return soft ? degrees : portable::tan(degrees * radians_per_degree);
    };
    const auto edge_at = [&](double middle) {
        return Edge{middle, soft.value_or(term.number("softness") * middle)};
    };

    double from = measure(term.number_unless_automatic("from").value_or(0));
    if (wants_typical_from(term)) {
        const double typical = ruggedness(*values.reference_land());
        from = soft ? portable::atan2(typical, 1) / radians_per_degree : typical;
    }
    // No slope lies beyond level or upright, so nothing fades there.
    if (from > 0) band.from = edge_at(from);
    if (const double to = term.number_unless_automatic("to").value_or(right_angle);
        to < right_angle)
        band.to = edge_at(measure(to));
    return band;
}

/// With no bounds, the half that faces south.
TermBand bearing_band(const Settings& term) {
    const auto from = term.number_unless_automatic("from");
    const auto to = term.number_unless_automatic("to");
    const double soft = term.number_unless_automatic("soft").value_or(term.number("softness") *
                                                                      softest_share * full_turn);
    return {Edge{from.value_or(to ? 0 : right_angle), soft},
            Edge{to.value_or(from ? full_turn : full_turn - right_angle), soft}, MapKind::bearing};
}

TermBand class_band(const Settings& term, TermValues& values) {
    const auto to = term.number_unless_automatic("to");
    const double from =
        wants_typical_from(term)
            ? typical_value(*values.of(term, values.context().world.reference_grid()),
                            MapKind::classes)
            : term.number_unless_automatic("from").value_or(0);
    return {Edge{std::ceil(from) - 0.5, 0}, Edge{std::floor(to.value_or(from)) + 0.5, 0},
            MapKind::classes};
}

void cut_bearings(const Job& job, Edge from, Edge to, Field& values) {
    const double turn = to.middle - from.middle;
    const bool is_all_round = std::abs(turn) >= full_turn;
    const double arc = turn < 0 ? turn + full_turn : turn;
    const double centre = from.middle + arc / 2;
    const Rise outside({arc / 2, from.soft});
    transform(job, values, [=](float bearing) {
        if (bearing < 0) return 0.0F;
        return is_all_round ? 1
                            : 1 - outside(static_cast<float>(
                                      std::abs(std::remainder(bearing - centre, full_turn))));
    });
}

} // namespace

void TermBand::cut(const Job& job, Field& values) const {
    if (!from && !to && kind == MapKind::share) return;
    if (kind == MapKind::bearing && from && to) return cut_bearings(job, *from, *to, values);
    constexpr double unbounded = 1e20;
    const Rise up(from.value_or(Edge{-unbounded, 1}));
    const Rise down(to.value_or(Edge{unbounded, 1}));
    transform(job, values, [=](float value) { return up(value) * (1 - down(value)); });
}

TermBand band_of(const Settings& term, TermValues& values) {
    const MapKind kind = kind_of(term);
    if (kind == MapKind::incline) return slope_band(term, values);
    if (kind == MapKind::bearing) return bearing_band(term);
    if (kind == MapKind::classes) return class_band(term, values);

    // The map is measured on the reference grid, so that the band is the same at every size.
    const auto measured = [&] {
        return kind == MapKind::share ? SampledMap{.usual = {0, 1}, .datum = 0.5}
                                      : *values.of(term, values.context().world.reference_grid());
    };
    const auto edge_at = [&](double middle) {
        if (const auto soft = term.number_unless_automatic("soft")) return Edge{middle, *soft};
        const double softness = term.number("softness");
        return Edge{middle, kind == MapKind::logarithmic
                                ? softness * middle
                                : softness * measured().usual.span() * softest_share};
    };
    auto from = term.number_unless_automatic("from");
    const auto to = term.number_unless_automatic("to");
    if (wants_typical_from(term)) {
        from = typical_value(measured(), kind);
    }
    TermBand band{.kind = kind};
    if (from) band.from = edge_at(*from);
    if (to) band.to = edge_at(*to);
    return band;
}

} // namespace cratona
