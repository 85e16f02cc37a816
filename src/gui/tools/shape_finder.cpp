#include "gui/tools/shape_finder.hpp"

#include "api/measuring.hpp"

namespace cratona::gui {

ShapeFinder::ShapeFinder(const Editor& editor, const Preview& preview)
    : editor_(editor), preview_(preview), shapes_(placed_shapes(editor.document())) {
    connect(&editor, &Editor::changed, this,
            [this] { shapes_ = placed_shapes(editor_.document()); });
}

const PlacedShape* ShapeFinder::find(const std::string& id) const {
    const auto found = std::ranges::find(shapes_, id, &PlacedShape::id);
    return found == shapes_.end() ? nullptr : &*found;
}

const PlacedShape* ShapeFinder::selected() const {
    return editor_.session().cleared() ? nullptr : find(editor_.selected_id());
}

GroundLine ShapeFinder::final_line(const PlacedShape& shape) const {
    const Feature* feature =
        preview_.shows_this_ground() ? final_line_of(preview_.frame()->surface, shape.id) : nullptr;
    return feature != nullptr ? joined_up(feature->line, feature->is_closed) : GroundLine();
}

const PlacedShape* ShapeFinder::shape_at(const Touch& touch) const {
    const Grid grid = editor_.world().grid();
    const auto reaches = [&](const GroundLine& line) {
        return !line.empty() && touch.reaches(nearest_on(grid, line, touch.place).place);
    };
    const auto is_touched = [&](const PlacedShape& shape) {
        return reaches(joined_up(shape.points, shape.traits.is_closed)) ||
               reaches(final_line(shape));
    };
    if (selected() != nullptr && is_touched(*selected())) return selected();
    const auto topmost = std::find_if(shapes_.rbegin(), shapes_.rend(), is_touched);
    return topmost == shapes_.rend() ? nullptr : &*topmost;
}

double ShapeFinder::height_at(const Direction& place) const {
    const Surface& surface = preview_.frame()->surface;
    return std::max(surface.shown(value_at(*surface.terrain().heights, place)),
                    surface.sea_level());
}

std::vector<Outline> ShapeFinder::outlines(const std::string& pointed) const {
    const auto drawn_line = [this](const PlacedShape& shape, bool is_faint) {
        return line_through(editor_.world(), joined_up(shape.points, shape.traits.is_closed),
                            is_faint);
    };
    std::vector<Outline> lines;
    const PlacedShape* shape = selected();
    if (const PlacedShape* other = find(pointed); other != nullptr && other != shape) {
        const GroundLine line = final_line(*other);
        lines.push_back(line.empty() ? drawn_line(*other, false) : Outline{line});
        if (other->points.size() == 1) lines.push_back(handles_at(other->points));
    }
    if (shape == nullptr) return lines;
    lines.push_back({final_line(*shape), true, Outline::Ink::final_line});
    lines.push_back(drawn_line(*shape, true));
    if (has_a_direction(shape->traits)) lines.back().ink = Outline::Ink::arrow;
    lines.push_back(handles_at(shape->points));
    if (const auto picked = editor_.picked(points_address(*editor_.selected())))
        lines.push_back({{shape->points.at(*picked)}, false, Outline::Ink::picked_handle});
    return lines;
}

} // namespace cratona::gui
