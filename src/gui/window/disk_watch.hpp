#pragma once

#include "api/source.hpp"
#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

#include <QTimer>

#include <map>

namespace cratona::gui {

class Banner;
class StatusBar;

/// Keeps the window true to the files on disk: the project's own, and those that its layers read.
/// It looks at them now and then, which unlike notifications outlasts a file being replaced, and
/// works through links and on network drives.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(Editor& editor, Banner& banner, StatusBar& status);

    /// Takes what the project's file holds now. Unless `drops_edits`, only if there are none.
    void reload(bool drops_edits);

private:
    /// A file by its `file_key`.
    struct Watched {
        std::uint64_t known;
        std::uint64_t last_seen;

        /// Whether it has changed, and has been left alone since the last look.
        bool settles_on(std::uint64_t key);
    };

    void look();
    void list_sources();
    void follow(const QStringList& changed);
    void offer_reloading();

    Editor& editor_;
    Banner& banner_;
    StatusBar& status_;
    Watched project_{};
    std::map<std::string, Watched> sources_;
    bool has_a_new_source_ = false;
    /// As it was when its file was last followed. A new way of reading that may give other
    /// measures.
    Document followed_;
    /// Holding it spares reading a file again that is too large for the cache.
    std::shared_ptr<const HeightFile> held_;
    QTimer timer_;
    Worker reader_;
};

} // namespace cratona::gui
