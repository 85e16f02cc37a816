#pragma once

#include "api/source.hpp"
#include "document/evaluator.hpp"

#include <cratona/export_request.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cratona::cli {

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

/// Opens the source and applies the options, with warnings on stderr.
[[nodiscard]] Source open_with_options(const Job& job, Evaluator& evaluator,
                                       const SourceOptions& options);

/// With a `target`, the projects among the outputs keep the other output under that name.
void render(const Job& job, SourceOptions options, ExportRequest request,
            const std::optional<std::string>& target);
/// Writes the project's targets of these names, or all if there are none.
void export_again(const Job& job, const std::string& project, const std::vector<std::string>& names,
                  bool replaces_any_file);
void info(const Job& job, const SourceOptions& options, bool as_json);
void list(std::string_view topic);

/// Each message is printed once.
void warn(std::string_view message);

/// Every parameter of every layer, as Markdown.
void print_reference();

} // namespace cratona::cli
