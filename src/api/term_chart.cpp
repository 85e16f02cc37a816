#include "api/term_chart.hpp"

#include "base/text.hpp"

#include <cmath>

namespace cratona {
namespace {

/// An even selection of about this many rows and columns is as good for so small a chart.
constexpr int lines_counted = 400;
/// Handles land on about this many values along the axis.
constexpr double handle_steps = 200;
/// A bin is cut off at this many times the count of the next fullest.
constexpr double tallest_spike = 2;

TermBand in_degrees(TermBand band) {
    for (std::optional<TermBand::Edge>* edge : {&band.from, &band.to}) {
        if (!band.is_in_tangents || !*edge) continue;
        const auto [tangent, soft] = **edge;
        *edge = {std::atan(tangent) / radians_per_degree,
                 soft / (1 + tangent * tangent) / radians_per_degree};
    }
    band.is_in_tangents = false;
    return band;
}

Range axis_for(MapKind kind, Range usual) {
    if (kind == MapKind::bearing) return {0, 360};
    if (kind == MapKind::share) return {0, 1};
    if (kind == MapKind::classes) return {usual.low - 0.5, usual.high + 0.5};
    if (kind == MapKind::incline) usual.low = 0;
    return usual.span() > 0 ? usual : Range{usual.low, usual.low + std::max(1.0, usual.low)};
}

double round_value(const TermChart& chart, double value) {
    if (chart.band.kind == MapKind::classes) return std::round(value) + 0.0;
    if (chart.band.kind == MapKind::logarithmic) return rounded(value, 2);
    const double step = std::pow(10, std::floor(std::log10(chart.axis.span() / handle_steps)));
    return rounded(std::round(value / step) * step, 10) + 0.0;
}

/// A single value that covers much ground, such as the sea's distance of 0, would flatten all other
/// bars. Classes and shares have few values anyway, and keep their proportions.
double count_of_a_full_bar(std::vector<double> counts, MapKind kind) {
    std::ranges::sort(counts, std::greater());
    const bool has_few_values = kind == MapKind::classes || kind == MapKind::share;
    return std::max(1.0,
                    has_few_values ? counts[0] : std::min(counts[0], tallest_spike * counts[1]));
}

} // namespace

double TermChart::place_of(double value) const {
    if (band.kind == MapKind::bearing && value < 0) value += axis.high;
    value = std::clamp(value, axis.low, axis.high);
    return band.kind == MapKind::logarithmic
               ? std::log(value / axis.low) / std::log(axis.high / axis.low)
               : (value - axis.low) / axis.span();
}

double TermChart::value_at(double place) const {
    return band.kind == MapKind::logarithmic ? axis.low * std::pow(axis.high / axis.low, place)
                                             : axis.low + axis.span() * place;
}

std::optional<double> TermChart::value_of(TermHandle handle) const {
    // The edges of classes lie between their numbers.
    const double inset = band.kind == MapKind::classes ? 0.5 : 0;
    if (handle == TermHandle::from) return band.from ? band.from->middle + inset : axis.low;
    if (handle == TermHandle::to) return band.to ? band.to->middle - inset : axis.high;
    if (band.kind == MapKind::classes || (!band.from && !band.to)) return std::nullopt;
    return band.from ? band.from->middle + band.from->soft : band.to->middle - band.to->soft;
}

std::vector<float> TermChart::weights() const {
    Field values(Grid::plane({bin_count, 2}, 1, 1), 0.0F);
    for (int bin = 0; bin < bin_count; ++bin)
        values.row(0)[bin] = static_cast<float>(value_at((bin + 0.5) / bin_count));
    band.cut(Job(), values);
    return {values.row(0).begin(), values.row(0).end()};
}

void TermChart::follow(const Settings& term) {
    const double inset = band.kind == MapKind::classes ? 0.5 : 0;
    const double usual_soft = band.from.value_or(band.to.value_or(TermBand::Edge{0, 0})).soft;
    const auto take = [&](std::optional<TermBand::Edge>& edge, const char* name, double shift) {
        if (const auto middle = term.number_unless_automatic(name))
            edge = {*middle + shift, edge ? edge->soft : usual_soft};
        if (edge && inset == 0)
            edge->soft = term.number_unless_automatic("soft").value_or(edge->soft);
    };
    take(band.from, "from", -inset);
    take(band.to, "to", inset);
}

TermChart measure_term(const Job& job, Evaluator& evaluator, const Document& document,
                       const std::string& id, std::size_t index, const Grid& grid) {
    TermChart chart{.shares = std::vector<double>(TermChart::bin_count)};
    std::shared_ptr<const SampledMap> map;
    evaluator.inspect(job, document, id, grid, [&](const LayerContext& context) {
        const Settings& term = context.settings.records("masks")[index];
        TermValues values(context);
        chart.band = in_degrees(band_of(term, values));
        chart.unit = term.param("from").unit;
        map = values.of(term, grid);
    });
    chart.legend = map->legend;
    chart.axis = axis_for(chart.band.kind, map->usual);
    for (int row = 0; row < grid.rows(); row += 1 + grid.rows() / lines_counted) {
        for (int x = 0; x < grid.width; x += 1 + grid.width / lines_counted) {
            const float value = map->values->row(row)[x];
            if (value < chart.axis.low || value > chart.axis.high) continue;
            ++chart.shares[std::min(static_cast<int>(chart.place_of(value) * TermChart::bin_count),
                                    TermChart::bin_count - 1)];
        }
    }
    const double full = count_of_a_full_bar(chart.shares, chart.band.kind);
    for (double& share : chart.shares) share = std::min(1.0, share / full);
    return chart;
}

void place_handle(Document& document, const std::string& term, const TermChart& chart,
                  TermHandle handle, double place) {
    const TermBand& band = chart.band;
    const auto number_at = [&](const char* name, TermHandle its_handle) {
        const Value now = document.value(term + name);
        return std::holds_alternative<double>(now)
                   ? std::get<double>(now)
                   : round_value(chart, chart.value_of(its_handle).value());
    };
    const auto put = [&](const char* name, std::optional<double> number) {
        const Range limits = document.param(term + name).limits;
        document.set_value(
            term + name, number ? Value(std::clamp(*number, limits.low, limits.high)) : Automatic(),
            Checking::later);
    };
    const double value = chart.value_at(std::clamp(place, 0.0, 1.0));
    std::optional<double> from =
        band.from ? std::optional(number_at(".from", TermHandle::from)) : std::nullopt;
    std::optional<double> to =
        band.to ? std::optional(number_at(".to", TermHandle::to)) : std::nullopt;
    if (handle == TermHandle::soft)
        return put(".soft", round_value(chart, std::max(0.0, from ? value - *from
                                                                  : to.value_or(value) - value)));

    const bool wraps = band.kind == MapKind::bearing;
    const bool may_open = !wraps && band.kind != MapKind::classes;
    const double moved = round_value(chart, value);
    if (handle == TermHandle::from) {
        from = wraps ? moved : std::min(moved, to.value_or(moved));
        if (may_open && place <= 0 && to) from.reset();
    } else {
        to = wraps ? moved : std::max(moved, from.value_or(moved));
        if (may_open && place >= 1 && from) to.reset();
    }
    put(".from", from);
    put(".to", to);
}

} // namespace cratona
