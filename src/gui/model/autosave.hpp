#pragma once

#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace cratona::gui {

/// Unsaved work that a window left behind when it crashed or was killed.
struct Remains {
    QString stem; ///< The path of its files, without their extensions.
    QString source;
    QDateTime time;
    QByteArray fingerprint; ///< Of the source, as that window last knew it.
};

/// Keeps a copy of unsaved work in the user's data folder, at most about a second old. A lock
/// beside the copy tells a window that is still open from one that is gone.
class Autosave : public QObject {
    Q_OBJECT
public:
    explicit Autosave(Editor& editor);
    /// A window that closes in order leaves nothing behind.
    ~Autosave() override;

    /// The newest first.
    [[nodiscard]] static std::vector<Remains> remains();
    /// Makes them the editor's document, unsaved. Throws an Error if they cannot be read.
    void recover(const Remains& remains);
    static void discard(const Remains& remains);

    [[nodiscard]] bool is_busy() const { return timer_.isActive() || writer_->busy(); }

signals:
    void failed(const QString& message);

private:
    void save();

    Editor& editor_;
    QString stem_;
    QLockFile lock_;
    QTimer timer_;
    std::unique_ptr<Worker> writer_ = std::make_unique<Worker>();
};

} // namespace cratona::gui
