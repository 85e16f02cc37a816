// Text on its way between the engine and the user, who reads and types in a locale.
#pragma once

#include "api/documents.hpp"
#include "base/text.hpp"
#include "base/translation.hpp"

#include <QString>

#include <filesystem>
#include <string_view>

class QFontMetrics;

namespace cratona::gui {

[[nodiscard]] inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A label or a help text of the library, in the user's language.
[[nodiscard]] inline QString shown_text(std::string_view english) {
    return to_qt(translated(english));
}

/// A parameter's help, with what may be typed and its unit.
[[nodiscard]] QString tool_tip_of(const Param& param);

[[nodiscard]] inline std::filesystem::path to_path(const QString& text) {
    return text.toStdString();
}

/// For reading: digits are grouped.
[[nodiscard]] QString metres_text(double metres, int decimals = 0);

/// To three digits, in metres or kilometres.
[[nodiscard]] QString length_text(double metres);

/// A preset's name.
[[nodiscard]] inline QString shown_name(std::string_view name) {
    const QString word = shown_text(name);
    return word.left(1).toUpper() + word.mid(1);
}

/// A name of the user's as the text of a menu item or a button: cut to about so many letters, and
/// with no ampersand taken for a key.
[[nodiscard]] QString item_text(std::string_view name, const QFontMetrics& font, int letters);

/// For editing: the locale's decimal sign and no groups.
[[nodiscard]] QString editable_number(double number);

/// For editing too, with its unit: a length is in m or km, as suits it.
[[nodiscard]] QString editable_quantity(double number, std::string_view unit);
/// For reading: a value of a map, to a few digits, with its unit.
[[nodiscard]] QString quantity_text(double number, std::string_view unit);

/// Turns a number typed in the locale into the engine's form, and leaves its m or km, and any
/// other text, as it is.
/// Throws a UsageError if it could mean two numbers, as 1.500 can in German.
[[nodiscard]] std::string plain_number(const QString& typed);

} // namespace cratona::gui
