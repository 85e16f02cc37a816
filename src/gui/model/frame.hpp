#pragma once

#include "api/exporting.hpp"
#include "api/region_edits.hpp"
#include "api/viewing.hpp"

#include <QImage>

namespace cratona::gui {

/// How a document is looked at.
struct Viewing {
    std::optional<LayoutChoice> layout; ///< None for a planet's globe, which needs no pictures.
    std::optional<MapName> map;         ///< None for the one that the world's display stands for.
    std::string tinted;                 ///< The id of the layer whose mask shows as a tint, if any.
    std::optional<int> walkable;        ///< If set, ground under so many degrees is tinted.
    bool is_in_3d = false;
    std::optional<RegionSquare> explored; ///< If set, this square shows in place of the whole.

    bool operator==(const Viewing&) const = default;
};

/// One rendering of a document, ready to be drawn. Threads can share it, unless it is live.
struct Frame {
    Surface surface;
    Map map;
    Map unlit;        ///< The same for a view that has a sun of its own.
    CloseUp close_up; ///< Empty unless it is for the 3D view.
    /// The samples of flat land, or a planet in `layout`: the pixels of an export. Then the same at
    /// half the size, and so on. Empty if there is no layout, as for the globe.
    std::vector<QImage> pictures;
    std::optional<LayoutChoice> layout;
    OptionalLayout picture_layout;        ///< How a planet lies in the first picture.
    std::optional<double> walkable_share; ///< Of the dry land, if walkable ground is tinted.
    std::optional<RegionSquare> explored; ///< Where it lies in the document, if it is only a part.
    /// A brush changes it in place, on the window's thread.
    bool is_live = false;
    /// Of a live frame that no brush has touched yet: the heights that it is a copy of.
    std::weak_ptr<const Field> copy_of;

    /// Whether it has all the samples that the world asks for.
    [[nodiscard]] bool is_full_size() const { return surface.grid() == surface.world().grid(); }
};

using FramePtr = std::shared_ptr<const Frame>;

[[nodiscard]] Frame frame_of(const Job& job, const Surface& surface, const ViewedMaps& maps,
                             const std::optional<LayoutChoice>& layout);

/// With at most `longest_side` samples along either side of the world's map.
[[nodiscard]] FramePtr render_frame(const Job& job, Evaluator& evaluator, const Document& document,
                                    int longest_side, const Viewing& viewing);

/// Transparent off the planet.
[[nodiscard]] QImage picture_of(const Job& job, const Map& map, const OptionalLayout& layout);

/// Flat land, or a globe, within a square of this many pixels.
[[nodiscard]] QImage thumbnail_of(const Job& job, const Map& map, int side);

/// Draws these parts of the first picture again, and those of the smaller ones that they make.
void repaint(Frame& frame, const std::vector<QRect>& parts);

} // namespace cratona::gui
