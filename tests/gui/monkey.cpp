// The monkey's dice, its choice of steps and its pace.
#include "monkey.hpp"

#include "base/hash.hpp"
#include "document/project_file.hpp"
#include "window_test.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QRandomGenerator>
#include <QSettings>

#include <iostream>

namespace cratona::test {
namespace {

/// In samples. A larger world is slow, and has coarse pictures whose sizes go by the clock.
constexpr int largest_monkey_world = 200;
/// Each of these happens in one of so many pauses. They decide most of what a run costs.
constexpr int pauses_to_a_painting = 3;
constexpr int pauses_to_a_picture = 12;
constexpr int pauses_to_a_timeout = 30;

} // namespace

Monkey::Monkey(int seed) : seed_(seed) {
    gui::seed_source().seed(seed);
    QApplication::clipboard()->setText("No layers");
    for (const gui::Tool* tool : window_.findChildren<gui::Tool*>())
        unused_.insert(tool->action()->objectName().toStdString());
}

Monkey::~Monkey() {
    QSettings().clear();
}

void Monkey::play(const QString& preset, int steps) {
    constexpr std::array<std::pair<Step, int>, 9> weights{{{&Monkey::work_a_control, 40},
                                                           {&Monkey::use_a_menu, 14},
                                                           {&Monkey::use_a_tool, 14},
                                                           {&Monkey::undo_or_redo, 8},
                                                           {&Monkey::move_a_view, 6},
                                                           {&Monkey::add_a_term, 4},
                                                           {&Monkey::add_a_layer, 2},
                                                           {&Monkey::walk, 1},
                                                           {&Monkey::explore, 1}}};
    std::vector<Step> lots;
    for (const auto& [step, weight] : weights) lots.insert(lots.end(), weight, step);

    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) dock->show();
    action("map").trigger();
    window_.open(preset);
    lockstep_.catch_up();
    wait_for_picture();
    for (int step = 0; step < steps; ++step)
        take(!untried_tools().isEmpty() && one_in(3) ? &Monkey::use_a_tool : any_of(lots));
    // The last drawing may have been cancelled.
    window_.preview().refresh();
    wait_for_whole_picture();
}

int Monkey::below(qsizetype count) {
    return static_cast<int>(hash_of(seed_, ++draws_) % static_cast<std::uint64_t>(count));
}

QPoint Monkey::any_point_of(const QWidget& widget) {
    // QTest takes the corner itself for the centre, and a widget has no size until it is laid out.
    return {1 + below(std::max(1, widget.width() - 1)), below(std::max(1, widget.height()))};
}

QAction& Monkey::action(const QString& name) const {
    auto* found = window_.findChild<QAction*>(name);
    if (found == nullptr) throw std::runtime_error("No action " + name.toStdString());
    return *found;
}

void Monkey::note(const QString& words) {
    const std::string text = " " + words.toStdString();
    trail_.back() += text;
    // At once, so that it is there after a crash.
    if (qEnvironmentVariableIsSet("CRATONA_MONKEY_TRAIL")) std::cerr << text;
}

void Monkey::take(Step step) {
    const Document before = document();
    const bool is_stale = before != pictured_;
    trail_.emplace_back();
    note(QString::number(trail_.size()));
    (this->*step)();
    answer_what_opened();
    pause();
    if (is_stale && document() != before) ++edits_on_stale_pictures_;
    note(QString("= %1\n").arg(std::hash<std::string>()(format_project(document(), "a")), 0, 16));
}

void Monkey::pause() {
    if (one_in(pauses_to_a_timeout)) lockstep_.let_time_pass();
    keep_world_small();
    one_in(pauses_to_a_painting) ? lockstep_.paint() : lockstep_.catch_up();
    if (one_in(pauses_to_a_picture)) wait_for_whole_picture();
}

void Monkey::wait_for_whole_picture() {
    if (window_.preview().explored()) action("explore").setChecked(false);
    wait_for_picture();
}

void Monkey::wait_for_picture() {
    keep_world_small();
    pictured_ = document();
    lockstep_.let_picture_come();
    lockstep_.paint();
}

void Monkey::keep_world_small() {
    const Size size = document().world().size;
    if (std::max(size.width, size.height) <= largest_monkey_world) return;
    auto* field = window_.findChild<QLineEdit*>("world.size");
    send_text(*field, "96");
    QTest::keyClick(field, Qt::Key_Return);
}

} // namespace cratona::test
