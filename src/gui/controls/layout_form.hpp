#pragma once

#include "api/viewing.hpp"
#include "gui/controls/form.hpp"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace cratona::gui {

/// Asks how a planet is laid out. It adds its rows to a form, and names them after `prefix`.
class LayoutForm : public QObject {
    Q_OBJECT
public:
    static constexpr int most_rows = 4;

    LayoutForm(Form& form, const QString& prefix);

    /// Shows only the layouts of these kinds, and no row if there are none.
    void offer(const std::vector<LayoutKind>& kinds);
    /// Until the next offer.
    void show_extras(bool meridian, bool graticule);
    [[nodiscard]] int rows_shown() const;
    [[nodiscard]] LayoutKind kind() const;

    /// A layout's name or a PROJ string; empty if none is offered.
    [[nodiscard]] std::string text() const;
    /// Throws a UsageError if a PROJ string is wanted and none is typed.
    [[nodiscard]] LayoutChoice choice() const;
    void set_choice(const LayoutChoice& choice);

signals:
    void changed();

private:
    [[nodiscard]] bool is_custom() const;
    void show_rows();

    Form& form_;
    std::vector<LayoutKind> kinds_;
    QComboBox* layout_;
    QLineEdit* projection_;
    QSpinBox* meridian_;
    QComboBox* graticule_;
};

} // namespace cratona::gui
