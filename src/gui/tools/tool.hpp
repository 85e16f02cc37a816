#pragma once

#include "api/ground_lines.hpp"
#include "gui/controls/icons.hpp"
#include "gui/controls/obstacles.hpp"
#include "gui/model/preview.hpp"

#include <QObject>

#include <optional>

class QAction;

namespace cratona::gui {

class BrushBox;

/// What a tool may ask of the view that it works in.
class Sight {
public:
    virtual ~Sight() = default;

    /// Where the ground shows. None if it is on the far side.
    [[nodiscard]] virtual std::optional<QPointF> point_of(const Direction& place) const = 0;
    /// The place that would show at a point if all ground had this height.
    [[nodiscard]] virtual std::optional<Direction> place_at_height(QPointF point,
                                                                   double height) const = 0;
};

/// The pointer or the pen on the ground.
struct Touch {
    Direction place;
    double pressure = 1;
    Qt::KeyboardModifiers modifiers;
    QPointF point; ///< In the view's pixels.
    const Sight* sight = nullptr;
    bool is_double = false; ///< The second press of a double click.

    /// Whether a place shows close enough to be gripped.
    [[nodiscard]] bool reaches(const Direction& other) const;
    /// The index of the nearest place that it reaches, if any.
    [[nodiscard]] std::optional<std::size_t> nearest_reached(const GroundLine& places) const;
    /// Whether it has gone further from a press than an unsteady click does.
    [[nodiscard]] bool has_left(QPointF pressed) const;
};

/// A line on the ground, or marks at its places.
struct Outline {
    enum class Ink {
        line,
        arrow,      ///< A line that shows which way it runs.
        final_line, ///< What a shape has made of its points.
        warning,
        handles,
        picked_handle,
    };

    std::vector<Direction> places;
    bool is_faint = false;
    Ink ink = Ink::line;
    QString label; ///< Stands above its first place.
};

/// What any tool may work with.
struct Workbench {
    Editor& editor;
    Preview& preview;
    BrushBox& brushes;
    QWidget& canvas;
};

/// Where a tool's button stands. Those outside the panel are put away by a second click.
enum class ToolShelf {
    panel,
    shapes,    ///< In the panel too, under a heading.
    weather,   ///< In the panel too, as a row of icons.
    measuring, ///< In the bar above the views.
    world,     ///< With the commands for the whole world.
};

/// How a tool shows itself.
struct ToolFace {
    const char* name;
    QString label;
    QString short_label; ///< For its button, if the label is too long for that.
    QString keys;
    QString help; ///< Its tool tip.
    QString hint; ///< For the status bar while it is held.
    IconLines icon;
    ToolShelf shelf = ToolShelf::panel;
};

/// What the left button does on the ground, in every view alike. A drag gives way to any change of
/// the document, such as an undo, that its release would otherwise overwrite.
class Tool : public QObject {
    Q_OBJECT
public:
    Tool(const Workbench& bench, const ToolFace& face);

    /// Checked while the tool is held.
    [[nodiscard]] QAction* action() const { return action_; }
    [[nodiscard]] ToolShelf shelf() const { return shelf_; }
    [[nodiscard]] virtual QString hint() const { return hint_; }
    /// What can leave it with nothing to work on, as the document and the selection stand.
    [[nodiscard]] virtual Obstacles obstacles() const { return {no_land(editor())}; }
    [[nodiscard]] bool applies() const {
        return std::ranges::none_of(obstacles(), &Obstacle::holds);
    }
    /// Further commands that go with it.
    [[nodiscard]] virtual QList<QAction*> commands() const { return {}; }
    /// Lines that are drawn whichever tool is held.
    [[nodiscard]] virtual std::vector<Outline> marks() const { return {}; }

    /// False leaves the drag to the view.
    virtual bool press(const Touch& touch) = 0;
    virtual void drag(const Touch& touch) = 0;
    /// The drag may have ended already.
    virtual void release() = 0;
    /// Ends a drag as if it had never begun. There may be none.
    virtual void cancel() = 0;
    /// The Delete key.
    virtual void erase();
    /// The Enter key. False if there is nothing to bring to an end.
    virtual bool conclude() { return false; }
    /// The pointer has moved with no button held.
    virtual void hover(const Touch& /*touch*/) {}
    /// The line whose profile is to show while it is held. It may be empty.
    [[nodiscard]] virtual GroundLine measured() const { return {}; }

    [[nodiscard]] virtual std::vector<Outline> outlines(std::optional<Direction> pointer) const = 0;

signals:
    void outlines_changed();
    void hint_changed();
    void measured_changed();
    /// A key has found nothing to work on.
    void idled(const QString& reason);
    /// It is to be put away.
    void finished();
    /// A live frame has changed there.
    void touched(const std::vector<cratona::Disc>& ground);

protected:
    [[nodiscard]] Editor& editor() const { return bench_.editor; }
    [[nodiscard]] const Workbench& bench() const { return bench_; }
    [[nodiscard]] bool is_held() const;

private:
    Workbench bench_;
    QAction* action_;
    QString hint_;
    ToolShelf shelf_;
};

/// Makes the tools of one file. The canvas owns them.
using ToolMaker = QList<Tool*> (*)(const Workbench&);

template <class OneTool>
QList<Tool*> make_tool(const Workbench& bench) {
    return {new OneTool(bench)};
}

/// A tool whose drag is one edit, made anew at each move from the document as it was gripped.
class DragTool : public Tool {
    Q_OBJECT

public:
    DragTool(const Workbench& bench, const ToolFace& face);

    void drag(const Touch& touch) override;
    void release() override;
    void cancel() override;

protected:
    using Change = std::function<void(Document&, const Direction& to)>;

    /// `label` names the step for undo.
    void grip(const QString& label, const Touch& touch, Change change);

private:
    struct Grip {
        Document document;
        QString label;
        Direction place;
        Change change;
    };

    void put(const Direction& place);

    std::optional<Grip> grip_;
    bool is_putting_ = false;
};

[[nodiscard]] Outline ring_around(const Grid& grid, const Disc& disc);
/// Straight from place to place, in steps that follow the ground and a planet's curve.
[[nodiscard]] Outline line_through(const World& world, const GroundLine& places,
                                   bool is_faint = false);
[[nodiscard]] Outline handles_at(const GroundLine& places);

/// What `Editor::tool_wanted` calls the tool that draws a type of shape.
[[nodiscard]] QString shape_tool_name(const LayerType& type);

} // namespace cratona::gui
