#include "gui/window/file_commands.hpp"

#include "api/documents.hpp"
#include "api/source.hpp"
#include "base/error.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/model/fingerprint.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/my_map_dialog.hpp"
#include "gui/window/project_commands.hpp"
#include "gui/window/recent_files.hpp"
#include "gui/window/status_bar.hpp"

#include <QFileInfo>
#include <QInputDialog>

namespace cratona::gui {
namespace {

QString as_lines(const std::vector<std::string>& sentences) {
    QStringList lines;
    for (const std::string& sentence : sentences) lines.append(to_qt(sentence));
    return lines.join('\n');
}

} // namespace

FileCommands::FileCommands(Editor& editor, ProjectCommands& project, Banner& banner,
                           StatusBar& status)
    : editor_(editor),
      project_(project),
      banner_(banner),
      status_(status),
      shapes_(editor, banner, status) {
    shapes_.setParent(this);
    for (Worker* worker : {&opener_, &exporter_}) {
        worker->setParent(this);
        connect(worker, &Worker::failed, &banner_, &Banner::show_error);
    }
    opener_.setObjectName("open");
    exporter_.setObjectName("export");
    status_.watch(opener_, tr("Opening"));
    status_.watch(exporter_, tr("Exporting"));
    connect(&exporter_, &Worker::cancelled, this,
            [this] { status_.announce(tr("Export cancelled. No file was changed.")); });
    connect(&editor_, &Editor::replaced, this, [this] { opened_.reset(); });
}

void FileCommands::open(const QString& source, bool as_planet, const ParamTexts& reading) {
    opener_.start([=, this, before = editor_.document()](const Job& job) {
        Cache& cache = editor_.evaluator().cache();
        if (!as_planet || !is_a_drawn_map(job, cache, source.toStdString()))
            return open_heights(job, source, as_planet, reading, before);
        opener_.deliver(
            [this, map = read_my_map(job, cache, source.toStdString())] { show_map(map, true); });
    });
}

void FileCommands::open_heights(const Job& job, const QString& source, bool as_planet,
                                const ParamTexts& reading, const Document& before) {
    constexpr double least_coloured_share = 0.02;
    Cache& cache = editor_.evaluator().cache();
    try {
        // Taken first, so that a change during the reading shows as a change.
        const QByteArray fingerprint = extension_of(to_path(source)) == project_extension
                                           ? fingerprint_of(source)
                                           : QByteArray();
        const Source opened = open_source(job, cache, source.toStdString(), as_planet, reading);
        const bool is_drawn = !as_planet && opened.file &&
                              opened.file->coloured_share > least_coloured_share &&
                              is_a_drawn_map(job, cache, source.toStdString());
        opener_.deliver([=, this] {
            const auto take = [=, this] {
                adopt(opened, source, fingerprint, as_planet, is_drawn);
            };
            // A large file takes long enough for more work to be done meanwhile.
            if (editor_.document() == before) return take();
            project_.confirm_discarding(take);
        });
    } catch (const RawSizeNeeded& problem) {
        opener_.deliver([=, this] { ask_raw_size(source, as_planet, problem); });
    }
}

void FileCommands::choose_my_map(QWidget* parent) {
    choose_file_to_read(parent, tr("New from My Map"),
                        tr("Pictures (*.png *.jpg *.jpeg *.bmp *.tif *.tiff *.ppm *.pgm)"),
                        [this](const QString& file) {
                            project_.confirm_discarding([=, this] { read_map(file); });
                        });
}

void FileCommands::read_map(const QString& file) {
    opener_.start([=, this](const Job& job) {
        opener_.deliver([this, map = read_my_map(job, editor_.evaluator().cache(),
                                                 file.toStdString())] { show_map(map, false); });
    });
}

void FileCommands::show_map(const MyMap& map, bool offers_heights) {
    auto* dialog = new MyMapDialog(map, banner_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const QString file = to_qt(map.path);
    if (offers_heights) {
        dialog->offer(tr("Open as &Heights"), [=, this] {
            opener_.start([=, this, before = editor_.document()](const Job& job) {
                open_heights(job, file, true, {}, before);
            });
        });
    }
    connect(dialog, &QDialog::accepted, this,
            [=, this] { editor_.replace(dialog->document(), file, {}, true); });
    dialog->open();
}

void FileCommands::ask_raw_size(const QString& file, bool as_planet, const RawSizeNeeded& problem) {
    QStringList sizes;
    for (const Size size : problem.possible_sizes) {
        sizes << to_qt(format_value(size)) << to_qt(format_value(Size{size.height, size.width}));
    }
    auto* dialog = new QInputDialog(banner_.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Size of a RAW File"));
    dialog->setLabelText(tr("<p>%1 is not square, and does not say its size.<br>These fit its "
                            "length, as width x height:")
                             .arg(QFileInfo(file).fileName().toHtmlEscaped()));
    dialog->setComboBoxItems(sizes);
    connect(dialog, &QInputDialog::textValueSelected, this, [=, this](const QString& text) {
        open(file, as_planet, {{"raw_size", text.toStdString()}});
    });
    dialog->open();
}

void FileCommands::ask_and_open(const QString& source, bool as_planet) {
    project_.confirm_discarding([=, this] { open(source, as_planet); });
}

void FileCommands::choose_and_open(QWidget* parent, bool as_planet) {
    choose_file_to_read(parent, as_planet ? tr("Open as a Planet") : tr("Open"),
                        tr("Projects and heights (*.cratona %1)").arg(height_file_patterns()),
                        [=, this](const QString& file) { ask_and_open(file, as_planet); });
}

void FileCommands::choose_and_open_folder(QWidget* parent) {
    choose_folder(parent, tr("Open a Folder of Tiles"),
                  [this](const QString& folder) { ask_and_open(folder, false); });
}

void FileCommands::adopt(const Source& source, const QString& name, const QByteArray& fingerprint,
                         bool as_planet, bool is_drawn) {
    const auto paths = paths_in(name.toStdString());
    const QFileInfo first(plain_path(paths.front()));
    editor_.replace(source.document,
                    source.preset != nullptr ? to_qt(source.preset->name) : first.filePath(),
                    fingerprint);
    if (source.preset == nullptr && paths.size() == 1) RecentFiles::add(editor_.source());
    if (source.file) status_.announce(to_qt(source.file->summary()));
    opened_ = source.file ? source.file : source.followed.file;
    if (!source.file) {
        if (banner_.isHidden()) project_.offer_recovery();
        if (source.followed.note) banner_.add_notice(to_qt(*source.followed.note));
    } else if (is_drawn) {
        banner_.show_notice(tr("This looks like a drawn map. Its brightness was taken as height."));
        banner_.offer(tr("New from My Map"),
                      [=, this] { project_.confirm_discarding([=, this] { read_map(name); }); });
    } else if (!as_planet && planet_picture_in(*source.file)) {
        banner_.show_notice(tr("This picture has the proportions of a planet's map."));
        banner_.offer(tr("Open as a Planet"), [=, this] { ask_and_open(name, true); });
    }
}

void FileCommands::run(const std::shared_ptr<Export>& prepared) {
    exporter_.start([this, prepared](const Job& job) {
        const ExportReport report = prepared->run(job, editor_.evaluator());
        const QString notice =
            (as_lines(report.warnings) + "\n" + to_qt(report.instructions)).trimmed();
        const QFileInfo first(prepared->files().front().path);
        const auto count = prepared->files().size();
        for (const PlannedFile& file : prepared->files())
            exporter_.deliver(
                [this, path = file.path, key = file_key(file.path)] { emit written(path, key); });
        exporter_.deliver([=, this] {
            for (const ExportTarget& locked : report.locked) editor_.keep_range(locked);
            status_.announce(count == 1
                                 ? tr("Exported %1").arg(first.filePath())
                                 : tr("Exported %1 files to %2").arg(count).arg(first.path()));
            if (!notice.isEmpty()) banner_.show_notice(notice);
        });
    });
}

} // namespace cratona::gui
