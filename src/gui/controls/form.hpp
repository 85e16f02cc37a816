#pragma once

#include <QWidget>

class QGridLayout;

namespace cratona::gui {

/// Controls with labels beside them, in rows that can be hidden. QFormLayout, in Qt 6.4, can fail
/// to show a row again.
class Form : public QWidget {
public:
    Form();

    /// With no label, the control takes the whole width.
    void add_row(const QString& label, QWidget* control);
    void show_row(QWidget* control, bool shown);

private:
    QGridLayout* grid_;
};

} // namespace cratona::gui
