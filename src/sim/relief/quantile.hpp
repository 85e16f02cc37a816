#pragma once

#include "grid/field.hpp"

#include <vector>

namespace cratona {

/// The value that this share of the samples lies below, of those that `counts` takes; 0 if it takes
/// none.
template <class Counts>
[[nodiscard]] float quantile_where(const Field& field, double share, const Counts& counts) {
    std::vector<float> values;
    for (int row = 0; row < field.grid().rows(); ++row) {
        for (const float& value : field.row(row)) {
            if (counts(field.cell_of(value))) values.push_back(value);
        }
    }
    if (values.empty()) return 0;
    const auto found = values.begin() +
                       static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::nth_element(values.begin(), found, values.end());
    return *found;
}

} // namespace cratona
