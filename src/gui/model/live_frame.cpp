#include "gui/model/live_frame.hpp"

#include "api/viewing.hpp"
#include "base/portable_math.hpp"

#include <QRegion>

namespace cratona::gui {
namespace {

constexpr int block_side = 16;
/// Shading and sampling spread a change by this many cells.
constexpr int spread_cells = 3;

/// Materials and scatters keep the masks of the land as it was, but for the one that is painted.
Surface surface_for(const LiveTerrain& live, const StrokeTarget& target, const Surface& before,
                    const Evaluator& evaluator) {
    const World& world = before.world();
    Terrain terrain = live.terrain();
    // Level ground has no range for the first stroke to show in.
    if (const Range range = terrain.heights->range(); range.span() == 0 && !terrain.full_scale) {
        const double room = std::min(world.span() / 50, 4000.0);
        terrain.full_scale = {range.low - room, range.low + room};
    }
    const auto masks = [others = before.masks(), painted = target.layer, cover = live.cover()](
                           const Job& job, const std::string& id, const Grid& grid) {
        return cover && id == painted ? cover : others(job, id, grid);
    };
    return before.with(terrain, evaluator.cache_for_maps(), masks);
}

} // namespace

LiveFrame::LiveFrame(const Job& job, Evaluator& evaluator, const Document& document,
                     const StrokeTarget& target, int longest_side,
                     const std::optional<LayoutChoice>& layout, bool is_in_3d)
    : terrain_(job, evaluator, document, target, document.world().grid_within(longest_side)) {
    const Surface surface =
        surface_for(terrain_, target,
                    render_surface(job, evaluator, document, terrain_.terrain().grid(),
                                   evaluator.cache_for_maps()),
                    evaluator);
    // What a mask does can be too slight to see, so the paint itself shows while it is laid on.
    const LayerKind kind = document.layer(target.layer).type->kind;
    const FieldPtr paint = kind == LayerKind::scatter ? terrain_.cover() : terrain_.canvas();
    const bool is_tinted =
        target.term && (kind != LayerKind::material || document.world().display == Display::grey);
    const ViewedMaps maps = view_maps(job, surface, std::nullopt, is_tinted ? paint : nullptr);
    frame_ = std::make_shared<Frame>(frame_of(job, surface, maps, layout));
    frame_->is_live = true;
    if (is_in_3d) frame_->close_up = close_up_of(job, surface, false, is_tinted);
    if (terrain_.terrain().heights->range().span() > 0 && !target.term)
        frame_->copy_of = terrain_.original();

    if (frame_->picture_layout) find_blocks();
}

void LiveFrame::find_blocks() {
    const Size size = frame_->picture_layout->size;
    blocks_across_ = (size.width + block_side - 1) / block_side;
    Points pixel{.count = 1};
    for (int top = 0; top < size.height; top += block_side) {
        for (int left = 0; left < size.width; left += block_side) {
            // A block that the planet covers only in part has a corner on it.
            Direction shown{};
            for (int corner = 0; corner < 4 && shown == Direction{}; ++corner) {
                frame_->picture_layout->directions(
                    std::min(top + corner / 2 * (block_side - 1), size.height - 1),
                    std::min(left + corner % 2 * (block_side - 1), size.width - 1), pixel);
                shown = normalised(pixel.at(0));
            }
            blocks_.push_back(shown);
        }
    }
}

std::vector<Disc> LiveFrame::move_to(const PathPoint& point) {
    frame_->copy_of.reset();
    std::vector<Disc> touched = terrain_.move_to(point);
    for (Disc& disc : touched) {
        if (frame_->map.refresh) frame_->map.refresh(disc);
        disc.radius += spread_cells * frame_->surface.grid().coarsest_cell();
    }
    if (!frame_->pictures.empty()) {
        repaint(*frame_, frame_->picture_layout ? blocks_showing(touched) : parts_showing(touched));
    }
    return touched;
}

std::vector<QRect> LiveFrame::parts_showing(const std::vector<Disc>& discs) const {
    QRegion parts;
    for (const Disc& disc : discs) {
        for (const SampleRect& rect : rects_of(frame_->surface.grid(), disc)) {
            parts += QRect(rect.left, rect.top, rect.width(), rect.height());
        }
    }
    return {parts.begin(), parts.end()};
}

std::vector<QRect> LiveFrame::blocks_showing(const std::vector<Disc>& discs) const {
    // No pixel of a map or a cross spans a wider angle than 8 radians over the width. Those of a
    // projection do near its outline, and what that misses shows on release.
    const double widest = frame_->layout->kind == LayoutKind::projected ? 20 : 8;
    const double block_angle =
        block_side * std::numbers::sqrt2 * widest / frame_->picture_layout->size.width;
    std::vector<bool> touched(blocks_.size());
    for (const Disc& disc : discs) {
        const Direction centre = normalised(disc.centre);
        const double least =
            std::cos(std::min(pi, disc.radius / frame_->surface.grid().radius + block_angle));
        for (std::size_t i = 0; i < blocks_.size(); ++i) {
            if (dot(blocks_[i], centre) >= least) touched[i] = true;
        }
    }
    std::vector<QRect> parts;
    for (int i = 0; i < std::ssize(blocks_); ++i) {
        if (!touched[i]) continue;
        const int column = i % blocks_across_;
        const QRect block =
            frame_->pictures.front().rect() &
            QRect(column * block_side, i / blocks_across_ * block_side, block_side, block_side);
        if (column > 0 && touched[i - 1]) {
            parts.back() |= block;
        } else {
            parts.push_back(block);
        }
    }
    return parts;
}

} // namespace cratona::gui
