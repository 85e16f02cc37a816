// Random work on the real window, without waiting for it. CRATONA_MONKEY_SEED picks another run.
#include "api/shape_edits.hpp"
#include "base/hash.hpp"
#include "document/project_file.hpp"
#include "gui/masks/term_histogram.hpp"
#include "gui/views/view.hpp"
#include "layers/layers.hpp"
#include "stalled_preview.hpp"
#include "window_test.hpp"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSlider>
#include <QTabBar>
#include <QTreeWidget>

namespace cratona::test {
namespace {

class Monkey : public WindowTest {
protected:
    int below(qsizetype count) {
        return static_cast<int>(hash_of(seed, ++draws) % static_cast<std::uint64_t>(count));
    }
    template <class List>
    auto any_of(const List& list) {
        return list[below(std::ssize(list))];
    }

    /// Does `work` with one of those that a user could reach, if there is any.
    template <class Widget, class Work>
    void with_any(const Work& work) {
        QList<Widget*> widgets = window.findChildren<Widget*>();
        widgets.removeIf([&](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window;
        });
        if (!widgets.isEmpty()) work(*any_of(widgets));
    }

    void use_a_menu() {
        // The first and the last hold files, Quit and About.
        QMenu* menu = window.menuBar()->actions()[1 + below(4)]->menu();
        QAction* action = any_of(menu->actions());
        if (action->menu() != nullptr) {
            emit action->menu()->aboutToShow();
            action = any_of(action->menu()->actions());
        }
        // Themes take long, and the keyboard of a hidden panel is gone.
        const QStringList left_out{"gallery", "system", "light", "dark", ""};
        if (!left_out.contains(action->objectName())) action->trigger();
    }

    void drag_on(QWidget& view, std::optional<QPoint> start = std::nullopt) {
        // A view has no size until it is laid out.
        const QSize size = view.size().expandedTo({1, 1});
        const QPointer<QWidget> alive(&view);
        const auto any_point = [&] { return QPoint(below(size.width()), below(size.height())); };
        const auto button = any_of(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
        QTest::mousePress(&view, button, {}, start.value_or(any_point()));
        for (int move = below(4); move > 0 && alive; --move) {
            send_move(view, any_point(), Qt::NoButton);
            QTest::qWait(any_of(std::array{0, 0, 10}));
        }
        if (!alive) return;
        if (below(8) == 0) use_a_menu();
        if (below(8) == 0) QTest::keyClick(&view, Qt::Key_Escape);
        if (below(8) == 0) find<QAction>("undo").trigger();
        QTest::mouseRelease(&view, button, {}, any_point());
    }

    /// Takes a shape's tool or the ruler, and clicks a few points.
    void draw_on(gui::View& view) {
        const QString tool =
            below(6) == 0 ? QString("ruler") : gui::shape_tool_name(*any_of(shape_types()));
        find<QAction>(tool).trigger();
        const QSize size = view.size().expandedTo({1, 1});
        for (int point = below(5); point >= 0; --point)
            QTest::mouseClick(&view, Qt::LeftButton, {},
                              {below(size.width()), below(size.height())});
        QTest::keyClick(&view, any_of(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Return,
                                                 Qt::Key_Backspace, Qt::Key_Escape}));
    }

    /// Goes for a point or a line of some shape, which a drag at random would seldom hit.
    void edit_a_shape_on(gui::View& view) {
        const std::vector<PlacedShape> shapes = placed_shapes(document());
        if (shapes.empty() || !view.frame()) return;
        const GroundLine& points = any_of(shapes).points;
        const auto point = view.point_of(
            part_way(document().world().grid(), points.front(), points.back(), 0.5 * below(3)));
        if (!point || !QRectF(view.rect()).contains(*point)) return;
        find<QAction>("move").trigger();
        QTest::mouseClick(&view, Qt::LeftButton, {}, point->toPoint());
        if (below(3) == 0) QTest::mouseDClick(&view, Qt::LeftButton, {}, point->toPoint());
        drag_on(view, point->toPoint());
        if (below(3) == 0) QTest::keyClick(&view, Qt::Key_Delete);
    }

    void walk_on(gui::View& view) {
        const Qt::Key key = any_of(std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D});
        QTest::keyPress(&view, key);
        QTest::qWait(any_of(std::array{0, 30}));
        QTest::keyRelease(&view, key);
    }

    void type_into(QLineEdit& field) {
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, any_of(std::array{"0", "1", "2", "17", "64", "0.3", "-5", "1e9",
                                                   "auto", "9x33", "?"}));
        QTest::keyClick(&field, Qt::Key_Return);
        if (field.property("refused").toBool()) QTest::keyClick(&field, Qt::Key_Escape);
    }

