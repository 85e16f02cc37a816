#pragma once

#include "gui/model/preview.hpp"
#include "gui/tools/tool_box.hpp"
#include "gui/views/view.hpp"

class QActionGroup;
class QLabel;
class QMenu;
class QSettings;
class QSplitter;
class QStackedWidget;

namespace cratona::gui {

class Explorer;
class MapChooser;
class MapView;
class ProjectionButton;
class ScenePane;
class WalkablePlate;

/// The middle of the window: the map, the 3D view or both, under a bar that switches and zooms
/// them.
class Canvas : public QWidget {
    Q_OBJECT
public:
    Canvas(Editor& editor, Preview& preview, BrushBox& brushes);

    /// Map, 3D and Both.
    [[nodiscard]] QList<QAction*> pane_actions() const;
    /// A planet's projection, cross and globe.
    [[nodiscard]] QList<QAction*> layout_actions() const;
    [[nodiscard]] QList<QAction*> zoom_actions() const { return zoom_actions_; }
    /// Explore, and keeping what it shows.
    [[nodiscard]] QList<QAction*> explore_actions() const;
    [[nodiscard]] QAction* contours_action() const { return contours_; }
    [[nodiscard]] QAction* walkable_action() const;
    [[nodiscard]] QMenu* map_menu() const;
    [[nodiscard]] ScenePane& scene() const { return *scene_; }
    [[nodiscard]] ToolBox& tools() const { return *tools_; }
    /// The layout in which a planet is shown, or would be exported from the globe.
    [[nodiscard]] LayoutChoice planet_layout() const;

    /// Marks a place in every view, or with none, no longer does.
    void show_spot(const std::optional<Direction>& spot);

    void save_state(QSettings& settings) const;
    void restore_state(const QSettings& settings);

signals:
    /// The ground under the pointer, in words. Empty if there is none.
    void pointed(const QString& description);

private:
    void add_pane_actions();
    void add_layout_actions();
    void follow_layout();
    void add_zoom_actions();
    void connect_views();
    [[nodiscard]] QWidget* make_bar();
    void show_frame();
    void enable_commands(bool shows_map, bool shows_scene);
    void report_pointer();
    [[nodiscard]] std::array<View*, 3> views() const;

    Editor& editor_;
    Preview& preview_;
    ToolBox* tools_;
    QActionGroup* panes_;
    QActionGroup* layouts_;
    QList<QAction*> zoom_actions_;
    QAction* contours_;
    ProjectionButton* projection_;
    MapChooser* maps_;
    WalkablePlate* walkable_;
    QWidget* layout_switch_ = nullptr;
    QSplitter* splitter_;
    QStackedWidget* stack_;
    QLabel* empty_;
    MapView* map_;
    View* globe_;
    ScenePane* scene_;
    Explorer* explorer_;
};

} // namespace cratona::gui
