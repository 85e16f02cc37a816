#include "gui/model/preview.hpp"

namespace cratona::gui {
namespace {

constexpr int coarse_side = 513;
/// Colouring this many samples takes too short a time for a blurred picture to help.
constexpr std::size_t most_samples_coloured_at_once = 2'000'000;

bool is_quick(Evaluator& evaluator, const Document& document) {
    const Grid fine = document.world().grid_within(Preview::largest_side);
    return fine == document.world().grid_within(coarse_side) ||
           (fine.samples() <= most_samples_coloured_at_once && evaluator.holds(document, fine));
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

void Preview::set_planet_layout(std::optional<LayoutKind> layout) {
    planet_layout_ = layout;
    refresh();
}

void Preview::refresh() {
    if (editor_.cleared()) {
        worker_.cancel();
        return show(nullptr);
    }
    const auto layout = editor_.world().is_planet() ? planet_layout_ : LayoutKind::equirect;
    worker_.start([this, layout, document = editor_.document()](const Job& job) {
        const auto render = [&](const Job& its_job, int side) {
            worker_.deliver(
                [this, frame = render_frame(its_job, editor_.evaluator(), document, side, layout)] {
                    if (!editor_.cleared()) show(frame);
                });
        };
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
