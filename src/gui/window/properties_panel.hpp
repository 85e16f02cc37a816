#pragma once

#include "gui/model/editor.hpp"

#include <QScrollArea>

namespace cratona::gui {

class Form;

/// A form for the layers and the world, made from their schemas. It shows only the parameters that
/// have an effect.
class PropertiesPanel : public QScrollArea {
    Q_OBJECT
public:
    explicit PropertiesPanel(Editor& editor);

private:
    struct Row {
        std::string address;
        QWidget* control;
    };

    void follow_document();
    void rebuild();
    void add_section(const QString& title, const QString& help, std::string_view id,
                     const Schema& schema);

    Editor& editor_;
    Form* form_ = nullptr;
    std::vector<Row> rows_;
    /// The layers that the form was made for.
    std::vector<std::pair<std::string, const LayerType*>> layers_;
};

} // namespace cratona::gui
