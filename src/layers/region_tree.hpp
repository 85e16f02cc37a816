// A project's regions form a tree, and the document is the one of them that is open. It holds its
// parent, which holds the rest: so each can be rendered as it stands, and none is there twice.
#pragma once

#include "layers/region_document.hpp"

namespace cratona {

/// 0 for a world that is no region.
[[nodiscard]] int region_depth(const Document& document);

/// The parent, with this region among its others.
[[nodiscard]] Document closed(const Document& region);
/// The world that all regions are cut from.
[[nodiscard]] Document topmost(Document document);
/// Any region of the project. Throws a UsageError that lists them if none has that name.
[[nodiscard]] Document opened(const Document& document, std::string_view name);

struct ListedRegion {
    std::string name;
    int depth; ///< From 1.
    double span;
};
/// All of the project's: by name, each followed by its own.
[[nodiscard]] std::vector<ListedRegion> regions_in(const Document& document);

[[nodiscard]] std::string free_region_name(const Document& document);
/// Throws a UsageError if the open region has the name of another, or does not lie in its parent.
void check_open_region(const Document& document);

} // namespace cratona
