#pragma once

#include "grid/ground.hpp"
#include "gui/controls/line_icon.hpp"
#include "gui/model/preview.hpp"

#include <QObject>

#include <optional>

class QAction;

namespace cratona::gui {

class BrushBox;

/// The pointer or the pen on the ground.
struct Touch {
    Direction place;
    double pressure = 1;
    Qt::KeyboardModifiers modifiers;
};

/// A line on the ground.
struct Outline {
    std::vector<Direction> places;
    bool is_faint = false;
};

/// What any tool may work with.
struct Workbench {
    Editor& editor;
    Preview& preview;
    BrushBox& brushes;
    QWidget& canvas;
};

/// How a tool shows itself.
struct ToolFace {
    const char* name;
    QString label;
    QString keys;
    QString help; ///< Its tool tip.
    QString hint; ///< For the status bar while it is held.
    IconLines icon;
    /// Whether it stands with the commands for the whole world, and not in the panel of tools. Such
    /// a tool is put away by a second click.
    bool is_for_the_world = false;
};

/// What the left button does on the ground, in every view alike. A drag gives way to any change of
/// the document, such as an undo, that its release would otherwise overwrite.
class Tool : public QObject {
    Q_OBJECT
public:
    Tool(const Workbench& bench, const ToolFace& face);

    /// Checked while the tool is held.
    [[nodiscard]] QAction* action() const { return action_; }
    [[nodiscard]] bool is_for_the_world() const { return is_for_the_world_; }
    [[nodiscard]] virtual QString hint() const { return hint_; }
    /// Whether it has anything to work on, as the document and the selection stand.
    [[nodiscard]] virtual bool applies() const = 0;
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
    virtual void erase() {}

    [[nodiscard]] virtual std::vector<Outline> outlines(std::optional<Direction> pointer) const = 0;

signals:
    void outlines_changed();
    void hint_changed();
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
    bool is_for_the_world_;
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

} // namespace cratona::gui
