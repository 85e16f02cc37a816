// The kinds of object that a document scatters. objects.hpp finds their places.
#pragma once

#include "document/document.hpp"
#include "document/world.hpp"
#include "model/standard_set.hpp"

namespace cratona {

/// Of all kinds together, counted as if every mask were 1.
inline constexpr double most_objects = 200e6;

struct ObjectKind {
    std::string name;
    ObjectShape shape;
    double spacing; ///< In metres, as is its height at a scale of 1.
    double height;
    float density;
    Range scales;
    Range tilts; ///< In degrees.
    std::optional<std::uint32_t> colour;
    bool keeps_clear; ///< Of water, roads and sites.
    std::uint64_t seed;
    std::string layer; ///< The id of the one that gives it; empty for a standard kind.
    std::optional<std::size_t> standard; ///< Among `standard_scatters`.
};

/// The standard objects stand further apart on wide land, so that they stay a few million. None for
/// a world so wide that they would say nothing of it.
[[nodiscard]] std::optional<double> standard_spacing(const StandardScatter& scatter,
                                                     const World& world);

/// The document's scatters that show or, if it lists none, the standard ones. The widest spacing
/// comes first, since the others give way to it.
[[nodiscard]] std::vector<ObjectKind> object_kinds_of(const Document& document);

/// Throws a UsageError if there could be more than `most_objects`.
void check_object_count(const Document& document);

} // namespace cratona
