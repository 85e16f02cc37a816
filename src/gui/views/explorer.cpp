#include "gui/views/explorer.hpp"

#include "base/text.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/obstacles.hpp"

namespace cratona::gui {

namespace {

/// A new square is begun this soon after a move, while the hand may still be going.
constexpr int pause_milliseconds = 150;

} // namespace

Explorer::Explorer(Editor& editor, Preview& preview, std::array<View*, 3> views, QObject* parent)
    : QObject(parent),
      editor_(editor),
      preview_(preview),
      views_(views),
      explore_(make_action(this, "explore", tr("E&xplore"), tr("Ctrl+8"),
                           tr("Gain detail as you zoom in, down to a walk on the ground"))),
      keep_(make_action(this, "keep_explored", tr("&Keep View as Region"), tr("Ctrl+9"),
                        tr("Cut a region of what you see, to edit and export it"))) {
    explore_->setCheckable(true);
    keep_->setIconText(tr("Keep"));
    pause_.setParent(this);
    pause_.setObjectName("explorer_pause");
    pause_.setSingleShot(true);
    pause_.setInterval(pause_milliseconds);
    connect(&pause_, &QTimer::timeout, this, &Explorer::choose_square);
    connect(explore_, &QAction::toggled, this, &Explorer::toggle);
    connect(keep_, &QAction::triggered, this, [this] {
        // Nothing has been looked at since the whole world was fitted.
        for (const View* view : views_) {
            if (!focus_ && view->isVisible()) note_focus(*view);
        }
        if (focus_)
            editor_.cut_region(
                square_near(editor_.world(), focus_->place, rounded(focus_->width, 2)));
    });
    for (View* view : views_) connect(view, &View::moved, this, [=, this] { note_focus(*view); });
    connect(&editor_, &Editor::replaced, this, [this] {
        focus_.reset();
        explore_->setChecked(false);
    });
    connect(&editor_, &Editor::changed, this, &Explorer::enable);
    enable();
}

void Explorer::enable() {
    enable_unless(*explore_, {no_land(editor_), no_room_for_a_region(editor_)});
    // A place of flat land is none on a planet, and a smaller world may not hold the square.
    const World world = editor_.world();
    const bool is_same_ground = ground_ == world.reference_grid();
    ground_ = world.reference_grid();
    if (!explore_->isEnabled() || !is_same_ground) {
        focus_.reset();
        explore_->setChecked(false);
    }
    enable_keeping();
}

void Explorer::enable_keeping() {
    enable_unless(*keep_,
                  {{!explore_->isChecked(), tr("Switch on Explore first, or use Cut Region.")}});
}

void Explorer::toggle(bool explores) {
    enable_keeping();
    pause_.stop();
    if (!explores) return preview_.set_explored(std::nullopt);
    emit editor_.tool_wanted("move");
    emit editor_.advised(
        tr("Zoom in anywhere to gain detail. Keep cuts a region of what you see."));
    for (const View* view : views_) {
        if (view->isVisible()) note_focus(*view);
    }
}

void Explorer::show_whole() {
    focus_.reset();
    preview_.set_explored(std::nullopt);
}

void Explorer::note_focus(const View& view) {
    if (!explore_->isChecked() || !view.frame()) return;
    auto focus = view.focus();
    if (!focus) return;
    if (const auto& square = view.frame()->explored)
        focus->place = square->footprint_in(editor_.world()).in_parent(focus->place);
    focus_ = focus;
    if (!pause_.isActive()) pause_.start();
}

void Explorer::choose_square() {
    if (!focus_) return;
    preview_.set_explored(
        square_to_explore(editor_.world(), focus_->place, focus_->width, preview_.explored()));
}

void Explorer::follow_frame() {
    const FramePtr& frame = preview_.frame();
    if (!frame) return;
    // A view that has just appeared joins the others.
    const bool is_new_ground = std::exchange(shown_, frame->explored) != frame->explored;
    const Direction place = !focus_  ? Direction()
                            : shown_ ? shown_->footprint_in(editor_.world()).local_of(focus_->place)
                                     : focus_->place;
    for (View* view : views_) {
        const bool has_appeared =
            view->frame() && !showing_.contains(view) && explore_->isChecked();
        if (view->frame()) {
            showing_.insert(view);
        } else {
            showing_.erase(view);
        }
        if (!view->frame() || !(is_new_ground || has_appeared)) continue;
        if (focus_ && explore_->isChecked()) {
            view->look_at({place, focus_->width});
        } else {
            view->fit();
        }
    }
}

} // namespace cratona::gui
