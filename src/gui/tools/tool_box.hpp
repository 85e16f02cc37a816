#pragma once

#include "gui/tools/tool.hpp"

namespace cratona::gui {

/// All tools, of which one is held. The first is held whenever no other is.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(const Workbench& bench);

    [[nodiscard]] Tool& held() const;
    /// The tools that stand there, with their commands.
    [[nodiscard]] QList<QAction*> actions_on(ToolShelf shelf) const;
    [[nodiscard]] std::vector<Outline> marks() const;

signals:
    /// Another tool may be held, or the marks may be others.
    void changed();
    /// The held tool measures along another line.
    void measured_changed();
    void hinted(const QString& hint);
    void idled(const QString& reason);
    /// The user has taken a tool. `is_modal` if it is one that is put away after use.
    void taken(bool is_modal);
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
