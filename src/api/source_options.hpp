#pragma once

#include "api/source.hpp"
#include "document/evaluator.hpp"

namespace cratona {

/// A file of shapes to import.
struct ShapeSource {
    std::string file;
    std::optional<std::string> kind; ///< For those that do not say.
    std::size_t layers_before = 0;   ///< How many of the added layers come before it.
};

/// Which document a command works on, as typed.
struct SourceOptions {
    std::string source;
    bool planet = false;
    std::optional<std::string> sketch; ///< If set, the source is a drawn map, for that use.
    std::optional<std::string> size;
    std::optional<std::string> raw_size;
    std::optional<std::string> seed;
    /// Each is the name of a region, or the place and the width of a new one in the last.
    std::vector<std::string> regions;
    /// Names of a project's regions, which go before any other option applies.
    std::vector<std::string> removed_regions;
    bool parent = false; ///< Starts from the world that a project's regions are cut from.
    bool invert = false;
    std::vector<std::string> added_layers;
    std::vector<ShapeSource> shapes;
    std::vector<std::string> assignments;

    [[nodiscard]] bool changes_heights() const {
        return size || !regions.empty() || invert || !added_layers.empty() || !shapes.empty() ||
               !assignments.empty();
    }
};

using Warn = std::function<void(std::string_view message)>;

/// Opens the source and applies the options, and hands any warnings to `warn`.
[[nodiscard]] Source open_with_options(const Job& job, Evaluator& evaluator,
                                       const SourceOptions& options, const Warn& warn);

} // namespace cratona
