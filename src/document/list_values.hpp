// Parameters that are lists: curves, colours, strokes and plate edits. They are TOML arrays, in a
// project file and after `--set` alike.
#pragma once

#include "document/param.hpp"

#include <toml++/toml.h>

namespace cratona {

/// Throws a UsageError, with `line` set to that of the item at fault. A stroke that does not say
/// what it is on gets `shape`.
[[nodiscard]] Value read_list(ParamKind kind, const toml::node& node, Shape shape,
                              std::size_t& line);

} // namespace cratona
