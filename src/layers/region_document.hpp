// Regions as documents: flat ones whose first layer holds a planet.
#pragma once

#include "document/document.hpp"

namespace cratona {

/// In degrees and kilometres.
struct RegionSquare {
    double latitude = 0;
    double longitude = 0;
    double span = 0;
};

inline constexpr Range region_span_limits{5, 2000};

/// The largest span that this planet allows.
[[nodiscard]] double largest_region_span(const World& planet);
/// Throws a UsageError if it is more than that.
void check_span(const World& planet, double span);

/// From the settings of a region layer. It may be null.
[[nodiscard]] const Document* planet_in(const Settings& settings);

/// A new document that looks as the planet does. Throws a UsageError if `planet` is none, or the
/// square lies outside the limits.
[[nodiscard]] Document cut_region(const Document& planet, const RegionSquare& square);

/// The layer that holds the planet; null if the document is no region.
[[nodiscard]] const Layer* region_layer_of(const Document& document);

/// These are for a document that is a region.
[[nodiscard]] const Document& planet_of(const Document& region);
[[nodiscard]] RegionSquare square_of(const Document& region);
[[nodiscard]] Document with_planet(Document region, const Document& planet);
/// With all else kept. It throws as `cut_region` does.
[[nodiscard]] Document moved_region(Document region, const Document& planet,
                                    const RegionSquare& square);

} // namespace cratona
