#include "gui/model/qt_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <QLocale>

#include <cmath>

namespace cratona::gui {

QString metres_text(double metres, int decimals) {
    // Otherwise a height just below 0 reads "-0".
    if (std::abs(metres) * std::pow(10, decimals) < 0.5) metres = 0;
    return QLocale().toString(metres, 'f', decimals) + " m";
}

QString length_text(double metres) {
    const bool in_kilometres = metres >= 1000;
    return QLocale().toString(rounded(in_kilometres ? metres / 1000 : metres, 3), 'f',
                              QLocale::FloatingPointShortest) +
           (in_kilometres ? " km" : " m");
}

QString editable_number(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 12);
}

std::string plain_number(const QString& typed) {
    std::string text = typed.toStdString();
    bool is_local = false;
    const double local = QLocale().toDouble(typed, &is_local);
    if (!is_local) return text;
    if (const auto plain = parse_number(text); plain && *plain != local) {
        if (std::abs(*plain) < 1) return text;
        fail_usage("\"{}\" could mean {} or {}. Type one of those.", text,
                   editable_number(*plain).toStdString(), editable_number(local).toStdString());
    }
    return fmt::format("{}", local);
}

} // namespace cratona::gui
