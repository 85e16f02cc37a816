#include "base/translation.hpp"

#include <atomic>

namespace cratona {
namespace {

std::atomic<Translator> the_translator = nullptr;

} // namespace

void set_translator(Translator translator) {
    the_translator = translator;
}

std::string translated(std::string_view english) {
    const Translator translator = the_translator;
    return translator == nullptr || english.empty() ? std::string(english) : translator(english);
}

} // namespace cratona
