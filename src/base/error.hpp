#pragma once

#include "base/translation.hpp"

#include <cratona/error.hpp>

#include <exception>
#include <string>
#include <utility>

namespace cratona {

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) {
    throw Error(say(message, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void fail_usage(fmt::format_string<Args...> message, Args&&... args) {
    throw UsageError(say(message, std::forward<Args>(args)...));
}

/// What to tell the user about any exception.
inline std::string describe(const std::exception& error) {
    const bool out_of_memory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
    return out_of_memory ? say("Out of memory. Choose a smaller size.") : error.what();
}

} // namespace cratona
