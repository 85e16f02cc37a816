#include "gui/model/preview.hpp"

namespace cratona::gui {
namespace {

/// Colouring this many samples takes too short a time for a blurred picture to help.
constexpr std::size_t most_samples_coloured_at_once = 2'000'000;

bool is_quick(Evaluator& evaluator, const Document& document) {
    const Grid fine = document.world().grid_within(Preview::largest_side);
    const Grid coarse = document.world().grid_within(Preview::coarse_side);
    if (fine == coarse) return true;
    return evaluator.holds(document, fine) &&
           (fine.samples() <= most_samples_coloured_at_once || !evaluator.holds(document, coarse));
}

} // namespace

Preview::Preview(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::changed, this, &Preview::refresh);
    // After a bad edit the last picture stays, but that of another document must not.
    connect(&editor_, &Editor::replaced, this, [this] { is_of_another_document_ = true; });
    connect(&worker_, &Worker::failed, this, [this] {
        if (is_of_another_document_) show(nullptr);
    });
    refresh();
}

std::optional<LayoutChoice> Preview::layout() const {
    return editor_.world().is_planet() ? planet_layout_ : LayoutChoice();
}

void Preview::set_planet_layout(std::optional<LayoutChoice> layout) {
    planet_layout_ = std::move(layout);
    refresh();
}

void Preview::show_live(FramePtr frame) {
    drop_pending();
    show(std::move(frame));
    follows_a_stroke_ = true;
}

void Preview::drop_pending() {
    worker_.cancel();
    ++era_;
}

void Preview::refresh() {
    // The live frame is closer to the result than a coarse one would be.
    const bool skips_coarse = std::exchange(follows_a_stroke_, false);
    if (editor_.cleared()) {
        drop_pending();
        return show(nullptr);
    }
    worker_.start([this, skips_coarse, era = era_, layout = layout(),
                   document = showable(editor_.document())](const Job& job) {
        const auto render = [&](const Job& its_job, int side) {
            worker_.deliver(
                [this, era,
                 frame = render_frame(its_job, editor_.evaluator(), document, side, layout)] {
                    if (era == era_) show(frame);
                });
        };
        if (skips_coarse) return render(job, largest_side);
        // The first picture always finishes, or a slider that keeps moving would never show one.
        if (is_quick(editor_.evaluator(), document))
            return render(worker_.lifetime(), largest_side);
        render(worker_.lifetime(), coarse_side);
        render(job, largest_side);
    });
}

void Preview::show(FramePtr frame) {
    frame_ = std::move(frame);
    is_of_another_document_ = false;
    if (frame_) editor_.note_heights(frame_->surface.terrain().heights->range());
    emit frame_changed();
}

} // namespace cratona::gui
