#pragma once

#include "gui/model/editor.hpp"

#include <QScrollArea>

class QLabel;
class QToolButton;

namespace cratona::gui {

class Form;

/// A form for the selected layer and the world, made from their schemas. It shows only the
/// parameters that have an effect.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit PropertiesPanel(Editor& editor);

private:
    struct Row {
        std::string address;
        QWidget* control;
        bool folds; ///< Whether it is one of those that all layers have.
    };

    void rebuild();
    void show_rows();
    QLabel* add_heading(const QString& title, const QString& help);
    void add_fold(const Layer& layer);
    void add_rows(std::string_view id, const Schema& schema, bool own);

    Editor& editor_;
    Form* form_ = nullptr;
    QLabel* layer_heading_ = nullptr;
    QToolButton* fold_ = nullptr;
    bool keeps_unfolded_ = false;
    std::vector<Row> rows_;
};

} // namespace cratona::gui
