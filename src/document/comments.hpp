#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

namespace cratona {

/// What a person has written after a `#` in a project file. Each line starts with its `#`.
struct Comment {
    std::vector<std::string> above;
    std::string beside;

    bool operator==(const Comment&) const = default;
};

/// The line of a section that a comment goes with.
struct Anchor {
    std::string key; ///< Empty for the section's header.
    int item = -1;   ///< Of a list that has one on each line.

    bool operator==(const Anchor&) const = default;
    bool operator<(const Anchor& other) const {
        return std::tie(key, item) < std::tie(other.key, other.item);
    }
};

using Comments = std::map<Anchor, Comment>;

/// Among a document's own comments: those after its last line.
inline constexpr std::string_view end_anchor = "end";

} // namespace cratona
