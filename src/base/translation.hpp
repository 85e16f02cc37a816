// The library speaks English unless a program gives it a translator.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace cratona {

using Translator = std::string (*)(std::string_view english);

/// It is called from any thread.
void set_translator(Translator translator);

[[nodiscard]] std::string translated(std::string_view english);

/// Fills in the translation of a sentence for the user.
template <class... Args>
[[nodiscard]] std::string say(fmt::format_string<Args...> english, Args&&... args) {
#if FMT_VERSION < 100000
    const fmt::string_view text = english;
#else
    const fmt::string_view text = english.get();
#endif
    return fmt::vformat(translated({text.data(), text.size()}), fmt::make_format_args(args...));
}

} // namespace cratona
