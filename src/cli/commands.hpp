#pragma once

#include "api/source_options.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cratona::cli {

void info(const Job& job, const SourceOptions& options, bool as_json);
void list(std::string_view topic);

/// Each message is printed once.
void warn(std::string_view message);

/// Every parameter of every layer, as Markdown.
void print_reference();

} // namespace cratona::cli
