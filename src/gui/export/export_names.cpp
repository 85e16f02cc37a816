#include "gui/export/export_names.hpp"

#include "api/exporting.hpp"
#include "base/error.hpp"
#include "gui/model/qt_text.hpp"

#include <QRegularExpression>
#include <QSettings>

namespace cratona::gui {
namespace {

std::filesystem::path path_of_typed(QString name) {
    if (name.startsWith("~/")) name.replace(0, 1, QDir::homePath());
    return to_path(last_export_folder().absoluteFilePath(name));
}

} // namespace

QDir last_export_folder() {
    const QDir folder(QSettings().value("export/folder", QDir::currentPath()).toString());
    return folder.exists() ? folder : QDir::current();
}

QString without_extension(QString name) {
    static const QRegularExpression extension(R"(\.([A-Za-z][A-Za-z0-9]{2,3}|(?i)geojson)$)");
    return name.remove(extension);
}

QString stem_of(QString name, bool is_typed) {
    if (!name.endsWith('/')) return without_extension(name);
    name.chop(1);
    for (const Engine& engine : engines()) {
        if (!is_typed && name.endsWith("-" + to_qt(engine.name)))
            name.chop(std::ssize(engine.name) + 1);
    }
    return name;
}

std::filesystem::path completed_folder(const QString& typed) {
    if (typed.isEmpty()) fail_usage("Type a name for the folder.");
    return path_of_typed(typed) / "";
}

QString named_for_cube(const QString& name, bool is_a_cube) {
    const QString ending = "-cube";
    QString stem = without_extension(name);
    const QString extension = name.mid(stem.size());
    if (stem.endsWith(ending)) stem.chop(ending.size());
    return stem + (is_a_cube ? ending : "") + extension;
}

std::filesystem::path completed_name(QString typed, const QString& extension,
                                     const ExportRequest& request) {
    if (typed.isEmpty() || typed.endsWith('/')) fail_usage("Type a name for the file.");
    if (typed.endsWith('.')) typed.chop(1);

    QString stem = without_extension(typed);
    const QString ending = stem == typed ? extension : typed.mid(stem.size());
    if (request.maps.size() > 1 && !stem.contains("{map}")) stem += "_{map}";
    if (request.maps == std::vector<std::string>{"weights"} && !stem.contains("{ma"))
        stem += "_{material}";
    if (request.layout == "faces" && !stem.contains("{face}")) stem += "_{face}";
    if (request.tiles && request.engine.empty() && !stem.contains("{x}")) stem += "_{x}_{y}";
    return path_of_typed(stem + ending);
}

} // namespace cratona::gui
