#pragma once

#include "gui/model/editor.hpp"

namespace cratona::gui {

enum class BrushKind { none, raise, lower, smooth, flatten, roughen, ridge, valley, paint, erase };

constexpr bool works_on_a_mask(BrushKind kind) {
    return kind == BrushKind::paint || kind == BrushKind::erase;
}

/// Raise for Lower, and so on. Those that have no opposite stay.
[[nodiscard]] BrushKind opposite_of(BrushKind kind);

/// Each runs from 0 to 1.
enum class BrushDial { size, strength, softness };

/// The chosen brush and its settings. They are relative to the world, and so suit any.
class BrushBox : public QObject {
    Q_OBJECT
public:
    explicit BrushBox(const Editor& editor);

    [[nodiscard]] BrushKind kind() const { return kind_; }
    void choose(BrushKind kind);

    [[nodiscard]] double dial(BrushDial dial) const { return dials_[static_cast<int>(dial)]; }
    void set_dial(BrushDial dial, double value);

    /// A stroke of that brush as the dials stand, with no path or level yet.
    [[nodiscard]] Stroke stroke(BrushKind kind) const;

signals:
    void changed();

private:
    const Editor& editor_;
    BrushKind kind_ = BrushKind::none;
    std::array<double, 3> dials_{0.7, 0.4, 1};
    double relief_ = 0; ///< The land's range, as the strength is measured against it.
};

} // namespace cratona::gui
