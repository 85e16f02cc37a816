#include "gui/model/qt_text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <QFontMetrics>
#include <QLocale>
#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace cratona::gui {
namespace {

constexpr double least_in_kilometres = 10'000; ///< Metres.

} // namespace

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
    if (param.unit == "m" || param.unit == "km")
        tip += " " + QObject::tr("Type m or km after the number.");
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

QString item_text(std::string_view name, const QFontMetrics& font, int letters) {
    return font.elidedText(to_qt(name), Qt::ElideRight, letters * font.averageCharWidth())
        .replace('&', "&&");
}

QString editable_number(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 12);
}

QString editable_quantity(double number, std::string_view unit) {
    // Only what is typed is committed, so no digit is lost by not showing it.
    const auto digits = [](double value) {
        return editable_number(rounded(value, std::abs(value) < 1000 ? 5 : 7));
    };
    if (unit != "m" && unit != "km") return digits(number);
    const double metres = unit == "km" ? 1000 * number : number;
    return std::abs(metres) >= least_in_kilometres || unit == "km"
               ? editable_number(rounded(metres / 1000, 7)) + " km"
               : digits(metres) + " m";
}

QString quantity_text(double number, std::string_view unit) {
    constexpr double least_in_square_kilometres = 1e5;
    if (unit == "m" && std::abs(number) >= least_in_kilometres)
        return quantity_text(number / 1e3, "km");
    if (unit == "m²" && number >= least_in_square_kilometres)
        return quantity_text(number / 1e6, "km²");
    const double size = std::abs(number);
    const QString digits =
        size > 0 && size < 1e-5
            ? QLocale().toString(number, 'e', 1)
            : QLocale().toString(size >= 100 ? std::round(number) : rounded(number, 3) + 0.0, 'f',
                                 QLocale::FloatingPointShortest);
    if (unit == "1/m") return QObject::tr("%1 per m").arg(digits);
    return unit.empty() || unit == "°" ? digits + to_qt(unit) : digits + " " + shown_text(unit);
}

std::string plain_number(const QString& typed) {
    static const QRegularExpression with_a_unit(R"(^(.*\d)\s*(k?m|%)\s*$)",
                                                QRegularExpression::CaseInsensitiveOption);
    if (const auto match = with_a_unit.match(typed); match.hasMatch())
        return plain_number(match.captured(1)) + match.captured(2).toStdString();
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
