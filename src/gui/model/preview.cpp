#include "gui/model/preview.hpp"

#include "gui/model/qt_text.hpp"

namespace cratona::gui {
namespace {

/// Colouring this many samples takes too short a time for a blurred picture to help.
constexpr std::size_t most_samples_coloured_at_once = 2'000'000;

/// The sizes to show one after another. Erosion works its way up through them anyway.
std::vector<int> sides_to_show(Evaluator& evaluator, const Document& document) {
    const World world = document.world();
    const Grid fine = world.grid_within(Preview::largest_side);
    const int extra = world.is_planet() ? 0 : 1;
    const bool is_ready = evaluator.holds(document, fine);
    if (is_ready && (fine.samples() <= most_samples_coloured_at_once ||
                     !evaluator.holds(document, world.grid_within(512 + extra))))
        return {Preview::largest_side};

    const bool refines = !is_ready && std::ranges::any_of(document.layers, [](const Layer& layer) {
        return layer.visible() && layer.type->refines;
    });
    const int longest =
        std::min(std::max(world.size.width, world.size.height), Preview::largest_side);
    std::vector<int> sides;
    for (int cells = refines && !world.is_planet() ? 256 : 512; 5 * cells < 4 * longest;
         cells *= 2) {
        if (refines || sides.empty()) sides.push_back(cells + extra);
    }
    sides.push_back(Preview::largest_side);
    return sides;
}

} // namespace

Preview::Preview(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::changed, this, &Preview::refresh);
    // After a bad edit the last picture stays, but that of another document must not.
    connect(&editor_, &Editor::replaced, this, [this] {
        drop_pending();
        is_of_another_document_ = true;
    });
    connect(&worker_, &Worker::failed, this, [this] {
        if (is_of_another_document_) show(nullptr);
    });
    refresh();
}

bool Preview::shows_this_ground() const {
    return frame_ && !is_of_another_document_ &&
           frame_->surface.world().shape == editor_.world().shape;
}

std::optional<LayoutChoice> Preview::layout() const {
    return editor_.world().is_planet() ? planet_layout_ : LayoutChoice();
}

void Preview::set_planet_layout(std::optional<LayoutChoice> layout) {
    planet_layout_ = std::move(layout);
    refresh();
}

void Preview::set_map(const MapType* map) {
    map_ = map;
    emit map_changed();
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
    worker_.start([this, skips_coarse, era = era_, viewing = Viewing{layout(), map_},
                   document = showable(editor_.document())](const Job& job) {
        const auto render = [&](const Job& its_job, int side) {
            worker_.deliver(
                [this, era,
                 frame = render_frame(its_job, editor_.evaluator(), document, side, viewing)] {
                    if (era == era_) show(frame);
                });
        };
        if (skips_coarse) return render(job, largest_side);
        // The first picture may finish, or a slider that keeps moving would never show one.
        const std::vector<int> sides = sides_to_show(editor_.evaluator(), document);
        render(worker_.lenient_job(), sides.front());
        for (int left = static_cast<int>(sides.size()) - 2; left >= 0; --left)
            render(job.part(0.25 / (1 << 2 * left), 1.0 / (1 << 2 * left)),
                   sides[sides.size() - 1 - left]);
    });
}

void Preview::show(FramePtr frame) {
    frame_ = std::move(frame);
    if (std::exchange(is_of_another_document_, false)) notes_.clear();
    if (frame_) {
        const Terrain& terrain = frame_->surface.terrain();
        editor_.note_heights(terrain.heights->range());
        for (const std::string& note : terrain.notes) {
            if (std::ranges::count(notes_, note) == 0) emit noted(to_qt(note));
        }
        notes_ = terrain.notes;
    }
    emit frame_changed();
}

} // namespace cratona::gui
