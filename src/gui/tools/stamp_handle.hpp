#pragma once

#include "gui/model/editor.hpp"
#include "gui/tools/tool.hpp"

namespace cratona::gui {

/// A ring on the selected stamp. Dragging inside it moves the stamp, and dragging the ring turns
/// and scales it.
class StampHandle : public Tool {
    Q_OBJECT
public:
    explicit StampHandle(Editor& editor);

    bool press(const Touch& touch) override;
    void drag(const Touch& touch) override;
    void release() override;
    void cancel() override;
    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override;

private:
    struct Grip {
        Layer layer; ///< As it was when it was gripped.
        Direction place;
        bool is_on_ring;
    };

    /// Null unless the selected layer is a visible stamp.
    [[nodiscard]] const Layer* stamp() const;
    void put(const Layer& layer);

    Editor& editor_;
    std::optional<Grip> grip_;
    bool is_putting_ = false;
};

} // namespace cratona::gui
