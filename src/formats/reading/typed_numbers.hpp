// Numbers in text files, as spreadsheets in any country write them.
#pragma once

#include "formats/reading/input_file.hpp"

#include <functional>

namespace cratona {

/// The lines of a text, whichever way they end.
class TextLines {
public:
    /// It skips a byte-order mark.
    explicit TextLines(std::string_view text);

    /// Steps to the next line that is not blank. False at the end.
    bool next();
    [[nodiscard]] std::string_view line() const { return line_; } ///< Trimmed of spaces.
    [[nodiscard]] std::int64_t number() const { return number_; } ///< From 1.

private:
    std::string_view rest_;
    std::string_view line_;
    std::int64_t number_ = 0;
};

/// All of a file, which is refused unless it is text.
[[nodiscard]] std::string text_in(const Job& job, const InputFile& input);

/// For a cell that is empty, or that holds a word such as NA or nan.
[[nodiscard]] bool means_no_data(std::string_view word);

enum class DecimalMark { point, comma };

/// The other mark, spaces and apostrophes may group thousands.
[[nodiscard]] std::optional<double> number_with(DecimalMark mark, std::string_view word);

/// Gives the number that a word on a line stands for, or NaN if it means no data.
using NumberReader = std::function<double(std::string_view word, std::int64_t line)>;

/// Calls `read` until it gets through the whole file with one decimal mark, so it must start afresh
/// each time. Where both fit, as with 1,250 alone, `likelier` decides. With none, the file is
/// refused, as it is for any word that is no number.
void read_with_either_mark(const InputFile& input, std::optional<DecimalMark> likelier,
                           const std::function<void(const NumberReader&)>& read);

} // namespace cratona
