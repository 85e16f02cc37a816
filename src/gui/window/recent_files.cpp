#include "gui/window/recent_files.hpp"

#include <QFileInfo>
#include <QSettings>

namespace cratona::gui {
namespace {

constexpr const char* recent_setting = "open/recent";
constexpr int most_recent_files = 10;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    setObjectName("recent_files");
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::add(const QString& file) {
    QSettings settings;
    QStringList files = settings.value(recent_setting).toStringList();
    files.removeAll(file);
    files.prepend(file);
    settings.setValue(recent_setting, files.mid(0, most_recent_files));
}

void RecentFiles::fill() {
    clear();
    for (const QString& file : QSettings().value(recent_setting).toStringList()) {
        const QFileInfo info(file);
        const QString folder = fontMetrics().elidedText(info.path(), Qt::ElideMiddle, 320);
        addAction(QString("%1  –  %2").arg(info.fileName(), folder).replace('&', "&&"), this,
                  [=, this] { emit chosen(file); });
    }
    if (isEmpty()) addAction(tr("None yet"))->setEnabled(false);
}

} // namespace cratona::gui
