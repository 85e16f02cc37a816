// A world that is made for a height file has that file's samples and ground, and goes on having
// them when the file changes.
#pragma once

#include "document/document.hpp"
#include "formats/reading/height_file.hpp"

namespace cratona {

/// Gives the world the size, extent, aspect and radius of the file of its lowest layer, an import.
void fit_world(Document& document, const HeightFile& file);

/// Whether its lowest layer is an import that fills the world.
[[nodiscard]] bool starts_from_a_file(const Document& document);
/// Whether both start from the same file, read in the same way.
[[nodiscard]] bool are_made_for_one_file(const Document& a, const Document& b);

struct FollowedSource {
    /// While this is held, rendering finds the file in the cache. It may be null.
    std::shared_ptr<const HeightFile> file;
    std::optional<std::string> note; ///< For the user, if the world has changed.
};

/// Fits the world again if its file has other measures now, except for those that the user has set
/// since. A file that cannot be read is left for rendering to report.
FollowedSource follow_source(const Job& job, Cache& cache, Document& document);

} // namespace cratona
