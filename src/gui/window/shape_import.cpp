#include "gui/window/shape_import.hpp"

#include "base/paths.hpp"
#include "gui/controls/file_dialogs.hpp"
#include "gui/model/qt_text.hpp"
#include "gui/window/banner.hpp"
#include "gui/window/status_bar.hpp"

#include <QInputDialog>

namespace cratona::gui {

ShapeImport::ShapeImport(Editor& editor, Banner& banner, StatusBar& status)
    : editor_(editor), banner_(banner), status_(status) {
    worker_.setParent(this);
    worker_.setObjectName("import");
    connect(&worker_, &Worker::failed, &banner_, &Banner::show_error);
    status_.watch(worker_, tr("Importing"));
    connect(&editor_, &Editor::replaced, &worker_, &Worker::cancel);
}

void ShapeImport::choose_file() {
    choose_file_to_read(banner_.window(), tr("Import Shapes"),
                        tr("Shapes (*.geojson *.json *.svg)"),
                        [this](const QString& names) { read(names); });
}

void ShapeImport::read(const QString& names) {
    worker_.start([=, this](const Job& job) {
        const auto files = std::make_shared<std::vector<ShapeFile>>();
        std::size_t count = 0;
        for (const std::filesystem::path& path : paths_in(names.toStdString()))
            count += count_without_kind(files->emplace_back(read_shape_file(job, path)));
        worker_.deliver(
            [=, this] { count > 0 ? ask_for_kind(files, count) : add(files, nullptr); });
    });
}

void ShapeImport::ask_for_kind(const Files& files, std::size_t count) {
    std::vector<const LayerType*> types = shape_types();
    QStringList labels;
    for (const LayerType* type : types) labels << shown_text(type->label);
    const auto says_some = [](const ShapeFile& file) {
        return count_without_kind(file) < file.shapes.size();
    };
    if (std::ranges::all_of(*files, says_some)) {
        types.insert(types.begin(), nullptr);
        labels.prepend(tr("Leave them out"));
    }
    auto* dialog = new QInputDialog(banner_.window());
    dialog->setObjectName("shape_kind");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Import Shapes"));
    dialog->setLabelText(
        count == 1 ? tr("One shape does not say what it is. Import it as:")
                   : tr("%1 shapes do not say what they are. Import them as:").arg(count));
    dialog->setComboBoxItems(labels);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [=, this](const QString& label) { add(files, types.at(labels.indexOf(label))); });
    dialog->open();
}

void ShapeImport::add(const Files& files, const LayerType* usual) {
    worker_.start([=, this, before = editor_.document()](const Job& job) {
        Document after = before;
        LayerIds ids;
        QStringList notes;
        for (const ShapeFile& file : *files) {
            const ImportedShapes imported =
                import_shapes(job, editor_.evaluator(), after, file, usual);
            ids.insert(ids.end(), imported.ids.begin(), imported.ids.end());
            for (const std::string& note : imported.notes) notes << to_qt(note);
        }
        worker_.deliver([=, this] {
            if (job.cancelled()) return;
            // An edit that was made meanwhile must not be lost.
            if (editor_.document() != before) return add(files, usual);
            editor_.edit_and_select(tr("Import Shapes"), [&](Document& edited) {
                edited = after;
                return ids.back();
            });
            status_.announce(ids.size() == 1 ? tr("Imported one shape")
                                             : tr("Imported %1 shapes").arg(ids.size()));
            if (!notes.isEmpty()) banner_.show_notice(notes.join('\n'));
        });
    });
}

} // namespace cratona::gui
