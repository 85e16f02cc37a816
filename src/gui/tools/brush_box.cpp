#include "gui/tools/brush_box.hpp"

#include "gui/model/qt_text.hpp"
#include "sim/pen.hpp"

namespace cratona::gui {
namespace {

/// In world spans.
constexpr Range brush_sizes{0.002, 0.8};

} // namespace

BrushKind opposite_of(BrushKind kind) {
    using enum BrushKind;
    for (const auto& pair : {std::pair{raise, lower}, {ridge, valley}, {paint, erase}}) {
        if (kind == pair.first) return pair.second;
        if (kind == pair.second) return pair.first;
    }
    return kind;
}

BrushBox::BrushBox(const Editor& editor) : editor_(editor) {
    // A brush in use keeps its strength, unless the land has become another altogether.
    connect(&editor_, &Editor::heights_changed, this, [this] {
        const double relief = editor_.heights().span();
        const bool is_alike = relief_ == 0 || (relief > relief_ / 4 && relief < relief_ * 4);
        if (kind_ == BrushKind::none || !is_alike) relief_ = relief;
    });
}

void BrushBox::choose(BrushKind kind) {
    kind_ = kind;
    emit changed();
}

void BrushBox::set_dial(BrushDial dial, double value) {
    dials_[static_cast<int>(dial)] =
        std::clamp(value, dial == BrushDial::strength ? 0.01 : 0.0, 1.0);
    emit changed();
}

Stroke BrushBox::stroke(BrushKind kind) const {
    const World world = editor_.world();
    const double spans =
        brush_sizes.low * std::pow(brush_sizes.high / brush_sizes.low, dial(BrushDial::size));
    Stroke stroke{.shape = world.shape,
                  .size = rounded(std::min(spans * world.span(), largest_brush(world.grid())), 3),
                  .softness = rounded(dial(BrushDial::softness), 2)};

    // At full strength a pass is steep, but never dwarfs the land that is there.
    const double relief = relief_ / (world.is_planet() ? 2 : 1);
    const double height = std::min({0.3 * stroke.size, relief > 0 ? 0.6 * relief : 4000, 1e5});
    const auto as = [&](Brush brush, double full_amount) {
        stroke.brush = brush;
        stroke.amount = rounded(full_amount * dial(BrushDial::strength), 3);
        return stroke;
    };
    switch (kind) {
    case BrushKind::lower:
        return as(Brush::raise, -height);
    case BrushKind::smooth:
        return as(Brush::smooth, 1);
    case BrushKind::flatten:
    case BrushKind::paint:
    case BrushKind::erase:
        return as(Brush::flatten, 1);
    case BrushKind::roughen:
        return as(Brush::roughen, 0.2 * height);
    case BrushKind::ridge:
        return as(Brush::ridge, 2 * height);
    case BrushKind::valley:
        return as(Brush::ridge, -2 * height);
    default:
        return as(Brush::raise, height);
    }
}

} // namespace cratona::gui
