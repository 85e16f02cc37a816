#pragma once

/// Declares a function of this namespace that another file defines, and calls it. So a layer, a map
/// or a tool needs no header, and takes one line in its list.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define CRATONA_LISTED(Type, function) \
    [] {                               \
        extern Type function();        \
        return function();             \
    }()
