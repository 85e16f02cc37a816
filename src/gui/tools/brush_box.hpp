#pragma once

#include "api/brushes.hpp"
#include "gui/model/editor.hpp"

namespace cratona::gui {

/// The brush that is held, if any, and the settings of all brushes in the editor's world.
class BrushBox : public QObject {
    Q_OBJECT

public:
    explicit BrushBox(Editor& editor);

    [[nodiscard]] BrushKind kind() const { return kind_; }
    void choose(BrushKind kind);

    [[nodiscard]] double dial(BrushDial dial) const {
        return settings_.dial(dial, kind_, editor_.world());
    }
    void set_dial(BrushDial dial, double value);
    /// With its unit, as it can be typed again.
    [[nodiscard]] QString reading(BrushDial dial) const;
    /// False if the text is refused.
    bool type(BrushDial dial, const QString& text);

    [[nodiscard]] Stroke stroke(BrushKind kind) const {
        return settings_.stroke(kind, editor_.world());
    }

signals:
    void changed();

private:
    Editor& editor_;
    BrushKind kind_ = BrushKind::none;
    BrushSettings settings_;
};

} // namespace cratona::gui
