#include "gui/controls/file_dialogs.hpp"

#include <QFileDialog>
#include <QMessageBox>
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
        if (typed.endsWith(ending, Qt::CaseInsensitive)) return chosen(typed);
        const QString file = typed + ending;
        const QString question =
            QObject::tr("%1 exists. Replace it?").arg(QFileInfo(file).fileName());
        if (!QFileInfo::exists(file) ||
            QMessageBox::question(parent, title, question) == QMessageBox::Yes) {
            chosen(file);
        }
    };
    QFileDialog* dialog = make_dialog("save/folder", parent, title, filter, with_ending);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggested);
    dialog->open();
}

QString height_file_patterns() {
    return "*.png *.jpg *.jpeg *.bmp *.tga *.pgm *.webp *.tif *.tiff *.exr *.r16 *.raw *.r32 *.wrl "
           "*.wrz *.x3d *.hgt *.asc *.bt *.dt0 *.dt1 *.dt2 *.dem *.ter *.nc *.grd *.hf2 *.hfz "
           "*.img *.bil *.flt *.sdat *.xyz";
}

} // namespace cratona::gui
