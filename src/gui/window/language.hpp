#pragma once

#include <QTranslator>

namespace cratona::gui {

/// While it exists, the window and the library speak the user's language, if there is a catalogue
/// for it. docs/building.md says how to make one.
class Language : public QTranslator {
public:
    explicit Language(const QLocale& locale);

    /// One catalogue serves both, so it has no contexts.
    [[nodiscard]] QString translate(const char* context, const char* english,
                                    const char* disambiguation, int count) const override;

private:
    QTranslator qts_own_;
};

} // namespace cratona::gui
