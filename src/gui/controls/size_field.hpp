#pragma once

#include "gui/controls/value_field.hpp"

class QMenu;

namespace cratona::gui {

/// The world's size. Any can be typed, and its arrow or the Down key lists the usual ones.
class SizeField : public ValueField {
    Q_OBJECT

public:
    explicit SizeField(Editor& editor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void offer_sizes();

    Editor& editor_;
    QMenu* menu_;
};

} // namespace cratona::gui
