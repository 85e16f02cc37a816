#include "gui/model/qt_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace cratona::gui {

QString tool_tip_of(const Param& param) {
    // As rich text, a long tip is wrapped.
    QString tip = "<p>" + shown_text(param.help).toHtmlEscaped();
    if (param.kind != ParamKind::number && param.kind != ParamKind::integer) return tip;
    const auto number = [](double limit) {
        return QLocale().toString(limit, 'f', QLocale::FloatingPointShortest);
    };
    const QString unit = param.unit.empty() ? QString() : " " + shown_text(param.unit);
    tip += "<p>" + QObject::tr("From %1 to %2%3.")
                       .arg(number(param.limits.low), number(param.limits.high), unit);
    return param.may_be_automatic() ? tip + " " + QObject::tr("If empty, it is worked out.") : tip;
}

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
