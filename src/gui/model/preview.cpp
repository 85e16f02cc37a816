#include "gui/model/preview.hpp"

#include "base/error.hpp"
#include "gui/model/qt_text.hpp"

namespace cratona::gui {

Preview::Preview(Editor& editor) : editor_(editor) {
    connect(&editor_, &Editor::changed, this, &Preview::refresh);
    connect(&editor_, &Editor::gesture_ended, this, &Preview::tell_notes);
    // After a bad edit the last picture stays, but that of another document must not.
    connect(&editor_, &Editor::replaced, this, [this] {
        drop_pending();
        is_of_another_document_ = true;
        explored_.reset();
    });
    connect(&editor_, &Editor::selection_changed, this, [this] {
        if (std::exchange(is_tinted_, false)) {
            emit tint_changed();
            refresh();
        }
    });
    connect(&worker_, &Worker::failed, this, [this] {
        if (is_of_another_document_) show(nullptr);
    });
    refresh();
}

bool Preview::shows_this_ground() const {
    return frame_ && !is_of_another_document_ && !frame_->explored &&
           frame_->surface.world().shape == editor_.world().shape;
}

bool Preview::can_show(const MapName& map) const {
    return explored_ ? map.layer.empty() && map->applies == nullptr
                     : map.applies_to(editor_.document());
}

std::optional<LayoutChoice> Preview::layout() const {
    return editor_.world().is_planet() && !explored_ ? planet_layout_ : LayoutChoice();
}

void Preview::set_planet_layout(std::optional<LayoutChoice> layout) {
    planet_layout_ = std::move(layout);
    refresh();
}

void Preview::set_tinted(bool is_tinted) {
    if (std::exchange(is_tinted_, is_tinted) == is_tinted) return;
    emit tint_changed();
    refresh();
}

void Preview::set_walkable(std::optional<int> degrees) {
    if (std::exchange(walkable_, degrees) != degrees) refresh();
}

void Preview::set_in_3d(bool is_in_3d) {
    if (!std::exchange(is_in_3d_, is_in_3d) && is_in_3d) refresh();
}

/// A layer may have gone, or lost its file, before the controls have heard of it.
Viewing Preview::viewing() const {
    const Layer* layer = editor_.selected();
    const auto map = map_ && can_show(*map_) ? map_ : std::nullopt;
    if (explored_) return {layout(), map, "", walkable_, is_in_3d_, explored_};
    return {layout(), map,
            is_tinted_ && layer != nullptr && !layer->missing_file() ? layer->id : "", walkable_,
            is_in_3d_};
}

void Preview::set_map(std::optional<MapName> map) {
    map_ = std::move(map);
    emit map_changed();
    refresh();
}

void Preview::set_explored(const std::optional<RegionSquare>& square) {
    if (std::exchange(explored_, square) == square) return;
    drop_pending();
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
    if (editor_.session().cleared()) {
        drop_pending();
        return show(nullptr);
    }
    const bool is_dragged = editor_.session().is_in_a_gesture();
    const Layer* layer = editor_.selected();
    const bool drags_a_shape = is_dragged && layer != nullptr && layer->type->drawn;
    is_current_ = false;
    const Request request{.document = showable(editor_.document()),
                          .era = era_,
                          .skips_coarse = skips_coarse,
                          .is_dragged = is_dragged,
                          .dragged_shape = drags_a_shape ? layer->id : "",
                          .number = ++requests_};
    worker_.start([this, request, viewing = viewing()](const Job& job) {
        try {
            render_frames(job, request, viewing);
        } catch (const Error&) {
            // A map, a tint or a material that this land cannot give must not keep the land itself
            // from view.
            const Viewing plain{.layout = viewing.layout, .explored = viewing.explored};
            Request bare = request;
            const auto covers = std::erase_if(
                bare.document.layers, [](const Layer& each) { return !each.type->shapes_land(); });
            if (viewing != plain || covers > 0) render_frames(job, bare, plain);
            throw;
        }
    });
}

void Preview::render_frames(const Job& job, const Request& request, const Viewing& viewing) {
    if (viewing.explored) return render_explored(job, request, viewing);
    if (request.skips_coarse) return render_and_show(job, request, Pacing::largest_side, viewing);
    const bool has_a_draft = !request.dragged_shape.empty();
    const bool is_paced = request.is_dragged && !has_a_draft;
    std::vector<int> sides = pacing_.sides_to_show(editor_.evaluator(), request.document, is_paced);
    Request first = request;
    if (has_a_draft) {
        first.document = draft_of(request.document, request.dragged_shape);
        first.number = 0;
        sides.insert(sides.begin(), draft_side(request.document.world()));
    }
    // The first picture may finish, or a slider that keeps moving would never show one.
    const auto start = std::chrono::steady_clock::now();
    render_and_show(worker_.lenient_job(), first, sides.front(), viewing);
    if (is_paced) pacing_.note_first_picture(std::chrono::steady_clock::now() - start);
    for (int left = static_cast<int>(sides.size()) - 2; left >= 0; --left)
        render_and_show(job.part(0.25 / (1 << 2 * left), 1.0 / (1 << 2 * left)), request,
                        sides[sides.size() - 1 - left], viewing);
}

/// A coarser first picture would look worse than the last square does, stretched.
void Preview::render_explored(const Job& job, Request request, const Viewing& viewing) {
    request.document = explored_region(request.document, viewing.explored.value());
    request.number = 0;
    const int side = request.document.world().size.width;
    render_and_show(job.part(0, 0.3), request, side / 2 + 1, viewing);
    render_and_show(job.part(0.3, 1), request, side, viewing);
}

void Preview::render_and_show(const Job& job, const Request& request, int side,
                              const Viewing& viewing) {
    worker_.deliver(
        [this, era = request.era, number = request.number,
         frame = render_frame(job, editor_.evaluator(), request.document, side, viewing)] {
            if (era == era_) show(frame, number == requests_);
        });
}

void Preview::show(FramePtr frame, bool is_current) {
    frame_ = std::move(frame);
    is_current_ = is_current;
    if (std::exchange(is_of_another_document_, false)) notes_.clear();
    if (frame_ && !frame_->explored)
        editor_.note_heights(frame_->surface.terrain().heights->range());
    tell_notes();
    emit frame_changed();
}

void Preview::tell_notes() {
    if (!is_current_ || editor_.session().is_in_a_gesture()) return;
    editor_.note_features(frame_->surface.terrain().features);
    const std::vector<std::string> told = std::exchange(notes_, frame_->surface.terrain().notes);
    for (const std::string& note : told) {
        if (std::ranges::count(notes_, note) == 0) emit note_withdrawn(to_qt(note));
    }
    for (const std::string& note : notes_) {
        if (std::ranges::count(told, note) == 0) emit noted(to_qt(note));
    }
}

} // namespace cratona::gui
