#pragma once

#include "gui/model/autosave.hpp"

#include <QAction>

namespace cratona::gui {

class Banner;
class DiskWatch;
class StatusBar;

/// All that keeps work from being lost: saving, asking before discarding, recovering, relinking.
class ProjectCommands : public QObject {
    Q_OBJECT
public:
    using Then = std::function<void()>;

    ProjectCommands(Editor& editor, DiskWatch& watch, QWidget& window, Banner& banner,
                    StatusBar& status);

    /// `then` runs only once the file is written.
    void save(const Then& then = {});
    void save_as(const Then& then = {});
    /// Runs `then` once nothing is unsaved, or the user has let it go.
    void confirm_discarding(const Then& then);
    /// These two first ask about any work that they would replace.
    void load(const Preset& preset);
    void generate();

    /// Enabled while a window that is gone has left unsaved work.
    [[nodiscard]] QAction* recover_action() const { return recover_; }
    [[nodiscard]] bool is_autosaving() const { return autosave_.is_busy(); }
    void offer_recovery();

private:
    void ask_about_change_on_disk(const Then& then);
    void write(const QString& file, const Then& then);
    void recover(const Remains& remains);
    void offer_relinking();

    Editor& editor_;
    DiskWatch& watch_;
    QWidget& window_;
    Banner& banner_;
    StatusBar& status_;
    Autosave autosave_;
    QAction* recover_;
    bool has_told_of_failure_ = false;
};

} // namespace cratona::gui
