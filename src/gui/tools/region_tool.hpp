#pragma once

#include "gui/model/editor.hpp"
#include "gui/tools/tool.hpp"

class QAction;

namespace cratona::gui {

/// Cuts a region from a planet, by a drag from corner to corner or a click on its middle, and goes
/// back and forth between the two.
class RegionTool : public Tool {
    Q_OBJECT
public:
    explicit RegionTool(Editor& editor);

    /// Taking the tool, going back to the region, and going back to the planet.
    [[nodiscard]] QList<QAction*> actions() const { return {take_, to_region_, to_planet_}; }
    [[nodiscard]] QAction* forget_action() const { return forget_; }

    [[nodiscard]] bool is_held() const;
    void put_away();
    /// The outline of the region that the planet was reached from, if any.
    [[nodiscard]] std::vector<Outline> marks() const;

    bool press(const Touch& touch) override;
    void drag(const Touch& touch) override;
    void release() override;
    void cancel() override;
    [[nodiscard]] std::vector<Outline> outlines(std::optional<Direction> pointer) const override;

signals:
    /// `is_held` or `marks` may have changed.
    void state_changed();
    void taken();
    void hinted(const QString& hint);

private:
    void follow_document();
    void hint();
    [[nodiscard]] RegionSquare square_between(const Direction& from, const Direction& to) const;
    [[nodiscard]] Outline outline_of(const RegionSquare& square) const;

    Editor& editor_;
    QAction* take_;
    QAction* to_region_;
    QAction* to_planet_;
    QAction* forget_;
    std::optional<std::array<Direction, 2>> corners_;
};

} // namespace cratona::gui
