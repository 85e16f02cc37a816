#include "gui/window/file_commands.hpp"

#include "grid/resample.hpp"
#include "gui/controls/param_control.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/status_bar.hpp"

#include <QFileDialog>
#include <QSettings>

namespace cratona::gui {
namespace {

constexpr const char* open_folder_setting = "open/folder";
constexpr int message_milliseconds = 6000;

QString as_lines(const std::vector<std::string>& sentences) {
    QStringList lines;
    for (const std::string& sentence : sentences) lines.append(to_qt(sentence));
    return lines.join('\n');
}

} // namespace

FileCommands::FileCommands(Editor& editor, Banner& banner, StatusBar& status)
    : editor_(editor), banner_(banner), status_(status) {
    for (Worker* worker : {&opener_, &exporter_}) {
        worker->setParent(this);
        connect(worker, &Worker::failed, &banner_, &Banner::show_error);
    }
    opener_.setObjectName("open");
    exporter_.setObjectName("export");
    status_.watch(opener_, tr("Opening"));
    status_.watch(exporter_, tr("Exporting"));
    connect(&exporter_, &Worker::cancelled, this, [this] {
        status_.showMessage(tr("Export cancelled. No file was changed."), message_milliseconds);
    });
    connect(&editor_, &Editor::replaced, this, [this] { opened_.reset(); });
}

void FileCommands::open(const QString& source, bool as_planet) {
    opener_.start([=, this](const Job& job) {
        const Source opened =
            open_source(job, editor_.evaluator().cache(), source.toStdString(), as_planet);
        opener_.deliver([=, this] { adopt(opened, source, as_planet); });
    });
}

void FileCommands::choose_and_open(QWidget* parent, bool as_planet) {
    auto* dialog = new QFileDialog(
        parent, as_planet ? tr("Open as a Planet") : tr("Open"),
        QSettings().value(open_folder_setting).toString(),
        tr("Heights and projects (%1 *.cratona);;All files (*)").arg(height_file_patterns()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& file) {
        QSettings().setValue(open_folder_setting, QFileInfo(file).absolutePath());
        open(file, as_planet);
    });
    dialog->open();
}

void FileCommands::adopt(const Source& source, const QString& name, bool as_planet) {
    editor_.replace(source.document, source.preset != nullptr ? to_qt(source.preset->name)
                                                              : QFileInfo(name).absoluteFilePath());
    opened_ = source.file;
    if (!source.file) return;
    if (!source.file->notes.empty()) {
        banner_.show_notice(as_lines(source.file->notes));
    } else if (!as_planet && planet_picture_of(source.file->size())) {
        banner_.show_notice(tr("This picture has the proportions of a planet's map."));
        banner_.offer(tr("Open as a Planet"), [=, this] { open(name, true); });
    }
}

void FileCommands::run(const std::shared_ptr<Export>& prepared) {
    exporter_.start([this, prepared](const Job& job) {
        const QString warnings = as_lines(prepared->run(job, editor_.evaluator()));
        const QFileInfo first(prepared->files().front().path);
        const auto count = prepared->files().size();
        exporter_.deliver([=, this] {
            status_.showMessage(count == 1
                                    ? tr("Exported %1").arg(first.filePath())
                                    : tr("Exported %1 files to %2").arg(count).arg(first.path()),
                                message_milliseconds);
            if (!warnings.isEmpty()) banner_.show_notice(warnings);
        });
    });
}

} // namespace cratona::gui
