#pragma once

#include "sim/dunes/dune_rows.hpp"
#include "sim/dunes/dunes.hpp"

namespace cratona {

/// Large dunes with small ones on their backs, as a function of the place.
class DuneField {
public:
    /// The fields are as for `DuneRows`.
    DuneField(const Grid& grid, const DuneRecipe& recipe, float height, const Field& supply,
              const Field& base);

    /// Above the base.
    [[nodiscard]] Batch heights_at(const Points& points) const;

private:
    float height_;
    float large_share_;
    float small_share_;
    DuneRows large_;
    DuneRows small_;
};

} // namespace cratona
