#include "gui/window/theme.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QFile>
#include <QProxyStyle>
#include <QSettings>

/// Resources in a static library must be asked for, and from outside any namespace.
static void link_resources() {
    Q_INIT_RESOURCE(resources);
}

namespace cratona::gui {
namespace {

constexpr const char* theme_setting = "theme";

struct Shade {
    const char* name; ///< As the style sheet has it, between two @.
    QRgb light;
    QRgb dark;
};

namespace ui {
constexpr Shade window{"window", 0xf4f5f7, 0x25282e};
constexpr Shade field{"field", 0xffffff, 0x1b1d22};
constexpr Shade button{"button", 0xffffff, 0x363a43};
constexpr Shade line{"line", 0xc9cdd5, 0x464b56};
constexpr Shade text{"text", 0x1d2026, 0xe6e8ec};
constexpr Shade faint{"faint", 0x626a78, 0x9aa1ae};
constexpr Shade disabled{"disabled", 0xa3a9b4, 0x646b78};
constexpr Shade accent{"accent", 0x1f6fd0, 0x2f78d4};
constexpr std::array all{window,
                         field,
                         button,
                         line,
                         text,
                         faint,
                         disabled,
                         accent,
                         Shade{"canvas", 0xdde0e6, 0x141519},
                         Shade{"hover", 0xe9ecf1, 0x424752},
                         Shade{"accent_hover", 0x1a61b8, 0x3f87e2},
                         Shade{"chosen", 0xd7e6f9, 0x2b4a73},
                         Shade{"error", 0xb9261d, 0xff8a80},
                         Shade{"error_ground", 0xfde6e3, 0x542a29}};
} // namespace ui

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        // Scrolling a panel must not change each choice that passes under the pointer.
        if (hint == SH_ComboBox_Popup || hint == SH_ComboBox_AllowWheelScrolling) return 0;
        if (hint == SH_UnderlineShortcut)
            return static_cast<int>(qobject_cast<const QMenu*>(widget) != nullptr);
        return QProxyStyle::styleHint(hint, option, widget, details);
    }
};

void apply(bool dark) {
    const auto colour = [&](const Shade& shade) { return QColor(dark ? shade.dark : shade.light); };
    QPalette palette(colour(ui::button), colour(ui::window));
    palette.setColor(QPalette::Base, colour(ui::field));
    palette.setColor(QPalette::AlternateBase, colour(ui::window));
    palette.setColor(QPalette::Highlight, colour(ui::accent));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colour(ui::faint));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colour(ui::text));
        palette.setColor(QPalette::Disabled, role, colour(ui::disabled));
    }
    QApplication::setPalette(palette);

    QFile file(":/theme/window.qss");
    std::ignore = file.open(QFile::ReadOnly);
    QString sheet = file.readAll();
    for (const Shade& shade : ui::all)
        sheet.replace(QString("@%1@").arg(shade.name), colour(shade).name());
    qApp->setStyleSheet(sheet);
}

} // namespace

QMenu* install_themes(QWidget* parent) {
    static const bool desktop_is_dark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        link_resources();
        QApplication::setStyle(new Style);
        return dark;
    }();

    auto* menu = new QMenu(QMenu::tr("&Theme"), parent);
    auto* group = new QActionGroup(menu);
    const QString chosen = QSettings().value(theme_setting).toString();
    const auto add = [&](const QString& name, const QString& label, bool dark) {
        QAction* action = group->addAction(menu->addAction(label));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setData(dark);
        action->setChecked(name == chosen || group->checkedAction() == nullptr);
        QObject::connect(action, &QAction::triggered, menu, [=] {
            QSettings().setValue(theme_setting, name);
            apply(dark);
        });
    };
    add("system", QMenu::tr("&System"), desktop_is_dark);
    add("light", QMenu::tr("&Light"), false);
    add("dark", QMenu::tr("&Dark"), true);
    apply(group->checkedAction()->data().toBool());
    return menu;
}

} // namespace cratona::gui
