#pragma once

#include "api/source.hpp"
#include "document/evaluator.hpp"

namespace cratona {

/// Which document a command works on, as typed.
struct SourceOptions {
    std::string source;
    bool planet = false;
    std::optional<std::string> size;
    std::optional<std::string> raw_size;
    std::optional<std::string> seed;
    std::optional<std::string> region;
    bool invert = false;
    std::vector<std::string> added_layers;
    std::vector<std::string> assignments;

    [[nodiscard]] bool changes_heights() const {
        return size || region || invert || !added_layers.empty() || !assignments.empty();
    }
};

using Warn = std::function<void(std::string_view message)>;

/// Opens the source and applies the options, and hands any warnings to `warn`.
[[nodiscard]] Source open_with_options(const Job& job, Evaluator& evaluator,
                                       const SourceOptions& options, const Warn& warn);

} // namespace cratona
