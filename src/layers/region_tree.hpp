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

/// The project without that region and those cut from it. What was open stays open, or else the
/// region's parent is. Throws as `opened` does.
[[nodiscard]] Document without_region(const Document& document, std::string_view name);

struct ListedRegion {
    std::string name;
    int depth; ///< From 1.
    double span;
};
/// All of the project's: by name, each followed by its own.
[[nodiscard]] std::vector<ListedRegion> regions_in(const Document& document);

[[nodiscard]] std::string free_region_name(const Document& document);
/// Throws a UsageError if an edit has given the open region the name of another, or has put it or
/// one of its own outside its parent. What was wrong `before` may stay, so that it can be mended
/// step by step.
void check_regions(const Document& document, const Document& before);

/// The same project with another node open: a region, or with no name the world.
[[nodiscard]] Document opened_at(const Document& document, const std::string& name);
/// What `opened_at` calls the open one.
[[nodiscard]] std::string open_name(const Document& document);

} // namespace cratona
