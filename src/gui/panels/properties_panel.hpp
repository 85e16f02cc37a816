#pragma once

#include "gui/model/preview.hpp"

#include <QScrollArea>
#include <QSet>

class QLabel;
class QToolButton;

namespace cratona::gui {

class Form;

/// A form for the selected layer and the world, made from their schemas. It shows only the
/// parameters that have an effect.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT
public:
    PropertiesPanel(Editor& editor, const Preview& preview);

private:
    struct Row {
        std::string address;
        QWidget* control;
        QToolButton* fold; ///< Null if it always shows.
    };

    void rebuild();
    void show_rows();
    QLabel* add_heading(const QString& title, const QString& help);
    void add_reading();
    void show_reading();
    void add_sketch_button();
    QToolButton* add_fold(const QString& name, const QString& title, bool is_in_use);
    /// Those for which `belongs` holds.
    void add_rows(std::string_view id, const Schema& schema,
                  const std::function<bool(ParamRole)>& belongs, QToolButton* fold);

    Editor& editor_;
    Form* form_ = nullptr;
    QLabel* reading_ = nullptr; ///< Null unless the layer is an import.
    QLabel* layer_heading_ = nullptr;
    std::vector<QToolButton*> folds_;
    QSet<QString> unfolded_; ///< By the user.
    std::vector<Row> rows_;
};

} // namespace cratona::gui
