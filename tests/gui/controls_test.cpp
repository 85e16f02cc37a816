// What holds for every control, under each layer and in each kind of export.
#include "api/new_layer.hpp"
#include "gui/window/language.hpp"
#include "layers/layers.hpp"
#include "window_test.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>

namespace cratona::test {
namespace {

class Controls : public WindowTest {
protected:
    /// Calls `check` with every visible widget of many states of the window.
    void go_through(const std::function<void(QWidget&)>& check) {
        const auto check_all = [&] {
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                SCOPED_TRACE(widget->metaObject()->className() +
                             (" " + widget->objectName()).toStdString());
                if (widget->isVisible()) check(*widget);
            }
        };
        open("island");
        type("world.size", "64");
        for (const char* button :
             {"both_button", "walkable_button", "raise_button", "blend_fold", "climate_fold"})
            click(button);
        for (const LayerType& layer : layer_types()) {
            if (layer.frame != nullptr || needed_file(layer) != nullptr) continue;
            add_layer(QString::fromUtf8(layer.name));
            if (layer.drawn) {
                drag("map_view", {on_map({0, 0}), on_map({0, 0}) + QPoint(60, 0),
                                  on_map({0, 0}) + QPoint(60, 60)});
                click("add_point");
            }
            if (layer.name == "erosion") click("advanced_fold");
            check_all();
        }
        click("export_button");
        for (const char* purpose : {"picture", "heightmap", "model", "engine"}) {
            click(QString("for_%1_button").arg(purpose));
            check_all();
        }
    }
};

TEST_F(Controls, EachFitsIsNamedAndExplainedAndCanBeReachedByKeyboard) {
    int controls = 0;
    go_through([&](QWidget& widget) {
        const bool is_control =
            std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QSlider"},
                                [&](const char* kind) { return widget.inherits(kind); });
        if (!is_control || widget.objectName() == "qt_spinbox_lineedit") return;
        ++controls;
        EXPECT_NE(widget.focusPolicy() & Qt::TabFocus, 0);
        EXPECT_FALSE(
            QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty());
        EXPECT_FALSE(widget.toolTip().isEmpty());
        EXPECT_LE(widget.mapTo(widget.window(), widget.rect().topRight()).x(),
                  widget.window()->width());
        EXPECT_LE(widget.window()->width(), 1280);
        EXPECT_LE(widget.window()->height(), 720);
    });
    EXPECT_GT(controls, 500);
}

TEST_F(Controls, ANumbersToolTipGivesItsLimitsAndUnit) {
    EXPECT_THAT(find("world.extent").toolTip().toStdString(),
                testing::HasSubstr("to 1,000,000,000 m"));
}

/// Stands for a catalogue that has every text.
class Marker : public QTranslator {
public:
    Marker() { QCoreApplication::installTranslator(this); }
    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* /*context*/, const char* english,
                                    const char* /*note*/, int /*count*/) const override {
        return QString(english).startsWith("Ctrl") ? QString() : QString(english) + "§";
    }
};

struct Marked {
    gui::Language language{QLocale::c()};
    Marker marker;
};
class Translated : Marked, public Controls {};

TEST_F(Translated, EveryTextGoesThroughTheCatalogue) {
    const auto expect_marked = [](const QString& text) {
        static const QRegularExpression word("[A-Za-z]{4}");
        EXPECT_TRUE(text.contains("§") || !text.contains(word)) << text.toStdString();
    };
    go_through([&](QWidget& widget) {
        expect_marked(widget.toolTip());
        if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
            expect_marked(widget.property("text").toString());
        if (auto* box = qobject_cast<QComboBox*>(&widget)) expect_marked(box->currentText());
    });
    for (const QMenu* menu : window.findChildren<QMenu*>()) {
        for (const QAction* action : menu->actions()) expect_marked(action->text());
    }
    expect_marked(QString::fromStdString(error_of([] { std::ignore = layer_type("volcano"); })));
}

} // namespace
} // namespace cratona::test
