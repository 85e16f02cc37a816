#include "base/text.hpp"

#include "base/error.hpp"

#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <memory>

namespace cratona {
namespace {

std::string plain_name(std::string_view name) {
    const std::string lower = replaced(lower_case(trimmed(name)), "-", "_");
    return replaced(replaced(lower, "colour", "color"), "grey", "gray");
}

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    // Text copied from a web page or a manual has the typographic minus sign.
    const std::string plain = replaced(std::string(trimmed(text)), "\u2212", "-");
    const char* begin = plain.data() + (plain.starts_with('+') && !plain.starts_with("+-") ? 1 : 0);
    const char* end = plain.data() + plain.size();
    Number number{};
    const auto result = std::from_chars(begin, end, number);
    if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
    return number;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const auto first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
    return lower;
}

std::string replaced(std::string_view text, std::string_view what, std::string_view with) {
    std::string result;
    for (auto at = text.find(what); at != std::string_view::npos; at = text.find(what)) {
        result.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + what.size());
    }
    return result.append(text);
}

std::string joined(const std::vector<std::string_view>& words) {
    return fmt::format("{}", fmt::join(words, ", "));
}

bool same_name(std::string_view a, std::string_view b) {
    if (a == b) return true;
    // Most names that differ do so at once, and a project has thousands of them.
    const auto is_small = [](std::string_view name) {
        return !name.empty() && name[0] >= 'a' && name[0] <= 'z';
    };
    if (is_small(a) && is_small(b) && a[0] != b[0]) return false;
    return plain_name(a) == plain_name(b);
}

std::string file_safe_name(std::string_view name) {
    const std::string_view given = trimmed(name);
    utf8proc_uint8_t* folded = nullptr;
    const auto length = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(given.data()), std::ssize(given), &folded,
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(folded, std::free);
    if (length < 0) fail_usage("A name is not UTF-8 text. Type it anew.");
    std::string plain(folded, folded + length);
    const auto is_a_sign = [](unsigned char byte) {
        return byte < 128 && (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9');
    };
    std::ranges::replace_if(plain, is_a_sign, '_');
    return plain;
}

std::optional<double> parse_number(std::string_view text) {
    const auto number = parse_whole_text<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_whole_text<std::int64_t>(text);
}

double rounded(double number, int digits) {
    return parse_number(fmt::format("{:.{}g}", number, digits)).value_or(number);
}

std::string format_bytes(double bytes) {
    if (bytes >= 1e9) return fmt::format("{:.1f} GB", bytes / 1e9);
    if (bytes >= 1e6) return fmt::format("{:.1f} MB", bytes / 1e6);
    return fmt::format("{:.0f} kB", std::ceil(bytes / 1e3));
}

std::string extension_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

void fail_unknown(std::string_view kind, std::string_view name,
                  const std::vector<std::string_view>& known) {
    fail_usage("Unknown {} \"{}\". Choose from: {}.", translated(kind), name, joined(known));
}

} // namespace cratona
