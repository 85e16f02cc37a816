#pragma once

#include <QWidget>

class QGridLayout;
class QHBoxLayout;

namespace cratona::gui {

/// Controls with labels beside them, in rows that can be hidden. QFormLayout, in Qt 6.4, can fail
/// to show a row again.
class Form : public QWidget {
public:
    static constexpr int row_spacing = 6; ///< In pixels.

    Form();

    /// With no label, the control takes the whole width.
    void add_row(const QString& label, QWidget* control);
    void show_row(QWidget* control, bool shown);
    /// Makes room for the widest label, so that no control moves sideways as rows come and go.
    void steady_labels();

private:
    QGridLayout* grid_;
};

/// A row without margins, in a new widget that is its `parentWidget`. `spacing` is in pixels.
[[nodiscard]] QHBoxLayout* make_line(int spacing = Form::row_spacing);

} // namespace cratona::gui
