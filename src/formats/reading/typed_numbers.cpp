#include "formats/reading/typed_numbers.hpp"

#include "base/text.hpp"
#include "base/translation.hpp"
#include "formats/reading/samples.hpp"

#include <charconv>
#include <cmath>

namespace cratona {
namespace {

constexpr std::size_t longest_number = 64;
constexpr std::size_t most_letters_quoted = 24;

/// Whether the marks in the digits before the decimal mark cut them into thousands.
bool groups_thousands(std::string_view whole, char mark) {
    whole.remove_prefix(whole.starts_with('-') || whole.starts_with('+') ? 1 : 0);
    if (whole.size() % 4 == 0 || whole.starts_with('0')) return false;
    for (std::size_t i = 0; i < whole.size(); ++i) {
        if (((whole.size() - i) % 4 == 0) != (whole[i] == mark)) return false;
    }
    return true;
}

struct WordOnLine {
    std::int64_t line;
    std::string word;
};

/// One reading of a file with one decimal mark.
struct Attempt {
    std::optional<WordOnLine> failure;
    std::optional<WordOnLine> first_comma;
    bool saw_a_point = false;
};

Attempt attempt_with(DecimalMark mark, const std::function<void(const NumberReader&)>& read) {
    struct NotANumber : std::exception {};
    Attempt attempt;
    try {
        read([&](std::string_view word, std::int64_t line) {
            const auto here = [&] {
                return WordOnLine{line, std::string(word.substr(0, most_letters_quoted))};
            };
            attempt.saw_a_point = attempt.saw_a_point || word.find('.') != std::string_view::npos;
            if (!attempt.saw_a_point && !attempt.first_comma &&
                word.find(',') != std::string_view::npos)
                attempt.first_comma = here();
            if (const auto number = number_with(mark, word)) return *number;
            if (means_no_data(word)) return no_sample;
            attempt.failure = here();
            throw NotANumber();
        });
    } catch (const NotANumber&) {
        return attempt;
    }
    return attempt;
}

} // namespace

TextLines::TextLines(std::string_view text)
    : rest_(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0)) {}

bool TextLines::next() {
    // DOS ends a file with this letter.
    while (!rest_.empty() && rest_.front() != '\x1a') {
        const auto ends_a_line = [](char letter) { return letter == '\n' || letter == '\r'; };
        line_ = {rest_.begin(), std::ranges::find_if(rest_, ends_a_line)};
        rest_.remove_prefix(line_.size());
        rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
        ++number_;
        if (trimmed(line_).empty()) continue;
        line_.remove_prefix(line_.find_first_not_of(' '));
        line_.remove_suffix(line_.size() - 1 - line_.find_last_not_of(' '));
        return true;
    }
    return false;
}

std::string text_in(const Job& job, const InputFile& input) {
    std::string text = input.bytes(job);
    if (text.find('\0') != std::string::npos)
        input.refuse("it is not plain text. If it is in UTF-16, save it as UTF-8");
    return text;
}

bool means_no_data(std::string_view word) {
    constexpr auto words = std::to_array<std::string_view>(
        {"", "na", "n/a", "#n/a", "nan", "-nan", "+nan", "-nan(ind)", "-1.#ind", "1.#qnan",
         "-1.#qnan", "null", "nodata", "*", "-"});
    return std::ranges::count(words, lower_case(trimmed(word))) > 0;
}

std::optional<double> number_with(DecimalMark mark, std::string_view word) {
    word = trimmed(word);
    double number = 0;
    if (const auto plain = std::from_chars(word.begin(), word.end(), number);
        plain.ec == std::errc() && plain.ptr == word.end() &&
        (mark == DecimalMark::point || word.find('.') == std::string_view::npos))
        return std::isfinite(number) ? std::optional(number) : std::nullopt;
    if (word.size() > longest_number) return std::nullopt;

    const char* grouping = mark == DecimalMark::point ? "," : ".";
    std::string text(word);
    for (const char* space : {" ", "\u00a0", "\u202f", "'", "\u2019"})
        text = replaced(text, space, grouping);
    const std::size_t decimals =
        std::min(text.find(mark == DecimalMark::point ? '.' : ','), text.size());
    const std::size_t last_group = text.rfind(*grouping);
    if (last_group != std::string::npos &&
        (last_group > decimals || !groups_thousands(text.substr(0, decimals), *grouping)))
        return std::nullopt;
    return parse_number(replaced(replaced(text, grouping, ""), ",", "."));
}

void read_with_either_mark(const InputFile& input, std::optional<DecimalMark> likelier,
                           const std::function<void(const NumberReader&)>& read) {
    const Attempt point = attempt_with(DecimalMark::point, read);
    if (!point.failure &&
        (point.saw_a_point || !point.first_comma || likelier == DecimalMark::point))
        return;
    const Attempt comma = attempt_with(DecimalMark::comma, read);
    if (point.failure && comma.failure) {
        const WordOnLine& later =
            comma.failure->line > point.failure->line ? *comma.failure : *point.failure;
        input.refuse(
            say("line {} has \"{}\", which is no number like the others", later.line, later.word));
    }
    if (comma.failure) {
        attempt_with(DecimalMark::point, read);
    } else if (!point.failure && point.first_comma && !likelier) {
        input.refuse(
            say("the comma of \"{}\" in line {} may mark decimals or thousands. Save the "
                "numbers with a decimal point and no thousands",
                point.first_comma->word, point.first_comma->line));
    }
}

} // namespace cratona
