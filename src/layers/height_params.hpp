// Heights and lengths as several layers take them.
#pragma once

#include "base/error.hpp"
#include "base/text.hpp"
#include "layers/blend.hpp"

namespace cratona {

/// The samples of a world that is wider than this lie kilometres apart, where no ground is steep.
inline constexpr double widest_steep_world_m = 1e6;

inline Param low_param(Value initial, std::string_view help) {
    return {.name = "low",
            .label = "Lowest",
            .help = help,
            .initial = std::move(initial),
            .unit = "m",
            .limits = height_limits,
            .condition = unless_overlaid};
}

inline Param high_param(Value initial, std::string_view help) {
    Param param = low_param(std::move(initial), help);
    param.name = "high";
    param.label = "Highest";
    return param;
}

/// To two digits, for a first value that reads well.
inline double round_length(double metres) {
    return std::max(0.001, rounded(metres, 2));
}

/// `own` stands in for a bound that is automatic.
inline Range height_range(const Settings& settings, Range own = {}) {
    if (is_overlaid(settings)) return {0, 1};
    const Range range{settings.number_unless_automatic("low").value_or(own.low),
                      settings.number_unless_automatic("high").value_or(own.high)};
    if (range.low > range.high) {
        fail_usage("The lowest height (low, {} m) lies above the highest (high, {} m).", range.low,
                   range.high);
    }
    return range;
}

/// Maps `from` linearly onto `to`, ends exactly on ends. An empty range goes to `to.low`.
inline void stretch(const Job& job, Field& field, Range from, Range to) {
    if (from == to) return;
    const double factor = from.span() > 0 ? to.span() / from.span() : 0;
    transform(job, field, [=](float value) {
        return static_cast<float>(to.low + (value - from.low) * factor);
    });
}

} // namespace cratona
