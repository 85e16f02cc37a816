#pragma once

#include "gui/model/preview.hpp"
#include "gui/views/view.hpp"

#include <QAction>
#include <QTimer>

#include <set>

namespace cratona::gui {

/// While it is on, the preview shows a region around whatever the user looks at, and the views go
/// from one such region to the next without a jump.
class Explorer : public QObject {
    Q_OBJECT

public:
    Explorer(Editor& editor, Preview& preview, std::array<View*, 3> views, QObject* parent);

    [[nodiscard]] QAction* action() const { return explore_; }
    [[nodiscard]] QAction* keep_action() const { return keep_; }

    /// Goes back to the whole world, and stays on.
    void show_whole();

    /// Call it once the views have been given a frame.
    void follow_frame();

private:
    void toggle(bool explores);
    void note_focus(const View& view);
    void choose_square();
    void enable();
    void enable_keeping();

    Editor& editor_;
    Preview& preview_;
    std::array<View*, 3> views_;
    QAction* explore_;
    QAction* keep_;
    QTimer pause_;
    Grid ground_; ///< The world's reference grid, which tells when it has become another.
    std::optional<Focus> focus_;        ///< In the document's places.
    std::optional<RegionSquare> shown_; ///< That of the views' frame.
    std::set<const View*> showing_;     ///< Those that have it.
};

} // namespace cratona::gui
