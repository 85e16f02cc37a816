#include "gui/controls/file_dialogs.hpp"

#include "api/source.hpp"
#include "base/paths.hpp"
#include "gui/model/qt_text.hpp"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace cratona::gui {
namespace {

QFileDialog* make_dialog(const char* folder_setting, QWidget* parent, const QString& title,
                         const QString& filter, const FileChosen& chosen) {
    auto* dialog =
        new QFileDialog(parent, title, QSettings().value(folder_setting).toString(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The list of extensions is wider than a screen.
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    // Queued, so that the dialog has closed before any question follows.
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [=](const QStringList& files) {
            if (files.isEmpty()) return;
            QSettings().setValue(folder_setting, QFileInfo(files.front()).absolutePath());
            chosen(as_one_value(files));
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void choose_file_to_read(QWidget* parent, const QString& title, const QString& filter,
                         const FileChosen& chosen) {
    QFileDialog* dialog =
        make_dialog("open/folder", parent, title, filter + QObject::tr(";;All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void choose_folder(QWidget* parent, const QString& title, const FileChosen& chosen) {
    QFileDialog* dialog = make_dialog("open/folder", parent, title, {}, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void choose_height_file(QWidget* parent, const QString& title, const FileChosen& chosen) {
    choose_file_to_read(parent, title,
                        QObject::tr("Pictures and heights (%1)").arg(height_file_patterns()),
                        chosen);
}

void choose_file_to_write(QWidget* parent, const QString& title, const QString& filter,
                          const QString& suggested, const FileChosen& chosen) {
    const QString ending = "." + QFileInfo(suggested).suffix();
    // Qt adds its default suffix only to a name with no dot, and so not to "Isle v1.2".
    const auto with_ending = [=](const QString& typed) {
        const QString file = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (!QFileInfo::exists(file)) return chosen(file);
        ask_to_replace(parent, QObject::tr("Replace %1?").arg(QFileInfo(file).fileName()),
                       [=] { chosen(file); });
    };
    QFileDialog* dialog = make_dialog("save/folder", parent, title, filter, with_ending);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggested);
    dialog->open();
}

void ask_to_replace(QWidget* parent, const QString& question, const std::function<void()>& then) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, QObject::tr("Replace"), {}, QMessageBox::No, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    QPushButton* replace = box->addButton(QObject::tr("&Replace"), QMessageBox::YesRole);
    replace->setObjectName("replace");
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(replace, &QPushButton::clicked, parent, then, Qt::QueuedConnection);
    box->open();
}

QString height_file_patterns() {
    QStringList patterns;
    for (const std::string_view extension : readable_extensions())
        patterns << "*" + to_qt(extension);
    return patterns.join(' ');
}

QString as_one_value(const QStringList& files) {
    if (files.size() == 1) return files.front();
    std::vector<std::filesystem::path> paths;
    for (const QString& file : files) paths.push_back(to_path(file));
    std::ranges::sort(paths);
    return to_qt(value_of_paths(paths));
}

} // namespace cratona::gui
