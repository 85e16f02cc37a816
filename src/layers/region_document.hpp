// Regions as documents: flat ones whose first layer holds their parent.
#pragma once

#include "document/document.hpp"

namespace cratona {

/// On a planet the middle is in degrees, and on flat land in metres from the centre.
struct RegionSquare {
    double latitude = 0;
    double longitude = 0;
    double span = 0; ///< In kilometres.
    double east = 0;
    double south = 0;

    /// From a place as a path has it.
    [[nodiscard]] static RegionSquare around(const World& parent, const PathPoint& middle,
                                             double span);
    [[nodiscard]] Footprint footprint_in(const World& parent) const;
    bool operator==(const RegionSquare&) const = default;
};

inline constexpr Range region_span_limits{0.25, 1e6};

/// The largest span that this parent allows.
[[nodiscard]] double largest_region_span(const World& parent);

/// The layer's name, or else its id.
[[nodiscard]] const std::string& region_name(const Document& region);

/// These take the settings of a region layer. The parent may be null.
[[nodiscard]] const Document* parent_in(const Settings& settings);
[[nodiscard]] RegionSquare square_in(const Settings& settings);
/// Why the region cannot be made of that parent, with its name. Empty if it can.
[[nodiscard]] std::string region_fault(const Settings& settings, const World& parent,
                                       std::string_view name);
/// The same as a UsageError.
void check_region(const Settings& settings, const World& parent, std::string_view name);

/// A new document that looks as the parent does, with its rules for materials and objects, and has
/// a name of its own. Throws as `check_region` does, or if there would be too many regions.
[[nodiscard]] Document cut_region(const Document& parent, const RegionSquare& square);

/// The layer that says where it lies; null if the document is no region.
[[nodiscard]] const Layer* region_layer_of(const Document& document);

/// These are for a document that is a region. Only one that is open has its parent.
[[nodiscard]] const Document& parent_of(const Document& region);
[[nodiscard]] RegionSquare square_of(const Document& region);
/// A null parent closes it.
[[nodiscard]] Document with_parent(Document region, std::shared_ptr<const Document> parent);
/// What has been placed in it stays on the ground.
void move_region(Document& region, const RegionSquare& square);

} // namespace cratona
