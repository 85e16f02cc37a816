// Text on its way between the engine and the user, who reads and types in a locale.
#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace cratona::gui {

[[nodiscard]] inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

[[nodiscard]] inline std::filesystem::path to_path(const QString& text) {
    return text.toStdString();
}

/// For reading: digits are grouped.
[[nodiscard]] QString metres_text(double metres, int decimals = 0);

/// To three digits, in metres or kilometres.
[[nodiscard]] QString length_text(double metres);

/// The nearest number that has only this many significant digits.
[[nodiscard]] inline double rounded(double number, int digits) {
    return QString::number(number, 'g', digits).toDouble();
}

[[nodiscard]] inline QString capitalised(std::string_view word) {
    return to_qt(word.substr(0, 1)).toUpper() + to_qt(word.substr(1));
}

/// For editing: the locale's decimal sign and no groups.
[[nodiscard]] QString editable_number(double number);

/// Turns a number typed in the locale into the engine's form, and leaves other text as it is.
/// Throws a UsageError if it could mean two numbers, as 1.500 can in German.
[[nodiscard]] std::string plain_number(const QString& typed);

} // namespace cratona::gui
