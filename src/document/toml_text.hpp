// What toml++ does not do with a text: keep its comments, and bound how deep its keys nest.
#pragma once

#include "document/comments.hpp"

namespace cratona {

/// The most parts of a dotted key, and the most brackets that may be open at once.
inline constexpr int deepest_toml_nesting = 32;

/// By the line, from 1, that they precede or end. Those at the end of the text have a line past it.
using CommentsByLine = std::map<std::size_t, Comment>;

/// Call it before parsing. If the text nests too deep it throws a UsageError, with `line` set.
CommentsByLine scan_toml(std::string_view text, std::size_t& line);

} // namespace cratona
