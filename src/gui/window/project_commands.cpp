#include "gui/window/project_commands.hpp"

#include "api/documents.hpp"
#include "base/error.hpp"
#include "gui/controls/buttons.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/controls/value_field.hpp"
#include "gui/model/fingerprint.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/disk_watch.hpp"
#include "gui/window/recent_files.hpp"
#include "gui/window/status_bar.hpp"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace cratona::gui {

ProjectCommands::ProjectCommands(Editor& editor, DiskWatch& watch, QWidget& window, Banner& banner,
                                 StatusBar& status)
    : editor_(editor),
      watch_(watch),
      window_(window),
      banner_(banner),
      status_(status),
      autosave_(editor),
      recover_(make_action(this, "recover", tr("Recover Unsaved &Work…"), {}, {})) {
    connect(recover_, &QAction::triggered, this, &ProjectCommands::offer_recovery);
    connect(&editor_, &Editor::changed, this, &ProjectCommands::offer_relinking);
    connect(&autosave_, &Autosave::failed, this, [this](const QString& cause) {
        if (std::exchange(has_told_of_failure_, true)) return;
        banner_.show_error(tr("Autosave does not work, so save often. %1").arg(cause));
    });
}

void ProjectCommands::save(const Then& then) {
    if (!editor_.session().has_project_file()) return save_as(then);
    if (!commit_fields(window_)) return;
    if (!editor_.is_changed_on_disk()) return write(editor_.source(), then);
    if (editor_.session().modified()) return ask_about_change_on_disk(then);
    watch_.reload(false);
    if (then) then();
}

void ProjectCommands::ask_about_change_on_disk(const Then& then) {
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Changed on Disk"), {},
                                QMessageBox::Cancel, &window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("%1 has changed on disk since it was read. Saving would replace those changes "
                    "with yours.")
                     .arg(QFileInfo(editor_.source()).fileName()));
    const auto add = [&](const char* name, const QString& text, QMessageBox::ButtonRole role,
                         const Then& action) {
        QPushButton* button = box->addButton(text, role);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, action, Qt::QueuedConnection);
    };
    add("save_copy", tr("Save &As…"), QMessageBox::AcceptRole, [=, this] { save_as(then); });
    add("replace", tr("&Replace"), QMessageBox::DestructiveRole,
        [=, this] { write(editor_.source(), then); });
    add("reload", tr("&Drop Mine and Reload"), QMessageBox::DestructiveRole,
        [this] { watch_.reload(true); });
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void ProjectCommands::save_as(const Then& then) {
    if (!commit_fields(window_)) return;
    const QFileInfo source(editor_.source());
    const QString name = source.completeBaseName() + to_qt(project_extension);
    choose_file_to_write(&window_, tr("Save Project"), tr("Cratona projects (*.cratona)"),
                         source.isAbsolute() ? source.dir().filePath(name) : name,
                         [this, then](const QString& file) { write(file, then); });
}

void ProjectCommands::write(const QString& file, const Then& then) {
    try {
        write_project(editor_.document(), to_path(file));
    } catch (const std::exception& error) {
        return banner_.show_error(to_qt(describe(error)));
    }
    editor_.note_saved(file, fingerprint_of(file));
    RecentFiles::add(file);
    status_.announce(tr("Saved %1").arg(file));
    if (then) then();
}

void ProjectCommands::confirm_discarding(const Then& then) {
    // Text that is refused was never part of the document.
    std::ignore = commit_fields(window_);
    if (!editor_.session().modified()) return then();
    auto* box =
        new QMessageBox(QMessageBox::Question, tr("Unsaved Changes"),
                        tr("Save the changes to %1?").arg(QFileInfo(editor_.source()).fileName()),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        box, &QDialog::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save) save(then);
            if (answer == QMessageBox::Discard) then();
        },
        Qt::QueuedConnection);
    box->open();
}

void ProjectCommands::load(const Preset& preset) {
    if (!editor_.session().has_unsaved_work()) return editor_.load(preset);
    confirm_discarding([this, &preset] { editor_.load(preset); });
}

void ProjectCommands::generate() {
    if (!editor_.session().generate_starts_over() || !editor_.session().has_unsaved_work())
        return editor_.generate();
    confirm_discarding([this] { editor_.generate(); });
}

void ProjectCommands::offer_recovery() {
    const std::vector<Remains> all = Autosave::remains();
    recover_->setEnabled(!all.empty());
    if (all.empty()) return;
    const Remains& newest = all.front();
    banner_.show_notice(
        tr("Cratona stopped unexpectedly. It kept your unsaved work on %1, from %2.")
            .arg(QFileInfo(newest.source).fileName(),
                 QLocale().toString(newest.time, QLocale::ShortFormat)));
    banner_.offer(tr("Recover"), [=, this] { confirm_discarding([=, this] { recover(newest); }); });
    banner_.offer(tr("Delete It"), [=, this] {
        Autosave::discard(newest);
        offer_recovery();
    });
}

void ProjectCommands::recover(const Remains& remains) {
    try {
        autosave_.recover(remains);
    } catch (const std::exception& error) {
        banner_.show_error(to_qt(describe(error)));
    }
    recover_->setEnabled(!Autosave::remains().empty());
}

void ProjectCommands::offer_relinking() {
    for (const Layer* each : editor_.document().all_layers()) {
        const Layer& layer = *each;
        const auto missing = layer.visible() ? layer.missing_file() : std::nullopt;
        if (!missing) continue;
        const QString file = to_qt(missing->value);
        const QString title = to_qt(layer.title());
        banner_.show_error(
            file.isEmpty() ? tr("%1 is left out, since it has no file.").arg(title)
                           : tr("%1 is left out, since its file is missing: %2").arg(title, file));
        const QString asking =
            file.isEmpty() ? tr("Choose a File") : tr("Find %1").arg(QFileInfo(file).fileName());
        return banner_.offer(file.isEmpty() ? tr("Choose…") : tr("Relink…"), [this, asking, layer] {
            offer_relinking();
            choose_height_file(&window_, asking, [=, this](const QString& found) {
                editor_.edit(tr("Relink"), [&](Document& document) {
                    relink(document, layer, found.toStdString());
                });
            });
        });
    }
}

} // namespace cratona::gui
