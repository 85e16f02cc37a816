#pragma once

#include "api/my_map.hpp"
#include "gui/model/editor.hpp"
#include "gui/model/worker.hpp"

#include <QDialog>

class QComboBox;
class QLabel;

namespace cratona::gui {

class ParamForm;

/// Shows a drawn map beside the world that it makes, while the user says what its colours are.
class MyMapDialog : public QDialog {
    Q_OBJECT

public:
    MyMapDialog(MyMap map, QWidget* parent);
    ~MyMapDialog() override;

    [[nodiscard]] const Document& document() const { return draft_.document(); }
    /// Adds a button that closes it without a world.
    void offer(const QString& label, const std::function<void()>& action);

private:
    [[nodiscard]] QWidget* make_key();
    void draw_result();
    void show_message(const QString& message, bool is_error);

    MyMap map_;
    Editor draft_;
    QComboBox* use_;
    ParamForm* form_;
    QLabel* result_;
    QLabel* message_;
    QPushButton* create_;
    Worker painter_;
};

} // namespace cratona::gui
