#pragma once

#include "gui/model/preview.hpp"
#include "gui/tools/tool.hpp"

namespace cratona::gui {

/// Steers plates on the map of plates. A drag gives one a new motion, and a click opens its
/// settings.
class PlateTool : public Tool {
    Q_OBJECT
public:
    /// Its settings pop up over `canvas`.
    PlateTool(Editor& editor, const Preview& preview, QWidget* canvas);

    bool press(const Touch& touch) override;
    void drag(const Touch& touch) override;
    void release() override;
    void cancel() override;
    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override;

private:
    /// The address of the edits of the topmost tectonics layer; empty if there is none.
    [[nodiscard]] std::string address() const;
    /// The plate's edit so far, or else one that changes nothing.
    [[nodiscard]] PlateEdit edit_at(const Direction& place) const;
    void put(const PlateEdit& edit);
    void show_settings(const Direction& place);

    Editor& editor_;
    const Preview& preview_;
    QWidget* canvas_;
    std::shared_ptr<const Plates> plates_; ///< As of the last press.
    std::optional<std::array<Direction, 2>> arrow_;
};

} // namespace cratona::gui
