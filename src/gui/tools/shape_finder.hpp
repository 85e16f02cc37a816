#pragma once

#include "api/shape_edits.hpp"
#include "gui/tools/tool.hpp"

namespace cratona::gui {

/// The document's shapes as they lie in the views: which is under the pointer, and what is drawn of
/// them. The shapes that it returns last until the document changes.
class ShapeFinder : public QObject {
public:
    ShapeFinder(const Editor& editor, const Preview& preview);

    /// Null unless the selected layer is a shape that shows.
    [[nodiscard]] const PlacedShape* selected() const;
    /// The one whose drawn or final line a touch reaches: the selected, or else the topmost. It may
    /// be null.
    [[nodiscard]] const PlacedShape* shape_at(const Touch& touch) const;
    /// Of the land or the sea.
    [[nodiscard]] double height_at(const Direction& place) const;

    /// The selected shape with its handles, and the line of the one with the id `pointed`.
    [[nodiscard]] std::vector<Outline> outlines(const std::string& pointed) const;

private:
    [[nodiscard]] const PlacedShape* find(const std::string& id) const;
    /// Empty until it has been rendered.
    [[nodiscard]] GroundLine final_line(const PlacedShape& shape) const;

    const Editor& editor_;
    const Preview& preview_;
    std::vector<PlacedShape> shapes_;
};

} // namespace cratona::gui
