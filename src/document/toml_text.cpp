#include "document/toml_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <utility>

namespace cratona {
namespace {

/// The length of the string that starts the text, with its quotes.
std::size_t string_length(std::string_view text) {
    const char quote = text.front();
    const std::string triple(3, quote);
    const bool has_lines = text.starts_with(triple);
    for (std::size_t at = has_lines ? 3 : 1; at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (has_lines && text.substr(at).starts_with(triple)) {
            return std::min(text.find_first_not_of(quote, at), text.size());
        } else if (!has_lines && (text[at] == quote || text[at] == '\n')) {
            return at + 1;
        }
    }
    return text.size();
}

/// Follows the signs that stand outside strings and comments.
class Nesting {
public:
    void take(char sign) {
        if (sign == '[' || sign == '{') ++brackets_;
        if (sign == ']' || sign == '}') brackets_ = std::max(0, brackets_ - 1);
        if (sign == '.') ++key_parts_;
        if (std::string_view("=,[]{}\n").find(sign) != std::string_view::npos) key_parts_ = 1;
        if (std::max(brackets_, key_parts_) > deepest_toml_nesting)
            fail_usage("Keys and lists can be nested at most {} deep.", deepest_toml_nesting);
    }

private:
    int brackets_ = 0;
    int key_parts_ = 1;
};

} // namespace

CommentsByLine scan_toml(std::string_view text, std::size_t& line) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    CommentsByLine comments;
    std::vector<std::string> waiting;
    Nesting nesting;
    std::size_t line_with_code = 0;
    for (line = 1; !text.empty();) {
        const char sign = text.front();
        std::size_t length = 1;
        if (sign == '#') {
            length = std::min(text.find('\n'), text.size());
            (line_with_code == line ? comments[line].beside : waiting.emplace_back()) =
                trimmed(text.substr(0, length));
        } else {
            if (sign == '"' || sign == '\'') length = string_length(text);
            nesting.take(sign);
            if (!trimmed({&sign, 1}).empty()) line_with_code = line;
            if (line_with_code == line && !waiting.empty())
                comments[line].above = std::exchange(waiting, {});
        }
        line += std::count(text.begin(), text.begin() + length, '\n');
        text.remove_prefix(length);
    }
    if (!waiting.empty()) comments[line + 1].above = std::move(waiting);
    return comments;
}

} // namespace cratona