    /// Small worlds render at once, but a user of large ones often works on a stale picture.
    void stall_or_resume() {
        if (below(4) == 0) return stall.reset();
        if (below(4) == 0 && !window.preview().worker().busy()) stall.emplace(window.preview());
    }

    void add_any_term() {
        auto* button = window.findChild<QAbstractButton*>("add_term");
        if (button == nullptr || !button->isEnabled()) return;
        // The mask of a material or a scatter is not folded away.
        if (auto* fold = window.findChild<QAbstractButton*>("blend_fold")) fold->setChecked(true);
        button->click();
        any_of(find<QMenu>("term_offers").actions())->trigger();
    }

    void do_anything() {
        const int kind = below(28);
        if (kind == 27) {
            return with_any<QTabBar>([&](QTabBar& tabs) {
                QTest::mouseClick(&tabs, Qt::LeftButton, {},
                                  tabs.tabRect(below(2) * below(tabs.count())).center());
            });
        }
        if (kind == 26) return with_any<gui::View>([&](gui::View& view) { walk_on(view); });
        if (kind == 25) return with_any<gui::View>([&](gui::View& view) { draw_on(view); });
        if (kind > 22) return with_any<gui::View>([&](gui::View& view) { edit_a_shape_on(view); });
        if (kind == 20) return add_any_term();
        if (kind > 20) return with_any<gui::TermHistogram>([&](QWidget& chart) { drag_on(chart); });
        if (kind < 4) return use_a_menu();
        if (kind < 6) return find<QAction>(below(3) == 0 ? "redo" : "undo").trigger();
        if (kind < 9) return with_any<gui::View>([&](gui::View& view) { drag_on(view); });
        if (kind < 11) return with_any<QLineEdit>([&](QLineEdit& field) { type_into(field); });
        if (kind < 13) {
            return with_any<QSlider>([&](QSlider& slider) {
                QTest::mouseClick(&slider, Qt::LeftButton, {}, {below(slider.width()), 8});
            });
        }
        if (kind < 15) {
            return with_any<QComboBox>([&](QComboBox& box) {
                QTest::keyClick(&box, any_of(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up,
                                                        Qt::Key_PageDown}));
            });
        }
        if (kind == 15) {
            return with_any<QTreeWidget>([&](QTreeWidget& list) {
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {below(120), below(160)});
            });
        }
        with_any<QAbstractButton>([&](QAbstractButton& button) {
            // A button with a menu would wait for it to close.
            if (!QStringList{"map_chooser", "gallery_button", "regions_button"}.contains(
                    button.objectName()))
                button.click();
        });
    }

    void dismiss_what_opened() {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        for (QDialog* dialog : window.findChildren<QDialog*>()) {
            auto* question = qobject_cast<QMessageBox*>(dialog);
            if (!dialog->isVisible()) continue;
            question != nullptr ? question->button(QMessageBox::Discard)->click()
                                : dialog->reject();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    int seed = qEnvironmentVariableIntValue("CRATONA_MONKEY_SEED");
    int draws = 0;
    std::optional<StalledPreview> stall;
};

TEST_F(Monkey, ThousandsOfRandomStepsLeaveAWindowThatShowsItsDocument) {
    gui::seed_source().seed(seed);
    int compared = 0;
    for (int round = 0; round < 30; ++round) {
        SCOPED_TRACE(round);
        choose("preset",
               any_of(std::array{"Plasma", "Island", "Planet", "Mountains", "Earthlike"}));
        for (int step = 0; step < 100; ++step) {
            dismiss_what_opened();
            // Large worlds would only make it slow.
            if (document().world().size.width > 300) begin_typing("world.size", "96");
            stall_or_resume();
            do_anything();
        }
        stall.reset();
        dismiss_what_opened();
        find<QAction>("explore").setChecked(false);
        type("world.size", "48");
        const Document project = window.editor().document();
        ASSERT_TRUE(parse_project(format_project(project, "a"), "a", layer_types()) == project);

        std::vector<float> expected;
        const std::string refusal =
            error_of([&] { expected = values_of(*surface_of(document()).terrain().heights); });
        if (!refusal.empty() || !window.preview().frame()) continue;
        ASSERT_TRUE(values_of(*window.preview().frame()->surface.terrain().heights) == expected)
            << text_of("banner_text") << "\n"
            << format_project(document(), "a");
        ++compared;
    }
    EXPECT_GT(compared, 15);
}

} // namespace
} // namespace cratona::test
