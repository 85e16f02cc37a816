#include "gui/window/language.hpp"

#include "base/translation.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>

namespace cratona::gui {

Language::Language(const QLocale& locale) {
    if (qts_own_.load(locale, "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts_own_);
    for (const QString& folder : QStandardPaths::locateAll(
             QStandardPaths::GenericDataLocation, "cratona", QStandardPaths::LocateDirectory)) {
        if (load(locale, "cratona", "_", folder)) break;
    }
    QCoreApplication::installTranslator(this);
    set_translator([](std::string_view english) {
        return QCoreApplication::translate("", std::string(english).c_str()).toStdString();
    });
}

QString Language::translate(const char* /*context*/, const char* english,
                            const char* disambiguation, int count) const {
    return QTranslator::translate("", english, disambiguation, count);
}

} // namespace cratona::gui
