// What toml++ does not do with a text: keep its comments, bound how deep its keys nest, and find
// a key in any letter case.
#pragma once

#include "base/text.hpp"
#include "document/comments.hpp"

namespace cratona {

/// The most parts of a dotted key, and the most brackets that may be open at once.
inline constexpr int deepest_toml_nesting = 32;

/// By the line, from 1, that they precede or end. Those at the end of the text have a line past it.
using CommentsByLine = std::map<std::size_t, Comment>;

/// Call it before parsing. If the text nests too deep it throws a UsageError, with `line` set.
CommentsByLine scan_toml(std::string_view text, std::size_t& line);

/// In a `toml::table`, which may be const. Null if there is none.
template <class Table>
auto node_named(Table& table, std::string_view name) -> decltype(table.get(name)) {
    if (auto* exact = table.get(name)) return exact;
    for (auto&& entry : table) {
        if (same_name(entry.first.str(), name)) return &entry.second;
    }
    return nullptr;
}

} // namespace cratona
