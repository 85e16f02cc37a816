// What goes into an engine's folder.
#pragma once

#include "export/options.hpp"

namespace cratona {

inline constexpr std::string_view page_name = "README.txt";

/// Files that one name stands for.
struct DeliveredSet {
    std::string pattern;
    std::vector<FileKind> kinds;
    bool is_tiled = true;
};

/// For a request that names an engine. Any maps that it names come too. Throws a UsageError if the
/// engine cannot take the document.
[[nodiscard]] std::vector<DeliveredSet> delivered_sets(const Document& document,
                                                       const ExportRequest& request);

/// What follows the numbers on the page that says what to click.
[[nodiscard]] std::string delivery_page(const Document& document, const Engine& engine,
                                        const Grid& grid);

/// The whole picture whose tiles are squares with a power of two as their side, and share their
/// edges. Unity has the middle of a splat map's outer texels on the terrain's edge.
[[nodiscard]] Size splat_size(Size samples, Size tiles);

/// The maps that a renderer gets beside its model.
[[nodiscard]] std::vector<std::string> texture_set_of(const World& world);

} // namespace cratona
