#pragma once

#include <QMenu>

namespace cratona::gui {

/// The files that were opened or saved last, in any window.
class RecentFiles : public QMenu {
    Q_OBJECT
public:
    explicit RecentFiles(QWidget* parent);

    static void add(const QString& file);

signals:
    void chosen(const QString& file);

private:
    void fill();
};

} // namespace cratona::gui
