#include "gui/controls/file_dialogs.hpp"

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
    // Queued, so that the dialog has closed before any question follows.
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [=](const QString& file) {
            QSettings().setValue(folder_setting, QFileInfo(file).absolutePath());
            chosen(file);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void choose_file_to_read(QWidget* parent, const QString& title, const QString& filter,
                         const FileChosen& chosen) {
    QFileDialog* dialog =
        make_dialog("open/folder", parent, title, filter + QObject::tr(";;All files (*)"), chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void choose_height_file(QWidget* parent, const QString& title, const FileChosen& chosen) {
    choose_file_to_read(parent, title, QObject::tr("Heights (%1)").arg(height_file_patterns()),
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
    return "*.png *.jpg *.jpeg *.bmp *.tga *.pgm *.webp *.tif *.tiff *.exr *.r16 *.raw *.r32 *.wrl "
           "*.wrz *.x3d *.hgt *.asc *.bt *.dt0 *.dt1 *.dt2 *.dem *.ter *.nc *.grd *.hf2 *.hfz "
           "*.img *.bil *.flt *.sdat *.xyz";
}

} // namespace cratona::gui
