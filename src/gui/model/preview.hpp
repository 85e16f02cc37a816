#pragma once

#include "gui/model/editor.hpp"
#include "gui/model/frame.hpp"
#include "gui/model/pacing.hpp"
#include "gui/model/worker.hpp"

namespace cratona::gui {

/// Keeps a frame of the editor's document: a coarse one at once, then ever finer ones.
class Preview : public QObject {
    Q_OBJECT
public:
    explicit Preview(Editor& editor);

    /// The latest one, which stays until the next is ready. It may be null, as after Clear.
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    /// Whether a place in the frame is one in the document. It is not while the frame is still that
    /// of another document or of the other shape of world, or is explored.
    [[nodiscard]] bool shows_this_ground() const;
    /// An explored square has only the maps that all land has.
    [[nodiscard]] bool can_show(const MapName& map) const;
    [[nodiscard]] const Worker& worker() const { return worker_; }
    [[nodiscard]] Worker& worker() { return worker_; }

    /// The layout of a planet's pictures. None spares making them.
    void set_planet_layout(std::optional<LayoutChoice> layout);
    /// The layout of the document's pictures.
    [[nodiscard]] std::optional<LayoutChoice> layout() const;

    /// None for the one that the world's display stands for.
    void set_map(std::optional<MapName> map);
    [[nodiscard]] const std::optional<MapName>& map() const { return map_; }
    /// Whether the selected layer's mask shows as a tint. That ends with the selection.
    void set_tinted(bool is_tinted);
    [[nodiscard]] bool is_tinted() const { return is_tinted_; }
    /// Tints the ground that is under so many degrees, or with none, no longer does.
    void set_walkable(std::optional<int> degrees);

    /// Whether frames are to have what the 3D view draws.
    void set_in_3d(bool is_in_3d);
    [[nodiscard]] bool is_in_3d() const { return is_in_3d_; }

    /// Shows a square of the document in more detail than it has itself, or with none, the whole.
    void set_explored(const std::optional<RegionSquare>& square);
    [[nodiscard]] const std::optional<RegionSquare>& explored() const { return explored_; }

    /// Shows a frame that a brush is changing, until the next refresh has finished.
    void show_live(FramePtr frame);
    void refresh();

signals:
    void frame_changed();
    void map_changed();
    void tint_changed();
    /// Once for each thing that had to be assumed about a file, or could not be made as it was
    /// asked for. Notes wait for the end of a drag.
    void noted(const QString& note);
    void note_withdrawn(const QString& note);

private:
    struct Request {
        Document document;
        int era;
        bool skips_coarse;
        bool is_dragged;
        std::string dragged_shape; ///< Its id, if what is dragged belongs to a shape.
        int number;
    };

    [[nodiscard]] Viewing viewing() const;
    /// On the worker's thread.
    void render_frames(const Job& job, const Request& request, const Viewing& viewing);
    void render_explored(const Job& job, Request request, const Viewing& viewing);
    void render_and_show(const Job& job, const Request& request, int side, const Viewing& viewing);
    void drop_pending();
    void show(FramePtr frame, bool is_current = false);
    void tell_notes();

    Editor& editor_;
    std::optional<LayoutChoice> planet_layout_ = LayoutChoice();
    std::optional<MapName> map_;
    bool is_tinted_ = false;
    bool is_in_3d_ = false;
    std::optional<int> walkable_;
    std::optional<RegionSquare> explored_;
    Pacing pacing_; ///< Only the worker uses it.
    FramePtr frame_;
    std::vector<std::string> notes_; ///< Those that were told last.
    int requests_ = 0;
    bool is_current_ = false; ///< Whether the frame is of the whole document as it stands.
    bool is_of_another_document_ = false;
    bool follows_a_stroke_ = false;
    int era_ = 0; ///< Frames that were begun in an earlier one are dropped.
    Worker worker_;
};

} // namespace cratona::gui
