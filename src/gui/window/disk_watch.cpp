#include "gui/window/disk_watch.hpp"

#include "api/source.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/fingerprint.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/status_bar.hpp"

#include <QApplication>
#include <QFileInfo>

namespace cratona::gui {
namespace {

constexpr int milliseconds_between_looks = 250;

/// A stroke, a drag or a value that is half typed would be dropped by a change of the document.
bool is_in_mid_gesture() {
    const auto* field = qobject_cast<TypedField*>(QApplication::focusWidget());
    return QApplication::mouseButtons() != Qt::NoButton ||
           (field != nullptr && field->isModified());
}

} // namespace

bool DiskWatch::Watched::settles_on(std::uint64_t key) {
    return std::exchange(last_seen, key) == key && std::exchange(known, key) != key;
}

DiskWatch::DiskWatch(Editor& editor, Banner& banner, StatusBar& status)
    : editor_(editor), banner_(banner), status_(status) {
    reader_.setParent(this);
    connect(&reader_, &Worker::failed, &banner_, &Banner::show_error);
    connect(&editor_, &Editor::replaced, this, [this] {
        reader_.cancel();
        project_ = {};
        sources_.clear();
        list_sources();
        has_a_new_source_ = false;
        followed_ = editor_.document();
        held_.reset();
    });
    connect(&editor_, &Editor::changed, this, &DiskWatch::list_sources);
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::look);
    timer_.start(milliseconds_between_looks);
}

void DiskWatch::list_sources() {
    std::map<std::string, Watched> sources;
    for (const Layer* layer : editor_.document().all_layers()) {
        for (const FileUse& use : layer->files()) {
            if (!use.applies) continue;
            const std::string& path = use.value;
            if (const auto known = sources_.find(path); known != sources_.end()) {
                sources.insert(*known);
                continue;
            }
            const std::uint64_t key = file_key(path);
            sources.emplace(path, Watched{key, key});
            has_a_new_source_ = true;
        }
    }
    sources_ = std::move(sources);
}

void DiskWatch::look() {
    if (reader_.busy() || is_in_mid_gesture() || QApplication::activeModalWidget() != nullptr)
        return;
    if (editor_.session().has_project_file() &&
        project_.settles_on(file_key(editor_.source().toStdString())) &&
        editor_.is_changed_on_disk()) {
        return editor_.session().modified() ? offer_reloading() : reload(false);
    }
    QStringList changed;
    for (auto& [path, watched] : sources_) {
        if (watched.settles_on(file_key(path))) changed << to_qt(path);
    }
    if (starts_from_a_file(editor_.document()) &&
        !are_made_for_one_file(followed_, editor_.document()))
        has_a_new_source_ = true;
    if (std::exchange(has_a_new_source_, false) || !changed.isEmpty()) follow(changed);
}

void DiskWatch::offer_reloading() {
    banner_.show_notice(tr("%1 has changed on disk, and you have unsaved edits here.")
                            .arg(QFileInfo(editor_.source()).fileName()));
    banner_.offer(tr("Drop Mine and Reload"), [this] { reload(true); });
}

void DiskWatch::reload(bool drops_edits) {
    reader_.start([this, drops_edits, file = editor_.source()](const Job& job) {
        const QByteArray fingerprint = fingerprint_of(file);
        const Source read =
            open_source(job, editor_.evaluator().cache(), file.toStdString(), false);
        reader_.deliver([=, this] {
            if (editor_.source() != file) return;
            if (editor_.session().modified() && !drops_edits) return offer_reloading();
            editor_.reload(read.document, fingerprint);
            status_.announce(tr("Reloaded %1, which changed on disk").arg(file));
            if (read.followed.note) banner_.add_notice(to_qt(*read.followed.note));
        });
    });
}

void DiskWatch::follow(const QStringList& changed) {
    followed_ = editor_.document();
    reader_.start([this, changed, document = editor_.document()](const Job& job) mutable {
        // Reading here leaves the file in the cache, for the document as it is by then.
        const auto file = follow_source(job, editor_.evaluator().cache(), document).file;
        reader_.deliver([this, changed, file] {
            held_ = file;
            const auto note = editor_.follow_sources(!changed.isEmpty());
            if (note) banner_.add_notice(to_qt(*note));
            if (changed.isEmpty()) return;
            const QString name = QFileInfo(changed.front()).fileName();
            if (QFile::exists(changed.front()))
                status_.announce(tr("Read %1 again, which changed on disk").arg(name));
        });
    });
}

} // namespace cratona::gui
