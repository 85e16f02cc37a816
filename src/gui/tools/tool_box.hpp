#pragma once

#include "gui/tools/tool.hpp"

namespace cratona::gui {

/// All tools, of which one is held. The first is held whenever no other is.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(const Workbench& bench);

    [[nodiscard]] Tool& held() const;
    [[nodiscard]] QList<QAction*> panel_actions() const;
    /// The tools for the whole world, with their commands.
    [[nodiscard]] QList<QAction*> world_actions() const;
    [[nodiscard]] std::vector<Outline> marks() const;

signals:
    /// Another tool may be held, or the marks may be others.
    void changed();
    void hinted(const QString& hint);
    /// A tool has been taken that the keyboard can go on with.
    void focus_wanted();
    /// A live frame has changed there.
    void touched(const std::vector<cratona::Disc>& ground);

private:
    void hold_first();
    void choose(Tool* tool);
    void follow_document();
    void announce();

    QList<Tool*> tools_;
    Tool* last_chosen_ = nullptr;
};

} // namespace cratona::gui
