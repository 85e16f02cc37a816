#include "gui/panels/thumbnails.hpp"

namespace cratona::gui {

Thumbnails::Thumbnails(Editor& editor, const Preview& preview, int side)
    : editor_(editor), preview_(preview), side_(side) {
    worker_.setParent(this);
    connect(&editor_, &Editor::changed, &worker_, &Worker::cancel);
    connect(&editor_, &Editor::replaced, this, [this] { thumbnails_.clear(); });
    connect(&preview_.worker(), &Worker::busy_changed, this, &Thumbnails::draw_when_idle);
}

QImage Thumbnails::of(const std::string& id) const {
    const auto found = thumbnails_.find(id);
    return found == thumbnails_.end() ? QImage() : found->second.picture;
}

void Thumbnails::draw_when_idle() {
    if (preview_.worker().busy() || !preview_.shows_this_ground()) return;
    const Document document = showable(editor_.document());
    std::erase_if(thumbnails_,
                  [&](const auto& entry) { return document.find(entry.first) == nullptr; });
    auto stale = thumbnail_keys(document);
    std::erase_if(
        stale, [&](const auto& wanted) { return thumbnails_[wanted.first].key == wanted.second; });
    if (stale.empty()) return;
    worker_.start([this, document, stale](const Job& job) {
        for (const auto& wanted : stale) {
            const QImage picture = thumbnail_of(
                job, thumbnail_map(job, editor_.evaluator(), document, wanted.first), side_);
            worker_.deliver([=, this] {
                thumbnails_[wanted.first] = {wanted.second, picture};
                emit drawn(wanted.first);
            });
        }
    });
}

} // namespace cratona::gui
