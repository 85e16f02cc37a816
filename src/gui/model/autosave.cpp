#include "gui/model/autosave.hpp"

#include "api/documents.hpp"
#include "base/staged_file.hpp"
#include "gui/model/qt_text.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace cratona::gui {
namespace {

constexpr int autosave_milliseconds = 500;

QDir recovery_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

QString copy_at(const QString& stem) {
    return stem + to_qt(project_extension);
}

QString source_note_at(const QString& stem) {
    return stem + ".source";
}

QString fingerprint_note_at(const QString& stem) {
    return stem + ".fingerprint";
}

void write_note(const QString& file, const QByteArray& text) {
    StagedFile note(to_path(file));
    note.write(text.toStdString());
    note.commit();
}

QByteArray read_note(const QString& file) {
    QFile note(file);
    return note.open(QFile::ReadOnly) ? note.readAll() : QByteArray();
}

void write_copy(const QString& stem, const Document& document, const QString& source,
                const QByteArray& fingerprint) {
    write_note(source_note_at(stem), source.toUtf8());
    write_note(fingerprint_note_at(stem), fingerprint);
    write_project(document, to_path(copy_at(stem)));
}

void remove_copy(const QString& stem) {
    QFile::remove(copy_at(stem));
    QFile::remove(source_note_at(stem));
    QFile::remove(fingerprint_note_at(stem));
}

} // namespace

Autosave::Autosave(Editor& editor)
    : editor_(editor),
      stem_(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::WithoutBraces))),
      lock_(stem_ + ".lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(autosave_milliseconds);
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    // Not restarted, or steady work would put it off for ever.
    connect(&editor_, &Editor::changed, this, [this] {
        if (!timer_.isActive()) timer_.start();
    });
    connect(&editor_, &Editor::saved, this, &Autosave::save);
    connect(&editor_, &Editor::export_remembered, this, &Autosave::save);
    connect(writer_.get(), &Worker::failed, this, &Autosave::failed);
}

Autosave::~Autosave() {
    writer_.reset();
    remove_copy(stem_);
}

void Autosave::save() {
    if (!editor_.session().modified()) {
        return writer_->start([stem = stem_](const Job&) { remove_copy(stem); });
    }
    if (!lock_.isLocked() && recovery_folder().mkpath(".")) lock_.tryLock();
    writer_->start([stem = stem_, document = editor_.document(), source = editor_.source(),
                    fingerprint = editor_.fingerprint()](const Job&) {
        write_copy(stem, document, source, fingerprint);
    });
}

std::vector<Remains> Autosave::remains() {
    std::vector<Remains> found;
    for (const QFileInfo& copy :
         recovery_folder().entryInfoList({copy_at("*")}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        QLockFile lock(stem + ".lock");
        // Only the end of its process frees a lock, however old it is.
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) continue;
        found.push_back({stem, read_note(source_note_at(stem)), copy.lastModified(),
                         read_note(fingerprint_note_at(stem))});
    }
    return found;
}

void Autosave::recover(const Remains& remains) {
    editor_.replace(read_project(to_path(copy_at(remains.stem)), layer_types()), remains.source,
                    remains.fingerprint, true);
    // The old copy goes only once this window has its own.
    lock_.tryLock();
    write_copy(stem_, editor_.document(), editor_.source(), editor_.fingerprint());
    discard(remains);
}

void Autosave::discard(const Remains& remains) {
    remove_copy(remains.stem);
}

} // namespace cratona::gui
