#pragma once

#include "gui/model/editor.hpp"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolButton;

namespace cratona::gui {

class TypedField;

/// The points of the selected shape, of which one is picked and has its coordinates shown.
class PointPicker : public QWidget {
    Q_OBJECT

public:
    PointPicker(Editor& editor, std::string id);

private:
    [[nodiscard]] TypedField* make_field(const char* name, double PathPoint::*axis);
    void follow_document();

    Editor& editor_;
    std::string id_;
    std::string address_;
    QSpinBox* number_;
    QToolButton* remove_;
    QWidget* coordinates_;
    std::array<QLabel*, 2> captions_{};
    std::array<TypedField*, 2> fields_{};
};

/// Adds a point to the selected shape, as `insert_point` does, and picks it.
void add_picked_point(Editor& editor, std::size_t after, const std::optional<Direction>& place);
/// Then it picks the point before, so that several can go in a row.
void remove_picked_point(Editor& editor);

} // namespace cratona::gui
