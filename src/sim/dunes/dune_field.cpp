// Two sets of rows (dune_rows.cpp), joined by hand-tuned shares.
#include "sim/dunes/dune_field.hpp"

#include "base/hash.hpp"
#include "base/transition.hpp"

namespace cratona {

namespace {

/// The smaller dunes, against the large. They climb a large one's back, and merge into its brink.
constexpr double small_spacing = 0.19;
constexpr float small_height = 0.11F;
constexpr double small_veer_degrees = 32;
constexpr Transition on_back{0, 0.15F};
constexpr Transition before_brink{0, 1.2F};
/// Dunes that the grid cannot show fade, or they would alias.
constexpr Transition shown_cells{2, 5};

float share_shown(const Grid& grid, double spacing) {
    return shown_cells(static_cast<float>(spacing / grid.coarsest_cell()));
}

} // namespace

DuneField::DuneField(const Grid& grid, const DuneRecipe& recipe, float height, const Field& supply,
                     const Field& base)
    : height_(height),
      large_share_(share_shown(grid, recipe.spacing)),
      small_share_(share_shown(grid, small_spacing * recipe.spacing)),
      large_(grid, {recipe.seed, recipe.spacing, height, recipe.wind, sand_repose}, supply, base),
      small_(grid,
             {hash_of(recipe.seed, "small"), small_spacing * recipe.spacing,
              small_height * height * small_share_, recipe.wind + small_veer_degrees, sand_repose},
             supply, base) {}

Batch DuneField::heights_at(const Points& points) const {
    Batch small{};
    if (small_share_ > 0) {
        for (const DuneSides& row : small_.at(points)) {
            for (int i = 0; i < points.count; ++i)
                small[i] = std::max(small[i], std::min(row.stoss[i], row.slip[i]));
        }
    }
    Batch dunes{};
    for (const DuneSides& row : large_.at(points)) {
        for (int i = 0; i < points.count; ++i) {
            const float back =
                row.stoss[i] + small[i] * on_back(row.stoss[i] / height_) *
                                   before_brink((row.slip[i] - row.stoss[i]) / height_);
            dunes[i] = std::max(dunes[i], large_share_ * std::min(back, row.slip[i]));
        }
    }
    return dunes;
}

} // namespace cratona
