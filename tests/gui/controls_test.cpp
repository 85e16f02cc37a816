// What holds for every control, under each layer and in each kind of export.
#include "api/new_layer.hpp"
#include "gui/window/language.hpp"
#include "layers/layers.hpp"
#include "support/drawn_map.hpp"
#include "window_test.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace cratona::test {
namespace {

/// In pixels: what a screen of 1280 × 720 leaves a dialog under its title bar.
constexpr QSize largest_dialog{1280, 680};

bool is_a_control(const QWidget& widget) {
    return widget.objectName() != "qt_spinbox_lineedit" &&
           std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QSlider",
                                          "QAbstractSpinBox"},
                               [&](const char* kind) { return widget.inherits(kind); });
}

/// The pixels across that it needs to show all of its text. 0 if it may wrap or scroll that.
int width_needed(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget))
        return label->wordWrap() ? 0 : label->sizeHint().width();
    // A button's hint leaves room for a space at either end.
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget);
        button != nullptr && !button->text().isEmpty())
        return widget.sizeHint().width() - 2 * widget.fontMetrics().horizontalAdvance(' ');
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        constexpr int arrow_and_padding = 32;
        return box->fontMetrics().horizontalAdvance(box->currentText()) + arrow_and_padding;
    }
    const auto* field = qobject_cast<const QLineEdit*>(&widget);
    if (field == nullptr || field->text().contains('/')) return 0;
    return field->fontMetrics().horizontalAdvance(field->text().isEmpty() ? field->placeholderText()
                                                                          : field->text()) +
           field->textMargins().right();
}

/// Where Tab leads, until it is back at the start.
QList<QWidget*> tab_stops_of(QWidget& window) {
    QList<QWidget*> stops;
    for (;;) {
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window,
                        Qt::Key_Tab);
        if (stops.contains(window.focusWidget())) return stops;
        stops << window.focusWidget();
    }
}

class Controls : public WindowTest {
protected:
    /// Calls `check` with every visible widget of many states of the window.
    void go_through(const std::function<void(QWidget&)>& check) {
        const auto check_all = [&] {
            // Each round lays out one more level of the widgets.
            for (int round = 0; round < 4; ++round) QApplication::processEvents();
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                SCOPED_TRACE(widget->metaObject()->className() +
                             (" " + widget->objectName()).toStdString());
                if (widget->isVisible()) check(*widget);
            }
            check(window);
        };
        go_through_worlds(check_all);
        go_through_land(check_all);
    }

private:
    void go_through_land(const std::function<void()>& check_all) {
        open("island");
        type("world.size", "64");
        click("raise_button");
        click("climate_fold");
        if (!find("add_term").isVisible()) click("blend_fold");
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
        check_exports(check_all);
    }

    void go_through_worlds(const std::function<void()>& check_all) {
        begin_click("gallery_button");
        check_all();
        find<QDialog>("gallery_dialog").reject();
        write_drawn_map(folder / "map.ppm", 400, 200, false);
        find<QAction>("new_from_my_map").trigger();
        pick_file(folder / "map.ppm");
        check_all();
        begin_click("my_map_create");
        type("world.size", "64");
        for (const char* button :
             {"both_button", "explore_button", "walkable_button", "raise_button"}) {
            click(button);
            check_all();
        }
        add_term("slope");
        check_all();
        check_exports(check_all);
        click("cut_region_button");
        QTest::mouseClick(&find("map_view"), Qt::LeftButton);
        type("world.size", "64");
        check_all();
    }

    void check_exports(const std::function<void()>& check_all) {
        click("export_button");
        for (const char* purpose : {"picture", "heightmap", "model", "engine"}) {
            click(QString("for_%1_button").arg(purpose));
            check_all();
        }
        QApplication::activeModalWidget()->close();
    }
};

void expect_unclipped(const QWidget& widget) {
    EXPECT_GE(widget.width(), width_needed(widget))
        << widget.property("text").toString().toStdString();
    if (widget.isWindow()) {
        const QSize most = widget.inherits("QDialog") ? largest_dialog : QSize(1280, 720);
        EXPECT_LE(widget.width(), most.width());
        EXPECT_LE(widget.height(), most.height());
    } else if (const QWidget* parent = widget.parentWidget(); !parent->inherits("QMainWindow")) {
        EXPECT_LE(widget.geometry().right(), parent->width());
    }
}

void expect_tab_to_reach_all(QWidget& window) {
    const QList<QWidget*> stops = tab_stops_of(window);
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool is_usable =
            widget->window() == &window && widget->isVisible() && widget->isEnabled();
        EXPECT_TRUE(!is_usable || !is_a_control(*widget) || stops.contains(widget))
            << widget->objectName().toStdString();
    }
}

TEST_F(Controls, EachFitsIsNamedAndExplainedAndCanBeReachedByKeyboard) {
    int controls = 0;
    go_through([&](QWidget& widget) {
        expect_unclipped(widget);
        const QWidget* dialog = QApplication::activeModalWidget();
        if (&widget == (dialog != nullptr ? dialog : &window)) expect_tab_to_reach_all(widget);
        if (!is_a_control(widget)) return;
        ++controls;
        EXPECT_FALSE(
            QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty());
        EXPECT_FALSE(widget.toolTip().isEmpty());
    });
    EXPECT_GT(controls, 500);
}

TEST_F(Controls, EachCommandThatHasKeysAndIsDisabledSaysWhy) {
    int disabled = 0;
    const auto check = [&] {
        for (const QAction* action : window.findChildren<QAction*>()) {
            if (action->isEnabled() || action->shortcut().isEmpty()) continue;
            ++disabled;
            EXPECT_THAT(action->toolTip().toStdString(), testing::MatchesRegex(".+\n.+\\."));
        }
    };
    for (const char* button : {"scene_button", "clear_button"}) {
        check();
        click(button);
    }
    check();
    EXPECT_GT(disabled, 40);
}

TEST_F(Controls, TabGoesDownAFormAlsoAfterItHasGrown) {
    add_layer("terrace");
    add_term("slope");
    find("layers").setFocus();
    const QList<QWidget*> stops = tab_stops_of(window);
    std::vector<qsizetype> places;
    for (const char* name : {"add_layer_button", "raise_button", "map_button", "map_view",
                             "blend_fold", "terrace.masks.1.from", "add_term", "world.shape",
                             "world.palette", "preset", "export_button"})
        places.push_back(stops.indexOf(&find(name)));
    EXPECT_GE(places.front(), 0);
    EXPECT_TRUE(std::ranges::is_sorted(places)) << testing::PrintToString(places);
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
