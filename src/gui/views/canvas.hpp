#pragma once

#include "gui/model/preview.hpp"
#include "gui/views/view.hpp"

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace cratona::gui {

/// The middle of the window: the view that suits the world, under a bar that switches and zooms it.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas(Editor& editor, Preview& preview);

    /// Map, Cross and Globe.
    [[nodiscard]] QList<QAction*> view_actions() const;
    [[nodiscard]] QList<QAction*> zoom_actions() const { return zoom_actions_; }
    /// The layout in which a planet is shown, or would be exported from the globe.
    [[nodiscard]] LayoutKind planet_layout() const;

signals:
    /// The ground under the pointer, in words. Empty if there is none.
    void pointed(const QString& description);

private:
    void add_view_actions();
    void add_zoom_actions();
    [[nodiscard]] QWidget* make_bar();
    void show_frame();
    void report_pointer();
    [[nodiscard]] View* current_view() const;

    Editor& editor_;
    Preview& preview_;
    QActionGroup* views_;
    QList<QAction*> zoom_actions_;
    QWidget* view_switch_ = nullptr;
    QStackedWidget* stack_;
    QLabel* empty_;
    View* map_;
    View* globe_;
};

} // namespace cratona::gui
