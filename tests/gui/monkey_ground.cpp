// What the monkey does on the ground: with tools, and with the views themselves.
#include "gui/scene/scene_view.hpp"
#include "gui/tools/tool_box.hpp"
#include "monkey.hpp"
#include "window_test.hpp"

#include <QAction>

namespace cratona::test {
namespace {

/// An explored square takes seconds, and a planet's ten or more. So only one in so many of flat
/// land is waited for.
constexpr int explorings_to_a_picture = 8;

} // namespace

gui::View* Monkey::any_view() {
    QList<gui::View*> views = window_.findChildren<gui::View*>();
    views.removeIf([](const gui::View* view) { return !view->isVisible() || !view->frame(); });
    return views.isEmpty() ? nullptr : any_of(views);
}

QList<gui::Tool*> Monkey::enabled_tools() const {
    QList<gui::Tool*> tools = window_.findChildren<gui::Tool*>();
    tools.removeIf([](const gui::Tool* tool) { return !tool->action()->isEnabled(); });
    return tools;
}

QList<gui::Tool*> Monkey::untried_tools() const {
    QList<gui::Tool*> tools = enabled_tools();
    tools.removeIf([this](const gui::Tool* tool) {
        return !unused_.contains(tool->action()->objectName().toStdString());
    });
    return tools;
}

/// Those that have done nothing yet come first, since some seldom have anything to work on. Then
/// it is often the one in hand, which another step has brought with its layer.
gui::Tool* Monkey::take_a_tool() {
    const QList<gui::Tool*> untried = untried_tools();
    gui::Tool* tool = any_of(untried.isEmpty() || one_in(4) ? enabled_tools() : untried);
    if (one_in(4)) tool = &window_.findChild<gui::ToolBox*>()->held();
    note(tool->action()->objectName());
    if (!tool->action()->isChecked()) tool->action()->trigger();
    return tool;
}

/// Mostly at a line or a handle that the tool draws, which a point at random would seldom hit.
QPoint Monkey::aim(const gui::View& view, const gui::Tool& tool) {
    std::vector<gui::Outline> lines = tool.outlines(std::nullopt);
    std::ranges::copy(tool.marks(), std::back_inserter(lines));
    std::erase_if(lines, [](const gui::Outline& line) { return line.places.empty(); });
    if (!lines.empty() && !one_in(4)) {
        const auto point = view.point_of(any_of(any_of(lines).places));
        if (point && QRectF(view.rect()).contains(*point)) return point->toPoint();
    }
    // The land seldom fills the view.
    return (any_point_of(view) + view.rect().center()) / 2;
}

void Monkey::use_a_tool() {
    // No tool works on a picture of other ground.
    if (!window_.preview().shows_this_ground() && !one_in(4)) wait_for_whole_picture();
    const gui::Tool& tool = *take_a_tool();
    gui::View* view = any_view();
    if (view == nullptr) return;
    const Document before = document();
    const GroundLine measured = tool.measured();
    const QPoint start = aim(*view, tool);
    send_move(*view, start, Qt::NoButton);
    bool is_its_own_work = true;
    if (one_in(3)) {
        click_points(*view, start);
    } else {
        is_its_own_work = drag_on(*view, start);
    }
    lockstep_.catch_up();
    if (is_its_own_work && (document() != before || tool.measured() != measured))
        unused_.erase(tool.action()->objectName().toStdString());
}

void Monkey::click_points(gui::View& view, QPoint first) {
    note("clicks");
    QTest::mouseClick(&view, Qt::LeftButton, {}, first);
    if (one_in(4)) QTest::mouseDClick(&view, Qt::LeftButton, {}, first);
    for (int count = below(5); count > 0; --count)
        QTest::mouseClick(&view, Qt::LeftButton, {}, any_point_of(view));
    QTest::keyClick(&view, any_of(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Return,
                                             Qt::Key_Delete, Qt::Key_Escape}));
}

bool Monkey::drag_on(QWidget& widget, QPoint start, Qt::MouseButton button) {
    note(QString("drag %1,%2").arg(start.x()).arg(start.y()));
    const QPointer<QWidget> alive(&widget);
    const auto modifier =
        one_in(6) ? any_of(std::array{Qt::ShiftModifier, Qt::ControlModifier}) : Qt::NoModifier;
    QTest::mousePress(&widget, button, modifier, start);
    QPoint point = start;
    for (int move = below(4); move > 0 && alive; --move) {
        point = (point + any_point_of(widget)) / 2;
        send_move(widget, point, button);
        if (one_in(3)) pause();
    }
    const bool is_interrupted = one_in(4);
    if (is_interrupted && alive) {
        const int by = below(3);
        if (by == 0) use_a_menu();
        if (by == 1) undo_or_redo();
        if (by == 2) QTest::keyClick(&widget, Qt::Key_Escape);
    }
    if (alive) QTest::mouseRelease(&widget, button, {}, point);
    return !is_interrupted;
}

void Monkey::move_a_view() {
    gui::View* view = any_view();
    if (view == nullptr) return;
    note(view->objectName());
    const QPoint point = any_point_of(*view);
    if (one_in(2)) return send_wheel(*view, point, below(13) - 5);
    drag_on(*view, point, any_of(std::array{Qt::RightButton, Qt::MiddleButton}));
}

void Monkey::explore() {
    if (!action("explore").isChecked()) run(action("explore"));
    lockstep_.catch_up();
    if (gui::View* view = any_view()) send_wheel(*view, view->rect().center(), 6 + below(20));
    lockstep_.let_time_pass();
    const bool waits = unused_.contains("explore") || one_in(explorings_to_a_picture);
    if (waits && !document().world().is_planet()) wait_for_picture();
    if (frame() && frame()->explored) unused_.erase("explore");
    if (one_in(3)) run(action("keep_explored"));
}

void Monkey::walk() {
    auto& scene = *window_.findChild<gui::SceneView*>();
    // Without OpenGL there is no walk to take.
    if (!scene.start().isEmpty()) unused_.erase("walk");
    if (!scene.is_walking()) run(action("walk"));
    if (!scene.is_walking() || !scene.can_walk()) return;
    const Direction start = scene.focus().value().place;
    QTest::keyClick(&scene, any_of(std::array{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D}));
    if (scene.focus().value().place != start) unused_.erase("walk");
    // How far a key leads goes by the clock, so the walker is put back, and goes by the wheel.
    scene.walk_to(start);
    send_wheel(scene, any_point_of(scene), below(40));
}

} // namespace cratona::test
