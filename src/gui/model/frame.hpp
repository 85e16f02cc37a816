#pragma once

#include "document/evaluator.hpp"
#include "export/map_raster.hpp"
#include "export/plan.hpp"

#include <QImage>

namespace cratona::gui {

/// One rendering of a document, ready to be drawn. It never changes, so threads can share it.
struct Frame {
    Surface surface;
    Map map; ///< The one that the world's display stands for.
    /// The samples of flat land, or a planet in `layout`: the pixels of an export. Then the same at
    /// half the size, and so on. Empty if there is no layout, as for the globe.
    std::vector<QImage> pictures;
    std::optional<LayoutKind> layout;

    /// Whether it has all the samples that the world asks for.
    [[nodiscard]] bool is_full_size() const { return surface.grid() == surface.world().grid(); }
};

using FramePtr = std::shared_ptr<const Frame>;

/// With at most `longest_side` samples along either side of the world's map.
[[nodiscard]] FramePtr render_frame(const Job& job, Evaluator& evaluator, const Document& document,
                                    int longest_side, std::optional<LayoutKind> layout);

/// Transparent off the planet.
[[nodiscard]] QImage picture_of(const Job& job, const Map& map, const OptionalLayout& layout);

} // namespace cratona::gui
