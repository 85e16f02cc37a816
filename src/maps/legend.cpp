#include "maps/legend.hpp"

#include <algorithm>
#include <cmath>

namespace cratona {

Rgba Legend::colour_of(float value) const {
    if (std::isnan(value)) return {};
    const auto next = std::ranges::upper_bound(entries, value, {}, &Entry::value);
    if (next == entries.begin()) return rgba_of(next->rgb);
    const Entry& before = *std::prev(next);
    if (has_classes || next == entries.end()) return rgba_of(before.rgb);
    return mixed(rgba_of(before.rgb), rgba_of(next->rgb),
                 (value - before.value) / (next->value - before.value));
}

} // namespace cratona
