#pragma once

#include "api/presets.hpp"
#include "api/source_fit.hpp"
#include "base/cache.hpp"
#include "document/document.hpp"
#include "formats/reading/height_file.hpp"
#include "formats/reading/readable_formats.hpp"
#include "layers/planet_picture.hpp"

namespace cratona {

/// A preset, a project or a height file, opened as a document.
struct Source {
    Document document;
    /// If it is a height file. While this is held, rendering finds the file in the cache.
    std::shared_ptr<const HeightFile> file;
    const Preset* preset = nullptr; ///< If it is one.
    FollowedSource followed;        ///< If it is a project.
};

/// Names of parameters, with their values as text.
using ParamTexts = std::vector<std::pair<std::string, std::string>>;

/// Whether the name is that of a preset or a project, and not of a height file.
[[nodiscard]] bool names_a_recipe(const std::string& name);

/// A preset's name wins over a file's, which can be written `./name`.
/// `as_planet` reads a 2:1 map or a cross as a planet, and turns any other source into one.
/// `reading` has values for a height file's import layer, which must be known before it is read.
[[nodiscard]] Source open_source(const Job& job, Cache& cache, const std::string& name,
                                 bool as_planet, const ParamTexts& reading = {});

} // namespace cratona
