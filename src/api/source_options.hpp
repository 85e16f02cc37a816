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
    std::optional<std::string> region;
    bool invert = false;
    std::vector<std::string> added_layers;
    std::vector<ShapeSource> shapes;
    std::vector<std::string> assignments;

    [[nodiscard]] bool changes_heights() const {
        return size || region || invert || !added_layers.empty() || !shapes.empty() ||
               !assignments.empty();
    }
};

using Warn = std::function<void(std::string_view message)>;

/// Opens the source and applies the options, and hands any warnings to `warn`.
[[nodiscard]] Source open_with_options(const Job& job, Evaluator& evaluator,
                                       const SourceOptions& options, const Warn& warn);

} // namespace cratona
